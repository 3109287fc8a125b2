import type { ReactNode } from "react";
import { useCall } from "../api/use-call";
import { useFormFailureText } from "../forms/failure-texts";
import { useFailureToast } from "./failure-toast";
import { notify } from "./toasts";
import { useHydrated } from "./use-hydrated";

interface Props {
  onAct(): Promise<unknown>;
  /** Shown as a toast once it has worked. */
  success?: string;
  className?: string;
  children: ReactNode;
}

/** A button that makes a call, and shows its failure as a toast. */
export function ActionButton({ onAct, success, className = "button-secondary", children }: Props) {
  const { pending, run } = useCall();
  const failureText = useFormFailureText();
  const showFailure = useFailureToast(failureText);
  const hydrated = useHydrated();
  async function act() {
    if (pending) return;
    const failure = await run(onAct);
    if (failure) showFailure(failure);
    else if (success) notify({ text: success });
  }
  return (
    <button
      type="button"
      className={`button aria-busy:opacity-60 ${className}`}
      disabled={!hydrated}
      aria-busy={pending}
      onClick={act}
    >
      {children}
    </button>
  );
}
