import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import type { Route } from "./+types/review";

/** Practises two confused forms, the mistakes of one round, or else what is due. */
export function loader({ request }: Route.LoaderArgs) {
  const query = new URL(request.url).searchParams;
  const roundId = query.get("round");
  const expected = query.get("expected");
  const given = query.get("given");
  if (expected && given) {
    return loadRound(request, { case: "confusion", value: { expected, given, ruleIds: query.getAll("rule") } });
  }
  if (roundId) return loadRound(request, { case: "mistakesOfRoundId", value: roundId });
  return loadRound(request, { case: "review", value: {} });
}

export default function ReviewPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} />;
}
