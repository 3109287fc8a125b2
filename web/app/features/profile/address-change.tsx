import { useRevalidator } from "react-router";
import type { Profile } from "~/gen/fallweise/identity/v1/account_pb";
import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import type { GetSiteResponse } from "~/gen/fallweise/identity/v1/site_pb";
import { withAttemptId } from "~/shared/api/attempt-id";
import { client } from "~/shared/api/client";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { code, email, requiredText } from "~/shared/forms/rules";
import { useTexts } from "~/shared/i18n/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { Panel } from "~/shared/ui/panel";
import { notify } from "~/shared/ui/toasts";
import { useCurrentPassword } from "./current-password";
import { profileTexts } from "./texts";

const MAX_ADDRESS_LENGTH = 254;

interface Props {
  profile: Profile;
  site: GetSiteResponse;
  /** The new addresses that wait for their link or code. */
  pending: string[];
}

export function AddressChange({ profile, site, pending }: Props) {
  const t = useTexts(profileTexts);
  const currentPassword = useCurrentPassword(profile);
  const { revalidate } = useRevalidator();
  const newEmail = pending.find((address) => address.includes("@"));
  const newPhone = pending.find((address) => !address.includes("@"));

  async function requestChange(values: { address: string; current_password: string }) {
    await client(AccountService).changeAddress({ address: values.address, currentPassword: values.current_password });
    await revalidate();
  }

  async function confirmPhone(values: { code: string }) {
    await withAttemptId((attemptId) =>
      client(AccountService).confirmAddressChange({ proof: { address: newPhone, attemptId, ...values } }),
    );
    await revalidate();
    notify({ text: t.saved });
  }

  return (
    <Panel
      title={site.sendsSms ? t.addressOrPhone : t.address}
      lead={[profile.email, profile.phone].filter(Boolean).join(" · ")}
    >
      <Form
        key={pending.join()}
        rules={{ address: site.sendsSms ? requiredText(MAX_ADDRESS_LENGTH) : email, ...currentPassword.rules }}
        submitLabel={t.changeAddress}
        look="secondary"
        onSubmit={requestChange}
      >
        <Field
          name="address"
          label={site.sendsSms ? t.newAddressOrPhone : t.newAddress}
          inputMode="email"
          autoComplete="off"
        />
        {currentPassword.field}
      </Form>
      <div role="status" className="space-y-1 rounded-lg bg-primary-soft px-3 py-2 text-sm empty:hidden">
        {newEmail && <p>{site.sendsMail ? t.linkSent(newEmail) : t.linkSaved(newEmail)}</p>}
        {newPhone && <p>{t.codeSent(newPhone)}</p>}
      </div>
      {newPhone && (
        <Form rules={{ code }} submitLabel={t.confirm} look="secondary" onSubmit={confirmPhone}>
          <Field name="code" label={t.code} autoComplete="one-time-code" inputMode="numeric" />
        </Form>
      )}
      {pending.length > 0 && (
        <ActionButton
          success={t.changeCancelled}
          onAct={() => client(AccountService).cancelAddressChange({}).then(revalidate)}
        >
          {t.cancelChange}
        </ActionButton>
      )}
    </Panel>
  );
}
