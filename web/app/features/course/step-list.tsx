import { Check } from "lucide-react";
import { StepKind, type Unit, type Unit_Step, UnitState } from "~/gen/fallweise/exercises/v1/course_pb";
import { stepAddress, withQuery } from "~/shared/addresses";
import { STEP_ICONS, stepKindNames } from "~/shared/course/steps";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { RichText } from "~/shared/ui/rich-text";
import { courseTexts } from "./texts";

/** `from` is where a step leads back to, if that is not the course page. */
export function StepList({ unit, from }: { unit: Unit; from?: string }) {
  const t = useTexts(courseTexts);
  return (
    <ol aria-label={t.steps}>
      {unit.steps.map((step) => (
        <StepRow key={step.exerciseId} unit={unit} step={step} from={from} />
      ))}
    </ol>
  );
}

function StepRow({ unit, step, from }: { unit: Unit; step: Unit_Step; from?: string }) {
  const t = useTexts(courseTexts);
  const kinds = useTexts(stepKindNames);
  const serviceText = useServiceText();
  const isNext = unit.state === UnitState.CURRENT && step.exerciseId === unit.nextStepId;
  const isBehind = unit.state === UnitState.DONE || unit.state === UnitState.SKIPPED;
  const isCheck = step.kind === StepKind.CHECK;
  // A later step would ask what has not been taught. The check is offered apart, as the way to test out.
  const isOpen = isNext || isBehind || (step.begun && !isCheck);
  const isTicked = isCheck ? step.done : step.finished;
  const Icon = STEP_ICONS[step.kind];
  const title = <RichText>{serviceText(step.title)}</RichText>;
  const nextLook = isNext ? "bg-surface text-primary ring-2 ring-primary" : "bg-sunken text-muted";
  return (
    <li
      className={`row rounded-xl! py-2.5 before:absolute before:top-0 before:left-[35px] before:h-full before:w-0.5 before:bg-line first:before:top-1/2 first:before:h-1/2 last:before:h-1/2 ${isNext ? "bg-primary-soft" : ""}`}
    >
      <span className={`disc relative ${isTicked ? "bg-primary text-on-primary" : nextLook}`}>
        {isTicked ? <Check role="img" aria-label={t.done} size={20} /> : <Icon aria-hidden size={18} />}
      </span>
      <div className="min-w-0 flex-1">
        <p className={isOpen ? "font-semibold" : "text-muted"}>
          {isOpen ? (
            <Link to={withQuery(stepAddress(step.exerciseId), { from })} className="covering">
              {title}
            </Link>
          ) : (
            title
          )}
        </p>
        <p className="text-sm text-muted">
          {kinds[step.kind]}
          {isTicked && !step.done && <span className="text-caution"> · {t.weak}</span>}
        </p>
      </div>
      {isNext && (
        <span aria-hidden className="button button-primary min-h-10 text-sm">
          {step.begun && !step.finished ? t.resume : t.start}
        </span>
      )}
    </li>
  );
}
