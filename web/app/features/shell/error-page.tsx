import { useEffect } from "react";
import { isRouteErrorResponse, useLocation } from "react-router";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { PageMeta } from "~/shared/ui/page-meta";
import { shellTexts } from "./texts";

const RETRY_MS = 3000;

/** Browsers report a request that found no connection as a TypeError, each in words of its own. */
function isLostConnection(error: unknown): boolean {
  return error instanceof TypeError && /fetch|network|load failed/i.test(error.message);
}

export function ErrorPage({ error }: { error: unknown }) {
  return isLostConnection(error) ? <Offline /> : <Failed error={error} />;
}

function Offline() {
  const t = useTexts(shellTexts);
  useEffect(() => {
    const reloadIfReachable = () =>
      fetch("/healthz").then(
        ({ ok }) => ok && window.location.reload(),
        () => undefined,
      );
    const timer = setInterval(reloadIfReachable, RETRY_MS);
    window.addEventListener("online", reloadIfReachable);
    return () => {
      clearInterval(timer);
      window.removeEventListener("online", reloadIfReachable);
    };
  }, []);
  return (
    <section role="status" className="mx-auto max-w-xl py-10 text-center sm:py-20">
      <PageMeta title={t.offline} />
      <h1 className="text-3xl">{t.offline}</h1>
      <p className="mt-3 text-muted">{t.offlineText}</p>
    </section>
  );
}

function Failed({ error }: { error: unknown }) {
  const t = useTexts(shellTexts);
  const { pathname, search } = useLocation();
  const { profile } = useRootData();
  const status = isRouteErrorResponse(error) ? error.status : 500;
  const wordingByStatus: Record<number, { title: string; text: string }> = {
    404: { title: t.notFound, text: t.notFoundAt(pathname) },
    503: { title: t.unavailable, text: t.unavailableText },
  };
  const { title, text } = wordingByStatus[status] ?? { title: t.serverError, text: t.serverErrorText };
  return (
    <section className="mx-auto max-w-xl py-10 text-center sm:py-20">
      <PageMeta title={title} />
      <p className="font-serif text-7xl font-semibold text-primary">{status}</p>
      <h1 className="mt-3 text-3xl">{title}</h1>
      <p className="mt-3 text-muted">{text}</p>
      <div className="mt-8 flex flex-wrap justify-center gap-3">
        <Link to={profile ? "/home" : "/"} className="button button-primary">
          {t.backToHome}
        </Link>
        {status !== 404 && (
          <a href={pathname + search} className="button button-secondary">
            {t.tryAgain}
          </a>
        )}
      </div>
    </section>
  );
}
