import { useEffect, useState } from "react";
import type { Recognition } from "~/gen/fallweise/analyzer/v1/recognition_pb";
import type { Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { voiceTexts } from "~/shared/voice/texts";
import { useVoice } from "~/shared/voice/use-voice";
import { VoiceControls } from "~/shared/voice/voice-controls";
import type { OpenProps } from "../question/question-card";

const MAX_SECONDS = 20;

const texts = defineTexts(
  {
    label: "Say your reply",
    gapLabel: "Say the whole sentence",
    wayOn: "You can answer without speaking, too.",
    noMatch: "That is none of the replies, so it doesn’t count. Try again, or tap one.",
    notQuite: "That is not quite one of the replies, so it doesn’t count. Try again, or tap it.",
    tooAlike: "Understood, but I can’t hear small differences for sure. Pick or type the form that you said.",
    wasTried: "You have tried that reply already.",
  },
  {
    label: "Antwort sprechen",
    gapLabel: "Den ganzen Satz sprechen",
    wayOn: "Du kannst auch antworten, ohne zu sprechen.",
    noMatch: "Das ist keine der Antworten und zählt deshalb nicht. Versuch es noch einmal oder tippe eine an.",
    notQuite:
      "Das ist nicht ganz eine der Antworten und zählt deshalb nicht. Versuch es noch einmal oder tippe sie an.",
    tooAlike:
      "Verstanden, aber kleine Unterschiede höre ich nicht sicher. Wähle die Form aus, die du gesagt hast, oder tippe sie ein.",
    wasTried: "Diese Antwort hast du schon versucht.",
  },
);

interface Unsent {
  reason: "noMatch" | "notQuite" | "tooAlike" | "wasTried";
  heard: string;
  /** The note holds until the next verdict. */
  after?: Verdict;
}

/** Picks the option that the learner says. Where it is unsure, it picks none, and no try is used. */
export default function ReplyAloud({ question: { prompt }, verdict, onAnswer }: OpenProps) {
  const t = useTexts(texts);
  const { heard } = useTexts(voiceTexts);
  const [unsent, setUnsent] = useState<Unsent>();
  const { segments = [], options = [] } = prompt.case === "gap" || prompt.case === "choice" ? prompt.value : {};
  const replies = options.map((option) => (prompt.case === "gap" ? segments.join(option) : option));

  function onHeard({ text, comparisons }: Recognition) {
    const [said, ...alike] = comparisons.flatMap(({ mayHaveBeenSaid }, index) => (mayHaveBeenSaid ? [index] : []));
    const keepBack = (reason: Unsent["reason"]) => setUnsent({ reason, heard: text, after: verdict });
    if (said === undefined) return keepBack("noMatch");
    if (alike.length > 0) return keepBack("tooAlike");
    if (comparisons[said]?.hasOtherWords) return keepBack("notQuite");
    if (options[said] === verdict?.given) return keepBack("wasTried");
    setUnsent(undefined);
    onAnswer({ case: "option", value: said });
  }

  const voice = useVoice({ maxSeconds: MAX_SECONDS, compareWith: replies, onHeard });
  const isAtRest = voice.state.stage === "idle" && !voice.state.notice;
  const showsProblem = voice.state.stage === "failed" || (voice.state.stage === "idle" && !isAtRest);
  const showsUnsent = unsent !== undefined && unsent.after === verdict && isAtRest;
  // A note makes the docked controls taller, and on a phone they would cover the task.
  useEffect(() => {
    if (showsProblem || showsUnsent) window.scrollTo(0, document.documentElement.scrollHeight);
  }, [showsProblem, showsUnsent]);
  return (
    <>
      {showsUnsent && (
        <p role="alert" className="mb-2 rounded-lg bg-caution-soft px-3 py-2 text-sm text-caution">
          {/* Beside forms that differ in an ending, the transcript would show the mended one. */}
          {unsent.reason !== "tooAlike" && (
            <>
              {heard}: <q lang="de">{unsent.heard}</q>{" "}
            </>
          )}
          {t[unsent.reason]}
        </p>
      )}
      <VoiceControls voice={voice} label={prompt.case === "gap" ? t.gapLabel : t.label} wayOn={t.wayOn} />
    </>
  );
}
