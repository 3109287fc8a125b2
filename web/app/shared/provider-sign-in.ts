import { useSearchParams } from "react-router";
import { SessionService } from "~/gen/fallweise/bff/v1/session_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { client } from "./api/client";
import { useFormFailureText } from "./forms/failure-texts";
import { useWireLocale } from "./i18n/formats";

interface SignInOptions {
  providerId: string;
  next?: string;
  link?: boolean;
  currentPassword?: string;
}

/** Sends the browser to an OpenID Connect provider. */
export function useProviderVisit(): (options: SignInOptions) => Promise<void> {
  const locale = useWireLocale();
  return async (options) => {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const reply = await client(SessionService).beginProviderSignIn({ ...options, locale, timeZone });
    window.location.assign(reply.url);
  };
}

/** Words the `error` in the address, which a failed sign-in at a provider returns with. */
export function useProviderError(): string | undefined {
  const [query] = useSearchParams();
  const reason = Number(query.get("error"));
  const failureText = useFormFailureText();
  return reason && ErrorReason[reason] ? failureText({ reason }) : undefined;
}
