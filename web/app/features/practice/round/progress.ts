// How a round on the screen moves on. Its position is the question shown, which stays until the learner goes on.

import { Outcome } from "~/gen/fallweise/exercises/v1/outcome_pb";
import type { Round, Round_Step } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Verdict } from "~/gen/fallweise/exercises/v1/question_pb";

/** Whether the question has its final verdict. */
export function isSettled(step: Round_Step | undefined): boolean {
  const verdict = step?.verdicts.at(-1);
  return verdict !== undefined && verdict.outcome !== Outcome.TRY_AGAIN;
}

export function turnCount({ steps }: Round): number {
  return steps.reduce((count, { verdicts }) => count + verdicts.length, 0);
}

export function withVerdict(round: Round, position: number, tryNumber: number, verdict: Verdict): Round {
  const addVerdict = (step: Round_Step) => ({ ...step, verdicts: [...step.verdicts.slice(0, tryNumber - 1), verdict] });
  return { ...round, steps: round.steps.map((step) => (step.position === position ? addVerdict(step) : step)) };
}

/** Moves to the next question. In a branching round, the last verdict supplies it. */
export function advanced(round: Round): Round {
  const step = round.steps[round.position];
  const continuation = step?.verdicts.at(-1)?.continuation;
  const isLastKnown = round.position === round.steps.length - 1;
  const newSteps =
    step && isLastKnown && continuation?.next.case === "question"
      ? [{ ...step, question: continuation.next.value, position: continuation.position, verdicts: [] }]
      : [];
  return { ...round, steps: [...round.steps, ...newSteps], position: round.position + 1 };
}

/** Nothing is left to answer, though the last verdict may still be on the screen. */
export function isFinished(round: Round): boolean {
  const step = round.steps[round.position];
  const { position, steps } = advanced(round);
  return step === undefined || (isSettled(step) && position === steps.length);
}
