// What the preview of a list says beside its words.

import type { ListedWord, ListSheet, SkippedRow } from "~/gen/fallweise/exercises/v1/library_pb";
import { SkipReason } from "~/gen/fallweise/exercises/v1/library_pb";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { RichText } from "~/shared/ui/rich-text";
import { libraryTexts } from "./texts";

/** The lexicon's form for a noun that has no plural, such as „Milch“. */
const NO_PLURAL = "–";
/** A longer list of skipped rows starts collapsed. */
const MAX_ROWS_SHOWN_OPEN = 20;

/** The forms in which the list differs from the lexicon. */
export function Disagreements({ words }: { words: ListedWord[] }) {
  const t = useTexts(libraryTexts);
  const disagreements = words.flatMap((word) => word.disagreements);
  return (
    disagreements.length > 0 && (
      <div className="rounded-xl bg-caution-soft px-4 py-3 text-sm">
        <h3 className="text-base">{t.disagreements}</h3>
        <ul>
          {keyed(disagreements).map(([key, { listed, lexicon }]) => (
            <li key={key}>
              <RichText>
                {lexicon === NO_PLURAL ? t.noPlural(`*${listed}*`) : t.disagreement(`*${listed}*`, `*${lexicon}*`)}
              </RichText>
            </li>
          ))}
        </ul>
      </div>
    )
  );
}

export function SkippedRows({ rows, sheets }: { rows: SkippedRow[]; sheets: ListSheet[] }) {
  const t = useTexts(libraryTexts);
  const reasonText = (reason: SkipReason) => t[SkipReason[reason] as Exclude<keyof typeof SkipReason, "UNSPECIFIED">];
  const sheetName = (sheet: number) => sheets.length > 1 && (sheets[sheet]?.name || t.table(sheet + 1));
  return (
    rows.length > 0 && (
      <details open={rows.length <= MAX_ROWS_SHOWN_OPEN} className="rounded-xl bg-sunken px-4 py-3 text-sm">
        <summary className="font-serif text-base font-semibold">{t.leftOut(rows.length)}</summary>
        <ul>
          {keyed(rows).map(([key, { row, text, reason, sheet }]) => (
            <li key={key}>
              {[sheetName(sheet), t.row(row)].filter(Boolean).join(", ")}, <q>{text}</q>: {reasonText(reason)}
            </li>
          ))}
        </ul>
      </details>
    )
  );
}
