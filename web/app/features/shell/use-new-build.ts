import { useEffect, useRef } from "react";
import { useRootData } from "~/shared/root-data";

/** Reloads once the server has a new build. That shows only on a navigation, so it never interrupts a question. */
export function useNewBuild(): void {
  const { build } = useRootData();
  const runningBuild = useRef(build);
  useEffect(() => {
    runningBuild.current ??= build;
    if (build && build !== runningBuild.current) window.location.reload();
  }, [build]);
}
