import { useEffect, useState } from "react";
import { type Finding, type Proofreading, ProofreadingService } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import Analysis from "~/shared/analysis/analysis";
import { client } from "~/shared/api/client";
import { type Failure, failureOf } from "~/shared/api/failure";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { Correction } from "~/shared/proofreading/correction";
import { MarkedText } from "~/shared/proofreading/marked-text";
import { correctedPieces, isUnsure, joined, type Piece } from "~/shared/proofreading/pieces";
import { KindCounts, LimitationNote, useFindingCount } from "~/shared/proofreading/summary";
import { proofreadingTexts } from "~/shared/proofreading/texts";
import { Alert } from "~/shared/ui/alert";
import { resultTexts } from "./result-texts";

/** The diagrams of so few sentences push nothing out of sight. */
const MAX_SENTENCES_SHOWN_AT_ONCE = 2;

/** Proofreads a text and shows the result. Give it a `key` for each text. */
export default function Result({ text }: { text: string }) {
  const t = useTexts(resultTexts);
  const failureText = useFailureText();
  const [result, setResult] = useState<Proofreading | Failure>();
  useEffect(() => {
    const call = client(ProofreadingService).proofread({ text });
    call.then((reply) => reply.proofreading, failureOf).then(setResult);
  }, [text]);

  if (!result) return <p className="card p-6 text-muted motion-safe:animate-pulse">{t.loading}</p>;
  if ("reason" in result) return <Alert>{failureText(result)}</Alert>;
  return <Proofread text={text} proofreading={result} />;
}

function Proofread({ text, proofreading }: { text: string; proofreading: Proofreading }) {
  const t = useTexts(resultTexts);
  const { mayErr } = useTexts(proofreadingTexts);
  const serviceText = useServiceText();
  const countOf = useFindingCount();
  const [dismissed, setDismissed] = useState<Finding[]>([]);
  const [showsAnalysis, setShowsAnalysis] = useState(proofreading.sentences.length <= MAX_SENTENCES_SHOWN_AT_ONCE);
  const findings = proofreading.findings.filter((finding) => !dismissed.includes(finding));
  const pieces = correctedPieces(text, findings);
  const corrected = joined(pieces);
  const { limitation } = proofreading;
  return (
    <div className="space-y-4">
      <section className="card space-y-3 p-4 sm:p-6">
        <h2 aria-live="polite" className="text-2xl">
          {countOf(findings)}
        </h2>
        <KindCounts findings={findings} />
        {limitation && <LimitationNote text={text} proofreading={proofreading} limitation={limitation} />}
        {findings.length > 0 && (
          <>
            <h3 className="eyebrow pt-2 font-sans">{t.corrected}</h3>
            <MarkedText pieces={pieces} isCorrected className="text-xl" />
            <ol className="divide-y divide-line border-t border-line">
              {keyed(proofreading.findings).map(
                ([key, finding]) =>
                  findings.includes(finding) && (
                    <li key={key} className="py-3">
                      <div className="flex items-center justify-between gap-3">
                        <h3 className="eyebrow font-sans">{serviceText(finding.kindName)}</h3>
                        <button
                          type="button"
                          className="button button-quiet -my-2"
                          onClick={() => setDismissed([...dismissed, finding])}
                        >
                          {t.dismiss}
                        </button>
                      </div>
                      <Correction text={text} finding={finding} />
                    </li>
                  ),
              )}
            </ol>
          </>
        )}
        <p className="text-sm text-muted">{mayErr}</p>
      </section>
      {showsAnalysis ? (
        <Analysis key={corrected} text={corrected} doubtedPlaces={doubtedPlaces(pieces)} />
      ) : (
        <button type="button" className="button button-secondary" onClick={() => setShowsAnalysis(true)}>
          {t.showAnalysis}
        </button>
      )}
    </div>
  );
}

/** Where, in the corrected text, the findings without a correction stand. */
function doubtedPlaces(pieces: Piece[]): number[] {
  const places: number[] = [];
  let place = 0;
  for (const { text, finding } of pieces) {
    if (finding && isUnsure(finding)) places.push(place);
    place += [...text].length;
  }
  return places;
}
