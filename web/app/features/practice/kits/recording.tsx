import { Volume2 } from "lucide-react";
import type { ReactNode } from "react";
import { recordingAddress } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { SpeechFailure, VoiceNote } from "~/shared/speech/notes";
import type { Speaker } from "~/shared/speech/use-speaker";
import { Assignment } from "../prompts/assignment";
import type { Extras } from "../prompts/extras";
import { CountedPlayer, FreePlayer } from "../recording/players";
import { recordingTexts } from "../recording/texts";
import type { Kit, Scene } from "../round/kit";
import { passageQuestionOf } from "../round/questions";

function extras({ round, question, verdicts, speaker }: Scene): Extras {
  const { prompt } = question;
  const evidence = verdicts.at(-1)?.solution?.evidence;
  const canReplay = round.recording?.maxPlays === 0;
  return {
    prose: true,
    lead: (prompt.case === "match" || evidence) && (
      <p lang="de" className="font-serif text-xl">
        {passageQuestionOf(question)}
      </p>
    ),
    open: prompt.case === "match" ? (props) => <Assignment {...props} prompt={prompt.value} /> : undefined,
    detail: evidence && canReplay && <HearEvidence sentences={evidence} speaker={speaker} />,
  };
}

function HearEvidence({ sentences, speaker }: { sentences: number[]; speaker: Speaker }) {
  const t = useTexts(recordingTexts);
  return (
    <button
      type="button"
      className="button button-secondary"
      onClick={() => speaker.play(sentences.map((index) => index + 1))}
    >
      <Volume2 aria-hidden size={18} />
      {t.hearEvidence}
    </button>
  );
}

/** The recording plays on while the learner goes through the questions. */
function Frame({ round, question, verdicts, speaker, children }: Scene & { children: ReactNode }) {
  const t = useTexts(recordingTexts);
  const { recording } = round;
  if (!recording) return children;
  const isExam = recording.maxPlays > 0;
  const isAtStart = round.position === 0 && verdicts.length === 0;
  const Player = isExam ? CountedPlayer : FreePlayer;
  return (
    <>
      <section aria-label={t.recording} className="card space-y-3 p-3 sm:p-4 short:space-y-1 short:p-2">
        <Player roundId={round.id} recording={recording} speaker={speaker} />
        <SpeechFailure speaker={speaker} />
        {isAtStart && (
          <p className="text-sm text-muted short:hidden">
            {isExam ? t.examRules : t.freeReplay}{" "}
            {!isExam && (
              <Link replace to={recordingAddress(question.exerciseId, true)} className="link">
                {t.asInExam}
              </Link>
            )}
          </p>
        )}
      </section>
      <VoiceNote />
      {children}
    </>
  );
}

export const recordingKit: Kit = { extras, Frame };
