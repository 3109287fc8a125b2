import { GraduationCap } from "lucide-react";
import type { Exercise, Lesson } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { exerciseAddress, withQuery } from "~/shared/addresses";
import { ExerciseLabel } from "~/shared/grammar/exercise-label";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { useFrom, useNext } from "~/shared/return-paths";
import { Notice } from "~/shared/ui/notice";
import { PageHeading } from "~/shared/ui/page-heading";
import { RichText } from "~/shared/ui/rich-text";
import { LessonSections } from "./lesson-sections";
import { lessonTexts } from "./texts";

export function Tutorial({ exercise, lesson }: { exercise: Exercise; lesson: Lesson }) {
  const t = useTexts(lessonTexts);
  const serviceText = useServiceText();
  const from = useFrom();
  const next = useNext();
  return (
    <article className="mx-auto max-w-2xl space-y-2">
      {from && (
        <Link to={from} className="link inline-block py-1 text-sm">
          {t.back}
        </Link>
      )}
      <ExerciseLabel exercise={exercise} />
      <PageHeading title={serviceText(exercise.title).replaceAll("*", "")}>
        <RichText>{serviceText(exercise.description)}</RichText>
      </PageHeading>
      <LessonSections lesson={lesson} heading="h2" />
      <Notice icon={GraduationCap} heading="h2" title={t.tryIt} text={t.tryItText}>
        <Link
          to={withQuery(`/grammar/${exercise.id}/tutorial/questions`, { from, next })}
          className="button button-primary"
        >
          {t.guided}
        </Link>
        {!exercise.locked && (
          <Link to={next ?? withQuery(exerciseAddress(exercise.id), { from })} className="button button-secondary">
            {t.skipAhead}
          </Link>
        )}
      </Notice>
    </article>
  );
}
