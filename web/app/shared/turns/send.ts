// Sends a turn, which is an answer or a skip, to the server.

import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { PracticeService } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import { client } from "../api/client";
import { type Failure, failureOf } from "../api/failure";
import { setWaitingTurn, shownRounds, type WaitingTurn, waitingTurns } from "./waiting";

export function sendTurn({
  answer,
  durationMs,
  ...turn
}: WaitingTurn): Promise<{ verdict?: Verdict; superseded: boolean }> {
  const practice = client(PracticeService);
  return answer
    ? practice.submitAnswer({ turn, answer: { value: answer }, durationMs })
    : practice.skipQuestion({ turn });
}

export function isUnreachable({ reason }: Failure): boolean {
  return reason === ErrorReason.UNAVAILABLE || reason === ErrorReason.DEADLINE_EXCEEDED;
}

/** Whether the turn should be kept, since sending it later may succeed. */
export function staysWaiting(failure: Failure): boolean {
  return isUnreachable(failure) || failure.reason === ErrorReason.SESSION_MISSING;
}

/** Sends the waiting turns of the rounds that are not on this tab's screen. */
export async function sendLeftTurns(): Promise<void> {
  const leftTurns = waitingTurns().filter(({ roundId }) => !shownRounds.has(roundId));
  for (const turn of leftTurns) {
    const failure = await sendTurn(turn).then(() => undefined, failureOf);
    if (!failure || !staysWaiting(failure)) setWaitingTurn(turn.roundId);
  }
}
