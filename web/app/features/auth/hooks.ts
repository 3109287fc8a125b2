// What the ways of signing in share: the typed address, and the steps that follow a successful sign-in.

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

const NEXT_KEY = "next";

/** Stores where the learner was going, since a mailed link opens in another tab and carries no `next`. */
export function useKeepNext(): () => void {
  const next = useNext();
  return () => browserStore.write(NEXT_KEY, next);
}

/** `enter` completes a sign-in. While `factorToken` is set, the page must ask for the second factor. */
export function useEntry(): { enter: OnEntry; factorToken?: string } {
  const navigate = useNavigate();
  const next = useNext();
  const [query] = useSearchParams();
  const isFromMailedLink = query.has("token");
  const [factorToken, setFactorToken] = useState<string>();
  // A provider's callback leaves the token in the fragment, which no server sees.
  const { hash } = useLocation();
  useEffect(() => setFactorToken(new URLSearchParams(hash.slice(1)).get("factor") ?? undefined), [hash]);

  const enter: OnEntry = async ({ entry }) => {
    if (entry?.result.case === "secondFactorToken") return setFactorToken(entry.result.value);
    if (entry?.result.case !== "signedIn") return;
    const profile = entry.result.value;
    const locale = profile.locale === Locale.DE ? "de" : "en";
    writeCookie("locale", locale);
    if (profile.theme) setDark(profile.theme === Theme.DARK);
    const destination = isFromMailedLink ? ownPath(browserStore.read(NEXT_KEY) ?? null) : next;
    browserStore.write(NEXT_KEY);
    announceSessionChange();
    await navigate(localise(destination ?? "/home", locale), { replace: true });
    notify({ text: authTexts[locale].loggedIn });
  };
  return { enter, factorToken };
}
