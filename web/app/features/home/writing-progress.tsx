import { useState } from "react";
import type { WritingProgress, WritingProgress_Rule } from "~/gen/fallweise/exercises/v1/writing_pb";
import { withQuery } from "~/shared/addresses";
import { Select } from "~/shared/forms/select";
import { useDate } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { formatTag, useLocale } from "~/shared/i18n/locale";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { Panel } from "~/shared/ui/panel";
import { Chart } from "./chart";
import { homeTexts } from "./texts";

const MAX_RULES_LISTED = 5;
const ALL_RULES = -1;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
/** Rounded to one decimal place. */
const perHundred = (mistakes: number, words: number) => Math.round((1000 * mistakes) / Math.max(1, words)) / 10;

/** Mistakes per 100 words in the first try of each text, for all rules or for one. */
export function WritingProgressPanels({ progress: { texts, rules } }: { progress: WritingProgress }) {
  const t = useTexts(homeTexts);
  const serviceText = useServiceText();
  const formatDate = useDate();
  const languageTag = formatTag(useLocale());
  const [chosen, setChosen] = useState(ALL_RULES);
  const shownRules = chosen === ALL_RULES ? rules : rules.slice(chosen, chosen + 1);
  const rows = texts.map(({ checkTime, wordCount }, index) => ({
    label: formatDate(checkTime),
    value: perHundred(sum(shownRules.map(({ mistakes }) => mistakes[index] ?? 0)), wordCount),
  }));
  const allWords = sum(texts.map(({ wordCount }) => wordCount));
  const lessonOf = (rule: WritingProgress_Rule) => serviceText(rule.exerciseTitle).replaceAll("*", "");
  const nameOf = (rule: WritingProgress_Rule) =>
    [serviceText(rule.kindName), lessonOf(rule)].filter(Boolean).join(": ");
  return (
    <div className="grid gap-5 md:grid-cols-2">
      <Chart title={t.writing} lead={t.perHundredWords} headings={[t.date, t.mistakesPerHundred]} rows={rows} upright>
        <Select
          name="rule"
          label={t.rule}
          value={chosen}
          choices={[[ALL_RULES, t.allRules], ...rules.map((rule, index): [number, string] => [index, nameOf(rule)])]}
          onChange={(event) => setChosen(Number(event.target.value))}
        />
      </Chart>
      <Panel title={t.frequentMistakes} lead={rules.length > 0 ? t.inLastTexts(texts.length) : t.noMistakesInTexts}>
        <ul className="divide-y divide-line">
          {keyed(rules.slice(0, MAX_RULES_LISTED)).map(([key, rule]) => (
            <li key={key} className="flex items-center justify-between gap-4 py-2">
              <div className="min-w-0">
                <p className="font-medium">{serviceText(rule.kindName)}</p>
                {rule.exerciseId && (
                  <Link
                    to={withQuery(`/grammar/${rule.exerciseId}/tutorial`, { from: "/home" })}
                    className="link text-sm"
                  >
                    {lessonOf(rule)}
                  </Link>
                )}
              </div>
              <p className="font-serif text-xl font-semibold">
                {perHundred(sum(rule.mistakes), allWords).toLocaleString(languageTag)}
              </p>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}
