import { CircleCheck, CircleX, Lightbulb, SkipForward } from "lucide-react";
import { Outcome } from "~/gen/fallweise/exercises/v1/outcome_pb";
import type { Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import { useTexts } from "~/shared/i18n/texts";
import { Causes, Reasons } from "./explanations";
import { questionTexts } from "./texts";

const SKIPPED = { icon: SkipForward, title: "skipped", background: "bg-sunken", colour: "text-ink" } as const;
const LOOKS = {
  [Outcome.CORRECT]: { icon: CircleCheck, title: "correct", background: "bg-primary-soft", colour: "text-primary" },
  [Outcome.TRY_AGAIN]: { icon: Lightbulb, title: "tryAgain", background: "bg-caution-soft", colour: "text-caution" },
  [Outcome.INCORRECT]: { icon: CircleX, title: "incorrect", background: "bg-danger-soft", colour: "text-danger" },
  [Outcome.SKIPPED]: SKIPPED,
  [Outcome.RECORDED]: { ...SKIPPED, icon: CircleCheck, title: "recorded" },
  [Outcome.UNSPECIFIED]: SKIPPED,
} as const;

export function VerdictPanel({ verdict }: { verdict: Verdict }) {
  const t = useTexts(questionTexts);
  const { icon: Icon, title, background, colour } = LOOKS[verdict.outcome];
  // A dictation, a matching and a letter mark their mistakes in place.
  const showsGivenAnswer = verdict.causes.length > 0 && !verdict.comparison && verdict.rightParts.length === 0;
  return (
    <div
      className={`space-y-1.5 rounded-xl px-4 py-3 max-sm:text-[0.9375rem] short:space-y-1 short:py-2 short:text-sm ${background}`}
    >
      <p className="flex flex-wrap items-center gap-x-2">
        <Icon aria-hidden size={20} className={colour} />
        <strong className={`font-semibold ${colour}`}>{t[title]}</strong>
        {showsGivenAnswer && (
          <span className="min-w-0 text-muted">
            <span className="sr-only">{t.youAnswered} </span>
            <s lang="de" className="font-serif text-lg">
              {verdict.given}
            </s>
          </span>
        )}
      </p>
      <Reasons reasons={verdict.notes} />
      <Causes causes={verdict.causes} />
      <Reasons reasons={verdict.reasons} label={verdict.outcome === Outcome.TRY_AGAIN ? t.hint : t.why} />
    </div>
  );
}
