import { VoiceNote } from "~/shared/speech/notes";
import { Dictation } from "../prompts/dictation";
import type { Extras } from "../prompts/extras";
import { Replay } from "../prompts/replay";
import { WordByWord } from "../prompts/word-by-word";
import type { Kit, Scene } from "../round/kit";

function extras({ question: { prompt }, verdicts, speaker }: Scene): Extras {
  if (prompt.case !== "dictation") return {};
  const comparison = verdicts.at(-1)?.comparison;
  return {
    prose: true,
    lead: (
      <div>
        <Replay clip={prompt.value.clip} speaker={speaker} />
        <VoiceNote />
      </div>
    ),
    isOpenDocked: true,
    open: (props) => <Dictation {...props} clip={prompt.value.clip} speaker={speaker} />,
    detail: comparison && <WordByWord comparison={comparison} />,
  };
}

export const dictationKit: Kit = { extras };
