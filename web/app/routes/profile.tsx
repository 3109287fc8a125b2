import { ProfilePage } from "~/features/profile/profile-page";
import { PlanService } from "~/gen/fallweise/billing/v1/plan_pb";
import { LearnerService } from "~/gen/fallweise/exercises/v1/learner_pb";
import { SecurityService } from "~/gen/fallweise/identity/v1/security_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import { useRootData } from "~/shared/root-data";
import { loadSite } from "~/shared/site.server";
import type { Route } from "./+types/profile";

/** For exercises and billing. The account can be managed while either is down. */
const OPTIONAL_TIMEOUT_MS = 3000;

export async function loader({ request }: Route.LoaderArgs) {
  const [site, security, learning, plan] = await Promise.all([
    loadSite({ request }),
    load(request, serverClient(SecurityService, request).getSecurity({})),
    serverClient(LearnerService, request)
      .getPreferences({}, { timeoutMs: OPTIONAL_TIMEOUT_MS })
      .catch(() => undefined),
    serverClient(PlanService, request)
      .getPlan({}, { timeoutMs: OPTIONAL_TIMEOUT_MS })
      .catch(() => undefined),
  ]);
  return {
    site,
    security,
    preferences: learning?.preferences,
    plan: plan?.entitlements?.plan,
    timeZones: Intl.supportedValuesOf("timeZone"),
  };
}

export default function ProfileRoute({ loaderData }: Route.ComponentProps) {
  const { profile } = useRootData();
  return profile && <ProfilePage profile={profile} {...loaderData} />;
}
