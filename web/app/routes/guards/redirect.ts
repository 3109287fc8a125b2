import { redirect } from "react-router";
import { Locale } from "~/gen/fallweise/common/v1/language_pb";
import { Theme } from "~/gen/fallweise/identity/v1/account_pb";
import { ownPath } from "~/shared/addresses";
import { redirectWithin } from "~/shared/api/load.server";
import { preferenceCookie } from "~/shared/cookies";
import { localise } from "~/shared/i18n/locale";
import { viewerContext } from "~/shared/viewer.server";
import type { Route } from "./+types/redirect";

/** Sends a learner who is signed in away from the login pages. */
export function loader({ request, context }: Route.LoaderArgs) {
  const query = new URL(request.url).searchParams;
  const next = ownPath(query.get("next")) ?? "/home";
  const { profile } = context.get(viewerContext);
  if (!profile) return null;
  if (!query.has("entered")) throw redirectWithin(request, next);
  // `entered` marks the end of a login through a provider. Like any login, it sets the account's language and theme.
  const locale = profile.locale === Locale.DE ? "de" : "en";
  const headers = new Headers({ "Set-Cookie": preferenceCookie("locale", locale) });
  if (profile.theme) {
    const theme = profile.theme === Theme.DARK ? "dark" : "light";
    headers.append("Set-Cookie", preferenceCookie("theme", theme));
  }
  throw redirect(localise(next, locale), { headers });
}
