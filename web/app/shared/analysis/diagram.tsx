import { useMemo, useRef, useState } from "react";
import type { Phrase, Sentence } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { colourOf } from "../grammar/colours";
import { caseNames } from "../i18n/terms";
import { useTexts } from "../i18n/texts";
import { RichText } from "../ui/rich-text";
import { type Arrow, Arrows } from "./arrows";
import { LessonLink } from "./lesson-link";
import { covers, cutIntoPieces, type Owner, type Piece } from "./pieces";
import { analysisTexts } from "./texts";
import { type Description, useWording } from "./use-wording";

interface Props {
  letters: string[];
  sentence: Sentence;
  phrases: Phrase[];
}

/** One reading of a sentence, with the explanation of the part that is tapped or has the focus. */
export function Diagram({ letters, sentence, phrases }: Props) {
  const wording = useWording(letters);
  const [selected, setSelected] = useState<Owner>();
  const container = useRef<HTMLDivElement>(null);
  const pieces = useMemo(() => cutIntoPieces(letters, sentence, phrases), [letters, sentence, phrases]);
  const arrows = useMemo(() => arrowsOf(pieces, phrases, selected?.phrase), [pieces, phrases, selected]);
  const description = selected?.phrase ? wording.phrase(selected.phrase) : selected && wording.verb(selected.clause);
  const isSelected = (owner: Owner) =>
    selected !== undefined && selected.phrase === owner.phrase && selected.clause === owner.clause;
  return (
    <>
      <div ref={container} className="relative font-serif text-2xl">
        {pieces.map((piece) =>
          piece.owner ? (
            <MarkedPiece
              key={piece.start}
              piece={piece}
              owner={piece.owner}
              hasMistake={sentence.mistakes.some(({ head }) => covers(piece, head))}
              selected={isSelected(piece.owner)}
              onSelect={setSelected}
            />
          ) : (
            <span key={piece.start} lang="de" data-start={piece.start} className="leading-loose">
              {piece.text}
            </span>
          ),
        )}
        <Arrows within={container} arrows={arrows} />
      </div>
      <div aria-live="polite">{description && <Explanation description={description} />}</div>
    </>
  );
}

function arrowsOf(pieces: Piece[], phrases: Phrase[], selected?: Phrase): Arrow[] {
  return phrases.flatMap((phrase) => {
    const from = pieces.find((piece) => covers(piece, phrase.governor));
    const to = pieces.find((piece) => covers(piece, phrase.head));
    return from && to
      ? [{ from: from.start, to: to.start, colour: colourOf(phrase), selected: phrase === selected }]
      : [];
  });
}

interface MarkedPieceProps {
  piece: Piece;
  owner: Owner;
  hasMistake: boolean;
  selected: boolean;
  onSelect(owner: Owner): void;
}

function MarkedPiece({ piece, owner, hasMistake, selected, onSelect }: MarkedPieceProps) {
  const t = useTexts(analysisTexts);
  const cases = useTexts(caseNames);
  const { phrase } = owner;
  const guessed = phrase ? phrase.guessed : owner.clause.verb?.guessed;
  // Of a phrase in several pieces, only the one with its head is labelled.
  const phraseLabels = phrase && covers(piece, phrase.head) ? [t.roles[phrase.role], cases[phrase.case]] : [];
  const labels = phrase ? phraseLabels : [t.parts[owner.part.kind]];
  const plainUnderline = guessed ? "border-dotted" : "";
  const underline = hasMistake
    ? "border-transparent underline decoration-danger decoration-wavy underline-offset-4"
    : plainUnderline;
  return (
    <button
      type="button"
      data-start={piece.start}
      aria-pressed={selected}
      className={`mt-7 inline-flex max-w-full flex-col items-center rounded-md px-1 pb-1 hover:bg-sunken aria-pressed:bg-sunken ${colourOf(phrase)}`}
      onClick={() => onSelect(owner)}
      onFocus={() => onSelect(owner)}
    >
      <span
        lang="de"
        className={`max-w-full ${phrase ? `border-b-2 ${underline}` : "border-b-2 border-transparent font-semibold"}`}
      >
        {piece.text}
      </span>{" "}
      {labels.map((label, index) => (
        <span
          key={label}
          className={`font-sans text-xs leading-tight ${phrase ? "" : "text-muted"} ${index === 0 ? "mt-1 font-semibold" : ""}`}
        >
          {label}
          {guessed && index === 0 && "?"}{" "}
        </span>
      ))}
    </button>
  );
}

function Explanation({ description: { words, role, form, why, guessed, ruleId } }: { description: Description }) {
  const t = useTexts(analysisTexts);
  return (
    <div className="mt-3 space-y-1 rounded-xl bg-sunken px-4 py-3">
      <p>
        <span lang="de" className="font-serif text-lg font-semibold">
          {words}
        </span>{" "}
        <span className="text-sm text-muted">{[role, form].filter(Boolean).join(" · ")}</span>
      </p>
      <p>
        <RichText>{why}</RichText>
      </p>
      {guessed && <p className="text-sm text-caution">{t.guess}</p>}
      {ruleId && <LessonLink key={ruleId} ruleId={ruleId} />}
    </div>
  );
}
