import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { PracticeService, type Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import { client } from "~/shared/api/client";
import { type Failure, failureOf } from "~/shared/api/failure";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { isUnreachable, sendTurn, staysWaiting } from "~/shared/turns/send";
import { type AnswerValue, setWaitingTurn, shownRounds, type WaitingTurn, waitingTurns } from "~/shared/turns/waiting";
import { useFailureToast } from "~/shared/ui/failure-toast";
import { notify } from "~/shared/ui/toasts";
import { advanced, isSettled, turnCount, withVerdict } from "./progress";
import { roundTexts } from "./texts";

const RESEND_MS = 3000;
const OBSTACLES = [ErrorReason.DAILY_LIMIT_REACHED, ErrorReason.PREMIUM_ONLY, ErrorReason.NOT_FOUND];

interface RoundControls {
  round: Round;
  /** A turn that could not be sent and is being retried. A new answer replaces it. */
  waiting?: WaitingTurn;
  /** Without an answer, it skips. */
  takeTurn(answer: AnswerValue | undefined, durationMs: number): Promise<void>;
  next(): void;
}

/** Plays a round: sends each turn, retries it while offline, and follows what other tabs have answered. */
export function useRound(initial: Round, onObstacle: (obstacle: Failure) => void): RoundControls {
  const t = useTexts(roundTexts);
  const failureText = useFailureText();
  const showFailure = useFailureToast(failureText);
  const page = useCurrentAddress();
  const [round, setRound] = useState(initial);
  const [waiting, setWaiting] = useState<WaitingTurn>();
  // Turns are sent one after the other, and only the newest one.
  const queue = useRef(Promise.resolve());
  const newestTurn = useRef<WaitingTurn>(undefined);
  const { id } = initial;
  const fetchRound = async () => (await client(PracticeService).getRound({ id })).round ?? initial;

  /** Sends a turn and shows its verdict. If the server's round has moved on, it shows that round. */
  async function deliver(turn: WaitingTurn): Promise<void> {
    const reply = await sendTurn(turn).catch((error) => {
      if (failureOf(error).reason !== ErrorReason.OUT_OF_TURN) throw error;
    });
    const verdict = reply?.verdict;
    if (verdict && !reply.superseded && !verdict.withdrawn) {
      return setRound((shown) => withVerdict(shown, turn.position, turn.tryNumber, verdict));
    }
    const stored = await fetchRound();
    const openStep = stored.steps[stored.position];
    const isStillOpen = openStep?.position === turn.position && openStep.verdicts.length >= turn.tryNumber;
    if (isStillOpen) {
      // Another tab has used this try, so the answer is the next one.
      setRound(stored);
      return deliver({ ...turn, tryNumber: openStep.verdicts.length + 1 });
    }
    notify({ text: verdict?.withdrawn ? t.withdrawn : t.movedOn });
    setRound(stored);
  }

  /** Delivers a turn unless a newer one has replaced it. It stays waiting while the server is unreachable. */
  async function attempt(turn: WaitingTurn): Promise<void> {
    if (newestTurn.current !== turn) return;
    const failure = await deliver(turn).then(() => undefined, failureOf);
    if (newestTurn.current !== turn) return;
    if (!failure || !staysWaiting(failure)) setWaitingTurn(id);
    if (failure && isUnreachable(failure)) return setWaiting(turn);
    newestTurn.current = undefined;
    setWaiting(undefined);
    if (failure && OBSTACLES.includes(failure.reason)) onObstacle(failure);
    else if (failure) throw failure;
  }

  function enqueue(turn: WaitingTurn): Promise<void> {
    const attempted = queue.current.then(() => attempt(turn));
    queue.current = attempted.catch(() => undefined);
    return attempted;
  }

  /** While a turn is waiting, this resolves at once, so that the learner can change the answer again. */
  function submit(turn: WaitingTurn): Promise<void> {
    newestTurn.current = turn;
    setWaitingTurn(id, turn);
    if (!waiting) return enqueue(turn);
    setWaiting(turn);
    enqueue(turn).catch(showFailure);
    return Promise.resolve();
  }

  const resend = useEffectEvent(() => newestTurn.current && enqueue(newestTurn.current).catch(showFailure));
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
    const leftTurn = waitingTurns().find(({ roundId }) => roundId === id);
    const openStep = round.steps[round.position];
    if (!leftTurn) return;
    const isUnanswered = leftTurn.position === openStep?.position && leftTurn.tryNumber > openStep.verdicts.length;
    if (isUnanswered) submit(leftTurn).catch(showFailure);
    else setWaitingTurn(id);
  });
  /** When the tab becomes visible, takes over the turns that another tab has played. */
  const catchUp = useEffectEvent(async () => {
    if (document.hidden || newestTurn.current) return;
    const stored = await fetchRound().catch(() => initial);
    if (!newestTurn.current) setRound((shown) => (turnCount(stored) > turnCount(shown) ? stored : shown));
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
    takeTurn: (answer, durationMs) =>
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
