import { BookOpen, Flag, ScanText, X } from "lucide-react";
import { lazy, Suspense, useEffect, useEffectEvent, useState } from "react";
import { type Round, RoundKind } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Failure } from "~/shared/api/failure";
import { writeCookie } from "~/shared/cookies";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { Reader } from "~/shared/reader/reader";
import { useRootData } from "~/shared/root-data";
import { VoiceNote } from "~/shared/speech/notes";
import { useSpeaker } from "~/shared/speech/use-speaker";
import { Meter } from "~/shared/ui/meter";
import { Toggle } from "~/shared/ui/toggle";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { extrasOf } from "../prompts/extras";
import { Transcript } from "../prompts/transcript";
import { QuestionCard } from "../question/question-card";
import { sentenceText } from "../question/solved-sentence";
import { isFinished } from "./progress";
import { hasLesson } from "./questions";
import { roundTexts } from "./texts";
import { useRound } from "./use-round";

const dialogLoaders = {
  analysis: () => import("~/shared/analysis/analysis-dialog"),
  lesson: () => import("../lesson/lesson-dialog"),
  report: () => import("./report-dialog"),
};
const AnalysisDialog = lazy(dialogLoaders.analysis);
const LessonDialog = lazy(dialogLoaders.lesson);
const ReportDialog = lazy(dialogLoaders.report);

interface Props {
  initial: Round;
  name: string;
  back: string;
  onObstacle(obstacle: Failure): void;
  onLastVerdict(): void;
  onEnd(): void;
}

/** The mode chosen in this tab. It outranks the cookie's, which the root's data shows only after a navigation. */
let typingChosen: boolean | undefined;

/** Shows a round question by question, with its progress, passage or transcript, and dialogs. */
export function Player({ initial, name, back, onObstacle, onLastVerdict, onEnd }: Props) {
  const t = useTexts(roundTexts);
  const typingInCookie = useRootData().typing ?? false;
  const hydrated = useHydrated();
  const { round, waiting, takeTurn, next } = useRound(initial, onObstacle);
  const [typing, setTyping] = useState(typingChosen ?? typingInCookie);
  const [dialog, setDialog] = useState<"lesson" | "analysis" | "report">();
  const speaker = useSpeaker(round.id);
  // Fetched early, since a deployment removes this build's scripts.
  useEffect(() => {
    for (const load of Object.values(dialogLoaders)) load().catch(() => undefined);
  }, []);
  const { question, verdicts = [], position = 0 } = round.steps[round.position] ?? {};
  const finished = isFinished(round);
  const isFinishedElsewhere = question === undefined;
  const reportFinish = useEffectEvent(() => (isFinishedElsewhere ? onEnd() : onLastVerdict()));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a finished round may also lose its question.
  useEffect(() => {
    if (finished) reportFinish();
  }, [finished, isFinishedElsewhere]);
  if (!question) return null;

  function chooseMode(typed: boolean) {
    writeCookie("mode", typed ? "input" : "options");
    typingChosen = typed;
    setTyping(typed);
  }

  const questionCount = Math.max(round.length, round.steps.length);
  const progressLabel = round.conversation
    ? t.turn(round.position + 1)
    : t.questionOf(round.position + 1, questionCount);
  const solution = verdicts.at(-1)?.solution;
  const usesSpeech = round.passage || round.conversation || round.kind === RoundKind.DICTATION;
  const closeDialog = () => setDialog(undefined);
  return (
    <>
      <div className="mb-2 flex items-center gap-2">
        <Link to={back} aria-label={t.back} className="button button-quiet -ml-2.5">
          <X aria-hidden size={20} />
        </Link>
        <div className="min-w-0 flex-1">
          <h1 className="truncate text-lg leading-tight">{name}</h1>
          <p className="text-xs text-muted">
            {progressLabel}
            {round.passPercent > 0 && ` · ${t.toPass(round.passPercent)}`}
          </p>
        </div>
        {question.prompt.case === "gap" && (
          <Toggle label={t.mode} off={t.options} on={t.input} value={typing} onChange={chooseMode} />
        )}
      </div>
      <div className="mb-4 short:mb-2">
        <Meter value={round.position + (solution ? 1 : 0)} max={questionCount} label={progressLabel} />
      </div>
      {speaker.audio}
      {round.conversation && <Transcript round={round} speaker={speaker} />}
      <div className={round.passage ? "grid items-start gap-4 md:grid-cols-2" : undefined}>
        {round.passage && <Reader passage={round.passage} speaker={speaker} marked={solution?.evidence} />}
        <div className="min-w-0 md:sticky md:top-4">
          <QuestionCard
            key={position}
            {...{ question, verdicts, typing }}
            waiting={waiting && { answer: waiting.answer }}
            {...extrasOf(round, question, verdicts, speaker)}
            takesFocus={!round.passage || round.position > 0}
            onAnswer={takeTurn}
            onSkip={() => takeTurn(undefined, 0)}
            onNext={finished ? onEnd : next}
          >
            {hasLesson(question) && round.kind !== RoundKind.PLACEMENT && (
              <button
                type="button"
                className="button button-quiet"
                disabled={!hydrated}
                onClick={() => setDialog("lesson")}
              >
                <BookOpen aria-hidden size={16} />
                {t.lesson}
              </button>
            )}
            {solution && question.translation && (
              <button type="button" className="button button-quiet" onClick={() => setDialog("analysis")}>
                <ScanText aria-hidden size={16} />
                {t.analysis}
              </button>
            )}
          </QuestionCard>
          <button
            type="button"
            className="button button-quiet mx-auto mt-2 flex"
            disabled={!hydrated}
            onClick={() => setDialog("report")}
          >
            <Flag aria-hidden size={14} />
            {t.report}
          </button>
        </div>
      </div>
      {usesSpeech && <VoiceNote />}
      <Suspense>
        {dialog === "lesson" && <LessonDialog exerciseId={question.exerciseId} isInRound onClose={closeDialog} />}
        {dialog === "analysis" && solution && (
          <AnalysisDialog sentence={sentenceText(solution)} onClose={closeDialog} />
        )}
        {dialog === "report" && <ReportDialog roundId={round.id} position={position} onClose={closeDialog} />}
      </Suspense>
    </>
  );
}
