import { type KeyboardEvent, useRef, useState } from "react";
import { flushSync } from "react-dom";

/** What Safari reports for the Enter that ends a composition. */
const COMPOSING_KEY_CODE = 229;

type Input = HTMLInputElement | HTMLTextAreaElement;

export interface TypedAnswer {
  parts: string[];
  /** The learner has tried to hand in a faulty sentence as it was. */
  isUnchanged: boolean;
  setPart(gap: number, text: string): void;
  register(gap: number): (input: Input | null) => void;
  onFocus(gap: number): void;
  onKeyDown(gap: number, event: KeyboardEvent): void;
  /** At the caret of the gap that last had the focus. */
  insert(letter: string): void;
  focus(): void;
  submit(): void;
}

/** The text in a sentence's gaps. The whole answer may also be typed into the first, which begins as `faulty`. */
export function useTypedAnswer(
  gapCount: number,
  refusedAnswer: string | undefined,
  onSubmit: (text: string) => void,
  faulty = "",
): TypedAnswer {
  const [parts, setParts] = useState<string[]>(() => Array(gapCount).fill(faulty));
  const [hasSubmitted, setHasSubmitted] = useState(false);
  const inputs = useRef<(Input | null)[]>([]);
  const focusedGap = useRef(0);
  const setPart = (gap: number, text: string) => setParts((before) => before.with(gap, text));
  const focus = () => inputs.current[0]?.focus({ preventScroll: true });

  function submit() {
    const text = parts.join(" ").trim();
    // Enter also means "go on", so the answer that was just refused must not cost the second try.
    const isNew = text !== "" && text !== faulty && text.normalize().replace(/\s+/g, " ") !== refusedAnswer;
    const input = inputs.current[isNew ? focusedGap.current : 0];
    input?.focus();
    setHasSubmitted(true);
    if (isNew) onSubmit(text);
    else if (!faulty) input?.select();
  }

  return {
    parts,
    isUnchanged: hasSubmitted && faulty !== "" && parts[0] === faulty,
    setPart,
    focus,
    submit,
    register: (gap) => (input) => {
      inputs.current[gap] = input;
    },
    onFocus(gap) {
      focusedGap.current = gap;
    },
    onKeyDown(gap, event) {
      const isComposing = event.nativeEvent.isComposing || event.keyCode === COMPOSING_KEY_CODE;
      if (event.key !== "Enter" || event.repeat || isComposing) return;
      event.preventDefault();
      const hasSeveralWords = /\S\s+\S/.test(parts[gap] ?? "");
      if (parts[gap + 1] === "" && !hasSeveralWords) inputs.current[gap + 1]?.focus();
      else submit();
    },
    insert(letter) {
      const input = inputs.current[focusedGap.current];
      if (!input) return;
      const start = input.selectionStart ?? 0;
      const end = input.selectionEnd ?? 0;
      // The caret can be placed only once the field holds the new text.
      flushSync(() => setPart(focusedGap.current, input.value.slice(0, start) + letter + input.value.slice(end)));
      input.focus({ preventScroll: true });
      input.setSelectionRange(start + letter.length, start + letter.length);
    },
  };
}
