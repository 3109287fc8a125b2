import type { Plan } from "~/gen/fallweise/billing/v1/plan_pb";
import type { Preferences } from "~/gen/fallweise/exercises/v1/learner_pb";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import type { GetSecurityResponse } from "~/gen/fallweise/identity/v1/security_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { useTexts } from "~/shared/i18n/texts";
import { PageHeading } from "~/shared/ui/page-heading";
import { About } from "./about";
import { AddressChange } from "./address-change";
import { Identities, PasswordChange } from "./credentials";
import { Devices } from "./devices";
import { Learning } from "./learning";
import { OwnData } from "./own-data";
import { SecondFactorPanel } from "./second-factor-panel";
import { profileTexts } from "./texts";

interface Props {
  profile: Profile;
  site: GetSiteResponse;
  security: GetSecurityResponse;
  timeZones: string[];
  /** Each is unset while its service is down. */
  preferences?: Preferences;
  plan?: Plan;
}

export function ProfilePage({ profile, site, security, timeZones, preferences, plan }: Props) {
  const t = useTexts(profileTexts);
  return (
    <div className="mx-auto max-w-2xl space-y-5">
      <PageHeading title={t.title} />
      <About profile={profile} timeZones={timeZones} />
      <Learning preferences={preferences} plan={plan} />
      <AddressChange profile={profile} site={site} pending={security.pendingAddresses} />
      <PasswordChange profile={profile} />
      <SecondFactorPanel profile={profile} security={security} />
      <Identities profile={profile} providers={site.providers} identities={security.identities} />
      <Devices devices={security.devices} />
      <OwnData profile={profile} />
    </div>
  );
}
