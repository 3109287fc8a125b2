import { BookOpen, Flag, ScanText, X } from "lucide-react";
import { lazy, Suspense, useEffect, useEffectEvent, useState } from "react";
import { type Round, RoundKind } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Failure } from "~/shared/api/failure";
import { writeCookie } from "~/shared/cookies";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { stopSaying } from "~/shared/speech/say";
import { useSpeaker } from "~/shared/speech/use-speaker";
import { Meter } from "~/shared/ui/meter";
import { Toggle } from "~/shared/ui/toggle";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { extrasOf } from "../prompts/extras";
import { QuestionCard } from "../question/question-card";
import { sentenceText } from "../question/solved-sentence";
import type { Kit } from "./kit";
import { isFinished } from "./progress";
import { hasLesson, paceOf } from "./questions";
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
  kit: Kit;
  onObstacle(obstacle: Failure): void;
  onLastVerdict(): void;
  onEnd(): void;
}

/** The mode chosen in this tab. It outranks the cookie's, which the root's data shows only after a navigation. */
let typingChosen: boolean | undefined;

/** Shows a round question by question, on the whole screen. */
export function Player({ initial, name, back, kit, onObstacle, onLastVerdict, onEnd }: Props) {
  const t = useTexts(roundTexts);
  const typingInCookie = useRootData().typing ?? false;
  const hydrated = useHydrated();
  const { round, waiting, takeTurn, next } = useRound(initial, onObstacle);
  const [typing, setTyping] = useState(typingChosen ?? typingInCookie);
  const [dialog, setDialog] = useState<"lesson" | "analysis" | "report">();
  // The position of the last question whose cards the learner has gone through.
  const [taughtPosition, setTaughtPosition] = useState<number>();
  const speaker = useSpeaker(round.id, paceOf(round));
  // Fetched early, since a deployment removes this build's scripts.
  useEffect(() => {
    for (const load of Object.values(dialogLoaders)) load().catch(() => undefined);
  }, []);
  useEffect(() => stopSaying, []);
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
  const closeDialog = () => setDialog(undefined);
  const { Frame, Cards, LookAgain } = kit;
  const scene = { round, question, verdicts, speaker };
  const isTeaching = question.cards.length > 0 && verdicts.length === 0 && taughtPosition !== position;
  const cardsSoFar = round.steps.slice(0, round.position + 1).flatMap((step) => step.question?.cards ?? []);
  const canChooseMode = !isTeaching && question.prompt.case === "gap" && question.prompt.value.options.length > 0;
  const card = (
    <QuestionCard
      key={position}
      {...{ question, verdicts, typing }}
      waiting={waiting && { answer: waiting.answer }}
      {...extrasOf(question)}
      {...kit.extras?.(scene)}
      fillsScreen
      takesFocus={!(round.passage || round.recording) || round.position > 0}
      onAnswer={takeTurn}
      onSkip={() => takeTurn(undefined, 0)}
      onNext={finished ? onEnd : next}
    >
      {LookAgain && cardsSoFar.length > 0 && <LookAgain cards={cardsSoFar} />}
      {hasLesson(question) && round.kind !== RoundKind.PLACEMENT && (
        <button type="button" className="button button-quiet" disabled={!hydrated} onClick={() => setDialog("lesson")}>
          <BookOpen aria-hidden size={16} />
          {t.lesson}
        </button>
      )}
      {solution && question.translation && question.typeId !== "course" && (
        <button type="button" className="button button-quiet" onClick={() => setDialog("analysis")}>
          <ScanText aria-hidden size={16} />
          {t.analysis}
        </button>
      )}
    </QuestionCard>
  );
  return (
    <div
      data-round
      className={`mx-auto flex flex-col ${round.passage ? "h-dvh" : "min-h-dvh max-w-2xl md:min-h-[min(100dvh,50rem)]"}`}
    >
      <div className="flex items-center gap-1 pt-2 sm:pt-5 short:pt-0">
        <Link to={back} aria-label={t.back} className="button button-quiet -ml-2.5">
          <X aria-hidden size={22} />
        </Link>
        <Meter value={round.position + (solution ? 1 : 0)} max={questionCount} label={progressLabel} />
        <button
          type="button"
          className="button button-quiet -mr-2.5"
          aria-label={t.report}
          title={t.report}
          disabled={!hydrated}
          onClick={() => setDialog("report")}
        >
          <Flag aria-hidden size={18} />
        </button>
      </div>
      <div className="mb-1 flex min-h-10 items-center justify-between gap-2 keyboard:sr-only">
        <div className="min-w-0">
          <h1 className="truncate text-base leading-tight">{name}</h1>
          <p className="text-xs text-muted">
            {isTeaching ? t.learn : progressLabel}
            {round.passPercent > 0 && ` · ${t.toPass(round.passPercent)}`}
          </p>
        </div>
        {canChooseMode && <Toggle label={t.mode} off={t.options} on={t.input} value={typing} onChange={chooseMode} />}
      </div>
      {speaker.audio}
      {isTeaching && Cards && (
        <Cards key={position} cards={question.cards} onDone={() => setTaughtPosition(position)} />
      )}
      {!(isTeaching && Cards) && (Frame ? <Frame {...scene}>{card}</Frame> : card)}
      <Suspense>
        {dialog === "lesson" && <LessonDialog exerciseId={question.exerciseId} isInRound onClose={closeDialog} />}
        {dialog === "analysis" && solution && (
          <AnalysisDialog sentence={sentenceText(solution)} onClose={closeDialog} />
        )}
        {dialog === "report" && <ReportDialog roundId={round.id} position={position} onClose={closeDialog} />}
      </Suspense>
    </div>
  );
}
