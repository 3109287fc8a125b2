import { type ComponentProps, lazy, Suspense } from "react";
import type { Question } from "~/gen/fallweise/exercises/v1/question_pb";
import type { OpenProps, QuestionCard } from "../question/question-card";
import { Ordering } from "./ordering";
import { PartnerLine } from "./partner-line";

const ReplyAloud = lazy(() => import("./reply-aloud"));

export type Extras = Pick<
  ComponentProps<typeof QuestionCard>,
  "open" | "aloud" | "isOpenDocked" | "lead" | "detail" | "prose" | "isTranslated" | "isSingleWord"
>;

/** It keeps its height while its script loads, so that the options do not jump. */
function replyAloud(props: OpenProps) {
  return (
    <div className="mb-2 min-h-11 keyboard:hidden">
      <Suspense>
        <ReplyAloud {...props} />
      </Suspense>
    </div>
  );
}

/** What the card of a drill's question needs beyond a gap or a choice. */
export function extrasOf({ prompt, partner, meaning, typeId, hasEnglishOptions }: Question): Extras {
  // These teach, and do not test reading.
  const isTranslated = typeId === "course" || typeId === "saved-words";
  if (prompt.case === "order") {
    return { isTranslated, isOpenDocked: true, open: (props) => <Ordering {...props} prompt={prompt.value} /> };
  }
  if (partner) {
    const hasReplies = (prompt.case === "choice" || prompt.case === "gap") && prompt.value.options.length > 0;
    const aloud = hasReplies ? replyAloud : undefined;
    return { isTranslated, aloud, prose: true, lead: <PartnerLine utterance={partner} /> };
  }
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
