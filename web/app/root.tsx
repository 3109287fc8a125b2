import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?url";
import serif from "@fontsource-variable/source-serif-4/files/source-serif-4-latin-wght-normal.woff2?url";
import { type ReactNode, use } from "react";
import { Links, Outlet, redirect, Scripts, ScrollRestoration } from "react-router";
import { ErrorPage } from "~/features/shell/error-page";
import { Shell } from "~/features/shell/shell";
import { Role } from "~/gen/fallweise/common/v1/access_pb";
import { withQuery } from "~/shared/addresses";
import { redirectWithin } from "~/shared/api/load.server";
import { readCookie } from "~/shared/cookies";
import { localeOf, localise, useLocale } from "~/shared/i18n/locale";
import { Nonce } from "~/shared/nonce";
import { type RootData, useRootData } from "~/shared/root-data";
import { isInMaintenance } from "~/shared/site.server";
import { findViewer, pageAddress, publicOrigin, viewerContext } from "~/shared/viewer.server";
import type { Route } from "./+types/root";
import "./styles.css";

/** If identity takes longer, a public page is served without the learner's name. */
const VIEWER_TIMEOUT_MS = 1000;
const CRAWLER_FILES = /^\/(sitemap\.xml|robots\.txt)/;
/** The login is among them, since an admin must be able to log in to end the maintenance. */
const OPEN_IN_MAINTENANCE = /^\/(maintenance|login)\b/;

export const links: Route.LinksFunction = () => [
  { rel: "icon", href: "/favicon.svg", type: "image/svg+xml" },
  { rel: "manifest", href: "/manifest.webmanifest" },
  { rel: "apple-touch-icon", href: "/icon-192.png" },
  ...[inter, serif].map((href) => ({ rel: "preload", href, as: "font", crossOrigin: "anonymous" as const })),
];

export const middleware: Route.MiddlewareFunction[] = [
  async ({ request, context }) => {
    const address = pageAddress(request);
    if (CRAWLER_FILES.test(address)) return;
    const prefersGerman = readCookie(request, "locale") === "de";
    if (prefersGerman && localeOf(address) === "en") throw redirect(localise(address, "de"));
    const [viewer, maintenance] = await Promise.all([findViewer(request, VIEWER_TIMEOUT_MS), isInMaintenance(request)]);
    const englishAddress = localise(address, "en");
    const skipsMaintenance = viewer.profile?.role === Role.ADMIN || OPEN_IN_MAINTENANCE.test(englishAddress);
    if (maintenance && !skipsMaintenance) {
      throw redirectWithin(request, withQuery("/maintenance", { next: englishAddress }));
    }
    context.set(viewerContext, viewer);
  },
];

export function loader({ request, context }: Route.LoaderArgs): RootData {
  const viewer = context.get(viewerContext);
  return {
    ...viewer,
    dark: readCookie(request, "theme") === "dark",
    typing: readCookie(request, "mode") === "input",
    origin: publicOrigin(request),
    admin: viewer.profile?.role === Role.ADMIN,
    build: process.env.FALLWEISE_BUILD,
  };
}

export function Layout({ children }: { children: ReactNode }) {
  const nonce = use(Nonce);
  const locale = useLocale();
  const { dark } = useRootData();
  return (
    <html lang={locale} className={dark ? "dark" : undefined}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content" />
        <meta name="theme-color" content="#15733a" />
        <Links nonce="" />
      </head>
      <body>
        <Shell>{children}</Shell>
        <ScrollRestoration nonce={nonce} />
        <Scripts nonce={nonce} />
      </body>
    </html>
  );
}

export default function Root() {
  return <Outlet />;
}

export function ErrorBoundary({ error }: Route.ErrorBoundaryProps) {
  return <ErrorPage error={error} />;
}
