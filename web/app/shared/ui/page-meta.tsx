import { useLocation } from "react-router";
import { formatTag, localise, useLocale } from "../i18n/locale";
import { defineTexts, useTexts } from "../i18n/texts";
import { useRootData } from "../root-data";

const texts = defineTexts(
  { description: "Scenario-based language learning" },
  { description: "Sprachen lernen mit Szenen aus dem Alltag" },
);

/** The page's title and meta tags, which React moves into the head. */
export function PageMeta({ title, description: ownDescription }: { title: string; description?: string }) {
  const usual = useTexts(texts);
  const description = ownDescription ?? usual.description;
  const { origin = "" } = useRootData();
  const { pathname } = useLocation();
  const locale = useLocale();
  const fullTitle = `Fallweise · ${title}`;
  return (
    <>
      <title>{fullTitle}</title>
      <meta name="description" content={description} />
      <link rel="canonical" href={origin + pathname} />
      <link rel="alternate" hrefLang="en" href={origin + localise(pathname, "en")} />
      <link rel="alternate" hrefLang="de" href={origin + localise(pathname, "de")} />
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content="Fallweise" />
      <meta property="og:title" content={fullTitle} />
      <meta property="og:description" content={description} />
      <meta property="og:url" content={origin + pathname} />
      <meta property="og:locale" content={formatTag(locale).replace("-", "_")} />
      <meta property="og:image" content={`${origin}/social.png`} />
      <meta name="twitter:card" content="summary_large_image" />
    </>
  );
}
