import type { Text } from "~/gen/fallweise/common/v1/language_pb";
import { type Locale, useLocale } from "./locale";

export type Texts<T> = Record<Locale, T>;

/** A text that is missing from either language is a type error. Each feature has its own, so a page loads no others. */
export function defineTexts<T>(en: T, de: NoInfer<T>): Texts<T> {
  return { en, de };
}

export function useTexts<T>(texts: Texts<T>): T {
  return texts[useLocale()];
}

/** Picks the language of a text that came from a service. */
export function useServiceText(): (text: Text | undefined) => string {
  const locale = useLocale();
  return (text) => text?.[locale] ?? "";
}
