import { useMemo } from "react";
import type { Phrase, Sentence } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { useTexts } from "../i18n/texts";
import { keyed } from "../keyed";
import { AnalysisTable } from "./analysis-table";
import { Diagram } from "./diagram";
import { textOf } from "./pieces";
import { analysisTexts } from "./texts";

interface Props {
  letters: string[];
  sentence: Sentence;
  asTable: boolean;
  doubtedPlaces: number[];
}

export function SentenceAnalysis({ letters, sentence, asTable, doubtedPlaces }: Props) {
  const t = useTexts(analysisTexts);
  const readings = useMemo(() => readingsOf(sentence), [sentence]);
  const View = asTable ? AnalysisTable : Diagram;
  const isEmpty = sentence.phrases.length === 0 && !sentence.clauses.some(({ verb }) => verb);
  const { start = 0, end = 0 } = sentence.span ?? {};
  // A reason for a wrong form would teach it.
  if (sentence.mistakes.length > 0 || doubtedPlaces.some((place) => start <= place && place < end)) {
    return (
      <li className="card space-y-1 p-4 sm:p-6">
        <p lang="de" className="font-serif text-xl">
          {textOf(letters, sentence.span)}
        </p>
        <p className="text-sm text-muted">{t.doubted}</p>
      </li>
    );
  }
  return (
    <li className="card space-y-4 p-4 sm:p-6">
      {keyed(readings).map(([index, phrases]) => (
        <div key={index} className={index > 0 ? "border-t border-line pt-4" : ""}>
          {readings.length > 1 && <p className="eyebrow">{index === 0 ? t.likelier : t.alternative}</p>}
          <View letters={letters} sentence={sentence} phrases={phrases} />
        </div>
      ))}
      {isEmpty && <p className="text-sm text-muted">{t.nothing}</p>}
    </li>
  );
}

/** The phrases of each reading, the likeliest first. An alternative lists only the phrases that it changes. */
function readingsOf(sentence: Sentence): Phrase[][] {
  const withChanges = (changed: Phrase[]) =>
    sentence.phrases.map((phrase) => changed.find(({ head }) => head?.start === phrase.head?.start) ?? phrase);
  return [sentence.phrases, ...sentence.alternatives.map(({ phrases }) => withChanges(phrases))];
}
