// The header's switches for language and theme.

import { Moon, Sun } from "lucide-react";
import { Link, useLocation } from "react-router";
import { writeCookie } from "~/shared/cookies";
import { localise, useLocale } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { setDark, useDark } from "~/shared/theme";
import { notify } from "~/shared/ui/toasts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { saveToAccount } from "./save-to-account";
import { shellTexts } from "./texts";

/** A learner's choice goes to their account too. It holds in this browser even where that fails. */
function useSaveChoice(): (choice: Parameters<typeof saveToAccount>[0]) => void {
  const { profile } = useRootData();
  const { notKept } = useTexts(shellTexts);
  return (choice) => void (profile && saveToAccount(choice).catch(() => notify({ text: notKept, failed: true })));
}

export function LanguageSwitch() {
  const { pathname, search } = useLocation();
  const otherLocale = useLocale() === "en" ? "de" : "en";
  const saveChoice = useSaveChoice();
  function remember() {
    writeCookie("locale", otherLocale);
    saveChoice({ locale: otherLocale });
  }
  return (
    <Link
      to={localise(pathname + search, otherLocale)}
      lang={otherLocale}
      hrefLang={otherLocale}
      className="button button-quiet"
      onClick={remember}
      onAuxClick={remember}
    >
      {otherLocale === "de" ? "Deutsch" : "English"}
    </Link>
  );
}

export function ThemeSwitch() {
  const dark = useDark();
  const saveChoice = useSaveChoice();
  const t = useTexts(shellTexts);
  const hydrated = useHydrated();
  function toggle() {
    setDark(!dark);
    saveChoice({ dark: !dark });
  }
  return (
    <button
      type="button"
      className="button button-quiet disabled:opacity-100"
      aria-label={t.darkMode}
      aria-pressed={dark}
      disabled={!hydrated}
      onClick={toggle}
    >
      {dark ? <Sun aria-hidden size={20} /> : <Moon aria-hidden size={20} />}
    </button>
  );
}
