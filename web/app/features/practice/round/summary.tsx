import { CircleCheck, RotateCcw, Trophy } from "lucide-react";
import { lazy, Suspense, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { Outcome, RoundEnd } from "~/gen/fallweise/exercises/v1/outcome_pb";
import type { Round, Round_Step, RoundResult } from "~/gen/fallweise/exercises/v1/practice_pb";
import { exerciseAddress, topicAddress, withQuery } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { useFrom, useNext } from "~/shared/return-paths";
import { Notice } from "~/shared/ui/notice";
import { PageMeta } from "~/shared/ui/page-meta";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { startAddress, usualWayBack } from "./addresses";
import { hasMistake, MissedStep } from "./missed-step";
import { type RoundOrigin, useRoundTitle } from "./origin";
import { roundTexts } from "./texts";

const LessonDialog = lazy(() => import("../lesson/lesson-dialog"));

interface Props {
  round: Round;
  result: RoundResult;
  origin: RoundOrigin;
}

interface Wording {
  title: string;
  text: string;
}

/** What the summary says about the way in which the round ended. */
function endWording(t: typeof roundTexts.en, round: Round, name: string, end: RoundEnd): Wording {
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

export function Summary({ round, result, origin }: Props) {
  const t = useTexts(roundTexts);
  const name = useRoundTitle(origin);
  const [lessonExerciseId, setLessonExerciseId] = useState<string>();
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => top.current?.focus({ preventScroll: true }), []);
  const missed = round.steps.filter(hasMistake);
  const continuation = round.steps.at(-1)?.verdicts.at(-1)?.continuation?.next;
  const ending = continuation?.case === "ending" ? continuation.value : undefined;
  const isCompleted = result.end === RoundEnd.COMPLETED;
  const wording = endWording(t, round, name, result.end);
  const showsClosingLine = isCompleted || result.end === RoundEnd.GOAL_MISSED;
  const text = (
    <>
      {ending?.partner && showsClosingLine && (
        <p lang="de" className="mb-3 font-serif text-xl text-ink">
          „{ending.partner.text}“
        </p>
      )}
      <p>{ending?.level ? t.placedText : wording.text}</p>
      <p className="mt-3 font-serif text-xl font-semibold text-ink">
        {t.score(result.rightAtFirstTry, result.questionCount)}
      </p>
      {round.passPercent > 0 && isCompleted && <p className="badge mt-2">{t.passed}</p>}
    </>
  );
  const isOwnLesson = origin.source.case === "exercise" && lessonExerciseId === origin.exercise?.id;
  const isSuccess = isCompleted || Boolean(ending?.level);
  const successIcon = result.isGood ? Trophy : CircleCheck;
  return (
    <div ref={top} tabIndex={-1} className="mx-auto max-w-xl">
      <PageMeta title={name} />
      <Notice
        icon={isSuccess ? successIcon : RotateCcw}
        title={ending?.level ? t.placed(Level[ending.level]) : wording.title}
        text={text}
      >
        <Actions round={round} origin={origin} />
      </Notice>
      {missed.length > 0 && (
        <section className="mt-8">
          <h2 className="mb-3 text-xl">{t.mistakes}</h2>
          <ul className="card divide-y divide-line">
            {keyed(missed).map(([key, step]) => (
              <MissedStep key={key} step={step} onLesson={setLessonExerciseId} />
            ))}
          </ul>
        </section>
      )}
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

function wasMissedAtFirstTry({ verdicts: [firstVerdict] }: Round_Step): boolean {
  return Boolean(firstVerdict?.missedItemIds.length) || firstVerdict?.outcome === Outcome.TRY_AGAIN;
}

function Actions({ round, origin: { source, exercise } }: Omit<Props, "result">) {
  const t = useTexts(roundTexts);
  const from = useFrom();
  const next = useNext();
  const navigate = useNavigate();
  const localise = useLocalise();
  const hydrated = useHydrated();
  const topic = source.case === "exercise" && (exercise?.topic || source.value.topic);
  const pathAddress = from?.startsWith("/topics/") ? from : topic && topicAddress(topic, exercise?.level);
  const canReview = round.schedulesReview && round.steps.some(wasMissedAtFirstTry);

  function mainAction(): { to: string; label: string; isRepeat?: boolean } {
    if (source.case === "placement" || source.case === "mistakesOfRoundId") return { to: "/home", label: t.toHome };
    if (source.case !== "lessonOfExerciseId") {
      return {
        to: withQuery(startAddress(source, exercise), { from }),
        label: round.passage ? t.restart : t.newRound,
        isRepeat: true,
      };
    }
    if (next) return { to: next, label: t.backToExercise };
    const start = withQuery(exerciseAddress(source.value), { from });
    if (exercise?.locked) return { to: withQuery("/plans", { reason: "premium", next: start }), label: t.seePlans };
    return { to: start, label: t.startExercise };
  }

  const { to, label, isRepeat } = mainAction();
  return (
    <>
      {isRepeat ? (
        <button
          type="button"
          className="button button-primary"
          disabled={!hydrated}
          onClick={() => navigate(localise(to))}
        >
          {label}
        </button>
      ) : (
        <Link to={to} className="button button-primary">
          {label}
        </Link>
      )}
      {pathAddress ? (
        <Link to={pathAddress} className="button button-secondary">
          {t.toPath}
        </Link>
      ) : null}
      {canReview && (
        <Link to={withQuery("/review", { round: round.id, from })} className="button button-secondary">
          {t.practiseMistakes}
        </Link>
      )}
      <Link to={from ?? usualWayBack(source, exercise)} className="button button-quiet basis-full">
        {t.back}
      </Link>
    </>
  );
}
