import { Fragment } from "react";
import type { Solution } from "~/gen/fallweise/exercises/v1/question_pb";
import { colourOf } from "~/shared/grammar/colours";
import { keyed } from "~/shared/keyed";

interface Props {
  solution: Solution;
  /** Makes each word a button. */
  onWord?(word: string): void;
  selected?: string;
}

/** Captures a word such as „E-Mail“, so that `split` puts the words at the odd indices. */
const WORD = /(\p{L}+(?:-\p{L}+)*)/u;

export function SolvedSentence({ solution, onWord, selected }: Props) {
  const renderWords = (text: string) =>
    keyed(text.split(WORD)).map(([index, part]) =>
      onWord && index % 2 === 1 ? (
        <button
          key={index}
          type="button"
          aria-pressed={part === selected}
          className="max-w-full rounded [text-decoration:inherit] hover:bg-sunken aria-pressed:bg-sunken"
          onClick={() => onWord(part)}
        >
          {part}
        </button>
      ) : (
        part
      ),
    );
  return (
    <span lang="de">
      {keyed(solution.spans).map(([key, span]) =>
        span.isAnswer ? (
          <strong
            key={key}
            className={`font-bold underline decoration-2 underline-offset-[0.2em] ${colourOf(solution) || "text-primary"}`}
          >
            {renderWords(span.text)}
          </strong>
        ) : (
          <Fragment key={key}>{renderWords(span.text)}</Fragment>
        ),
      )}
    </span>
  );
}

export function sentenceText(solution: Solution): string {
  return solution.spans.map((span) => span.text).join("");
}
