import { Trophy } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { Level, type Text } from "~/gen/fallweise/common/v1/language_pb";
import { RoundEnd } from "~/gen/fallweise/exercises/v1/outcome_pb";
import { type Round, RoundKind } from "~/gen/fallweise/exercises/v1/practice_pb";
import { usePercent } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { useFrom, useNext } from "~/shared/return-paths";
import { Meter } from "~/shared/ui/meter";
import { PageMeta } from "~/shared/ui/page-meta";
import { Ring } from "~/shared/ui/ring";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { startAddress, usualWayBack } from "../round/addresses";
import { useRoundTitle } from "../round/origin";
import type { FinishedRound } from "./finished.server";
import { Gains } from "./gains";
import { hasMistake, MissedStep } from "./missed-step";
import { nextSteps } from "./next-steps";
import { RecordingTranscript } from "./recording-transcript";
import { summaryTexts } from "./texts";

const LessonDialog = lazy(() => import("../lesson/lesson-dialog"));

interface Wording {
  title: string;
  text: string;
}

/** What the summary says about the way in which the round ended. */
function endWording(t: typeof summaryTexts.en, round: Round, name: string, end: RoundEnd): Wording {
  const completed = {
    title: t.complete,
    text: round.conversation ? `${t.goalReached} ${t.completed(name)}` : t.completed(name),
  };
  const hasFreeRetry = round.result?.hasFreeRetry;
  const failedText = t.failedText(round.passPercent);
  return {
    [RoundEnd.UNSPECIFIED]: completed,
    [RoundEnd.COMPLETED]: completed,
    [RoundEnd.NOT_PASSED]: { title: t.failed, text: hasFreeRetry ? `${failedText} ${t.freeRetry}` : failedText },
    [RoundEnd.GOAL_MISSED]: { title: t.notThereYet, text: t.goalMissed },
    [RoundEnd.TOO_MUCH_HELP]: { title: t.notThereYet, text: t.tooMuchHelp },
    [RoundEnd.UNANSWERED]: { title: t.unanswered, text: t.unansweredText },
  }[end];
}

export function Summary(finished: FinishedRound) {
  const { round, origin } = finished;
  const t = useTexts(summaryTexts);
  const name = useRoundTitle(origin);
  const [lessonExerciseId, setLessonExerciseId] = useState<string>();
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.focus({ preventScroll: true }), []);
  const missed = round.steps.filter(hasMistake);
  const isOwnLesson = origin.source.case === "exercise" && lessonExerciseId === origin.exercise?.id;
  return (
    <div ref={top} tabIndex={-1} data-round className="mx-auto max-w-xl space-y-8 py-8 sm:py-14">
      <PageMeta title={name} />
      <section className="flex flex-col items-center gap-2 text-center">
        <Result {...finished} name={name} />
        <Actions {...finished} />
      </section>
      {missed.length > 0 && (
        <section>
          <h2 className="mb-3 text-xl">{t.mistakes}</h2>
          <ul className="card divide-y divide-line">
            {keyed(missed).map(([key, step]) => (
              <MissedStep key={key} step={step} onLesson={setLessonExerciseId} />
            ))}
          </ul>
        </section>
      )}
      {round.recording && round.passage && <RecordingTranscript round={round} passage={round.passage} />}
      <Gains round={round} />
      <Suspense>
        {lessonExerciseId && (
          <LessonDialog
            exerciseId={lessonExerciseId}
            exerciseAddress={isOwnLesson ? startAddress(origin.source, origin.exercise) : undefined}
            onClose={() => setLessonExerciseId(undefined)}
          />
        )}
      </Suspense>
    </div>
  );
}

function Result({ round, result, origin: { source, exercise }, course, name }: FinishedRound & { name: string }) {
  const t = useTexts(summaryTexts);
  const serviceText = useServiceText();
  const percent = usePercent();
  const continuation = round.steps.at(-1)?.verdicts.at(-1)?.continuation?.next;
  const ending = continuation?.case === "ending" ? continuation.value : undefined;
  const isCompleted = result.end === RoundEnd.COMPLETED;
  const isUnitDone = isCompleted && round.kind === RoundKind.UNIT_CHECK;
  const wording = endWording(t, round, name, result.end);
  const showsClosingLine = isCompleted || result.end === RoundEnd.GOAL_MISSED;
  const wasHard = isCompleted && !result.isGood && !ending?.level;
  const hasRecord = source.case === "exercise" && !course && exercise && exercise.attempts > 1;
  const finishedSteps = course?.unit.steps.filter((step) => step.finished).length ?? 0;
  const unitProgress = course && t.stepsDone(finishedSteps, course.unit.steps.length);
  const title = ending?.level ? t.placed(Level[ending.level]) : wording.title;
  return (
    <>
      <Ring
        share={result.rightAtFirstTry / Math.max(1, result.questionCount)}
        className={`mb-2 size-28 font-serif text-3xl font-semibold ${result.isGood || ending?.level ? "text-primary" : "text-caution"}`}
      >
        {isUnitDone ? (
          <Trophy aria-hidden size={44} className="motion-safe:animate-[bounce_1s_2.5]" />
        ) : (
          <span aria-hidden>
            {ending?.level ? Level[ending.level] : `${result.rightAtFirstTry}/${result.questionCount}`}
          </span>
        )}
      </Ring>
      <h1 className="text-3xl">{isUnitDone && course ? t.unitDone(course.unit.number) : title}</h1>
      {ending?.partner && showsClosingLine && (
        <p lang="de" className="font-serif text-xl">
          „{ending.partner.text}“
        </p>
      )}
      {isUnitDone ? (
        <p className="w-full rounded-2xl bg-primary-soft px-5 py-4">
          <span className="eyebrow block">{t.canNow}</span>
          <span className="font-serif text-2xl font-semibold">{serviceText(course?.unit.goal)}</span>
        </p>
      ) : (
        <p className="text-muted">{ending?.level ? t.placedText : wording.text}</p>
      )}
      <p className="font-medium">{t.score(result.rightAtFirstTry, result.questionCount)}</p>
      {wasHard && <p className="text-muted">{t.hard}</p>}
      {hasRecord && <p className="text-sm text-muted">{t.best(percent(exercise.progressPercent / 100))}</p>}
      {round.passPercent > 0 && isCompleted && <p className="badge">{t.passed}</p>}
      {course && unitProgress && round.kind !== RoundKind.UNIT_CHECK && (
        <div className="mt-2 w-full max-w-sm space-y-1 text-sm text-muted">
          <Meter value={finishedSteps} max={course.unit.steps.length} label={unitProgress} />
          <p>{unitProgress}</p>
        </div>
      )}
    </>
  );
}

function Actions(finished: FinishedRound) {
  const t = useTexts(summaryTexts);
  const serviceText = useServiceText();
  const from = useFrom();
  const next = useNext();
  const navigate = useNavigate();
  const localise = useLocalise();
  const hydrated = useHydrated();
  const plainText = (text: Text | undefined) => serviceText(text).replaceAll("*", "");
  const { source, exercise } = finished.origin;
  return (
    <div className="mt-4 flex w-full max-w-sm flex-col gap-2">
      {keyed(nextSteps(finished, { t, plainText, from, next })).map(([index, { to, label, isRepeat }]) => {
        const className = `button ${index === 0 ? "button-primary button-large" : "button-secondary rounded-xl"}`;
        return isRepeat ? (
          <button
            key={to}
            type="button"
            className={className}
            disabled={!hydrated}
            onClick={() => navigate(localise(to))}
          >
            {label}
          </button>
        ) : (
          <Link key={to} to={to} className={className}>
            {label}
          </Link>
        );
      })}
      <Link to={from ?? usualWayBack(source, exercise)} className="button button-quiet">
        {t.back}
      </Link>
    </div>
  );
}
