import type { Comparison } from "~/gen/fallweise/exercises/v1/question_pb";
import { Difference } from "~/gen/fallweise/exercises/v1/question_pb";
import { usePercent } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { promptTexts } from "./texts";

const TEXT_KEYS = {
  [Difference.UNSPECIFIED]: undefined,
  [Difference.NONE]: undefined,
  [Difference.CAPITAL]: "capital",
  [Difference.ENDING]: "ending",
  [Difference.SPELLING]: "spelling",
  [Difference.MISHEARD]: "misheard",
  [Difference.MISSING]: "missing",
  [Difference.EXTRA]: "extra",
  [Difference.SPLIT]: "split",
  [Difference.JOINED]: "joined",
} as const;

/** Compares a typed dictation with what was said, and names each word's mistake. */
export function WordByWord({ comparison: { pieces, score } }: { comparison: Comparison }) {
  const t = useTexts(promptTexts);
  const percent = usePercent();
  return (
    <div className="space-y-2">
      <p className="text-sm text-muted">{t.matched(percent(score))}</p>
      <ol aria-label={t.comparison} className="flex flex-wrap items-start gap-x-1.5 gap-y-2">
        {keyed(pieces).map(([key, { difference, expected, typed, commaExpected, commaTyped }]) => {
          const mistake = TEXT_KEYS[difference];
          const commaNote = commaExpected !== commaTyped && typed && (commaExpected ? t.commaMissing : t.commaExtra);
          const costsPoints = mistake && mistake !== "capital";
          const colour = costsPoints ? "bg-danger-soft text-danger" : "bg-caution-soft text-caution";
          return (
            <li
              key={key}
              className={`max-w-full rounded-lg py-0.5 text-center ${mistake || commaNote ? `px-2 ${colour}` : ""}`}
            >
              <span lang="de" className="block font-serif text-lg">
                {mistake ? <s>{typed}</s> : typed}
                {commaTyped && ","}
                {mistake && <strong className="text-ink"> {expected || (typed ? "" : "…")}</strong>}
              </span>
              <span className="block text-xs">{[mistake && t[mistake], commaNote].filter(Boolean).join(", ")}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
