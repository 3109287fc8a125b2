// The words and rules among some cards, to read again.

import type { Card, Card_Rule, Card_Word } from "~/gen/fallweise/exercises/v1/card_pb";
import { keyed } from "../keyed";
import { RuleCard } from "./rule-card";
import { WordLine } from "./word-line";

export const wordsOf = (cards: Card[]): Card_Word[] =>
  cards.flatMap(({ kind }) => (kind.case === "word" ? [kind.value] : []));

export const rulesOf = (cards: Card[]): Card_Rule[] =>
  cards.flatMap(({ kind }) => (kind.case === "rule" ? [kind.value] : []));

export function WordList({ words }: { words: Card_Word[] }) {
  return (
    words.length > 0 && (
      <ul className="card divide-y divide-line">
        {keyed(words).map(([key, word]) => (
          <WordLine key={key} german={word.german} meaning={word.meaning} gender={word.gender} />
        ))}
      </ul>
    )
  );
}

export function Taught({ cards }: { cards: Card[] }) {
  return (
    <>
      <WordList words={wordsOf(cards)} />
      {keyed(rulesOf(cards)).map(([key, rule]) => (
        <RuleCard key={key} rule={rule} heading="h3" />
      ))}
    </>
  );
}
