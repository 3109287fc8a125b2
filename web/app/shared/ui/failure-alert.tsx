import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { withQuery } from "../addresses";
import type { Failure } from "../api/failure";
import { useLocalise } from "../i18n/locale";
import { defineTexts, useTexts } from "../i18n/texts";
import { useCurrentAddress } from "../return-paths";
import { Alert } from "./alert";

const texts = defineTexts({ logIn: "Log in again" }, { logIn: "Neu anmelden" });

/** A link to the login and back to this page, for the failure that the session has ended. */
export function useLoginLink(): (failure: Failure) => { label: string; address: string } | undefined {
  const label = useTexts(texts).logIn;
  const localise = useLocalise();
  const here = useCurrentAddress();
  const address = localise(withQuery("/login", { next: here }));
  return ({ reason }) => (reason === ErrorReason.SESSION_MISSING ? { label, address } : undefined);
}

export function FailureAlert({ failure, text }: { failure: Failure; text: string }) {
  const loginLinkFor = useLoginLink();
  const loginLink = loginLinkFor(failure);
  return (
    <Alert>
      {text}{" "}
      {loginLink && (
        <a href={loginLink.address} className="font-medium underline">
          {loginLink.label}
        </a>
      )}
    </Alert>
  );
}
