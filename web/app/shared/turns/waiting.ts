// Turns that have not reached the server. They are kept in the browser, so that they outlast the page.

import { browserStore } from "../storage";

const STORAGE_KEY = "waiting-turns";

export type AnswerValue =
  | { case: "text"; value: string }
  | { case: "option"; value: number }
  | { case: "sequence"; value: { indices: number[] } };

export interface WaitingTurn {
  roundId: string;
  /** Where the round was played. */
  page: string;
  position: number;
  tryNumber: number;
  /** Unset for a skip. */
  answer?: AnswerValue;
  durationMs: number;
}

/** The rounds on this tab's screen, which send their own turns. */
export const shownRounds = new Set<string>();

export function waitingTurns(): WaitingTurn[] {
  return JSON.parse(browserStore.read(STORAGE_KEY) ?? "[]");
}

/** Replaces the round's waiting turn, or without `turn` removes it. */
export function setWaitingTurn(roundId: string, turn?: WaitingTurn): void {
  const turns = waitingTurns()
    .filter((other) => other.roundId !== roundId)
    .concat(turn ?? []);
  browserStore.write(STORAGE_KEY, turns.length > 0 ? JSON.stringify(turns) : undefined);
}
