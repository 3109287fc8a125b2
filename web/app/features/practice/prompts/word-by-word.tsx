import type { Comparison } from "~/gen/fallweise/exercises/v1/question_pb";
import { Difference } from "~/gen/fallweise/exercises/v1/question_pb";
import { usePercent } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { promptTexts } from "./texts";

const NAMES = {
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

export function WordByWord({ comparison: { pieces, score } }: { comparison: Comparison }) {
  const t = useTexts(promptTexts);
  const percent = usePercent();
  return (
    <div className="space-y-2">
      <p className="text-sm text-muted">{t.matched(percent(score))}</p>
      <ol aria-label={t.comparison} className="flex flex-wrap items-start gap-x-1.5 gap-y-2">
        {keyed(pieces).map(([key, { difference, expected, typed, commaExpected, commaTyped }]) => {
          const name = NAMES[difference];
          const comma = commaExpected !== commaTyped && typed && (commaExpected ? t.commaMissing : t.commaExtra);
          const colour = name && name !== "capital" ? "bg-danger-soft text-danger" : "bg-caution-soft text-caution";
          return (
            <li
              key={key}
              className={`max-w-full rounded-lg py-0.5 text-center ${name || comma ? `px-2 ${colour}` : ""}`}
            >
              <span lang="de" className="block font-serif text-lg">
                {name ? <s>{typed}</s> : typed}
                {commaTyped && ","}
                {name && <strong className="text-ink"> {expected || (typed ? "" : "…")}</strong>}
              </span>
              <span className="block text-xs">{[name && t[name], comma].filter(Boolean).join(", ")}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
