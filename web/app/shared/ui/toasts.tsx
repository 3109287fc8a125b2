import { type ComponentType, useEffect, useState } from "react";
import type { RegionProps, Toast } from "./toast-types";

/** Set once `Toasts` is mounted. */
let show: ((toast: Toast) => void) | undefined;

export function notify(toast: Toast): void {
  show?.(toast);
}

/** The notification region. Its library loads with the first click, so that no page waits for it. */
export function Toasts() {
  const [current, setCurrent] = useState<{ Region: ComponentType<RegionProps>; toast: Toast }>();
  useEffect(() => {
    const loadRegion = () => import("./toast-region").catch(() => undefined);
    show = (toast) => void loadRegion().then((loaded) => loaded && setCurrent({ Region: loaded.ToastRegion, toast }));
    // Loaded early, since the connection may be gone by the time that a failure needs a toast.
    document.addEventListener("click", loadRegion, { once: true });
  }, []);
  return <div aria-live="polite">{current && <current.Region toast={current.toast} />}</div>;
}
