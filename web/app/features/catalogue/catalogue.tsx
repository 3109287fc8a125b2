import { SearchX } from "lucide-react";
import { useState } from "react";
import { useRevalidator, useSearchParams } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Exercise, ListExercisesResponse } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { LEVELS, parseLevel } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { Notice } from "~/shared/ui/notice";
import { PageHeading } from "~/shared/ui/page-heading";
import { ExerciseRow } from "./exercise-row";
import { ALL_LEVELS, Filters } from "./filters";
import { catalogueTexts } from "./texts";

/** Drops capitals, umlaut dots and the asterisks around quoted German: "*Für*" becomes "fur". */
const foldForSearch = (text: string) =>
  text
    .normalize("NFD")
    .replace(/[\p{M}*]/gu, "")
    .toLowerCase();

/** Whether each word of the search occurs in the exercise's level, or in its texts in either language. */
function matchesSearch({ title, description, type, level }: Exercise, search: string): boolean {
  const texts = [title, description, type?.name].map((text) => `${text?.en} ${text?.de}`);
  const searchable = foldForSearch([...texts, Level[level]].join(" "));
  const words = foldForSearch(search).split(" ");
  return words.every((word) => searchable.includes(word));
}

interface Props {
  list: ListExercisesResponse;
  /** Unset for the grammar drills. */
  section?: "reading" | "listening" | "conversation";
}

export function Catalogue({ list: { exercises, types, learnerLevel }, section }: Props) {
  const t = useTexts(catalogueTexts);
  const { revalidate, state } = useRevalidator();
  const [query] = useSearchParams();
  const [search, setSearch] = useState("");
  // With no filter at all, the list opens at the learner's level, if that has any exercise.
  const isUnfiltered = ["level", "type", "topic"].every((name) => !query.has(name));
  const opensAtOwnLevel = isUnfiltered && !search && exercises.some(({ level }) => level === learnerLevel);
  const shownLevel = opensAtOwnLevel ? learnerLevel : parseLevel(query.get("level"));
  const atLevel = exercises.filter(({ level }) => !shownLevel || level === shownLevel);
  const matches = atLevel.filter((exercise) => matchesSearch(exercise, search));
  const levels = LEVELS.filter((level) => matches.some((exercise) => exercise.level === level));
  return (
    <div className="mx-auto max-w-3xl">
      <PageHeading title={t[section ?? "title"]}>{section ? t[`${section}Lead`] : t.lead}</PageHeading>
      <div className="mb-4 space-y-3">
        <Filters
          level={shownLevel ? Level[shownLevel].toLowerCase() : ALL_LEVELS}
          types={types}
          byTopic={!!section}
          onSearch={setSearch}
        />
        <p aria-live="polite" className={matches.length > 0 ? "sr-only" : "text-muted"}>
          {exercises.length > 0 && (matches.length > 0 ? t.found(matches.length) : t.noMatch)}
        </p>
      </div>
      {levels.map((level) => {
        const listed = matches.filter((exercise) => exercise.level === level);
        return (
          <section key={level} className="mb-8">
            <div className="mb-2 flex items-baseline justify-between gap-3">
              <h2 className="text-xl">{t.levelHeading(Level[level])}</h2>
              <p className="text-sm text-muted">{t.doneOf(listed.filter(({ done }) => done).length, listed.length)}</p>
            </div>
            <div className="card divide-y divide-line">
              {listed.map((exercise) => (
                <ExerciseRow key={exercise.id} exercise={exercise} namesType={section === "listening"} />
              ))}
            </div>
          </section>
        );
      })}
      {exercises.length === 0 && (
        <Notice icon={SearchX} heading="h2" title={t.empty} text={t.emptyText}>
          <Link to="/home" className="button button-primary">
            {t.backToHome}
          </Link>
          <button type="button" className="button button-secondary" disabled={state !== "idle"} onClick={revalidate}>
            {t.tryAgain}
          </button>
        </Notice>
      )}
    </div>
  );
}
