import { Check } from "lucide-react";
import type { Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import { rulesOf, WordList, wordsOf } from "~/shared/cards/taught";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { HearButton } from "~/shared/speech/hear";
import { RichText } from "~/shared/ui/rich-text";
import { SolvedSentence, sentenceText } from "../question/solved-sentence";
import { hasMistake } from "./missed-step";
import { summaryTexts } from "./texts";

/** The words and rules that a round taught, or else the sentences that the learner solved. */
export function Gains({ round }: { round: Round }) {
  const t = useTexts(summaryTexts);
  const serviceText = useServiceText();
  const cards = round.steps.flatMap(({ question }) => question?.cards ?? []);
  const words = wordsOf(cards);
  const rules = rulesOf(cards);
  const solved = round.steps.flatMap((step) => (hasMistake(step) ? [] : (step.verdicts.at(-1)?.solution ?? [])));
  if (words.length > 0) {
    return (
      <section>
        <h2 className="mb-3 text-xl">{t.newWords(words.length)}</h2>
        <WordList words={words} />
      </section>
    );
  }
  if (rules.length > 0) {
    return (
      <section>
        <h2 className="mb-3 text-xl">{t.newRules}</h2>
        <ul className="card divide-y divide-line">
          {keyed(rules).map(([key, rule]) => (
            <li key={key} className="row">
              <Check aria-hidden size={18} className="shrink-0 text-primary" />
              <p>
                <RichText>{serviceText(rule.title)}</RichText>
              </p>
            </li>
          ))}
        </ul>
      </section>
    );
  }
  // An answer on a text says little without its question.
  if (solved.length === 0 || round.passage) return null;
  return (
    <section>
      <h2 className="mb-3 text-xl">{t.gotRight(solved.length)}</h2>
      <ul className="card divide-y divide-line">
        {keyed(solved).map(([key, solution]) => (
          <li key={key} className="flex items-center gap-1 py-1.5 pr-4 pl-1.5 font-serif text-lg">
            <HearButton text={sentenceText(solution)} />
            <p className="min-w-0">
              <SolvedSentence solution={solution} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}
