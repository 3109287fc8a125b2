import { conversationKit } from "~/features/practice/kits/conversation";
import { Practice } from "~/features/practice/round/practice";
import { loadExerciseRound } from "~/features/practice/round/start.server";
import type { Route } from "./+types/role-play";

export const loader = ({ request, params }: Route.LoaderArgs) => loadExerciseRound(request, params.id, "conversation");

export default function RolePlayPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} kit={conversationKit} />;
}
