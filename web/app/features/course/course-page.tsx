import { Check, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { type Unit, UnitState } from "~/gen/fallweise/exercises/v1/course_pb";
import { LEVEL_CHOICES } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { ChoiceLinks } from "~/shared/ui/choice-links";
import { Meter } from "~/shared/ui/meter";
import { PageHeading } from "~/shared/ui/page-heading";
import { RichText } from "~/shared/ui/rich-text";
import { TopicArt } from "~/shared/ui/topic-art";
import { StepList } from "./step-list";
import { courseTexts } from "./texts";

interface Props {
  level: Level;
  /** Those of the level. There are none from B1. */
  units: Unit[];
  /** The level's topic paths, shown where it has no units. */
  paths: ReactNode;
}

export function CoursePage({ level, units, paths }: Props) {
  const t = useTexts(courseTexts);
  const hasUnits = units.length > 0;
  const current = units.find((unit) => unit.state === UnitState.CURRENT);
  const doneCount = units.filter((unit) => unit.state === UnitState.DONE).length;
  const progress = t.unitsDone(doneCount, units.length);
  const levelName = Level[level].toLowerCase();
  return (
    <>
      <PageHeading title={t.title}>{hasUnits ? t.lead : t.pathsLead}</PageHeading>
      <div className="mb-6">
        <ChoiceLinks name="level" label={t.level} choices={LEVEL_CHOICES} fallback={levelName} />
      </div>
      {hasUnits ? (
        <div className={`grid items-start gap-8 ${current ? "md:grid-cols-2" : "max-w-2xl"}`}>
          {current && <CurrentUnit unit={current} />}
          <section className="min-w-0 space-y-3">
            <h2 className="text-xl">{progress}</h2>
            <Meter value={doneCount} max={units.length} label={progress} />
            <ol className="card divide-y divide-line">
              {units.map((unit) => (
                <UnitRow key={unit.id} unit={unit} />
              ))}
            </ol>
            <p className="flex flex-col items-start gap-3 pt-2 text-sm">
              <Link to="/placement" className="link">
                {t.placement}
              </Link>
              <Link to={`/topics?level=${levelName}`} className="link">
                {t.paths}
              </Link>
            </p>
          </section>
        </div>
      ) : (
        paths
      )}
    </>
  );
}

function CurrentUnit({ unit }: { unit: Unit }) {
  const t = useTexts(courseTexts);
  const serviceText = useServiceText();
  return (
    <section className="card min-w-0 p-2 shadow-sm md:sticky md:top-4">
      <div className="flex items-center gap-3 px-3 pt-3 pb-4">
        <div className="min-w-0 flex-1">
          <p className="eyebrow text-primary">{t.unit(unit.number)}</p>
          <h2 className="text-2xl sm:text-3xl">{serviceText(unit.goal)}</h2>
        </div>
        <TopicArt topic={unit.topic} className="w-24 sm:w-36" />
      </div>
      <StepList unit={unit} />
      <Link to={`/course/${unit.id}`} className="button button-quiet mt-1 w-full">
        {t.overview}
      </Link>
    </section>
  );
}

const NUMBER_LOOKS: Record<UnitState, string> = {
  [UnitState.UNSPECIFIED]: "",
  [UnitState.DONE]: "bg-primary text-on-primary",
  [UnitState.SKIPPED]: "bg-primary-soft text-primary",
  [UnitState.CURRENT]: "text-primary ring-2 ring-primary",
  [UnitState.AHEAD]: "bg-sunken text-muted",
};

function UnitRow({ unit }: { unit: Unit }) {
  const t = useTexts(courseTexts);
  const serviceText = useServiceText();
  return (
    <li className="row" aria-current={unit.state === UnitState.CURRENT ? "step" : undefined}>
      <span className={`disc ${NUMBER_LOOKS[unit.state]}`}>
        {unit.state === UnitState.DONE ? <Check role="img" aria-label={t.done} size={20} /> : unit.number}
      </span>
      <div className="min-w-0 flex-1">
        <Link to={`/course/${unit.id}`} className="covering font-semibold">
          {serviceText(unit.goal)}
        </Link>
        <p className="text-sm text-muted">
          {unit.state === UnitState.SKIPPED && `${t.skipped} · `}
          <RichText>{serviceText(unit.grammar)}</RichText>
        </p>
      </div>
      <ChevronRight aria-hidden size={18} className="shrink-0 text-muted" />
    </li>
  );
}
