import type { Finding } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import { useTexts } from "../i18n/texts";
import { keyed } from "../keyed";
import { isUnsure, type Piece } from "./pieces";
import { proofreadingTexts } from "./texts";

interface Props {
  pieces: Piece[];
  /** The pieces have their corrections made. */
  isCorrected?: boolean;
  /** Makes each mark a button. */
  onChoose?(finding: Finding): void;
  chosen?: Finding;
  className?: string;
}

/** A text with its findings marked, as with a highlighter. Coloured letters are kept for the cases and genders. */
export function MarkedText({ pieces, isCorrected, onChoose, chosen, className = "text-lg" }: Props) {
  const t = useTexts(proofreadingTexts);

  function marked(text: string, finding: Finding) {
    if (isCorrected && !isUnsure(finding)) return <ins className="mark mark-corrected">{text}</ins>;
    const look = `mark ${isUnsure(finding) ? "mark-unsure" : "mark-mistake"} ${finding === chosen ? "mark-chosen" : ""}`;
    const content = text || <span role="img" aria-label={t.missing} className="mark-gap" />;
    if (!onChoose) return <mark className={look}>{content}</mark>;
    return (
      <button
        type="button"
        className={`${look} text-left`}
        aria-pressed={finding === chosen}
        onClick={() => onChoose(finding)}
      >
        {content}
      </button>
    );
  }

  return (
    <p lang="de" className={`font-serif leading-relaxed whitespace-pre-wrap ${className}`}>
      {keyed(pieces).map(([key, { text, finding }]) => (
        <span key={key}>{finding ? marked(text, finding) : text}</span>
      ))}
    </p>
  );
}
