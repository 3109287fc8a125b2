import { useState } from "react";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { failureOf } from "~/shared/api/failure";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { password } from "~/shared/forms/rules";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useProviderError } from "~/shared/provider-sign-in";
import { useNext } from "~/shared/return-paths";
import { Alert } from "~/shared/ui/alert";
import { AuthCard } from "./auth-card";
import { ConfirmPhone, SecondFactor } from "./codes";
import { credentialsOf, type Login, useEntry } from "./hooks";
import { Providers } from "./providers";
import { ResendButton, useResendConfirmation } from "./resend-button";
import { authTexts } from "./texts";
import { useAddress } from "./use-address";

export function LogIn({ site }: { site: GetSiteResponse }) {
  const t = useTexts(authTexts);
  const { enter, factorToken } = useEntry();
  const addressInput = useAddress(site);
  const providerError = useProviderError();
  const next = useNext();
  const resend = useResendConfirmation();
  const [lastLogin, setLastLogin] = useState<Login>();
  const [unconfirmedLogin, setUnconfirmedLogin] = useState<Login>();

  async function logIn(login: Login) {
    setLastLogin(login);
    try {
      await enter(await client(SessionService).logIn({ credentials: credentialsOf(login) }));
    } catch (error) {
      const isUnconfirmedPhone = login.phone && failureOf(error).reason === ErrorReason.EMAIL_NOT_CONFIRMED;
      if (!isUnconfirmedPhone) throw error;
      setUnconfirmedLogin(login);
    }
  }

  if (factorToken) return <SecondFactor token={factorToken} onEntry={enter} />;
  if (unconfirmedLogin)
    return (
      <ConfirmPhone login={unconfirmedLogin} onEntry={enter} onOtherAddress={() => setUnconfirmedLogin(undefined)} />
    );
  const footer = (
    <>
      {t.noAccount}{" "}
      <Link to={withQuery("/create", { next })} className="link">
        {t.signUpAction}
      </Link>
    </>
  );
  return (
    <AuthCard title={t.logIn} lead={t.logInLead} footer={footer}>
      <Form
        rules={{ ...addressInput.rules, password }}
        submitLabel={t.logIn}
        onSubmit={logIn}
        describeFailure={(text, { reason }) => (
          <>
            {t.logInFailed(text)}{" "}
            {reason === ErrorReason.EMAIL_NOT_CONFIRMED && lastLogin && (
              <ResendButton sends="link" className="font-medium underline" onResend={() => resend(lastLogin)} />
            )}
          </>
        )}
      >
        {providerError && <Alert>{t.logInFailed(providerError)}</Alert>}
        {addressInput.field}
        <Field name="password" label={t.password} type="password" autoComplete="current-password" />
      </Form>
      <Providers site={site} />
      <p className="mt-4 flex flex-wrap justify-center gap-x-5 gap-y-2 text-sm">
        {(site.sendsMail || site.sendsSms) && (
          <Link to={withQuery("/login/code", { next })} className="link">
            {t.withCode}
          </Link>
        )}
        <Link to={withQuery("/recover", { next })} className="link">
          {t.forgot}
        </Link>
      </p>
    </AuthCard>
  );
}
