// Cuts an analysed sentence into the stretches of text that its diagram draws.

import {
  type Clause,
  type Phrase,
  Role,
  type Sentence,
  type Span,
  type Verb_Part,
} from "~/gen/fallweise/analyzer/v1/analysis_pb";

/** What a piece of a sentence belongs to. */
export type Owner = { phrase: Phrase; clause?: undefined } | { clause: Clause; part: Verb_Part; phrase?: undefined };

/** Marks the letters of one piece. A preposition's is an empty object: a piece of its own, with no owner. */
type Claim = Owner | object;

export interface Piece {
  start: number;
  end: number;
  text: string;
  owner?: Owner;
}

/** `letters` are the text's code points, which spans count. */
export function textOf(letters: string[], span: Span | undefined): string {
  return letters.slice(span?.start, span?.end).join("");
}

/** Whether the span starts within the piece. */
export function covers(piece: Pick<Piece, "start" | "end">, span: Span | undefined): boolean {
  return span !== undefined && piece.start <= span.start && span.start < piece.end;
}

/** Cuts a sentence into pieces that do not overlap. A preposition gets its own, so that an arrow can leave it. */
export function cutIntoPieces(letters: string[], sentence: Sentence, phrases: Phrase[]): Piece[] {
  const { start: sentenceStart = 0, end: sentenceEnd = 0 } = sentence.span ?? {};
  // One for each letter. A later claim replaces an earlier one.
  const claims = new Array<Claim | undefined>(sentenceEnd - sentenceStart).fill(undefined);
  const claimSpan = (span: Span | undefined, claim: Claim) =>
    span && claims.fill(claim, span.start - sentenceStart, span.end - sentenceStart);
  const lengthOf = ({ span }: Phrase) => (span?.end ?? 0) - (span?.start ?? 0);

  // The longest first, so that a phrase inside another takes its own words.
  const longestFirst = phrases.toSorted((a, b) => lengthOf(b) - lengthOf(a));
  for (const phrase of longestFirst) claimSpan(phrase.span, { phrase });
  for (const { role, governor } of phrases) {
    const hasPreposition = role === Role.PREPOSITIONAL_OBJECT || role === Role.PREPOSITIONAL_PHRASE;
    if (hasPreposition) claimSpan(governor, {});
  }
  for (const clause of sentence.clauses) {
    for (const part of clause.verb?.parts ?? []) claimSpan(part.span, { clause, part });
  }

  // Each run of letters with the same claim is a piece.
  const pieces: Piece[] = [];
  let start = 0;
  for (let end = 1; start < claims.length; end++) {
    const claim = claims[start];
    if (end < claims.length && claims[end] === claim) continue;
    const isOwner = claim && ("phrase" in claim || "clause" in claim);
    const owner = isOwner ? (claim as Owner) : undefined;
    pieces.push(...splitOffSpaces(letters, sentenceStart + start, sentenceStart + end, owner));
    start = end;
  }
  return pieces;
}

/** Spaces at the edge of a marked piece become plain pieces, where a line may break. */
function splitOffSpaces(letters: string[], start: number, end: number, owner?: Owner): Piece[] {
  let wordsStart = start;
  let wordsEnd = end;
  while (owner && wordsStart < wordsEnd && !letters[wordsStart]?.trim()) wordsStart++;
  while (owner && wordsStart < wordsEnd && !letters[wordsEnd - 1]?.trim()) wordsEnd--;
  const piece = (from: number, to: number, pieceOwner?: Owner): Piece => ({
    start: from,
    end: to,
    text: letters.slice(from, to).join(""),
    owner: pieceOwner,
  });
  const pieces = [piece(start, wordsStart), piece(wordsStart, wordsEnd, owner), piece(wordsEnd, end)];
  return pieces.filter(({ text }) => text);
}
