// What to do today, the most useful first.

import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Overview } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { Aim } from "~/gen/fallweise/exercises/v1/learner_pb";

export type Task = "course" | "drill" | "path" | "review" | "words" | "writing";

/** With a whole round due, more new material would only add to what is being forgotten. */
const URGENT_REVIEW_COUNT = 10;

export function planOf(overview: Overview, completedToday: number): Task[] {
  const { currentUnit, next, pathStep, dueCount, waitingWordCount, preferences } = overview;
  // Drills and paths take words for granted, so they are offered to a beginner only once they have chosen them.
  const isBeyondCourse = !currentUnit;
  const learning: Task[] = [];
  if (currentUnit) learning.push("course");
  if (pathStep && (isBeyondCourse || pathStep.attempts > 0)) learning.push("path");
  if (next && (isBeyondCourse || next.exercise?.attempts)) learning.push("drill");
  if (preferences?.aim === Aim.EXAM && overview.level >= Level.B1) learning.push("writing");

  const repeating: Task[] = [];
  if (dueCount > 0) repeating.push("review");
  if (waitingWordCount > 0) repeating.push("words");

  const isGoalReached = completedToday >= (preferences?.dailyGoal ?? 1);
  const repeatsFirst = isGoalReached || dueCount >= URGENT_REVIEW_COUNT;
  const unfinished: Task[] = next?.position ? ["drill"] : [];
  return [...new Set([...unfinished, ...(repeatsFirst ? [...repeating, ...learning] : [...learning, ...repeating])])];
}
