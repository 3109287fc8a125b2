import { useState } from "react";
import { useRevalidator } from "react-router";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import type { BeginSecondFactorResponse, GetSecurityResponse } from "~/gen/fallweise/identity/v1/security_pb";
import { SecurityService } from "~/gen/fallweise/identity/v1/security_pb";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { code } from "~/shared/forms/rules";
import { useTexts } from "~/shared/i18n/texts";
import { Dialog } from "~/shared/ui/dialog";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { useCurrentPassword } from "./current-password";
import { profileTexts } from "./texts";

export function SecondFactorPanel({ profile, security }: { profile: Profile; security: GetSecurityResponse }) {
  const t = useTexts(profileTexts);
  const currentPassword = useCurrentPassword(profile);
  const { revalidate } = useRevalidator();
  const hydrated = useHydrated();
  const [isRenewing, setIsRenewing] = useState(false);
  const [setup, setSetup] = useState<BeginSecondFactorResponse>();
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  const codeField = <Field name="code" label={t.code} autoComplete="one-time-code" />;

  function beginSetup(values: { current_password: string }) {
    return client(SecurityService).beginSecondFactor({ currentPassword: values.current_password }).then(setSetup);
  }

  async function enable(values: { code: string }) {
    const reply = await client(SecurityService).enableSecondFactor(values);
    setRecoveryCodes(reply.recoveryCodes);
    setSetup(undefined);
    await revalidate();
  }

  function disable(values: { code: string }) {
    return client(SecurityService).disableSecondFactor(values).then(revalidate);
  }

  async function renew(values: { code: string }) {
    const reply = await client(SecurityService).renewRecoveryCodes(values);
    setRecoveryCodes(reply.recoveryCodes);
    setIsRenewing(false);
    await revalidate();
  }

  function currentStep() {
    if (recoveryCodes) return <RecoveryCodes codes={recoveryCodes} onKept={() => setRecoveryCodes(undefined)} />;
    if (security.secondFactor) {
      return (
        <>
          <Form key="off" rules={{ code }} submitLabel={t.turnOff} look="secondary" onSubmit={disable}>
            {codeField}
          </Form>
          <button
            type="button"
            className="button button-quiet"
            disabled={!hydrated}
            onClick={() => setIsRenewing(true)}
          >
            {t.renew}
          </button>
          {isRenewing && (
            <Dialog title={t.renew} onClose={() => setIsRenewing(false)}>
              <Form rules={{ code }} submitLabel={t.renewAction} onSubmit={renew}>
                <p>{t.renewText}</p>
                {codeField}
              </Form>
            </Dialog>
          )}
        </>
      );
    }
    if (setup) {
      return (
        <Form key="on" rules={{ code }} submitLabel={t.turnOn} look="secondary" onSubmit={enable}>
          <p>{t.scan}</p>
          <img src={`data:image/svg+xml,${encodeURIComponent(setup.qrSvg)}`} alt={t.qr} width={200} height={200} />
          <code className="text-sm break-all">{setup.secret}</code>
          {codeField}
        </Form>
      );
    }
    return (
      <Form rules={currentPassword.rules} submitLabel={t.setUp} look="secondary" onSubmit={beginSetup}>
        {currentPassword.field}
      </Form>
    );
  }

  return (
    <Panel title={t.factor} lead={security.secondFactor ? t.factorOn(security.recoveryCodesLeft) : t.factorOff}>
      {currentStep()}
    </Panel>
  );
}

function RecoveryCodes({ codes, onKept }: { codes: string[]; onKept(): void }) {
  const t = useTexts(profileTexts);
  async function copy() {
    try {
      await navigator.clipboard.writeText(codes.join("\n"));
      notify({ text: t.copied });
    } catch {
      notify({ text: t.notCopied, failed: true });
    }
  }
  return (
    <>
      <p role="status">{t.recoveryCodes}</p>
      <ul className="grid gap-1 rounded-xl bg-sunken p-4 font-mono text-sm sm:grid-cols-2">
        {codes.map((recoveryCode) => (
          <li key={recoveryCode}>{recoveryCode}</li>
        ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        <button type="button" className="button button-secondary" onClick={copy}>
          {t.copy}
        </button>
        <button type="button" className="button button-secondary" onClick={onKept}>
          {t.keptThem}
        </button>
      </div>
    </>
  );
}
