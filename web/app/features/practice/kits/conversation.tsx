import type { ReactNode } from "react";
import { VoiceNote } from "~/shared/speech/notes";
import type { Extras } from "../prompts/extras";
import { SpeechBubble, Transcript } from "../prompts/transcript";
import type { Kit, Scene } from "../round/kit";

function extras({ round, verdicts, speaker }: Scene): Extras {
  const reaction = verdicts.at(-1)?.reaction;
  const who = round.conversation?.partner;
  return {
    // The transcript shows the partner's line.
    lead: undefined,
    detail: reaction && <SpeechBubble key={verdicts.length} who={who} utterance={reaction} speaker={speaker} aloud />,
  };
}

function Frame({ round, speaker, children }: Scene & { children: ReactNode }) {
  return (
    <>
      <VoiceNote />
      <Transcript round={round} speaker={speaker} />
      {children}
    </>
  );
}

export const conversationKit: Kit = { extras, Frame };
