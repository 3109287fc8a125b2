import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { OrderPrompt } from "~/gen/fallweise/exercises/v1/question_pb";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { useHydrated } from "~/shared/ui/use-hydrated";
import type { OpenProps } from "../question/question-card";
import { isShortcutFor } from "../question/shortcuts";
import { CheckButton } from "./check-button";
import { promptTexts } from "./texts";

const CHUNK_CLASS = "relative min-h-11 rounded-lg border border-edge bg-surface px-3 text-xl hover:border-primary";

/** The learner puts the chunks of a sentence in order, by tapping them or typing their numbers. */
export function Ordering({
  prompt: { before, chunks, after },
  verdict,
  pending,
  onAnswer,
}: OpenProps & { prompt: OrderPrompt }) {
  const t = useTexts(promptTexts);
  const hydrated = useHydrated();
  const root = useRef<HTMLDivElement>(null);
  const [indices, setIndices] = useState<number[]>([]);
  const isComplete = indices.length === chunks.length;
  const isNew = indices.map((index) => chunks[index]).join(" ") !== verdict?.given;
  const ready = isComplete && isNew;
  const check = () => onAnswer({ case: "sequence", value: { indices } });
  const toggle = (index: number) =>
    setIndices(indices.includes(index) ? indices.filter((other) => other !== index) : [...indices, index]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (!isShortcutFor(root.current, event)) return;
    if (event.key === "Backspace") setIndices(indices.slice(0, -1));
    else if (/^[1-9]$/.test(event.key) && Number(event.key) <= chunks.length) toggle(Number(event.key) - 1);
  });
  useEffect(() => {
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  useEffect(() => {
    if (ready) root.current?.querySelector<HTMLElement>("[data-check]")?.focus();
  }, [ready]);

  return (
    <div ref={root} className="space-y-3 font-serif text-xl">
      <fieldset
        aria-label={t.yourOrder}
        aria-live="polite"
        className="flex min-h-16 min-w-0 flex-wrap items-center gap-1.5 rounded-xl bg-sunken p-2.5"
      >
        <span lang="de">{before}</span>
        {indices.map((index) => (
          <button key={index} type="button" lang="de" className={CHUNK_CLASS} onClick={() => toggle(index)}>
            {chunks[index]}
          </button>
        ))}
        {indices.length < chunks.length && <span aria-hidden className="h-8 w-14 border-b-2 border-primary" />}
        <span lang="de">{after}</span>
      </fieldset>
      <fieldset aria-label={t.parts} className="flex min-w-0 flex-wrap gap-1.5">
        {keyed(chunks).map(([index, chunk]) => (
          <button
            key={index}
            type="button"
            lang="de"
            disabled={!hydrated}
            aria-pressed={indices.includes(index)}
            aria-keyshortcuts={String(index + 1)}
            className={`${CHUNK_CLASS} aria-pressed:border-dashed aria-pressed:text-muted sm:pl-7`}
            onClick={() => toggle(index)}
          >
            <kbd
              aria-hidden
              className="absolute top-1/2 left-2.5 -translate-y-1/2 font-sans text-xs text-muted max-sm:hidden"
            >
              {index + 1}
            </kbd>
            {chunk}
          </button>
        ))}
      </fieldset>
      <p className="font-sans text-sm text-muted max-sm:sr-only short:hidden">{t.orderHelp}</p>
      <CheckButton ready={ready} pending={pending} onCheck={check} />
    </div>
  );
}
