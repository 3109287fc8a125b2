import { data } from "react-router";
import { recordingKit } from "~/features/practice/kits/recording";
import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import { loadExercise } from "~/shared/exercise.server";
import type { Route } from "./+types/recording";

export async function loader({ request, params: { id } }: Route.LoaderArgs) {
  const exercise = await loadExercise(request, id, "listening");
  if (exercise.type?.id !== "recording") throw data(null, 404);
  const asInExam = new URL(request.url).searchParams.has("exam");
  return loadRound(request, { case: "exercise", value: { id, asInExam } }, { exercise });
}

export default function RecordingPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} kit={recordingKit} />;
}
