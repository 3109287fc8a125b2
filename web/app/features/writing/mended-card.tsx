import { ArrowRight, CircleCheck } from "lucide-react";
import { useEffect, useRef } from "react";
import type { Finding } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import { useTexts } from "~/shared/i18n/texts";
import { Correction } from "~/shared/proofreading/correction";
import { isUnsure } from "~/shared/proofreading/pieces";
import { feedbackTexts } from "./feedback-texts";
import type { MendOutcome } from "./mending";
import { shielded } from "./shielded";

export interface MendedFinding {
  /** The text in which the finding stood. */
  text: string;
  finding: Finding;
  outcome: Exclude<MendOutcome, { finding: Finding }>;
  /** The learner had seen the correction. */
  wasShown: boolean;
}

interface Props {
  mended: MendedFinding;
  isLast: boolean;
  onNext(): void;
}

/** The cause of a mistake that the learner has just mended. */
export function MendedCard({ mended: { text, finding, outcome, wasShown }, isLast, onNext }: Props) {
  const t = useTexts(feedbackTexts);
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), []);
  const isConfirmed = outcome.kind === "mended";
  const asProposed = isConfirmed && outcome.asProposed;
  const praise = wasShown ? t.applied : t.right;
  const doubt = isConfirmed ? t.nothingLeft : t.notConfirmed;
  return (
    <div className="card space-y-3 p-4 sm:p-6">
      <div role="status" className="space-y-3">
        <p className={`flex items-center gap-2 text-lg font-semibold ${isConfirmed ? "text-primary" : ""}`}>
          {isConfirmed && <CircleCheck aria-hidden size={22} className="shrink-0" />}
          {asProposed ? praise : doubt}
        </p>
        {!isUnsure(finding) && (
          <>
            {!asProposed && <p className="text-sm text-muted">{t.ourWay}</p>}
            <Correction text={text} finding={finding} />
          </>
        )}
      </div>
      <button ref={next} type="button" className="button button-primary px-6" onClick={shielded(onNext)}>
        {isLast ? t.finish : t.next}
        <ArrowRight aria-hidden size={18} />
      </button>
    </div>
  );
}
