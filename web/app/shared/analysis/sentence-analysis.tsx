import { TriangleAlert } from "lucide-react";
import { useMemo } from "react";
import type { Mistake, Phrase, Sentence } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { useServiceText, useTexts } from "../i18n/texts";
import { keyed } from "../keyed";
import { RichText } from "../ui/rich-text";
import { AnalysisTable } from "./analysis-table";
import { Diagram } from "./diagram";
import { textOf } from "./pieces";
import { analysisTexts } from "./texts";
import { useWording } from "./use-wording";

interface Props {
  letters: string[];
  sentence: Sentence;
  asTable: boolean;
}

export function SentenceAnalysis({ letters, sentence, asTable }: Props) {
  const t = useTexts(analysisTexts);
  const readings = useMemo(() => readingsOf(sentence), [sentence]);
  const View = asTable ? AnalysisTable : Diagram;
  const isEmpty = sentence.phrases.length === 0 && !sentence.clauses.some(({ verb }) => verb);
  return (
    <li className="card space-y-4 p-4 sm:p-6">
      {keyed(readings).map(([index, phrases]) => (
        <div key={index} className={index > 0 ? "border-t border-line pt-4" : ""}>
          {readings.length > 1 && <p className="eyebrow">{index === 0 ? t.likelier : t.alternative}</p>}
          <View letters={letters} sentence={sentence} phrases={phrases} />
        </div>
      ))}
      {isEmpty && <p className="text-sm text-muted">{t.nothing}</p>}
      {sentence.mistakes.map((mistake) => (
        <Correction key={mistake.span?.start} letters={letters} sentence={sentence} mistake={mistake} />
      ))}
    </li>
  );
}

/** The phrases of each reading, the likeliest first. An alternative lists only the phrases that it changes. */
function readingsOf(sentence: Sentence): Phrase[][] {
  const withChanges = (changed: Phrase[]) =>
    sentence.phrases.map((phrase) => changed.find(({ head }) => head?.start === phrase.head?.start) ?? phrase);
  return [sentence.phrases, ...sentence.alternatives.map(({ phrases }) => withChanges(phrases))];
}

function Correction({ letters, sentence, mistake }: Omit<Props, "asTable"> & { mistake: Mistake }) {
  const t = useTexts(analysisTexts);
  const wording = useWording(letters);
  const serviceText = useServiceText();
  const phrase = sentence.phrases.find(({ head }) => head?.start === mistake.head?.start);
  return (
    <div className="space-y-1 rounded-xl bg-caution-soft px-4 py-3">
      <p className="flex items-center gap-2 font-semibold text-caution">
        <TriangleAlert aria-hidden size={18} />
        {t.mistake}
      </p>
      <p className="font-serif text-xl">
        <s lang="de">{textOf(letters, mistake.span)}</s>{" "}
        <span role="img" aria-label={t.shouldBe}>
          →
        </span>{" "}
        <strong lang="de">{mistake.correction}</strong>
      </p>
      <p>
        {serviceText(mistake.cause)} {phrase && <RichText>{wording.phrase(phrase).why}</RichText>}
      </p>
    </div>
  );
}
