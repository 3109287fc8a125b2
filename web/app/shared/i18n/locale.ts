// A page's language is in its address: German under /de, English without a prefix.

import { useLocation } from "react-router";

export type Locale = "en" | "de";

const GERMAN_PREFIX = /^\/de(?=[/?#]|$)/i;

export function localeOf(address: string): Locale {
  return GERMAN_PREFIX.test(address) ? "de" : "en";
}

/** The same page in this language. */
export function localise(address: string, locale: Locale): string {
  const english = `/${address.replace(GERMAN_PREFIX, "").replace(/^[/\\]+/, "")}`;
  return locale === "en" ? english : `/de${english.replace(/^\/(?=[?#]|$)/, "")}`;
}

export function useLocale(): Locale {
  return localeOf(useLocation().pathname);
}

export function useLocalise(): (address: string) => string {
  const locale = useLocale();
  return (address) => localise(address, locale);
}

/** The language tag for dates and numbers. */
export function formatTag(locale: Locale): string {
  return locale === "de" ? "de-DE" : "en-US";
}
