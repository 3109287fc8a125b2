// Cuts a text at its findings, and applies their corrections. Spans count code points.

import type { Span } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import type { Finding } from "~/gen/fallweise/analyzer/v1/proofreading_pb";

export interface Stretch {
  start: number;
  end: number;
}

/** A piece of a text, and the finding that marks or has changed it. */
export interface Piece {
  text: string;
  finding?: Finding;
}

interface Cut extends Stretch {
  finding: Finding;
  /** Unset where the text stays as it is. */
  replacement?: string;
}

export function stretchOf(span: Span | undefined): Stretch {
  return { start: span?.start ?? 0, end: span?.end ?? 0 };
}

export function textAt(text: string, { start, end }: Stretch): string {
  return [...text].slice(start, end).join("");
}

export function wholeOf(text: string): Stretch {
  return { start: 0, end: [...text].length };
}

export function joined(pieces: Piece[]): string {
  return pieces.map(({ text }) => text).join("");
}

/** A finding without a correction says only where to look. */
export function isUnsure(finding: Finding): boolean {
  return finding.edits.length === 0;
}

/** The text as it was written. The piece of a finding is empty where something is missing. */
export function markedPieces(text: string, findings: Finding[], within = wholeOf(text)): Piece[] {
  return cut(text, findings.map(markOf), within);
}

/** The text with every correction made. A finding without one keeps its mark. */
export function correctedPieces(text: string, findings: Finding[], within = wholeOf(text)): Piece[] {
  const cutsOf = (finding: Finding): Cut[] =>
    isUnsure(finding)
      ? [markOf(finding)]
      : finding.edits.map((edit) => ({ ...stretchOf(edit.span), finding, replacement: edit.text }));
  return cut(text, findings.flatMap(cutsOf), within);
}

/** What a finding's correction changes, with the word before it where that alone would say nothing, as a comma does. */
export function changeOf(text: string, finding: Finding): { written: string; corrected: string } {
  const letters = [...text];
  const edits = finding.edits.map(({ span }) => stretchOf(span));
  const hasOnlyWords = edits.every((edit) => /\p{L}/u.test(textAt(text, edit)));
  const needsNeighbour = !hasOnlyWords || finding.edits.some((edit) => !/\p{L}/u.test(edit.text));
  let start = Math.min(...edits.map((edit) => edit.start));
  let end = Math.max(...edits.map((edit) => edit.end));
  if (needsNeighbour) {
    const before = letters.slice(0, start).join("");
    const after = letters.slice(end).join("");
    if (before.trim()) start -= [...(before.match(/\S+\s*$/u)?.[0] ?? "")].length;
    else end += [...(after.match(/^\s*\S+/u)?.[0] ?? "")].length;
  }
  const stretch = { start, end };
  return { written: textAt(text, stretch).trim(), corrected: joined(correctedPieces(text, [finding], stretch)).trim() };
}

function markOf(finding: Finding): Cut {
  return { ...stretchOf(finding.span), finding };
}

function cut(text: string, cuts: Cut[], within: Stretch): Piece[] {
  const letters = [...text];
  const between = (start: number, end: number) => letters.slice(start, end).join("");
  const pieces: Piece[] = [];
  let done = within.start;
  for (const { start, end, finding, replacement } of cuts.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < done || end > within.end) continue;
    pieces.push({ text: between(done, start) }, { text: replacement ?? between(start, end), finding });
    done = end;
  }
  pieces.push({ text: between(done, within.end) });
  return pieces.filter((piece) => piece.text || piece.finding);
}
