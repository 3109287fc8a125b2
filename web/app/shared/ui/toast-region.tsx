import { useEffect } from "react";
import { toast as sonner, Toaster } from "sonner";
import { defineTexts, useTexts } from "../i18n/texts";
import type { RegionProps } from "./toast-types";

const TIMEOUT_MS = 5000;
const OFFSET = { bottom: "var(--toast-bottom)" };

const texts = defineTexts(
  { region: "Notifications", close: "Close notification" },
  { region: "Mitteilungen", close: "Mitteilung schließen" },
);

export function ToastRegion({ toast }: RegionProps) {
  const { region, close } = useTexts(texts);
  useEffect(() => {
    sonner[toast.failed ? "error" : "success"](toast.text, { id: toast.text, action: toast.action });
  }, [toast]);
  return (
    <Toaster
      position="bottom-right"
      mobileOffset={OFFSET}
      offset={OFFSET}
      duration={TIMEOUT_MS}
      closeButton
      containerAriaLabel={region}
      toastOptions={{ closeButtonAriaLabel: close, className: "font-sans text-sm! text-ink! bg-surface! border-line!" }}
    />
  );
}
