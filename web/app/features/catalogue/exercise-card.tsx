import { Check, Lock } from "lucide-react";
import { useId } from "react";
import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { addressOf, withQuery } from "~/shared/addresses";
import { ExerciseLabel } from "~/shared/grammar/exercise-label";
import { useDate, usePercent } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { Meter } from "~/shared/ui/meter";
import { RichText } from "~/shared/ui/rich-text";
import { catalogueTexts } from "./texts";

export function ExerciseCard({ exercise }: { exercise: Exercise }) {
  const t = useTexts(catalogueTexts);
  const serviceText = useServiceText();
  const date = useDate();
  const percent = usePercent();
  const titleId = useId();
  const here = useCurrentAddress();
  // Only a filtered list needs `from`: without it, a round leads back to the unfiltered one.
  const from = here.includes("?") ? here : undefined;
  const facts = [
    [t.attempts, exercise.attempts],
    [t.lastAttempt, date(exercise.lastAttemptTime) || t.never],
    [t.createdBy, exercise.createdBy],
  ];
  return (
    <article aria-labelledby={titleId} className="card flex flex-col gap-2 p-5">
      <div className="flex items-center justify-between gap-2">
        <ExerciseLabel exercise={exercise} byTopic />
        {exercise.done && (
          <span className="badge">
            <Check aria-hidden size={12} />
            {t.done}
          </span>
        )}
        {exercise.locked && (
          <span className="chip bg-caution-soft text-xs font-semibold text-caution">
            <Lock aria-hidden size={12} />
            Premium
          </span>
        )}
      </div>
      <h3 id={titleId} className="text-xl">
        <RichText>{serviceText(exercise.title)}</RichText>
      </h3>
      <p className="flex-1 text-sm text-muted">
        <RichText>{serviceText(exercise.description)}</RichText>
      </p>
      <div className="mt-1 flex items-center gap-3 text-sm font-medium whitespace-nowrap">
        <Meter value={exercise.progressPercent} max={100} label={t.progress} />
        {percent(exercise.progressPercent / 100)}
      </div>
      <dl className="flex justify-between gap-3 text-xs">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="text-muted">{name}</dt>
            <dd className="font-medium">{value}</dd>
          </div>
        ))}
      </dl>
      <div className="mt-2 grid auto-cols-fr grid-flow-col gap-2 text-sm">
        <Link
          to={withQuery(addressOf(exercise), { from })}
          aria-describedby={titleId}
          className="button bg-primary-soft text-primary hover:brightness-95"
        >
          {exercise.topic ? t.start : t.practise}
        </Link>
        {!exercise.topic && (
          <Link
            to={withQuery(`/grammar/${exercise.id}/tutorial`, { from })}
            aria-describedby={titleId}
            className="button button-secondary"
          >
            {t.lesson}
          </Link>
        )}
      </div>
    </article>
  );
}
