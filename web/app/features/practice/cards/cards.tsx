import { ArrowLeft, ArrowRight } from "lucide-react";
import { type MouseEvent, useEffect, useRef, useState } from "react";
import type { Card } from "~/gen/fallweise/exercises/v1/card_pb";
import { RuleCard } from "~/shared/cards/rule-card";
import { useTexts } from "~/shared/i18n/texts";
import { VoiceNote } from "~/shared/speech/notes";
import { shieldTap } from "~/shared/ui/tap-shield";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { SceneCard } from "./scene-card";
import { cardTexts } from "./texts";
import { WordCard } from "./word-card";

/** What is taught before a question, one card at a time. */
export function Cards({ cards, onDone }: { cards: Card[]; onDone(): void }) {
  const t = useTexts(cardTexts);
  const hydrated = useHydrated();
  const [index, setIndex] = useState(0);
  const nextButton = useRef<HTMLButtonElement>(null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each card begins at the top, ready for Enter.
  useEffect(() => {
    if (!hydrated) return;
    window.scrollTo(0, 0);
    nextButton.current?.focus({ preventScroll: true });
  }, [hydrated, index]);
  const kind = cards[index]?.kind;
  const hasLines = kind?.case === "scene" && kind.value.lines.length > 0;
  const label = hasLines ? t.dialogue : t[kind?.case ?? "scene"];

  function goOn(event: MouseEvent) {
    shieldTap(event);
    if (index + 1 < cards.length) setIndex(index + 1);
    else onDone();
  }

  return (
    <section aria-label={label} className="flex flex-1 flex-col gap-3 pt-3">
      <p className="eyebrow text-primary">
        {label}
        {cards.length > 1 && ` · ${t.numberOf(index + 1, cards.length)}`}
      </p>
      <div aria-live="polite">
        {kind?.case === "word" && <WordCard key={index} word={kind.value} />}
        {kind?.case === "rule" && <RuleCard rule={kind.value} heading="h2" />}
        {kind?.case === "scene" && <SceneCard scene={kind.value} />}
      </div>
      {kind?.case === "rule" && <p className="text-sm text-muted">{t.tapToHear}</p>}
      <VoiceNote />
      <div className="dock flex gap-2 pt-2">
        {index > 0 && (
          <button
            type="button"
            aria-label={t.previous}
            className="button button-secondary rounded-xl"
            onClick={() => setIndex(index - 1)}
          >
            <ArrowLeft aria-hidden size={20} />
          </button>
        )}
        <button
          ref={nextButton}
          type="button"
          className="button button-primary button-large"
          disabled={!hydrated}
          onKeyDown={(event) => event.repeat && event.preventDefault()}
          onClick={goOn}
        >
          {t.next}
          <ArrowRight aria-hidden size={18} />
        </button>
      </div>
    </section>
  );
}
