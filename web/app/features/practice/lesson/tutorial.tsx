import { GraduationCap } from "lucide-react";
import type { Exercise, Lesson } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { exerciseAddress, withQuery } from "~/shared/addresses";
import { ExerciseLabel } from "~/shared/grammar/exercise-label";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { useFrom, useNext } from "~/shared/return-paths";
import { useRootData } from "~/shared/root-data";
import { Notice } from "~/shared/ui/notice";
import { PageHeading } from "~/shared/ui/page-heading";
import { RichText } from "~/shared/ui/rich-text";
import { LessonSections } from "./lesson-sections";
import { lessonTexts } from "./texts";
import { Trial } from "./trial";

export function Tutorial({ exercise, lesson }: { exercise: Exercise; lesson: Lesson }) {
  const t = useTexts(lessonTexts);
  const serviceText = useServiceText();
  const from = useFrom();
  const next = useNext();
  const { profile } = useRootData();
  const guidedAddress = withQuery(`/grammar/${exercise.id}/tutorial/questions`, { from, next });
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
      <LessonSections
        lesson={lesson}
        heading="h2"
        trial={(question, section) => <Trial key={exercise.id} exerciseId={exercise.id} {...{ question, section }} />}
      />
      <Notice icon={GraduationCap} heading="h2" title={t.tryIt} text={profile ? t.tryItText : t.signUpText}>
        <Link
          to={profile ? guidedAddress : withQuery("/create", { next: guidedAddress })}
          className="button button-primary"
        >
          {profile ? t.guided : t.signUp}
        </Link>
        {profile && !exercise.locked && (
          <Link to={next ?? withQuery(exerciseAddress(exercise.id), { from })} className="button button-secondary">
            {t.skipAhead}
          </Link>
        )}
      </Notice>
    </article>
  );
}
