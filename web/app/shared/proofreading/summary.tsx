import { Info } from "lucide-react";
import type { Finding, Limitation, Proofreading } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import { useServiceText, useTexts } from "../i18n/texts";
import { isUnsure, textAt } from "./pieces";
import { proofreadingTexts } from "./texts";

const QUOTED_LETTERS = 30;

/** "3 mistakes and 1 place to check". */
export function useFindingCount(): (findings: Finding[]) => string {
  const t = useTexts(proofreadingTexts);
  return (findings) => {
    const unsure = findings.filter(isUnsure).length;
    return t.count(findings.length - unsure, unsure);
  };
}

/** The most frequent kind comes first. */
export function KindCounts({ findings }: { findings: Finding[] }) {
  const t = useTexts(proofreadingTexts);
  const serviceText = useServiceText();
  const counts = new Map<string, number>();
  for (const finding of findings) {
    const name = serviceText(finding.kindName);
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  if (counts.size === 0) return null;
  return (
    <ul aria-label={t.byKind} className="flex flex-wrap gap-1.5">
      {[...counts]
        .toSorted(([, one], [, other]) => other - one)
        .map(([name, count]) => (
          <li key={name} className="chip">
            {name} <strong>{count}</strong>
          </li>
        ))}
    </ul>
  );
}

interface NoteProps {
  text: string;
  proofreading: Proofreading;
  limitation: Limitation;
}

/** Says what has not been checked, where the model has not read all of a text. */
export function LimitationNote({ text, proofreading, limitation: { reason, start, withoutSpelling } }: NoteProps) {
  const t = useTexts(proofreadingTexts);
  const isPartial = start > (proofreading.sentences[0]?.start ?? 0);
  const extent = isPartial ? t.onlyRulesFrom(textAt(text, { start, end: start + QUOTED_LETTERS })) : t.onlyRules;
  return (
    <p role="note" className="flex gap-2 rounded-lg bg-sunken px-3 py-2 text-sm">
      <Info aria-hidden size={18} className="mt-0.5 shrink-0" />
      <span>
        <strong>{t.reasons[reason] ?? t.reasons[0]}</strong> {extent} {t.notChecked} {withoutSpelling && t.noSpelling}
      </span>
    </p>
  );
}
