import type { ComponentProps } from "react";
import type { Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Question, Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import type { Speaker } from "~/shared/speech/use-speaker";
import type { QuestionCard } from "../question/question-card";
import { passageQuestionOf } from "../round/questions";
import { Assignment } from "./assignment";
import { Dictation, Replay } from "./dictation";
import { Evidence } from "./evidence";
import { Ordering } from "./ordering";
import { SpeechBubble } from "./transcript";
import { WordByWord } from "./word-by-word";

type Extras = Pick<ComponentProps<typeof QuestionCard>, "open" | "lead" | "detail" | "prose">;

/** What a question's card needs beyond a gap or a choice. */
export function extrasOf(round: Round, question: Question, verdicts: Verdict[], speaker: Speaker): Extras {
  const { prompt, partner, meaning } = question;
  const verdict = verdicts.at(-1);
  if (prompt.case === "order") return { open: (props) => <Ordering {...props} prompt={prompt.value} /> };
  if (prompt.case === "dictation") {
    return {
      prose: true,
      lead: <Replay clip={prompt.value.clip} speaker={speaker} />,
      open: (props) => <Dictation {...props} clip={prompt.value.clip} speaker={speaker} />,
      detail: verdict?.comparison && <WordByWord comparison={verdict.comparison} />,
    };
  }
  if (round.passage) {
    const sentences = round.passage.paragraphs.flatMap((paragraph) => paragraph.sentences);
    const evidence = verdict?.solution?.evidence.flatMap((index) => sentences[index]?.text ?? []);
    const isAssignment = prompt.case === "match" || prompt.case === "letter";
    const passageQuestion = passageQuestionOf(question);
    return {
      prose: true,
      lead: (isAssignment || evidence) && passageQuestion && (
        <p lang="de" className="font-serif text-xl">
          {passageQuestion}
        </p>
      ),
      open: isAssignment ? (props) => <Assignment {...props} prompt={prompt.value} /> : undefined,
      detail: evidence && <Evidence sentences={evidence} />,
    };
  }
  if (partner) {
    const detail = verdict?.reaction && (
      <SpeechBubble
        key={verdicts.length}
        who={round.conversation?.partner}
        utterance={verdict.reaction}
        speaker={speaker}
        aloud
      />
    );
    return { prose: true, detail };
  }
  return {
    lead: meaning && (
      <p lang="en" className="text-2xl font-medium sm:text-3xl">
        {meaning}
      </p>
    ),
  };
}
