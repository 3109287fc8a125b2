import type { ReactNode } from "react";
import { Reader } from "~/shared/reader/reader";
import { VoiceNote } from "~/shared/speech/notes";
import { Assignment } from "../prompts/assignment";
import { Evidence } from "../prompts/evidence";
import type { Extras } from "../prompts/extras";
import type { Kit, Scene } from "../round/kit";
import { passageQuestionOf } from "../round/questions";

function extras({ round, question, verdicts }: Scene): Extras {
  const { prompt } = question;
  const sentences = round.passage?.paragraphs.flatMap((paragraph) => paragraph.sentences) ?? [];
  const evidence = verdicts.at(-1)?.solution?.evidence.flatMap((index) => sentences[index]?.text ?? []);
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

/** Text and question each scroll by themselves, so that both stay on the screen. */
function Frame({ round, verdicts, speaker, children }: Scene & { children: ReactNode }) {
  return (
    <div className="flex min-h-0 flex-1 flex-col md:grid md:grid-cols-2 md:grid-rows-1 md:gap-8">
      <div className="min-h-0 flex-1 overflow-y-auto py-2">
        {round.passage && (
          <Reader passage={round.passage} speaker={speaker} marked={verdicts.at(-1)?.solution?.evidence} />
        )}
        <VoiceNote />
      </div>
      <div className="-mx-4 flex flex-col overflow-y-auto border-edge px-4 max-md:max-h-[58dvh] max-md:border-t max-md:[&_.dock]:static">
        {children}
      </div>
    </div>
  );
}

export const readingKit: Kit = { extras, Frame };
