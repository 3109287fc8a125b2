import { Keyboard, LayoutGrid, Lightbulb, MessagesSquare, RefreshCw, ScanSearch } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { PageMeta } from "~/shared/ui/page-meta";
import { RichText } from "~/shared/ui/rich-text";
import { landingTexts } from "./texts";

/** The key of each feature's texts, with its icon. */
const FEATURES = [
  ["causes", ScanSearch],
  ["hints", Lightbulb],
  ["review", RefreshCw],
  ["types", LayoutGrid],
  ["topics", MessagesSquare],
  ["typing", Keyboard],
] as const;

export function Landing({ demo, analyzer }: { demo: ReactNode; analyzer: ReactNode }) {
  const t = useTexts(landingTexts);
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
        <h2 className="text-3xl">{t.analyzerTitle}</h2>
        <p className="mt-2 mb-6 text-muted sm:text-lg">{t.analyzerLead}</p>
        {analyzer}
      </section>

      <section className="mt-14">
        <h2 className="mb-6 text-3xl">{t.featuresTitle}</h2>
        <div className="grid gap-4 sm:grid-cols-2 md:grid-cols-3">
          {FEATURES.map(([name, Icon]) => (
            <div key={name} className="card p-6">
              <Icon aria-hidden size={24} className="text-primary" />
              <h3 className="mt-3 text-xl">{t.features[name].title}</h3>
              <p className="mt-1 text-muted">
                <RichText>{t.features[name].text}</RichText>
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
