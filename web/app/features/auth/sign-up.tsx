import { MailCheck } from "lucide-react";
import { useState } from "react";
import { useLocation } from "react-router";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { client } from "~/shared/api/client";
import { solveCaptcha } from "~/shared/forms/captcha";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { password, requiredText } from "~/shared/forms/rules";
import { useWireLocale } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { Notice } from "~/shared/ui/notice";
import { PageMeta } from "~/shared/ui/page-meta";
import { AuthCard } from "./auth-card";
import { ConfirmPhone, SecondFactor } from "./codes";
import { addressIn, credentialsOf, type Login, useEntry, useKeepNext } from "./hooks";
import { Providers } from "./providers";
import { ResendButton, useResendConfirmation } from "./resend-button";
import { authTexts } from "./texts";
import { useAddress } from "./use-address";

const MAX_NAME_LENGTH = 100;

interface SignUpValues extends Login {
  first_name: string;
  last_name: string;
}

export function SignUp({ site }: { site: GetSiteResponse }) {
  const t = useTexts(authTexts);
  const { enter, factorToken } = useEntry();
  const locale = useWireLocale();
  const { search } = useLocation();
  const keepNext = useKeepNext();
  const resend = useResendConfirmation();
  const [submitted, setSubmitted] = useState<SignUpValues>();
  const [awaitsConfirmation, setAwaitsConfirmation] = useState(false);
  const addressInput = useAddress(site, submitted && addressIn(submitted));
  const rules = {
    first_name: requiredText(MAX_NAME_LENGTH),
    last_name: requiredText(MAX_NAME_LENGTH),
    ...addressInput.rules,
    password,
  };

  async function signUp(values: SignUpValues) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const names = { firstName: values.first_name, lastName: values.last_name };
    const account = {
      credentials: credentialsOf(values),
      ...names,
      locale,
      timeZone,
      captcha: site.captcha ? await solveCaptcha() : "",
    };
    const reply = await client(SessionService).signUp({ account });
    if (reply.entry?.result.case !== "confirmationRequired") return enter(reply);
    keepNext();
    setSubmitted(values);
    setAwaitsConfirmation(true);
  }

  if (factorToken) return <SecondFactor token={factorToken} onEntry={enter} />;
  if (submitted && awaitsConfirmation) {
    const backToForm = () => setAwaitsConfirmation(false);
    if (submitted.phone) return <ConfirmPhone login={submitted} onEntry={enter} onOtherAddress={backToForm} />;
    return (
      <div role="status">
        <PageMeta title={t.checkEmail} />
        <Notice icon={MailCheck} title={t.checkEmail} text={t.checkEmailText(submitted.email.trim())}>
          <ResendButton sends="link" className="button button-secondary" onResend={() => resend(submitted)} />
          <button type="button" className="button button-quiet" onClick={backToForm}>
            {t.otherAddress}
          </button>
        </Notice>
      </div>
    );
  }
  const footer = (
    <>
      {t.hasAccount}{" "}
      <Link to={`/login${search}`} className="link">
        {t.logIn}
      </Link>
    </>
  );
  const [before, terms, between, privacy, after] = t.agreement;
  return (
    <AuthCard title={t.signUp} lead={t.signUpLead} footer={footer}>
      <Form rules={rules} submitLabel={t.signUpAction} onSubmit={signUp} describeFailure={t.signUpFailed}>
        <div className="grid grid-cols-2 gap-3">
          <Field name="first_name" label={t.firstName} autoComplete="given-name" defaultValue={submitted?.first_name} />
          <Field name="last_name" label={t.lastName} autoComplete="family-name" defaultValue={submitted?.last_name} />
        </div>
        {addressInput.field}
        <Field name="password" label={t.password} hint={t.passwordHint} type="password" autoComplete="new-password" />
      </Form>
      <Providers site={site} />
      <p className="mt-4 text-sm text-muted">
        {before}
        <Link to="/terms" className="link">
          {terms}
        </Link>
        {between}
        <Link to="/privacy" className="link">
          {privacy}
        </Link>
        {after}
      </p>
    </AuthCard>
  );
}
