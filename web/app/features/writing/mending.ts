// What becomes of a finding when the learner rewrites its sentence.

import type { Finding } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import type { Feedback, Writing } from "~/gen/fallweise/exercises/v1/writing_pb";
import {
  correctedPieces,
  isUnsure,
  joined,
  type Stretch,
  stretchOf,
  textAt,
  wholeOf,
} from "~/shared/proofreading/pieces";

export type MendOutcome =
  /** `asProposed` if the learner has written our correction, and not another version in which we find nothing. */
  | { kind: "mended"; asProposed: boolean }
  /** The finding that now stands in its place. */
  | { kind: "still-wrong"; finding: Finding }
  /** The learner has mended another finding of the sentence, and left this one as it was. */
  | { kind: "untouched"; finding: Finding }
  /** Only the rules have read the new sentence, and their silence proves nothing. */
  | { kind: "unknown" };

export function findingsOf(feedback: Feedback | undefined): Finding[] {
  return feedback?.proofreading?.findings ?? [];
}

export function undismissed(writing: Writing, feedback: Feedback | undefined): Finding[] {
  return findingsOf(feedback).filter(({ id }) => !writing.dismissedFindingIds.includes(id));
}

export function sentenceOf({ proofreading }: Feedback, finding: Finding): Stretch {
  const { start } = stretchOf(finding.span);
  return stretchOf(proofreading?.sentences.findLast((sentence) => sentence.start <= start));
}

export function withSentence(text: string, { start, end }: Stretch, sentence: string): string {
  return textAt(text, { start: 0, end: start }) + sentence + textAt(text, { ...wholeOf(text), start: end });
}

/** `after` is the feedback on the text in which `sentence` has replaced the finding's own. */
export function outcomeOf(before: Feedback, finding: Finding, sentence: string, after: Feedback): MendOutcome {
  const old = sentenceOf(before, finding);
  const rewritten = { start: old.start, end: old.start + [...sentence].length };
  const earlier = findingsIn(before, old).map((one) => signatureOf(before, one));
  // Each of the sentence's other findings may stand once more. What is left over is this one, or came of the try.
  earlier.splice(earlier.indexOf(signatureOf(before, finding)), 1);
  const leftOver = findingsIn(after, rewritten).filter((one) => {
    // Of two findings that look alike, only the words around them tell which is left.
    if (surroundingsOf(after, one) === surroundingsOf(before, finding)) return true;
    const position = earlier.indexOf(signatureOf(after, one));
    if (position >= 0) earlier.splice(position, 1);
    return position < 0;
  });
  const same = leftOver.find((one) => signatureOf(after, one) === signatureOf(before, finding));
  const asProposed = !same && !isUnsure(finding) && hasCorrectionInPlace(sentence, before, finding);
  if (asProposed) return { kind: "mended", asProposed };
  const hasMendedAnother = leftOver.length === 1 && earlier.length > 0;
  if (same && hasMendedAnother) return { kind: "untouched", finding: same };
  const standing = same ?? leftOver[0];
  if (standing) return { kind: "still-wrong", finding: standing };
  return after.proofreading?.limitation ? { kind: "unknown" } : { kind: "mended", asProposed };
}

function findingsIn(feedback: Feedback, { start, end }: Stretch): Finding[] {
  return findingsOf(feedback).filter(({ span }) => span && start <= span.start && span.end <= end);
}

/** Unlike a finding's id, this outlasts a change of the word next to it. */
function signatureOf({ text }: Feedback, finding: Finding): string {
  return `${finding.kindId} ${textAt(text, stretchOf(finding.span))}`;
}

/** The signature between the words next to it. */
function surroundingsOf(feedback: Feedback, finding: Finding): string {
  const { text } = feedback;
  const { start, end } = stretchOf(finding.span);
  const previous = wordsOf(textAt(text, { start: 0, end: start })).at(-1);
  const next = wordsOf(textAt(text, { ...wholeOf(text), start: end })).at(0);
  return [previous, signatureOf(feedback, finding), next].join(" ");
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+|\S/gu) ?? [];
}

/** Whether our correction stands between the same two words as the finding did. Elsewhere it would prove nothing. */
function hasCorrectionInPlace(sentence: string, before: Feedback, finding: Finding): boolean {
  const pieces = correctedPieces(before.text, [finding], sentenceOf(before, finding));
  const first = pieces.findIndex((piece) => piece.finding);
  const last = pieces.findLastIndex((piece) => piece.finding);
  const wanted = [
    ...wordsOf(joined(pieces.slice(0, first))).slice(-1),
    ...wordsOf(joined(pieces.slice(first, last + 1))),
    ...wordsOf(joined(pieces.slice(last + 1))).slice(0, 1),
  ];
  return ` ${wordsOf(sentence).join(" ")} `.includes(` ${wanted.join(" ")} `);
}
