import { useNavigate } from "react-router";
import { useCall } from "~/shared/api/use-call";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { announceSessionChange } from "~/shared/session-events";
import { notify } from "~/shared/ui/toasts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { loadSessionClient } from "./session-client";
import { shellTexts } from "./texts";

export function LogOutButton({ className }: { className: string }) {
  const t = useTexts(shellTexts);
  const navigate = useNavigate();
  const localise = useLocalise();
  const failureText = useFailureText();
  const { pending, run } = useCall();
  const hydrated = useHydrated();

  async function logOut() {
    const failure = await run(async () => {
      const sessionClient = await loadSessionClient();
      await sessionClient.logOut({});
      announceSessionChange();
      await navigate(localise("/"));
      notify({ text: t.loggedOut });
    });
    if (failure) {
      notify({
        text: t.logOutFailed(failureText(failure)),
        failed: true,
        action: { label: t.tryAgain, onClick: logOut },
      });
    }
  }

  return (
    <button type="button" className={`button disabled:opacity-100 ${className}`} disabled={!hydrated} onClick={logOut}>
      <span aria-live="polite">{pending ? t.loggingOut : t.logOut}</span>
    </button>
  );
}
