// The steps that ask for a code.

import { useState } from "react";
import { useSearchParams } from "react-router";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { repeatable } from "~/shared/api/repeatable";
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
  const pass = (values: { code: string }) =>
    repeatable((attemptId) => client(SessionService).passSecondFactor({ token, attemptId, ...values })).then(onEntry);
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
        onSubmit={pass}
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

/** Asks for a code and takes it. It is also the page behind the mailed link, which opening does not use up. */
export function CodeLogin({ site }: { site: GetSiteResponse }) {
  const t = useTexts(authTexts);
  const locale = useWireLocale();
  const keepNext = useKeepNext();
  const next = useNext();
  const { enter, factorToken } = useEntry();
  const [query] = useSearchParams();
  const token = query.get("token");
  const [typed, setTyped] = useState("");
  const [isSent, setIsSent] = useState(false);
  const address = useAddress(site, typed);

  const logIn = (proof: { token?: string; address?: string; code?: string; attemptId: string }) =>
    client(SessionService).logInWithCode({ proof }).then(enter);

  async function request(to: string) {
    await client(AccountService).requestCode({ address: to, locale });
    keepNext();
    setTyped(to);
    setIsSent(true);
  }

  if (factorToken) return <SecondFactor token={factorToken} onEntry={enter} />;
  if (isSent) {
    return (
      <CodeStep
        title={t.enterCode}
        lead={t.codeSent(typed)}
        address={typed}
        submitLabel={t.logIn}
        onSubmit={logIn}
        onResend={() => request(typed)}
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
          onSubmit={() => repeatable((attemptId) => logIn({ token, attemptId }))}
          describeFailure={withWayOut("/login/code", t.askAgain)}
        />
      ) : (
        <Form rules={address.rules} submitLabel={t.sendCode} onSubmit={(values) => request(addressIn(values))}>
          {address.field}
        </Form>
      )}
    </AuthCard>
  );
}
