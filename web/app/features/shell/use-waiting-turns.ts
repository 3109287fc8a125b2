import { useEffect } from "react";
import { useLocation } from "react-router";
import { useRootData } from "~/shared/root-data";
import { waitingTurns } from "~/shared/turns/waiting";

/** On each new page, sends the answers that were given offline in rounds that the learner has since left. */
export function useWaitingTurns(): void {
  const isSignedIn = useRootData().profile !== undefined;
  const { key: locationKey } = useLocation();
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new page is a sign that the connection is back.
  useEffect(() => {
    if (isSignedIn && waitingTurns().length > 0)
      import("~/shared/turns/send").then(
        ({ sendLeftTurns }) => sendLeftTurns(),
        () => undefined,
      );
  }, [isSignedIn, locationKey]);
}
