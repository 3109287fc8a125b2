import { Fragment } from "react";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { questionTexts } from "./texts";
import type { TypedAnswer } from "./use-typed-answer";

interface Props {
  segments: string[];
  /** Makes the gaps text fields. */
  typed?: TypedAnswer;
  /** The ids of what a screen reader should read in a gap. */
  describedBy: string;
}

const MIN_GAP_CHARACTERS = 5;

/** A sentence with a gap between each two segments. */
export function OpenSentence({ segments, typed, describedBy }: Props) {
  const t = useTexts(questionTexts);
  const hydrated = useHydrated();
  const hasSeveralGaps = segments.length > 2;
  const gap = (index: number) =>
    typed ? (
      <input
        ref={typed.register(index)}
        value={typed.parts[index]}
        aria-label={hasSeveralGaps ? t.answerPart(index + 1) : t.answer}
        aria-describedby={describedBy}
        disabled={!hydrated}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        enterKeyHint="go"
        className="max-w-full rounded-t-md border-b-2 border-primary bg-primary-soft px-1 text-center leading-tight outline-offset-0"
        style={{ width: `${Math.max(MIN_GAP_CHARACTERS, (typed.parts[index]?.length ?? 0) + 2)}ch` }}
        onChange={(event) => typed.setPart(index, event.target.value)}
        onFocus={() => typed.onFocus(index)}
        onKeyDown={(event) => typed.onKeyDown(index, event)}
      />
    ) : (
      <span
        role="img"
        aria-label={t.gap}
        className="inline-block h-[1em] w-[4ch] translate-y-1 border-b-2 border-primary"
      />
    );
  return (
    <span lang="de">
      {keyed(segments).map(([index, segment]) => (
        <Fragment key={index}>
          {index > 0 && gap(index - 1)}
          {segment}
        </Fragment>
      ))}
    </span>
  );
}
