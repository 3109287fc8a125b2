import { MailCheck } from "lucide-react";
import { useState } from "react";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { withQuery } from "~/shared/addresses";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { useWireLocale } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useNext } from "~/shared/return-paths";
import { Notice } from "~/shared/ui/notice";
import { PageMeta } from "~/shared/ui/page-meta";
import { AuthCard } from "./auth-card";
import { CodeStep } from "./code-step";
import { SecondFactor } from "./codes";
import { addressIn, useEntry, useKeepNext } from "./hooks";
import { authTexts } from "./texts";
import { useAddress } from "./use-address";

export function Recover({ site }: { site: GetSiteResponse }) {
  const t = useTexts(authTexts);
  const locale = useWireLocale();
  const keepNext = useKeepNext();
  const next = useNext();
  const { enter, factorToken } = useEntry();
  const [typedAddress, setTypedAddress] = useState("");
  const [isSent, setIsSent] = useState(false);
  const addressInput = useAddress(site, typedAddress);
  const { sendsMail } = site;

  async function requestReset(to: string) {
    await client(AccountService).requestPasswordReset({ address: to, locale });
    keepNext();
    setTypedAddress(to);
    setIsSent(true);
  }

  if (factorToken) return <SecondFactor token={factorToken} onEntry={enter} />;
  if (isSent && addressInput.isPhone) {
    return (
      <CodeStep
        title={t.reset}
        lead={t.codeSent(typedAddress)}
        address={typedAddress}
        submitLabel={t.resetAction}
        passwordField={
          <Field
            name="password"
            label={t.newPassword}
            hint={t.passwordHint}
            type="password"
            autoComplete="new-password"
          />
        }
        onSubmit={(proof, password) => client(SessionService).resetPassword({ proof, password }).then(enter)}
        onResend={() => requestReset(typedAddress)}
        onOtherAddress={() => setIsSent(false)}
      />
    );
  }
  const loginPage = withQuery("/login", { next });
  if (isSent) {
    return (
      <div role="status">
        <PageMeta title={t.recover} />
        <Notice
          icon={MailCheck}
          title={sendsMail ? t.recoverSent : t.recover}
          text={sendsMail ? t.recoverSentText(typedAddress) : t.recoverSaved}
        >
          <button type="button" className="button button-secondary" onClick={() => setIsSent(false)}>
            {t.otherAddress}
          </button>
          <Link to={loginPage} className="button button-quiet">
            {t.backToLogin}
          </Link>
        </Notice>
      </div>
    );
  }
  return (
    <AuthCard
      title={t.recover}
      lead={t.recoverLead}
      footer={
        <Link to={loginPage} className="link">
          {t.backToLogin}
        </Link>
      }
    >
      <Form
        rules={addressInput.rules}
        submitLabel={addressInput.isPhone ? t.sendCode : t.recoverAction}
        onSubmit={(values) => requestReset(addressIn(values))}
      >
        {addressInput.field}
      </Form>
    </AuthCard>
  );
}
