import { ProfilePage } from "~/features/profile/profile-page";
import { LogOutButton } from "~/features/shell/log-out-button";
import { PlanService } from "~/gen/fallweise/billing/v1/plan_pb";
import { CourseService } from "~/gen/fallweise/exercises/v1/course_pb";
import { LearnerService } from "~/gen/fallweise/exercises/v1/learner_pb";
import { ReminderService } from "~/gen/fallweise/identity/v1/reminder_pb";
import { SecurityService } from "~/gen/fallweise/identity/v1/security_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import { useRootData } from "~/shared/root-data";
import { loadSite } from "~/shared/site.server";
import type { Route } from "./+types/profile";

/** For exercises and billing. The account can be managed while either is down. */
const OPTIONAL_TIMEOUT_MS = 3000;

export async function loader({ request }: Route.LoaderArgs) {
  const optional = <T,>(call: Promise<T>) => call.catch(() => undefined);
  const options = { timeoutMs: OPTIONAL_TIMEOUT_MS };
  const [site, security, learning, course, reminder, plan] = await Promise.all([
    loadSite({ request }),
    load(request, serverClient(SecurityService, request).getSecurity({})),
    optional(serverClient(LearnerService, request).getPreferences({}, options)),
    optional(serverClient(CourseService, request).getCourse({}, options)),
    optional(serverClient(ReminderService, request).getReminder({}, options)),
    optional(serverClient(PlanService, request).getPlan({}, options)),
  ]);
  return {
    site,
    security,
    course,
    reminder,
    preferences: learning?.preferences,
    plan: plan?.entitlements?.plan,
    timeZones: Intl.supportedValuesOf("timeZone"),
  };
}

export default function ProfileRoute({ loaderData }: Route.ComponentProps) {
  const { profile } = useRootData();
  // A desktop has it in the header.
  const logOut = <LogOutButton className="button-secondary w-full md:hidden" />;
  return profile && <ProfilePage profile={profile} logOut={logOut} {...loaderData} />;
}
