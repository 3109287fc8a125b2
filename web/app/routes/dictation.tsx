import { dictationKit } from "~/features/practice/kits/dictation";
import { Practice } from "~/features/practice/round/practice";
import { loadExerciseRound } from "~/features/practice/round/start.server";
import type { Route } from "./+types/dictation";

export const loader = ({ request, params }: Route.LoaderArgs) => loadExerciseRound(request, params.id, "listening");

export default function DictationPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} kit={dictationKit} />;
}
