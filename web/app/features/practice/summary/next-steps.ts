// What a summary offers, the most useful first.

import type { Text } from "~/gen/fallweise/common/v1/language_pb";
import { StepKind, type Unit } from "~/gen/fallweise/exercises/v1/course_pb";
import { Outcome, RoundEnd } from "~/gen/fallweise/exercises/v1/outcome_pb";
import type { Round_Step } from "~/gen/fallweise/exercises/v1/practice_pb";
import { exerciseAddress, stepAddress, topicAddress, withQuery } from "~/shared/addresses";
import { startAddress } from "../round/addresses";
import type { FinishedRound } from "./finished.server";
import type { summaryTexts } from "./texts";

export interface Action {
  to: string;
  label: string;
  /** It starts another round from the same source. */
  isRepeat?: boolean;
}

interface Context {
  t: typeof summaryTexts.en;
  plainText(text: Text | undefined): string;
  from?: string;
  next?: string;
}

export function nextSteps(finished: FinishedRound, context: Context): Action[] {
  const { t, from, next } = context;
  const { source, exercise } = finished.origin;
  if (finished.course) return inCourse(finished, finished.course, context);
  if (source.case === "placement") return [{ to: "/course", label: t.toCourse }];
  if (source.case !== "lessonOfExerciseId") return afterPractice(finished, context);
  if (next) return [{ to: next, label: t.backToExercise }];
  const start = withQuery(exerciseAddress(source.value), { from });
  if (exercise?.locked) return [{ to: withQuery("/plans", { reason: "premium", next: start }), label: t.seePlans }];
  return [{ to: start, label: t.startExercise }];
}

function wasMissedAtFirstTry({ verdicts: [firstVerdict] }: Round_Step): boolean {
  return Boolean(firstVerdict?.missedItemIds.length) || firstVerdict?.outcome === Outcome.TRY_AGAIN;
}

function afterPractice({ round, result, origin: { source, exercise } }: FinishedRound, { t, from }: Context): Action[] {
  const topic = source.case === "exercise" && (exercise?.topic || source.value.topic);
  const pathAddress = from?.startsWith("/topics/") ? from : topic && topicAddress(topic, exercise?.level);
  const onward = pathAddress ? { to: pathAddress, label: t.toPath } : { to: "/home", label: t.toPlan };
  const label = round.passage ? t.restart : t.newRound;
  const again = { to: withQuery(startAddress(source, exercise), { from }), label, isRepeat: true };
  const repeats = source.case === "mistakesOfRoundId" ? [] : [again];
  // Saved words that were missed are simply due again.
  const canReview = round.schedulesReview && source.case !== "savedWords" && round.steps.some(wasMissedAtFirstTry);
  const mistakes = canReview
    ? [{ to: withQuery("/review", { round: round.id, from }), label: t.practiseMistakes }]
    : [];
  if (result.end !== RoundEnd.COMPLETED) return [...repeats, ...mistakes, onward];
  return result.isGood ? [onward, ...repeats, ...mistakes] : [...mistakes, ...repeats, onward];
}

function inCourse(
  { result, origin: { exercise } }: FinishedRound,
  { unit, current }: NonNullable<FinishedRound["course"]>,
  { t, plainText, from }: Context,
): Action[] {
  const toStep = (id: string) => withQuery(stepAddress(id), { from });
  const hasMissed = result.rightAtFirstTry < result.questionCount;
  const again = { to: toStep(exercise?.id ?? ""), label: hasMissed ? t.repeatStep : t.newRound, isRepeat: true };
  const nextIn = (of: Unit) => of.steps.find((step) => step.exerciseId === of.nextStepId);
  const isCheck = unit.steps.some((step) => step.exerciseId === exercise?.id && step.kind === StepKind.CHECK);
  // After a failed attempt to test out, the course goes on where the learner stands.
  const onwardUnit = isCheck || !nextIn(unit) ? current : unit;
  const step = onwardUnit && nextIn(onwardUnit);
  if (step?.exerciseId === exercise?.id) return [again];
  const label =
    onwardUnit?.id === unit.id ? t.nextStep(plainText(step?.title)) : t.nextUnit(plainText(onwardUnit?.goal));
  const onward = step ? { to: toStep(step.exerciseId), label } : { to: "/course", label: t.toCourse };
  if (isCheck) return result.isGood ? [onward] : [onward, again];
  return result.isGood ? [onward, again] : [again, onward];
}
