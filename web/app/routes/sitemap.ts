import { DictionaryService } from "~/gen/fallweise/analyzer/v1/dictionary_pb";
import { PublicLessonService } from "~/gen/fallweise/exercises/v1/public_lesson_pb";
import { wordAddress } from "~/shared/addresses";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import { localise } from "~/shared/i18n/locale";
import { publicOrigin } from "~/shared/viewer.server";
import type { Route } from "./+types/sitemap";

const PAGES = [
  "/",
  "/about",
  "/lessons",
  "/words",
  "/analyzer",
  "/plans",
  "/contact",
  "/privacy",
  "/terms",
  "/login",
  "/create",
];
const LOCALES = ["en", "de"] as const;

export async function loader({ request }: Route.LoaderArgs) {
  const origin = publicOrigin(request);
  const [{ exercises }, { words }] = await Promise.all([
    load(request, serverClient(PublicLessonService, request).listLessons({})),
    load(request, serverClient(DictionaryService, request).listWords({})),
  ]);
  const pages = [...PAGES, ...exercises.map(({ id }) => `/grammar/${id}/tutorial`), ...words.map(wordAddress)];
  const entries = pages.flatMap((page) => {
    const alternates = LOCALES.map(
      (locale) => `<xhtml:link rel="alternate" hreflang="${locale}" href="${origin}${localise(page, locale)}"/>`,
    );
    return LOCALES.map((locale) => `<url><loc>${origin}${localise(page, locale)}</loc>${alternates.join("")}</url>`);
  });
  const namespaces = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml"';
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset ${namespaces}>\n${entries.join("\n")}\n</urlset>\n`;
  return new Response(xml, { headers: { "Content-Type": "application/xml" } });
}
