// The summary of a finished round.

import { loadFinishedRound } from "~/features/practice/summary/finished.server";
import { Summary } from "~/features/practice/summary/summary";
import type { Route } from "./+types/round";

export const loader = ({ request, params }: Route.LoaderArgs) => loadFinishedRound(request, params.id);

export default function RoundPage({ loaderData }: Route.ComponentProps) {
  return <Summary key={loaderData.round.id} {...loaderData} />;
}
