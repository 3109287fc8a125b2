import { readingKit } from "~/features/practice/kits/reading";
import { Practice } from "~/features/practice/round/practice";
import { loadExerciseRound } from "~/features/practice/round/start.server";
import type { Route } from "./+types/text";

export const loader = ({ request, params }: Route.LoaderArgs) => loadExerciseRound(request, params.id, "reading");

export default function TextPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} kit={readingKit} />;
}
