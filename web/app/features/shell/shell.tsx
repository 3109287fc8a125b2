import type { ReactNode } from "react";
import { useNavigation } from "react-router";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { Toasts } from "~/shared/ui/toasts";
import { Header } from "./header";
import { Sections } from "./places";
import { shellTexts } from "./texts";
import { useNewBuild } from "./use-new-build";
import { useSessionWatch } from "./use-session-watch";
import { useWaitingTurns } from "./use-waiting-turns";

const FOOTER_PAGES = ["about", "plans", "contact", "privacy", "terms"] as const;

export function Shell({ children }: { children: ReactNode }) {
  const t = useTexts(shellTexts);
  const loading = useNavigation().state !== "idle";
  useSessionWatch();
  useNewBuild();
  useWaitingTurns();
  return (
    <div className="flex min-h-dvh flex-col pb-(--tab-bar)">
      <a href="#content" className="button button-primary fixed top-2 left-2 z-50 not-focus:sr-only">
        {t.skip}
      </a>
      {loading && (
        <div
          role="progressbar"
          aria-label={t.loading}
          className="fixed inset-x-0 top-0 z-50 h-0.5 bg-primary motion-safe:animate-pulse"
        />
      )}
      <Header />
      <main id="content" tabIndex={-1} className="page flex-1 py-6 sm:py-10 in-round:py-0! short:py-2">
        <Sections />
        {children}
      </main>
      <footer className="mt-10 border-t border-line in-round:hidden">
        <div className="page flex flex-wrap items-center justify-between gap-x-8 gap-y-3 py-6 text-sm text-muted">
          <p>Fallweise · {t.tagline}</p>
          <nav aria-label={t.moreNavigation} className="flex flex-wrap gap-x-5 gap-y-1">
            {FOOTER_PAGES.map((page) => (
              <Link key={page} to={`/${page}`} className="py-1 hover:text-ink hover:underline">
                {t[page]}
              </Link>
            ))}
          </nav>
        </div>
      </footer>
      <Toasts />
    </div>
  );
}
