import type { Failure } from "../api/failure";
import { useLoginLink } from "./failure-alert";
import { notify } from "./toasts";

export function useFailureToast(failureText: (failure: Failure) => string): (failure: Failure) => void {
  const loginLinkFor = useLoginLink();
  return (failure) => {
    const loginLink = loginLinkFor(failure);
    const action = loginLink && { label: loginLink.label, onClick: () => window.location.assign(loginLink.address) };
    notify({ text: failureText(failure), failed: true, action });
  };
}
