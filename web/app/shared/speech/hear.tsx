// The two ways to hear a text with one tap: a button beside it, or the text itself.

import { Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTexts } from "../i18n/texts";
import { canBeSaid, sayTexts, useSayer } from "./say";

export function HearButton({ text }: { text: string }) {
  const t = useTexts(sayTexts);
  const { current, say } = useSayer();
  return (
    canBeSaid(text) && (
      <button
        type="button"
        aria-label={t.hear(text)}
        className="relative z-[1] inline-grid size-10 shrink-0 place-items-center rounded-full align-middle text-primary hover:bg-primary-soft"
        onClick={() => say([text])}
      >
        <Volume2 aria-hidden size={20} className={current === undefined ? "" : "motion-safe:animate-pulse"} />
      </button>
    )
  );
}

export function Hearable({ text, children = text }: { text: string; children?: ReactNode }) {
  const t = useTexts(sayTexts);
  const { current, say } = useSayer();
  if (!canBeSaid(text)) return children;
  return (
    <button
      type="button"
      title={t.hear(text)}
      className={`inline min-h-6 text-left in-[td]:min-w-6 underline decoration-edge decoration-dotted underline-offset-4 hover:text-primary ${current === undefined ? "" : "text-primary"}`}
      onClick={() => say([text])}
    >
      {children}
    </button>
  );
}
