import { LogOut } from "lucide-react";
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

export function LogOutButton() {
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
    <button
      type="button"
      className="button button-quiet justify-start px-3 text-base disabled:opacity-100 md:text-sm"
      disabled={!hydrated}
      onClick={logOut}
    >
      <LogOut aria-hidden size={18} />
      <span aria-live="polite">{pending ? t.loggingOut : t.logOut}</span>
    </button>
  );
}
