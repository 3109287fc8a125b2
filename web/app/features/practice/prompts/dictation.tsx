import { type KeyboardEvent, useEffectEvent, useId, useLayoutEffect } from "react";
import { useTexts } from "~/shared/i18n/texts";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { TypingControls } from "../question/answer-controls";
import type { OpenProps } from "../question/question-card";
import { questionTexts } from "../question/texts";
import { useTypedAnswer } from "../question/use-typed-answer";
import type { ClipProps } from "./replay";
import { promptTexts } from "./texts";

export function Dictation({ clip, speaker, verdict, pending, onAnswer }: OpenProps & ClipProps) {
  const t = useTexts(promptTexts);
  const { answer: fieldLabel } = useTexts(questionTexts);
  const hydrated = useHydrated();
  const keyHelpId = useId();
  const typed = useTypedAnswer(1, verdict?.given, (value) => onAnswer({ case: "text", value }));
  const focus = useEffectEvent(typed.focus);
  useLayoutEffect(() => {
    if (hydrated) focus();
  }, [hydrated]);

  /** The up arrow replays the clip, and the down arrow replays it slowly. */
  function onKeyDown(event: KeyboardEvent) {
    const isArrow = ["ArrowUp", "ArrowDown"].includes(event.key);
    if (!isArrow || event.nativeEvent.isComposing || event.shiftKey) return typed.onKeyDown(0, event);
    event.preventDefault();
    const slowly = event.key === "ArrowDown";
    speaker.play([clip], slowly);
  }
  return (
    <div className="space-y-2 font-sans text-base">
      <textarea
        ref={typed.register(0)}
        value={typed.parts[0]}
        lang="de"
        rows={2}
        aria-label={fieldLabel}
        aria-describedby={keyHelpId}
        disabled={!hydrated}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="go"
        className="control block font-serif text-xl"
        onChange={(event) => typed.setPart(0, event.target.value)}
        onKeyDown={onKeyDown}
      />
      <TypingControls typed={typed} pending={pending} />
      <p id={keyHelpId} className="text-sm text-muted max-sm:sr-only">
        {t.keys}
      </p>
    </div>
  );
}
