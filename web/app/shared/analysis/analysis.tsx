import { useEffect, useMemo, useState } from "react";
import type { Sentence } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { AnalyzerService } from "~/gen/fallweise/analyzer/v1/analyzer_pb";
import { client } from "../api/client";
import { type Failure, failureOf } from "../api/failure";
import { useFailureText } from "../i18n/failure-texts";
import { useTexts } from "../i18n/texts";
import { Alert } from "../ui/alert";
import { Toggle } from "../ui/toggle";
import { SentenceAnalysis } from "./sentence-analysis";
import { analysisTexts } from "./texts";

interface Props {
  text: string;
  /** Where the text may have a mistake that is not mended. */
  doubtedPlaces?: number[];
}

/** Analyses a text and shows the result. Give it a `key` for each text. */
export default function Analysis({ text, doubtedPlaces = [] }: Props) {
  const t = useTexts(analysisTexts);
  const failureText = useFailureText();
  const [result, setResult] = useState<Sentence[] | Failure>();
  const [asTable, setAsTable] = useState(false);
  const letters = useMemo(() => [...text], [text]);
  useEffect(() => {
    const analysis = client(AnalyzerService).analyzeText({ text });
    analysis.then((reply) => reply.sentences, failureOf).then(setResult);
  }, [text]);

  if (!result) return <p className="card p-6 text-muted motion-safe:animate-pulse">{t.loading}</p>;
  if (!Array.isArray(result)) return <Alert>{failureText(result)}</Alert>;
  return (
    <div className="space-y-3">
      <div className="flex items-center justify-between gap-4">
        <p role="status" className="text-sm text-muted">
          {!asTable && t.choose}
        </p>
        <Toggle label={t.view} off={t.diagram} on={t.table} value={asTable} onChange={setAsTable} />
      </div>
      <ol className="space-y-3">
        {result.map((sentence) => (
          <SentenceAnalysis
            key={sentence.span?.start}
            letters={letters}
            sentence={sentence}
            asTable={asTable}
            doubtedPlaces={doubtedPlaces}
          />
        ))}
      </ol>
    </div>
  );
}
