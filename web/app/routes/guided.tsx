// The guided questions that follow a lesson.

import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import { loadExercise } from "~/shared/exercise.server";
import type { Route } from "./+types/guided";

export async function loader({ request, params: { id } }: Route.LoaderArgs) {
  const exercise = await loadExercise(request, id);
  return loadRound(request, { case: "lessonOfExerciseId", value: id }, { exercise });
}

export default function GuidedPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} />;
}
