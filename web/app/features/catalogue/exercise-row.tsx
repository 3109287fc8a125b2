import { BookOpen, Check, Lock } from "lucide-react";
import { useId } from "react";
import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { addressOf, withQuery } from "~/shared/addresses";
import { useDate, usePercent } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { topicNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { RichText } from "~/shared/ui/rich-text";
import { Ring } from "~/shared/ui/ring";
import { catalogueTexts } from "./texts";

/** A drill always names its type; `namesType` is for a list that mixes other kinds. */
export function ExerciseRow({ exercise, namesType }: { exercise: Exercise; namesType?: boolean }) {
  const t = useTexts(catalogueTexts);
  const topics = useTexts(topicNames);
  const serviceText = useServiceText();
  const date = useDate();
  const titleId = useId();
  const here = useCurrentAddress();
  // Only a filtered list needs `from`: without it, a round leads back to the unfiltered one.
  const from = here.includes("?") ? here : undefined;
  const facts = [
    (namesType || !exercise.topic) && serviceText(exercise.type?.name),
    exercise.topic && topics[exercise.topic],
    exercise.locked && "Premium",
    exercise.attempts > 0 && t.tried(exercise.attempts, date(exercise.lastAttemptTime)),
  ];
  return (
    <article aria-labelledby={titleId} className="row py-2.5 pr-1.5">
      <MasteryMark exercise={exercise} />
      <div className="min-w-0 flex-1">
        <h3 id={titleId} className="font-sans leading-snug tracking-normal text-wrap">
          <Link to={withQuery(addressOf(exercise), { from })} className="covering">
            <RichText>{serviceText(exercise.title)}</RichText>
          </Link>
        </h3>
        <p className="text-sm text-muted max-sm:sr-only">
          <RichText>{serviceText(exercise.description)}</RichText>
        </p>
        <p className="text-xs text-muted">
          {facts.filter(Boolean).join(" · ")}
          <span className="max-sm:sr-only"> · {t.createdBy(exercise.createdBy)}</span>
        </p>
      </div>
      {!exercise.topic && (
        <Link
          to={withQuery(`/grammar/${exercise.id}/tutorial`, { from })}
          aria-describedby={titleId}
          className="button button-quiet relative min-w-11 shrink-0"
        >
          <BookOpen aria-hidden size={18} />
          <span className="max-sm:sr-only">{t.lesson}</span>
        </Link>
      )}
    </article>
  );
}

/** The best score as a ring, with a tick once the exercise is done. */
function MasteryMark({ exercise: { progressPercent, attempts, done, locked } }: { exercise: Exercise }) {
  const t = useTexts(catalogueTexts);
  const percent = usePercent();
  const share = progressPercent / 100;
  return (
    <span role="img" aria-label={`${t.progress}: ${percent(share)}${done ? `, ${t.done}` : ""}`} title={percent(share)}>
      <Ring share={share} className={`size-10 text-xs font-semibold ${done ? "text-primary" : "text-caution"}`}>
        {locked && <Lock size={15} />}
        {!locked && done && <Check size={18} />}
        {!locked && !done && attempts > 0 && progressPercent}
      </Ring>
    </span>
  );
}
