// The profile's panels for ways to log in: the password, and linked accounts at providers.

import { useState } from "react";
import { useRevalidator } from "react-router";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import type { LinkedIdentity } from "~/gen/fallweise/identity/v1/security_pb";
import { SecurityService } from "~/gen/fallweise/identity/v1/security_pb";
import type { Provider } from "~/gen/fallweise/identity/v1/site_pb";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { password } from "~/shared/forms/rules";
import { useTexts } from "~/shared/i18n/texts";
import { useProviderError, useProviderVisit } from "~/shared/provider-sign-in";
import { ActionButton } from "~/shared/ui/action-button";
import { Alert } from "~/shared/ui/alert";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { useCurrentPassword } from "./current-password";
import { profileTexts } from "./texts";

export function PasswordChange({ profile }: { profile: Profile }) {
  const t = useTexts(profileTexts);
  const currentPassword = useCurrentPassword(profile);
  const { revalidate } = useRevalidator();
  // The form's key, so that each change empties its fields.
  const [changeCount, setChangeCount] = useState(0);
  async function change(values: { current_password: string; password: string }) {
    await client(SecurityService).changePassword({
      currentPassword: values.current_password,
      password: values.password,
    });
    setChangeCount(changeCount + 1);
    await revalidate();
    notify({ text: t.passwordChanged });
  }
  return (
    <Panel title={t.password} lead={t.passwordLead}>
      <Form
        key={changeCount}
        rules={{ ...currentPassword.rules, password }}
        submitLabel={t.changePassword}
        look="secondary"
        onSubmit={change}
      >
        {currentPassword.field}
        <Field
          name="password"
          label={t.newPassword}
          hint={t.passwordHint}
          type="password"
          autoComplete="new-password"
        />
      </Form>
    </Panel>
  );
}

interface IdentitiesProps {
  profile: Profile;
  providers: Provider[];
  identities: LinkedIdentity[];
}

export function Identities({ profile, providers, identities }: IdentitiesProps) {
  const t = useTexts(profileTexts);
  const visitProvider = useProviderVisit();
  const providerError = useProviderError();
  const { revalidate } = useRevalidator();
  const currentPassword = useCurrentPassword(profile);
  if (providers.length === 0) return null;
  return (
    <Panel title={t.identities}>
      {providerError && <Alert>{providerError}</Alert>}
      {providers.map(({ id: providerId, name }) => {
        const linked = identities.find((identity) => identity.providerId === providerId);
        const link = (values: { current_password: string }) =>
          visitProvider({ providerId, link: true, currentPassword: values.current_password });
        return linked ? (
          <div key={providerId} className="flex flex-wrap items-center gap-3">
            <ActionButton onAct={() => client(SecurityService).unlinkIdentity({ providerId }).then(revalidate)}>
              {t.unlink(name)}
            </ActionButton>
            <span className="min-w-0 text-sm text-muted">{linked.label}</span>
          </div>
        ) : (
          <Form
            key={providerId}
            rules={currentPassword.rules}
            submitLabel={t.link(name)}
            look="secondary"
            onSubmit={link}
          >
            {currentPassword.field}
          </Form>
        );
      })}
    </Panel>
  );
}
