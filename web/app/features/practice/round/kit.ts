import type { ComponentType, ReactNode } from "react";
import type { Card } from "~/gen/fallweise/exercises/v1/card_pb";
import type { Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Question, Verdict } from "~/gen/fallweise/exercises/v1/question_pb";
import type { Speaker } from "~/shared/speech/use-speaker";
import type { Extras } from "../prompts/extras";

export interface Scene {
  round: Round;
  question: Question;
  verdicts: Verdict[];
  speaker: Speaker;
}

/** What only some kinds of round need. A page hands over its own, so that it loads no other's script. */
export interface Kit {
  extras?(scene: Scene): Extras;
  /** Puts the question's card beside a text, or below a conversation. */
  Frame?: ComponentType<Scene & { children: ReactNode }>;
  /** Shows the cards before a question. */
  Cards?: ComponentType<{ cards: Card[]; onDone(): void }>;
  /** A button that shows the round's cards again. */
  LookAgain?: ComponentType<{ cards: Card[] }>;
}
