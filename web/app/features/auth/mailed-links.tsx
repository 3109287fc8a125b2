// The pages behind mailed links. Only their button uses the token up, since mail scanners open links too.

import { useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import { withAttemptId } from "~/shared/api/attempt-id";
import { client } from "~/shared/api/client";
import { failureOf } from "~/shared/api/failure";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { atMost, password } from "~/shared/forms/rules";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { announceSessionChange } from "~/shared/session-events";
import { notify } from "~/shared/ui/toasts";
import { AuthCard } from "./auth-card";
import { SecondFactor } from "./codes";
import { useEntry } from "./hooks";
import { authTexts } from "./texts";
import { withWayOut } from "./way-out";

function useToken(): string {
  const [query] = useSearchParams();
  return query.get("token") ?? "";
}

export function ConfirmEmail() {
  const t = useTexts(authTexts);
  const token = useToken();
  const { enter, factorToken } = useEntry();
  const [needsPassword, setNeedsPassword] = useState(false);

  async function confirm(values: { password: string }) {
    try {
      await withAttemptId((attemptId) =>
        client(SessionService).confirmAddress({ proof: { token, attemptId }, password: values.password }),
      ).then(enter);
    } catch (error) {
      if (failureOf(error).reason !== ErrorReason.FIELD_REQUIRED) throw error;
      setNeedsPassword(true);
    }
  }

  if (factorToken) return <SecondFactor token={factorToken} onEntry={enter} />;
  return (
    <AuthCard title={t.confirm} lead={needsPassword ? t.confirmWithPassword : t.confirmLead}>
      <Form
        rules={{ password: needsPassword ? password : atMost(0) }}
        submitLabel={t.confirmAction}
        onSubmit={confirm}
        describeFailure={withWayOut("/login", t.confirmExpired)}
      >
        {needsPassword && <Field name="password" label={t.password} type="password" autoComplete="current-password" />}
      </Form>
    </AuthCard>
  );
}

export function ResetPassword() {
  const t = useTexts(authTexts);
  const token = useToken();
  const { enter, factorToken } = useEntry();
  if (factorToken) return <SecondFactor token={factorToken} onEntry={enter} />;
  return (
    <AuthCard title={t.reset} lead={t.resetLead}>
      <Form
        rules={{ password }}
        submitLabel={t.resetAction}
        onSubmit={(values) =>
          withAttemptId((attemptId) =>
            client(SessionService).resetPassword({ proof: { token, attemptId }, password: values.password }),
          ).then(enter)
        }
        describeFailure={withWayOut("/recover", t.resetExpired)}
      >
        <Field
          name="password"
          label={t.newPassword}
          hint={t.passwordHint}
          type="password"
          autoComplete="new-password"
        />
      </Form>
    </AuthCard>
  );
}

export function ConfirmChange() {
  const t = useTexts(authTexts);
  const token = useToken();
  const navigate = useNavigate();
  const localise = useLocalise();
  async function confirm() {
    await withAttemptId((attemptId) => client(AccountService).confirmAddressChange({ proof: { token, attemptId } }));
    announceSessionChange();
    await navigate(localise("/profile"), { replace: true });
    notify({ text: t.changed });
  }
  return (
    <AuthCard title={t.change} lead={t.changeLead}>
      <Form
        rules={{}}
        submitLabel={t.changeAction}
        onSubmit={confirm}
        describeFailure={withWayOut("/profile", t.toProfile)}
      />
    </AuthCard>
  );
}
