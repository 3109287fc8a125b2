import { Plans } from "~/features/plans/plans";
import { PlanService } from "~/gen/fallweise/billing/v1/plan_pb";
import { CatalogueService } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import { viewerContext } from "~/shared/viewer.server";
import type { Route } from "./+types/plans";

export async function loader({ request, context }: Route.LoaderArgs) {
  const billing = serverClient(PlanService, request);
  const withoutCookie = new Request(request.url);
  const { plans, paid } = await load(request, serverClient(PlanService, withoutCookie).listPlans({}));
  if (!context.get(viewerContext).profile) return { plans, paid, own: undefined };
  // This page reloads after a switch of plan. The call makes exercises fetch the new entitlements, which it then keeps
  // through an outage of billing.
  void serverClient(CatalogueService, request)
    .getOverview({})
    .catch(() => undefined);
  return { plans, paid, own: await load(request, billing.getPlan({})) };
}

export default function PlansPage({ loaderData }: Route.ComponentProps) {
  return <Plans {...loaderData} />;
}
