// The two ways to answer a gap: typing, with keys for German letters, and choosing an option.

import { useEffect, useEffectEvent, useRef } from "react";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { isShortcutFor } from "./shortcuts";
import { questionTexts } from "./texts";
import type { TypedAnswer } from "./use-typed-answer";

const GERMAN_LETTERS = ["ä", "ö", "ü", "ß"];
/** Longer options get a row each. */
const SHORT_OPTION_LENGTH = 12;

export function TypingControls({ typed, pending }: { typed: TypedAnswer; pending: boolean }) {
  const t = useTexts(questionTexts);
  const hydrated = useHydrated();
  return (
    <div className="flex gap-1.5">
      {GERMAN_LETTERS.map((letter) => (
        <button
          key={letter}
          type="button"
          aria-label={t.insert(letter)}
          className="button button-secondary w-11 shrink px-0 font-serif text-xl"
          // Keeps the focus, and with it a phone's keyboard, in the gap.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => typed.insert(letter)}
        >
          {letter}
        </button>
      ))}
      <button
        type="button"
        className="button button-primary ml-auto aria-busy:opacity-60 sm:px-8"
        disabled={!hydrated}
        aria-busy={pending}
        data-moves-on
        onClick={typed.submit}
      >
        {t.check}
      </button>
    </div>
  );
}

function columnsClassOf(options: string[]): string {
  const longest = Math.max(...options.map((option) => option.length));
  if (longest <= SHORT_OPTION_LENGTH / 2 && options.length === 3) return "grid-cols-3";
  return longest <= SHORT_OPTION_LENGTH && options.length !== 3 ? "grid-cols-2" : "";
}

interface OptionsProps {
  options: string[];
  lang: "de" | "en";
  /** Options that were already tried. */
  refused: string[];
  /** The option whose verdict is awaited. */
  sent?: number;
  onPick(index: number): void;
}

export function Options({ options, lang, refused, sent, onPick }: OptionsProps) {
  const t = useTexts(questionTexts);
  const hydrated = useHydrated();
  const group = useRef<HTMLFieldSetElement>(null);
  const pickByDigit = useEffectEvent((event: KeyboardEvent) => {
    if (event.repeat || !isShortcutFor(group.current, event)) return;
    const option = /^[1-9]$/.test(event.key) ? options[Number(event.key) - 1] : undefined;
    if (option !== undefined && !refused.includes(option)) onPick(Number(event.key) - 1);
  });
  useEffect(() => {
    document.addEventListener("keydown", pickByDigit);
    return () => document.removeEventListener("keydown", pickByDigit);
  }, []);

  return (
    <fieldset ref={group} aria-label={t.options} className={`grid min-w-0 gap-2 ${columnsClassOf(options)}`}>
      {keyed(options).map(([index, option]) => (
        <button
          key={option}
          type="button"
          lang={lang}
          disabled={!hydrated}
          aria-disabled={refused.includes(option)}
          aria-busy={index === sent}
          aria-keyshortcuts={String(index + 1)}
          className={`relative min-h-13 rounded-xl border border-b-[3px] border-edge bg-surface px-3 py-2 leading-tight hover:border-primary aria-busy:border-primary aria-busy:bg-primary-soft aria-disabled:pointer-events-none aria-disabled:border-line aria-disabled:text-muted aria-disabled:line-through sm:px-9 short:min-h-11 ${lang === "de" ? "font-serif text-xl" : "text-lg"}`}
          data-moves-on
          onClick={() => refused.includes(option) || onPick(index)}
        >
          <kbd
            aria-hidden
            className="absolute top-1/2 left-3 -translate-y-1/2 font-sans text-xs text-muted max-sm:hidden"
          >
            {index + 1}
          </kbd>
          {option}
        </button>
      ))}
    </fieldset>
  );
}
