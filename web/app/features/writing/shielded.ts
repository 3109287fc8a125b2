import type { MouseEvent } from "react";
import { shieldTap } from "~/shared/ui/tap-shield";

/** For a button whose place another one takes. */
export function shielded(action: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    shieldTap(event);
    action();
  };
}
