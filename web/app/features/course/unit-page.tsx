import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Card } from "~/gen/fallweise/exercises/v1/card_pb";
import { type Unit, UnitState } from "~/gen/fallweise/exercises/v1/course_pb";
import { stepAddress, withQuery } from "~/shared/addresses";
import { RuleCard } from "~/shared/cards/rule-card";
import { rulesOf, WordList, wordsOf } from "~/shared/cards/taught";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { PageMeta } from "~/shared/ui/page-meta";
import { RichText } from "~/shared/ui/rich-text";
import { TopicArt } from "~/shared/ui/topic-art";
import { StepList } from "./step-list";
import { courseTexts } from "./texts";

interface Props {
  unit: Unit;
  cards: Card[];
  currentUnit?: Unit;
}

export function UnitPage({ unit, cards, currentUnit }: Props) {
  const t = useTexts(courseTexts);
  const serviceText = useServiceText();
  const here = `/course/${unit.id}`;
  const checkId = unit.steps.at(-1)?.exerciseId ?? "";
  const isAhead = unit.state === UnitState.AHEAD;
  const canTestOut = isAhead || (unit.state === UnitState.CURRENT && unit.nextStepId !== checkId);
  return (
    <div className="mx-auto max-w-2xl space-y-6">
      <PageMeta title={serviceText(unit.goal)} />
      <Link to={`/course?level=${Level[unit.level].toLowerCase()}`} className="link inline-block py-1 text-sm">
        {t.back}
      </Link>
      <header className="flex items-center gap-4">
        <div className="min-w-0 flex-1 space-y-1">
          <p className="eyebrow text-primary">
            {Level[unit.level]} · {t.unit(unit.number)}
          </p>
          <h1 className="text-3xl sm:text-4xl">{serviceText(unit.goal)}</h1>
          <p className="text-muted">
            <RichText>{serviceText(unit.grammar)}</RichText>
          </p>
        </div>
        <TopicArt topic={unit.topic} className="w-24 sm:w-40" />
      </header>
      {canTestOut && (
        <div className="space-y-3 rounded-2xl bg-primary-soft p-5">
          <p>
            {isAhead && `${t.ahead} `}
            {t.testOutText}
          </p>
          <div className="flex flex-wrap gap-2">
            <Link to={withQuery(stepAddress(checkId), { from: here })} className="button button-secondary">
              {t.testOut}
            </Link>
            {isAhead && currentUnit && (
              <Link to={`/course/${currentUnit.id}`} className="button button-quiet">
                {t.toCurrent(currentUnit.number)}
              </Link>
            )}
          </div>
        </div>
      )}
      <div className="card p-2">
        <StepList unit={unit} from={here} />
      </div>
      <section className="space-y-3">
        <h2 className="text-2xl">{t.words}</h2>
        <WordList words={wordsOf(cards)} />
      </section>
      <section className="space-y-8">
        <h2 className="eyebrow mb-3 font-sans">{t.rules}</h2>
        {keyed(rulesOf(cards)).map(([key, rule]) => (
          <RuleCard key={key} rule={rule} heading="h3" />
        ))}
      </section>
    </div>
  );
}
