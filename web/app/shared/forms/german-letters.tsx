import type { RefObject } from "react";

const LETTERS = ["ä", "ö", "ü", "ß", "Ä", "Ö", "Ü"];

interface Props {
  field: RefObject<HTMLTextAreaElement | null>;
  label: string;
  onChange(text: string): void;
}

/** Keys that type at the cursor of a text area, for keyboards without them. */
export function GermanLetters({ field, label, onChange }: Props) {
  function type(letter: string) {
    const area = field.current;
    if (!area || area.readOnly) return;
    area.setRangeText(letter, area.selectionStart, area.selectionEnd, "end");
    area.focus();
    onChange(area.value);
  }
  return (
    <fieldset aria-label={label} lang="de" className="flex gap-1">
      {LETTERS.map((letter) => (
        <button
          key={letter}
          type="button"
          className="button button-secondary min-h-9 w-9 p-0 font-serif text-lg font-normal"
          // The field keeps the focus, and a phone its keyboard.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => type(letter)}
        >
          {letter}
        </button>
      ))}
    </fieldset>
  );
}
