import { useRevalidator, useSearchParams } from "react-router";
import type { GetLearnerPlanResponse } from "~/gen/fallweise/billing/v1/plan_pb";
import { PlanService } from "~/gen/fallweise/billing/v1/plan_pb";
import { Role } from "~/gen/fallweise/common/v1/access_pb";
import type { User } from "~/gen/fallweise/identity/v1/admin_pb";
import { AdminService } from "~/gen/fallweise/identity/v1/admin_pb";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { atMost } from "~/shared/forms/rules";
import { useDate } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { ActionButton } from "~/shared/ui/action-button";
import { ConfirmButton } from "~/shared/ui/confirm-button";
import { Panel } from "~/shared/ui/panel";
import { adminTexts } from "./texts";

const MAX_QUERY_LENGTH = 254;

export function Accounts({ users, plans }: { users: User[]; plans: (GetLearnerPlanResponse | undefined)[] }) {
  const t = useTexts(adminTexts);
  const [query, setQuery] = useSearchParams();
  return (
    <>
      <Form
        rules={{ query: atMost(MAX_QUERY_LENGTH) }}
        submitLabel={t.search}
        look="secondary"
        onSubmit={async (values) => setQuery(values)}
      >
        <Field name="query" label={t.query} type="search" defaultValue={query.get("query") ?? ""} />
      </Form>
      {users.length === 0 && <p className="card p-5 text-muted">{t.nobody}</p>}
      {users.map((user, index) => (
        <Account key={user.profile?.id} user={user} plan={plans[index]} />
      ))}
    </>
  );
}

/** `plan` is unset while billing is down. */
function Account({ user: { profile, suspended, secondFactor }, plan }: { user: User; plan?: GetLearnerPlanResponse }) {
  const t = useTexts(adminTexts);
  const date = useDate();
  const { revalidate } = useRevalidator();
  const ownId = useRootData().profile?.id;
  if (!profile) return null;
  const learnerId = profile.id;
  const name = `${profile.firstName} ${profile.lastName}`.trim() || learnerId;
  const facts = [
    profile.email,
    profile.phone,
    t.since(date(profile.createTime)),
    profile.role === Role.ADMIN && t.admin,
    plan?.entitlements?.premiumContent && "Premium",
    suspended && t.suspended,
  ];
  const toggleSuspension = () =>
    client(AdminService).suspendUser({ learnerId, suspended: !suspended }).then(revalidate);
  // Without a plan to look at, a subscription cannot be ruled out.
  const mayBeCharged = !plan || plan.renews;
  return (
    <Panel as="article" title={name} lead={facts.filter(Boolean).join(" · ")}>
      <div className="flex flex-wrap gap-2 text-sm">
        {plan && (
          <ActionButton
            onAct={() => client(PlanService).grantPremium({ learnerId, granted: !plan.granted }).then(revalidate)}
          >
            {plan.granted ? t.revoke : t.grant}
          </ActionButton>
        )}
        {learnerId !== ownId && (
          <>
            {mayBeCharged && !suspended ? (
              <ConfirmButton
                label={t.suspend}
                title={t.suspendTitle(name)}
                text={plan ? t.suspendPayer : t.suspendUnknown}
                look="secondary"
                onConfirm={toggleSuspension}
              />
            ) : (
              <ActionButton onAct={toggleSuspension}>{suspended ? t.reinstate : t.suspend}</ActionButton>
            )}
            {secondFactor && (
              <ConfirmButton
                label={t.resetFactor}
                title={t.resetFactor}
                text={t.resetFactorText(name)}
                look="secondary"
                onConfirm={() => client(AdminService).resetSecondFactor({ learnerId }).then(revalidate)}
              />
            )}
            <ConfirmButton
              label={t.delete}
              title={t.deleteTitle(name)}
              text={t.deleteText}
              onConfirm={() => client(AdminService).deleteUser({ learnerId }).then(revalidate)}
            />
          </>
        )}
      </div>
    </Panel>
  );
}
