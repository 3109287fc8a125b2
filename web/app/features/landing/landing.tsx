import type { ReactNode } from "react";
import { Link } from "~/shared/i18n/link";
import { useRootData } from "~/shared/root-data";
import { PageMeta } from "~/shared/ui/page-meta";
import { RichText } from "~/shared/ui/rich-text";
import type { landingTexts } from "./texts.server";

/** The key of each audience's texts, with its picture and the page that it begins on. */
const AUDIENCES = [
  { name: "beginners", art: "food", forVisitor: "/create", forLearner: "/course" },
  { name: "candidates", art: "study", forVisitor: "/create?next=/placement", forLearner: "/placement" },
  { name: "teachers", art: "work", forVisitor: "/lessons", forLearner: "/lessons" },
] as const;

interface Props {
  texts: typeof landingTexts.en;
  demo: ReactNode;
  analyzer: ReactNode;
}

export function Landing({ texts: t, demo, analyzer }: Props) {
  const { profile } = useRootData();
  const [before, dative, between, accusative, after] = t.headline.split("*");
  const startLink = (
    <Link to={profile ? "/home" : "/create"} className="button button-primary px-6 text-lg">
      {profile ? t.carryOn : t.start}
    </Link>
  );
  return (
    <>
      <PageMeta title={t.title} />
      <div className="grid items-start gap-10 py-2 md:grid-cols-2 md:gap-14 md:py-10">
        <section className="md:pt-10">
          <h1 className="text-4xl leading-[1.1] sm:text-6xl">
            {before}
            <span lang="de" className="text-dative">
              {dative}
            </span>
            {between}
            <span lang="de" className="text-accusative">
              {accusative}
            </span>
            {after}
          </h1>
          <p className="mt-5 text-lg leading-relaxed text-muted">{t.lead}</p>
          <div className="mt-7 flex flex-wrap gap-3">
            {startLink}
            {!profile && (
              <Link to="/login" className="button button-secondary px-6 text-lg">
                {t.logIn}
              </Link>
            )}
          </div>
          <p className="mt-4 text-sm text-muted">{t.note}</p>
        </section>
        <section className="min-w-0">
          <h2 className="eyebrow mb-3 font-sans">{t.demo}</h2>
          {demo ?? <p className="card p-7 text-muted">{t.demoDown}</p>}
        </section>
      </div>

      <section className="mt-14">
        <h2 className="mb-6 text-3xl">{t.audiencesTitle}</h2>
        <div className="grid gap-4 md:grid-cols-3">
          {AUDIENCES.map(({ name, art, forVisitor, forLearner }) => {
            const { who, title, points, link } = t.audiences[name];
            return (
              <div key={name} className="card flex flex-col items-start gap-2 p-6">
                <img src={`/topics/${art}.svg`} alt="" width={160} height={100} loading="lazy" className="mb-2 w-32" />
                <p className="eyebrow text-primary">{who}</p>
                <h3 className="text-2xl">{title}</h3>
                <ul className="flex-1 list-disc space-y-1.5 pl-5 text-muted marker:text-primary">
                  {points.map((point) => (
                    <li key={point}>
                      <RichText>{point}</RichText>
                    </li>
                  ))}
                </ul>
                <Link to={profile ? forLearner : forVisitor} className="button button-secondary mt-3">
                  {link}
                </Link>
              </div>
            );
          })}
        </div>
      </section>

      <section className="mt-14">
        <h2 className="text-3xl">{t.analyzerTitle}</h2>
        <p className="mt-2 mb-6 text-muted sm:text-lg">{t.analyzerLead}</p>
        {analyzer}
      </section>

      <section className="mt-14">
        <h2 className="mb-6 text-3xl">{t.featuresTitle}</h2>
        <div className="grid gap-x-10 gap-y-6 md:grid-cols-3">
          {Object.values(t.features).map(({ title, text }) => (
            <div key={title} className="border-l-2 border-primary pl-4">
              <h3 className="text-xl">{title}</h3>
              <p className="mt-1 text-muted">
                <RichText>{text}</RichText>
              </p>
            </div>
          ))}
        </div>
      </section>

      <section className="mt-14 flex flex-col items-center gap-5 rounded-2xl bg-primary-soft px-6 py-12 text-center">
        <h2 className="text-3xl">{t.closing}</h2>
        {startLink}
      </section>
    </>
  );
}
