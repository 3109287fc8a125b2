// A page's address says where the learner came from (`from`), or where they were going (`next`).

import { useLocation, useSearchParams } from "react-router";
import { ownPath } from "./addresses";
import { localise } from "./i18n/locale";

/** This page's path and query, without the language prefix. */
export function useCurrentAddress(): string {
  const { pathname, search } = useLocation();
  return localise(pathname + search, "en");
}

export function useFrom(): string | undefined {
  return ownPath(useSearchParams()[0].get("from"));
}

export function useNext(): string | undefined {
  return ownPath(useSearchParams()[0].get("next"));
}
