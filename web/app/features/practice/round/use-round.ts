import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { PracticeService, type Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import { client } from "~/shared/api/client";
import { type Failure, failureOf } from "~/shared/api/failure";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { useTexts } from "~/shared/i18n/texts";
import { useHere } from "~/shared/return-paths";
import { isUnreachable, sendTurn, staysWaiting } from "~/shared/turns/send";
import { type AnswerValue, setWaitingTurn, shownRounds, type WaitingTurn, waitingTurns } from "~/shared/turns/waiting";
import { useFailureToast } from "~/shared/ui/failure-toast";
import { notify } from "~/shared/ui/toasts";
import { advanced, isSettled, turnCount, withVerdict } from "./progress";
import { roundTexts } from "./texts";

const RESEND_MS = 3000;
const OBSTACLES = [ErrorReason.DAILY_LIMIT_REACHED, ErrorReason.PREMIUM_ONLY, ErrorReason.NOT_FOUND];

interface Playing {
  round: Round;
  /** A turn could not be sent, and will be. A new answer takes its place. */
  waiting?: WaitingTurn;
  /** Without an answer, it skips. */
  take(answer: AnswerValue | undefined, durationMs: number): Promise<void>;
  next(): void;
}

export function useRound(initial: Round, onObstacle: (obstacle: Failure) => void): Playing {
  const t = useTexts(roundTexts);
  const failureText = useFailureText();
  const showFailure = useFailureToast(failureText);
  const page = useHere();
  const [round, setRound] = useState(initial);
  const [waiting, setWaiting] = useState<WaitingTurn>();
  // Turns are sent one after the other, and only the newest one.
  const queue = useRef(Promise.resolve());
  const newest = useRef<WaitingTurn>(undefined);
  const { id } = initial;
  const fetchRound = async () => (await client(PracticeService).getRound({ id })).round ?? initial;

  async function deliver(turn: WaitingTurn): Promise<void> {
    const reply = await sendTurn(turn).catch((error) => {
      if (failureOf(error).reason !== ErrorReason.OUT_OF_TURN) throw error;
    });
    const verdict = reply?.verdict;
    if (verdict && !reply.superseded && !verdict.withdrawn) {
      return setRound((shown) => withVerdict(shown, turn.position, turn.tryNumber, verdict));
    }
    const stored = await fetchRound();
    const open = stored.steps[stored.position];
    const isStillOpen = open?.position === turn.position && open.verdicts.length >= turn.tryNumber;
    if (isStillOpen) {
      // Another tab has used this try, so the answer is the next one.
      setRound(stored);
      return deliver({ ...turn, tryNumber: open.verdicts.length + 1 });
    }
    notify({ text: verdict?.withdrawn ? t.withdrawn : t.movedOn });
    setRound(stored);
  }

  async function attempt(turn: WaitingTurn): Promise<void> {
    if (newest.current !== turn) return;
    const failure = await deliver(turn).then(() => undefined, failureOf);
    if (newest.current !== turn) return;
    if (!failure || !staysWaiting(failure)) setWaitingTurn(id);
    if (failure && isUnreachable(failure)) return setWaiting(turn);
    newest.current = undefined;
    setWaiting(undefined);
    if (failure && OBSTACLES.includes(failure.reason)) onObstacle(failure);
    else if (failure) throw failure;
  }

  function enqueue(turn: WaitingTurn): Promise<void> {
    const attempted = queue.current.then(() => attempt(turn));
    queue.current = attempted.catch(() => undefined);
    return attempted;
  }

  function submit(turn: WaitingTurn): Promise<void> {
    newest.current = turn;
    setWaitingTurn(id, turn);
    if (!waiting) return enqueue(turn);
    setWaiting(turn);
    enqueue(turn).catch(showFailure);
    return Promise.resolve();
  }

  const resend = useEffectEvent(() => newest.current && enqueue(newest.current).catch(showFailure));
  const isWaiting = waiting !== undefined;
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(resend, RESEND_MS);
    window.addEventListener("online", resend);
    return () => {
      clearInterval(timer);
      window.removeEventListener("online", resend);
    };
  }, [isWaiting]);

  /** Sends what was left waiting, unless the server had it after all. */
  const resume = useEffectEvent(() => {
    const left = waitingTurns().find(({ roundId }) => roundId === id);
    const open = round.steps[round.position];
    if (left && left.position === open?.position && left.tryNumber > open.verdicts.length)
      submit(left).catch(showFailure);
    else if (left) setWaitingTurn(id);
  });
  const catchUp = useEffectEvent(async () => {
    if (document.hidden || newest.current) return;
    const stored = await fetchRound().catch(() => initial);
    if (!newest.current) setRound((shown) => (turnCount(stored) > turnCount(shown) ? stored : shown));
  });
  useEffect(() => {
    shownRounds.add(id);
    resume();
    document.addEventListener("visibilitychange", catchUp);
    return () => {
      shownRounds.delete(id);
      document.removeEventListener("visibilitychange", catchUp);
    };
  }, [id]);

  const step = round.steps[round.position];
  return {
    round,
    waiting,
    take: (answer, durationMs) =>
      submit({
        roundId: id,
        page,
        position: step?.position ?? 0,
        tryNumber: (step?.verdicts.length ?? 0) + 1,
        answer,
        durationMs,
      }),
    next: () => setRound((shown) => (isSettled(shown.steps[shown.position]) ? advanced(shown) : shown)),
  };
}
