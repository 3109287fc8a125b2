// The home page's cards, which say what to do next.

import { ArrowRight, RefreshCw } from "lucide-react";
import { useRevalidator } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Exercise, Overview, Overview_Suggestion } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { LearnerService } from "~/gen/fallweise/exercises/v1/learner_pb";
import { addressOf, exerciseAddress, topicAddress, withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { ExerciseLabel } from "~/shared/grammar/exercise-label";
import { Link } from "~/shared/i18n/link";
import { topicNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { Meter } from "~/shared/ui/meter";
import { RichText } from "~/shared/ui/rich-text";
import { TopicArt } from "~/shared/ui/topic-art";
import { homeTexts } from "./texts";

export function NextExercise({ next: { exercise, topic, position } }: { next: Overview_Suggestion }) {
  const t = useTexts(homeTexts);
  const serviceText = useServiceText();
  if (!exercise) return null;
  const address = exercise.topics.length ? exerciseAddress(exercise.id, topic) : addressOf({ ...exercise, topic });
  const isStarted = position > 0;
  const progressLabel = t.questionOf(position + 1, exercise.questionCount);
  return (
    <section className="card flex flex-1 flex-col gap-2 p-6">
      <p className="eyebrow">{isStarted ? t.unfinished : t.upNext}</p>
      <h2 className="text-2xl sm:text-3xl">
        <RichText>{serviceText(exercise.title)}</RichText>
      </h2>
      <ExerciseLabel exercise={exercise} />
      <p className="flex-1 text-muted">
        <RichText>{serviceText(exercise.description)}</RichText>
      </p>
      {isStarted && (
        <div className="space-y-1 text-sm text-muted">
          <p>{progressLabel}</p>
          <Meter value={position} max={exercise.questionCount} label={progressLabel} />
        </div>
      )}
      <div className="mt-3 flex flex-wrap items-center gap-x-5 gap-y-3">
        <Link to={address} className="button button-primary px-6">
          {isStarted ? t.resume : t.start}
          <ArrowRight aria-hidden size={18} />
        </Link>
        {!exercise.topic && (
          <Link
            to={withQuery(`/grammar/${exercise.id}/tutorial`, { next: isStarted ? address : undefined })}
            className="link text-sm"
          >
            {t.lessonFirst}
          </Link>
        )}
      </div>
    </section>
  );
}

export function ReviewCard({ due }: { due: number }) {
  const t = useTexts(homeTexts);
  return (
    <section className="card flex flex-1 flex-col items-start gap-2 p-5">
      <h2 className="flex items-center gap-2 text-xl">
        <RefreshCw aria-hidden size={18} className="text-primary" />
        {t.review}
      </h2>
      <p className="flex-1 text-muted">{due > 0 ? t.due(due) : t.nothingDue}</p>
      {due > 0 && (
        <Link to="/review" className="button button-secondary">
          {t.startReview}
        </Link>
      )}
    </section>
  );
}

/** How much of the plan's daily limit is used. A plan without a limit shows nothing. */
export function Allowance({ overview: { dailyExercises: limit, exercisesUsedToday } }: { overview: Overview }) {
  const t = useTexts(homeTexts);
  if (limit === undefined) return null;
  const used = Math.min(exercisesUsedToday, limit);
  return (
    <section className="card space-y-2 p-5 text-sm">
      <h2 className="font-sans font-medium tracking-normal">{t.allowance}</h2>
      <Meter value={used} max={limit} label={t.allowance} />
      <p className="flex justify-between gap-3 text-muted">
        {t.used(used, limit)}
        <Link to="/plans" className="link">
          {t.seePlans}
        </Link>
      </p>
    </section>
  );
}

export function PlacementOffer() {
  const t = useTexts(homeTexts);
  const { revalidate } = useRevalidator();
  const skip = () =>
    client(LearnerService)
      .updatePreferences({ preferences: { level: Level.A1 } })
      .then(revalidate);
  return (
    <section className="flex flex-wrap items-center gap-x-4 gap-y-2 rounded-2xl bg-primary-soft px-5 py-4">
      <div className="min-w-0 flex-1 basis-64">
        <h2 className="text-xl">{t.placement}</h2>
        <p className="text-sm text-muted">{t.placementText}</p>
      </div>
      <Link to="/placement" className="button button-secondary text-sm">
        {t.placementStart}
      </Link>
      <ActionButton className="button-quiet" onAct={skip}>
        {t.placementSkip}
      </ActionButton>
    </section>
  );
}

export function PathStep({ step, level }: { step: Exercise; level: Level }) {
  const t = useTexts(homeTexts);
  const serviceText = useServiceText();
  const topics = useTexts(topicNames);
  return (
    <section className="card flex items-center gap-4 p-5">
      <div className="min-w-0 flex-1 space-y-1">
        <p className="eyebrow">{t.onPath(topics[step.topic])}</p>
        <h2 className="text-xl">
          <Link
            to={withQuery(addressOf(step), { from: topicAddress(step.topic, level) })}
            className="link font-semibold"
          >
            <RichText>{serviceText(step.title)}</RichText>
          </Link>
        </h2>
        <Link to={topicAddress(step.topic)} className="inline-block py-1 text-sm text-muted underline">
          {t.wholePath}
        </Link>
      </div>
      <TopicArt topic={step.topic} className="w-24 sm:w-32" />
    </section>
  );
}

/** `done` is unset while statistics is down. */
export function DailyGoal({ goal, done }: { goal: number; done?: number }) {
  const t = useTexts(homeTexts);
  return (
    <section className="card space-y-2 p-5 text-sm">
      <h2 className="font-sans font-medium tracking-normal">{t.goal}</h2>
      {done !== undefined && <Meter value={Math.min(done, goal)} max={goal} label={t.goal} />}
      <p className="flex justify-between gap-3 text-muted">
        {done === undefined ? t.goalUnknown(goal) : t.goalText(done, goal)}
        {done !== undefined && done >= goal && <span className="badge">{t.goalReached}</span>}
      </p>
    </section>
  );
}
