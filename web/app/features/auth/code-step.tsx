import { type ReactNode, useRef, useState } from "react";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { withAttemptId } from "~/shared/api/attempt-id";
import { failureOf } from "~/shared/api/failure";
import { Field } from "~/shared/forms/field";
import { Form } from "~/shared/forms/form";
import { anything, code, password } from "~/shared/forms/rules";
import { useTexts } from "~/shared/i18n/texts";
import { Alert } from "~/shared/ui/alert";
import { AuthCard } from "./auth-card";
import { ResendButton } from "./resend-button";
import { authTexts } from "./texts";

/** The server voids a code after this many wrong guesses, silently: saying so would reveal that the account exists. */
const MAX_GUESSES = 5;

interface Props {
  title: string;
  lead: string;
  address: string;
  submitLabel: string;
  passwordField?: ReactNode;
  onSubmit(proof: { address: string; code: string; attemptId: string }, password: string): Promise<unknown>;
  onResend(): Promise<unknown>;
  onOtherAddress(): void;
}

/** The form for a code that was sent to an email address or a phone. */
export function CodeStep({
  title,
  lead,
  address,
  submitLabel,
  passwordField,
  onSubmit,
  onResend,
  onOtherAddress,
}: Props) {
  const t = useTexts(authTexts);
  const wrongGuesses = useRef(0);
  const [isVoid, setIsVoid] = useState(false);

  async function submit(values: { code: string; password: string }) {
    try {
      await withAttemptId((attemptId) => onSubmit({ address, code: values.code, attemptId }, values.password));
    } catch (error) {
      if (failureOf(error).reason === ErrorReason.CODE_WRONG) wrongGuesses.current += 1;
      setIsVoid(wrongGuesses.current >= MAX_GUESSES);
      throw error;
    }
  }

  async function resend() {
    await onResend();
    wrongGuesses.current = 0;
    setIsVoid(false);
  }

  const footer = (
    <span className="flex flex-wrap justify-center gap-x-5 gap-y-2">
      <ResendButton sends="code" className="link" onResend={resend} />
      <button type="button" className="link" onClick={onOtherAddress}>
        {t.otherAddress}
      </button>
    </span>
  );
  return (
    <AuthCard title={title} lead={lead} footer={footer}>
      <Form rules={{ code, password: passwordField ? password : anything }} submitLabel={submitLabel} onSubmit={submit}>
        <Field name="code" label={t.code} autoComplete="one-time-code" inputMode="numeric" />
        {passwordField}
        {isVoid && <Alert>{t.codeVoid}</Alert>}
      </Form>
    </AuthCard>
  );
}
