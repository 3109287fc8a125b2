import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { LEVELS, withQuery } from "~/shared/addresses";
import { Link } from "~/shared/i18n/link";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { PageHeading } from "~/shared/ui/page-heading";
import { RichText } from "~/shared/ui/rich-text";
import { catalogueTexts } from "./texts";

export function LessonIndex({ exercises }: { exercises: Exercise[] }) {
  const t = useTexts(catalogueTexts);
  const serviceText = useServiceText();
  return (
    <>
      <PageHeading title={t.lessons}>{t.lessonsLead}</PageHeading>
      <div className="gap-6 md:columns-3">
        {LEVELS.map((level) => (
          <section key={level} className="mb-6 break-inside-avoid">
            <h2 className="mb-2 text-xl">{t.levelHeading(Level[level])}</h2>
            <ul className="card divide-y divide-line">
              {exercises
                .filter((exercise) => exercise.level === level)
                .map(({ id, title }) => (
                  <li key={id} className="row py-2.5">
                    <Link to={withQuery(`/grammar/${id}/tutorial`, { from: "/lessons" })} className="covering">
                      <RichText>{serviceText(title)}</RichText>
                    </Link>
                  </li>
                ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
