import { teachingKit } from "~/features/practice/kits/teaching";
import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import type { Route } from "./+types/saved-words";

export const loader = ({ request }: Route.LoaderArgs) => loadRound(request, { case: "savedWords", value: {} });

export default function SavedWordsPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} kit={teachingKit} />;
}
