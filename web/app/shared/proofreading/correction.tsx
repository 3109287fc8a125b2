import type { Finding } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import { LessonLink } from "../analysis/lesson-link";
import { useServiceText, useTexts } from "../i18n/texts";
import { RichText } from "../ui/rich-text";
import { changeOf, isUnsure } from "./pieces";
import { proofreadingTexts } from "./texts";

/** What should stand in a finding's place, why, and the way to its lesson. */
export function Correction({ text, finding }: { text: string; finding: Finding }) {
  const t = useTexts(proofreadingTexts);
  const serviceText = useServiceText();
  const cause = (
    <p>
      <RichText>{serviceText(finding.cause)}</RichText>
    </p>
  );
  if (isUnsure(finding)) return cause;
  const { written, corrected } = changeOf(text, finding);
  return (
    <div className="space-y-1">
      <p className="font-serif text-xl">
        <s lang="de" className="text-muted">
          {written}
        </s>{" "}
        <span role="img" aria-label={t.shouldBe}>
          →
        </span>{" "}
        <strong lang="de">{corrected}</strong>
      </p>
      {cause}
      <LessonLink key={finding.ruleId} ruleId={finding.ruleId} />
    </div>
  );
}
