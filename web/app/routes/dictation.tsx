import { dictationKit } from "~/features/practice/kits/dictation";
import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import { recordingAddress } from "~/shared/addresses";
import { redirectWithin } from "~/shared/api/load.server";
import { loadExercise } from "~/shared/exercise.server";
import type { Route } from "./+types/dictation";

export async function loader({ request, params: { id } }: Route.LoaderArgs) {
  const exercise = await loadExercise(request, id, "listening");
  if (exercise.type?.id === "recording") throw redirectWithin(request, recordingAddress(id));
  return loadRound(request, { case: "exercise", value: { id } }, { exercise });
}

export default function DictationPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} kit={dictationKit} />;
}
