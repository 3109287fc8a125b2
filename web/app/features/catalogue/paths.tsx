// The list of topics, and the path of exercises through one topic.

import { Check } from "lucide-react";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Path } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { addressOf, LEVEL_CHOICES, topicAddress, withQuery } from "~/shared/addresses";
import { ExerciseLabel } from "~/shared/grammar/exercise-label";
import { usePercent } from "~/shared/i18n/formats";
import { Link } from "~/shared/i18n/link";
import { topicNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { ChoiceLinks } from "~/shared/ui/choice-links";
import { Meter } from "~/shared/ui/meter";
import { PageHeading } from "~/shared/ui/page-heading";
import { RichText } from "~/shared/ui/rich-text";
import { TopicArt } from "~/shared/ui/topic-art";
import { catalogueTexts } from "./texts";

function LevelChoice({ level }: { level: Level }) {
  const t = useTexts(catalogueTexts);
  return (
    <div className="mb-6">
      <ChoiceLinks name="level" label={t.level} choices={LEVEL_CHOICES} fallback={Level[level].toLowerCase()} />
    </div>
  );
}

function PathProgress({ path: { steps } }: { path: Path }) {
  const t = useTexts(catalogueTexts);
  const doneCount = steps.filter((step) => step.done).length;
  const label = t.stepsDone(doneCount, steps.length);
  return (
    <div className="space-y-1 text-sm text-muted">
      <Meter value={doneCount} max={steps.length} label={label} />
      <p>{label}</p>
    </div>
  );
}

export function Topics({ level, paths }: { level: Level; paths: Path[] }) {
  const t = useTexts(catalogueTexts);
  return (
    <>
      <PageHeading title={t.topics}>{t.topicsLead}</PageHeading>
      <LevelChoice level={level} />
      <PathGrid level={level} paths={paths} />
    </>
  );
}

export function PathGrid({ level, paths }: { level: Level; paths: Path[] }) {
  const names = useTexts(topicNames);
  const serviceText = useServiceText();
  return (
    <ul className="grid gap-3 sm:grid-cols-2 sm:gap-4">
      {paths.map((path) => (
        <li key={path.topic} className="card relative flex min-w-0 items-center gap-4 p-4 hover:border-primary">
          <TopicArt topic={path.topic} className="w-20 md:w-32" />
          <div className="min-w-0 flex-1 space-y-2">
            <h2 className="text-lg leading-snug md:text-xl">
              <Link to={topicAddress(path.topic, level)} className="covering">
                <span className="eyebrow block font-sans">{names[path.topic]}</span> {serviceText(path.goal)}
              </Link>
            </h2>
            <PathProgress path={path} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function TopicPath({ level, path }: { level: Level; path: Path }) {
  const t = useTexts(catalogueTexts);
  const serviceText = useServiceText();
  const percent = usePercent();
  const names = useTexts(topicNames);
  const nextStep = path.steps.find((step) => !step.done);
  return (
    <div className="mx-auto max-w-2xl">
      <Link to="/topics" className="link text-sm">
        {t.allTopics}
      </Link>
      <div className="flex items-start justify-between gap-4">
        <PageHeading title={names[path.topic]}>
          <strong className="block font-semibold text-ink">{serviceText(path.goal)}</strong>
          {t.pathLead}
        </PageHeading>
        <TopicArt topic={path.topic} className="w-28 sm:w-40" />
      </div>
      <LevelChoice level={level} />
      <PathProgress path={path} />
      <ol className="mt-4 space-y-3">
        {keyed(path.steps).map(([index, step]) => (
          <li
            key={step.id}
            className={`card relative flex items-center gap-3 p-4 hover:border-primary ${step === nextStep ? "border-primary" : ""}`}
          >
            <span
              className={`grid size-9 shrink-0 place-items-center rounded-full font-semibold ${step.done ? "bg-primary text-on-primary" : "bg-sunken"}`}
            >
              {step.done ? <Check role="img" aria-label={t.done} size={18} /> : index + 1}
            </span>
            <div className="min-w-0 flex-1">
              <h2 className="text-lg">
                <Link
                  to={withQuery(addressOf(step), { from: topicAddress(path.topic, level) })}
                  className="after:absolute after:inset-0"
                >
                  <RichText>{serviceText(step.title)}</RichText>
                </Link>
              </h2>
              <ExerciseLabel exercise={step} />
            </div>
            {step.attempts > 0 && <span className="text-sm text-muted">{percent(step.progressPercent / 100)}</span>}
            {step === nextStep && <span className="badge">{t.next}</span>}
          </li>
        ))}
      </ol>
    </div>
  );
}
