import { useEffect, useState } from "react";
import { useLocation, useNavigate, useSearchParams } from "react-router";
import type { Entry } from "~/gen/fallweise/bff/v1/session_pb";
import { Locale } from "~/gen/fallweise/common/v1/language_pb";
import { Theme } from "~/gen/fallweise/identity/v1/account_pb";
import { ownPath } from "~/shared/addresses";
import { writeCookie } from "~/shared/cookies";
import { localise } from "~/shared/i18n/locale";
import { useNext } from "~/shared/return-paths";
import { announceSessionChange } from "~/shared/session-events";
import { browserStore } from "~/shared/storage";
import { setDark } from "~/shared/theme";
import { notify } from "~/shared/ui/toasts";
import { authTexts } from "./texts";

/** One of the two is empty. */
export interface Address {
  email: string;
  phone: string;
}

export interface Login extends Address {
  password: string;
}

export type OnEntry = (reply: { entry?: Entry }) => Promise<void>;

export function addressIn({ email, phone }: Address): string {
  return (phone || email).trim();
}

export function credentialsOf(login: Login) {
  return {
    identifier: { case: login.phone ? ("phone" as const) : ("email" as const), value: addressIn(login) },
    password: login.password,
  };
}

const MAILED_NEXT = "next";

/** A mailed link opens in another tab, which is to lead to where the learner was going. */
export function useKeepNext(): () => void {
  const next = useNext();
  return () => browserStore.write(MAILED_NEXT, next);
}

/** What follows every way of signing in. With `factorToken` set, the second factor is still to be asked for. */
export function useEntry(): { enter: OnEntry; factorToken?: string } {
  const navigate = useNavigate();
  const next = useNext();
  const [query] = useSearchParams();
  const isFromMailedLink = query.has("token");
  const [factorToken, setFactorToken] = useState<string>();
  // A provider's callback leaves it in the fragment, which no server sees.
  const { hash } = useLocation();
  useEffect(() => setFactorToken(new URLSearchParams(hash.slice(1)).get("factor") ?? undefined), [hash]);

  const enter: OnEntry = async ({ entry }) => {
    if (entry?.result.case === "secondFactorToken") return setFactorToken(entry.result.value);
    if (entry?.result.case !== "signedIn") return;
    const profile = entry.result.value;
    const locale = profile.locale === Locale.DE ? "de" : "en";
    writeCookie("locale", locale);
    if (profile.theme) setDark(profile.theme === Theme.DARK);
    const destination = isFromMailedLink ? ownPath(browserStore.read(MAILED_NEXT) ?? null) : next;
    browserStore.write(MAILED_NEXT);
    announceSessionChange();
    await navigate(localise(destination ?? "/home", locale), { replace: true });
    notify({ text: authTexts[locale].loggedIn });
  };
  return { enter, factorToken };
}
