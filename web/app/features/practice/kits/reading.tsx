import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { Reader } from "~/shared/reader/reader";
import { VoiceNote } from "~/shared/speech/notes";
import { Assignment } from "../prompts/assignment";
import { Evidence } from "../prompts/evidence";
import type { Extras } from "../prompts/extras";
import type { Kit, Scene } from "../round/kit";
import { passageQuestionOf } from "../round/questions";

const texts = defineTexts(
  { fold: "More room for the text", unfold: "Show the question" },
  { fold: "Mehr Platz für den Text", unfold: "Frage zeigen" },
);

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

/** Text and question each scroll by themselves, so that both stay on the screen. A phone can fold the question away. */
function Frame({ round, verdicts, speaker, children }: Scene & { children: ReactNode }) {
  const t = useTexts(texts);
  const [isFolded, setIsFolded] = useState(false);
  const Chevron = isFolded ? ChevronUp : ChevronDown;
  return (
    <div className="flex min-h-0 flex-1 flex-col md:grid md:grid-cols-2 md:grid-rows-1 md:gap-8">
      <div className="min-h-0 flex-1 overflow-y-auto py-2 max-md:-mx-2">
        {round.passage && (
          <Reader passage={round.passage} speaker={speaker} marked={verdicts.at(-1)?.solution?.evidence} />
        )}
        <VoiceNote />
      </div>
      <button
        type="button"
        aria-expanded={!isFolded}
        className={`button -mx-4 shrink-0 rounded-none border-t border-edge md:hidden ${isFolded ? "button-primary min-h-13" : "min-h-8 py-0 text-xs text-muted"}`}
        onClick={() => setIsFolded(!isFolded)}
      >
        <Chevron aria-hidden size={16} />
        {isFolded ? t.unfold : t.fold}
      </button>
      <div
        className={`beside-text -mx-4 flex shrink-0 flex-col overflow-y-auto px-4 max-md:max-h-[48dvh] ${isFolded ? "max-md:hidden" : ""}`}
      >
        {children}
      </div>
    </div>
  );
}

export const readingKit: Kit = { extras, Frame };
