import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import { loadExercise } from "~/shared/exercise.server";
import { pageAddress } from "~/shared/viewer.server";
import type { Route } from "./+types/scenario";

export async function loader({ request, params: { id = "" } }: Route.LoaderArgs) {
  const englishAddress = pageAddress(request).replace(/^\/de\b/i, "");
  const section = englishAddress.split("/")[1];
  const exercise = await loadExercise(request, id, section);
  return loadRound(request, { case: "exercise", value: { id } }, { exercise });
}

/** A text, a dictation or a conversation. */
export default function ScenarioPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} />;
}
