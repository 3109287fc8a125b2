import { AccountService } from "~/gen/fallweise/identity/v1/account_pb";
import { client } from "~/shared/api/client";
import { useCall } from "~/shared/api/use-call";
import { useFormFailureText } from "~/shared/forms/failure-texts";
import { useWireLocale } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { useFailureToast } from "~/shared/ui/failure-toast";
import { notify } from "~/shared/ui/toasts";
import { credentialsOf, type Login } from "./hooks";
import { authTexts } from "./texts";

interface Props {
  sends: "code" | "link";
  className: string;
  onResend(): Promise<unknown>;
}

export function ResendButton({ sends, className, onResend }: Props) {
  const t = useTexts(authTexts);
  const failureText = useFormFailureText();
  const showFailure = useFailureToast(failureText);
  const { pending, run } = useCall();
  const isCode = sends === "code";

  async function resend() {
    const failure = await run(onResend);
    if (failure) showFailure(failure);
    else notify({ text: isCode ? t.resentCode : t.resent });
  }

  return (
    <button type="button" className={className} disabled={pending} onClick={resend}>
      {isCode ? t.resendCode : t.resend}
    </button>
  );
}

export function useResendConfirmation(): (login: Login) => Promise<unknown> {
  const locale = useWireLocale();
  return (login) => client(AccountService).resendConfirmation({ credentials: credentialsOf(login), locale });
}
