import type { ReactNode } from "react";
import type { Plan } from "~/gen/fallweise/billing/v1/plan_pb";
import type { GetCourseResponse } from "~/gen/fallweise/exercises/v1/course_pb";
import type { Preferences } from "~/gen/fallweise/exercises/v1/learner_pb";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import type { GetReminderResponse } from "~/gen/fallweise/identity/v1/reminder_pb";
import type { GetSecurityResponse } from "~/gen/fallweise/identity/v1/security_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { useTexts } from "~/shared/i18n/texts";
import { PageMeta } from "~/shared/ui/page-meta";
import { About } from "./about";
import { AddressChange } from "./address-change";
import { Identities, PasswordChange } from "./credentials";
import { Devices } from "./devices";
import { LearnerCard } from "./learner-card";
import { Learning } from "./learning";
import { OwnData } from "./own-data";
import { Reminder } from "./reminder";
import { SecondFactorPanel } from "./second-factor-panel";
import { profileTexts } from "./texts";

interface Props {
  profile: Profile;
  site: GetSiteResponse;
  security: GetSecurityResponse;
  timeZones: string[];
  logOut: ReactNode;
  /** Each is unset while its service is down. */
  preferences?: Preferences;
  course?: GetCourseResponse;
  reminder?: GetReminderResponse;
  plan?: Plan;
}

export function ProfilePage({
  profile,
  site,
  security,
  timeZones,
  logOut,
  preferences,
  course,
  reminder,
  plan,
}: Props) {
  const t = useTexts(profileTexts);
  return (
    <div className="mx-auto max-w-2xl space-y-5">
      <PageMeta title={t.title} />
      <LearnerCard profile={profile} plan={plan} course={course} />
      <Learning preferences={preferences} />
      {reminder && <Reminder key={reminder.hour} reminder={reminder} timeZone={profile.timeZone} />}
      <About profile={profile} timeZones={timeZones} />
      {logOut}
      <p className="eyebrow pt-6">{t.account}</p>
      <AddressChange profile={profile} site={site} pending={security.pendingAddresses} />
      <PasswordChange profile={profile} />
      <SecondFactorPanel profile={profile} security={security} />
      <Identities profile={profile} providers={site.providers} identities={security.identities} />
      <Devices devices={security.devices} />
      <OwnData profile={profile} />
    </div>
  );
}
