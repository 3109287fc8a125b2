// The steps that ask for a code: the second factor, confirming a phone number, and logging in without a password.

import { useState } from "react";
import { useSearchParams } from "react-router";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { withQuery } from "~/shared/addresses";
import { withAttemptId } from "~/shared/api/attempt-id";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { code } from "~/shared/forms/rules";
import { useWireLocale } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useNext } from "~/shared/return-paths";
import { AuthCard } from "./auth-card";
import { CodeStep } from "./code-step";
import type { Login, OnEntry } from "./hooks";
import { addressIn, useEntry, useKeepNext } from "./hooks";
import { useResendConfirmation } from "./resend-button";
import { authTexts } from "./texts";
import { useAddress } from "./use-address";
import { withWayOut } from "./way-out";

export function SecondFactor({ token, onEntry }: { token: string; onEntry: OnEntry }) {
  const t = useTexts(authTexts);
  const next = useNext();
  const loginPage = withQuery("/login", { next });
  const passSecondFactor = (values: { code: string }) =>
    withAttemptId((attemptId) => client(SessionService).passSecondFactor({ token, attemptId, ...values })).then(
      onEntry,
    );
  return (
    <AuthCard
      title={t.secondFactor}
      lead={t.secondFactorLead}
      footer={
        <>
          {t.factorLost}{" "}
          <Link to="/contact" className="link">
            {t.writeToUs}
          </Link>
        </>
      }
    >
      <Form
        rules={{ code }}
        submitLabel={t.logIn}
        onSubmit={passSecondFactor}
        describeFailure={withWayOut(loginPage, t.startOver, t.factorEnded)}
      >
        <Field name="code" label={t.code} autoComplete="one-time-code" />
      </Form>
    </AuthCard>
  );
}

interface ConfirmPhoneProps {
  login: Login;
  onEntry: OnEntry;
  onOtherAddress(): void;
}

export function ConfirmPhone({ login, onEntry, onOtherAddress }: ConfirmPhoneProps) {
  const t = useTexts(authTexts);
  const resend = useResendConfirmation();
  return (
    <CodeStep
      title={t.enterCode}
      lead={t.confirmCode(login.phone)}
      address={login.phone}
      submitLabel={t.confirmAction}
      onSubmit={(proof) => client(SessionService).confirmAddress({ proof, password: login.password }).then(onEntry)}
      onResend={() => resend(login)}
      onOtherAddress={onOtherAddress}
    />
  );
}

/** Logs in with a code that is sent on request. The mailed link leads here too, and only the button uses it up. */
export function CodeLogin({ site }: { site: GetSiteResponse }) {
  const t = useTexts(authTexts);
  const locale = useWireLocale();
  const keepNext = useKeepNext();
  const next = useNext();
  const { enter, factorToken } = useEntry();
  const [query] = useSearchParams();
  const token = query.get("token");
  const [typedAddress, setTypedAddress] = useState("");
  const [isSent, setIsSent] = useState(false);
  const addressInput = useAddress(site, typedAddress);

  const logIn = (proof: { token?: string; address?: string; code?: string; attemptId: string }) =>
    client(SessionService).logInWithCode({ proof }).then(enter);

  async function requestCode(to: string) {
    await client(AccountService).requestCode({ address: to, locale });
    keepNext();
    setTypedAddress(to);
    setIsSent(true);
  }

  if (factorToken) return <SecondFactor token={factorToken} onEntry={enter} />;
  if (isSent) {
    return (
      <CodeStep
        title={t.enterCode}
        lead={t.codeSent(typedAddress)}
        address={typedAddress}
        submitLabel={t.logIn}
        onSubmit={logIn}
        onResend={() => requestCode(typedAddress)}
        onOtherAddress={() => setIsSent(false)}
      />
    );
  }
  const footer = (
    <Link to={withQuery("/login", { next })} className="link">
      {t.backToLogin}
    </Link>
  );
  return (
    <AuthCard title={t.withCode} lead={token ? t.linkLead : t.withCodeLead} footer={footer}>
      {token ? (
        <Form
          rules={{}}
          submitLabel={t.logIn}
          onSubmit={() => withAttemptId((attemptId) => logIn({ token, attemptId }))}
          describeFailure={withWayOut("/login/code", t.askAgain)}
        />
      ) : (
        <Form rules={addressInput.rules} submitLabel={t.sendCode} onSubmit={(values) => requestCode(addressIn(values))}>
          {addressInput.field}
        </Form>
      )}
    </AuthCard>
  );
}
