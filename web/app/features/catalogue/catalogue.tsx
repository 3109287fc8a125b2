import { SearchX } from "lucide-react";
import { useState } from "react";
import { useRevalidator } from "react-router";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Exercise, ListExercisesResponse } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { LEVELS } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { Notice } from "~/shared/ui/notice";
import { PageHeading } from "~/shared/ui/page-heading";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { ExerciseCard } from "./exercise-card";
import { Filters } from "./filters";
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

export function Catalogue({ list: { exercises, types }, section }: Props) {
  const t = useTexts(catalogueTexts);
  const { revalidate, state } = useRevalidator();
  const [search, setSearch] = useState("");
  const hydrated = useHydrated();
  const matches = exercises.filter((exercise) => matchesSearch(exercise, search));
  const levels = LEVELS.filter((level) => matches.some((exercise) => exercise.level === level));
  return (
    <>
      <PageHeading title={t[section ?? "title"]}>{section ? t[`${section}Lead`] : t.lead}</PageHeading>
      <div className="mb-6 space-y-3">
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          disabled={!hydrated}
          className="control max-w-md"
          onChange={(event) => setSearch(event.target.value)}
        />
        <Filters types={types} byTopic={!!section} />
        <p aria-live="polite" className="text-sm text-muted">
          {exercises.length > 0 && (matches.length > 0 ? t.found(matches.length) : t.noMatch)}
        </p>
      </div>
      {levels.map((level) => (
        <section key={level} className="mb-10">
          <h2 className="mb-4 text-2xl">{t.levelHeading(Level[level])}</h2>
          <div className="grid gap-4 sm:grid-cols-2 md:grid-cols-3">
            {matches
              .filter((exercise) => exercise.level === level)
              .map((exercise) => (
                <ExerciseCard key={exercise.id} exercise={exercise} />
              ))}
          </div>
        </section>
      ))}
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
    </>
  );
}
