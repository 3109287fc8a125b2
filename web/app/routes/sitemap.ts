import { localise } from "~/shared/i18n/locale";
import { publicOrigin } from "~/shared/viewer.server";
import type { Route } from "./+types/sitemap";

const PAGES = ["/", "/about", "/analyzer", "/plans", "/contact", "/privacy", "/terms", "/login", "/create"];
const LOCALES = ["en", "de"] as const;

export function loader({ request }: Route.LoaderArgs) {
  const origin = publicOrigin(request);
  const entries = PAGES.flatMap((page) => {
    const alternates = LOCALES.map(
      (locale) => `<xhtml:link rel="alternate" hreflang="${locale}" href="${origin}${localise(page, locale)}"/>`,
    );
    return LOCALES.map((locale) => `<url><loc>${origin}${localise(page, locale)}</loc>${alternates.join("")}</url>`);
  });
  const namespaces = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml"';
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset ${namespaces}>\n${entries.join("\n")}\n</urlset>\n`;
  return new Response(xml, { headers: { "Content-Type": "application/xml" } });
}
