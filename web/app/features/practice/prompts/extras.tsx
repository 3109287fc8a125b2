import type { ComponentProps } from "react";
import type { Question } from "~/gen/fallweise/exercises/v1/question_pb";
import type { QuestionCard } from "../question/question-card";
import { Ordering } from "./ordering";
import { PartnerLine } from "./partner-line";

export type Extras = Pick<
  ComponentProps<typeof QuestionCard>,
  "open" | "isOpenDocked" | "lead" | "detail" | "prose" | "isTranslated" | "isSingleWord"
>;

/** What the card of a drill's question needs beyond a gap or a choice. */
export function extrasOf({ prompt, partner, meaning, typeId, hasEnglishOptions }: Question): Extras {
  // These teach, and do not test reading.
  const isTranslated = typeId === "course" || typeId === "saved-words";
  if (prompt.case === "order") {
    return { isTranslated, isOpenDocked: true, open: (props) => <Ordering {...props} prompt={prompt.value} /> };
  }
  if (partner) return { isTranslated, prose: true, lead: <PartnerLine utterance={partner} /> };
  return {
    isTranslated,
    isSingleWord: meaning !== "" || hasEnglishOptions,
    lead: meaning && (
      <p lang="en" className="text-3xl leading-snug font-medium sm:text-4xl">
        {meaning}
      </p>
    ),
  };
}
