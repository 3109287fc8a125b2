import type { GetHomeResponse } from "~/gen/fallweise/bff/v1/home_pb";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { PageMeta } from "~/shared/ui/page-meta";
import { Dashboard } from "./dashboard";
import { Day } from "./day";
import { Plan } from "./plan";
import { homeTexts } from "./texts";
import { useLiveHome } from "./use-live-home";
import { Confusions, Mastery } from "./weak-spots";
import { Welcome } from "./welcome";
import { WritingProgressPanels } from "./writing-progress";

export function Home({ loaded }: { loaded: GetHomeResponse }) {
  const t = useTexts(homeTexts);
  const { home, channel } = useLiveHome(loaded);
  const { profile } = useRootData();
  const { summary, overview, writing } = home;
  const hasPractised = Boolean(summary?.allTime?.attempts || summary?.allTime?.exercisesStarted);
  const hasChosen = Boolean(overview?.preferences?.level || overview?.preferences?.aim);
  const isFirstVisit = overview && summary && !hasChosen && !hasPractised && overview.exercisesUsedToday === 0;
  const hasWeakSpots = summary && (summary.confusions.length > 0 || summary.mastery.length > 0);
  return (
    <div className={`mx-auto flex flex-col gap-5 ${isFirstVisit ? "max-w-xl" : "max-w-5xl"}`}>
      <PageMeta title={t.title} />
      <header>
        <h1 className="text-3xl sm:text-4xl">{t.greeting(profile?.firstName ?? "")}</h1>
        <p aria-live="polite" data-channel={channel} className="-mb-5 min-h-5 text-sm text-muted">
          {channel !== "joined" && t[channel]}
        </p>
      </header>
      {isFirstVisit ? (
        <Welcome />
      ) : (
        <div className="grid items-start gap-5 md:grid-cols-[3fr_2fr]">
          {overview ? (
            <Plan overview={overview} completedToday={summary?.today?.exercisesCompleted ?? 0} />
          ) : (
            <p className="card p-5 text-muted">{t.exercisesDown}</p>
          )}
          {(summary || overview) && <Day summary={summary} overview={overview} />}
        </div>
      )}
      {!summary && <p className="card p-5 text-muted">{t.statisticsDown}</p>}
      {hasWeakSpots && (
        <div className="grid items-start gap-5 md:grid-cols-2">
          <Confusions confusions={summary.confusions} />
          {summary.mastery.length > 0 && <Mastery cells={summary.mastery} />}
        </div>
      )}
      {summary && hasPractised && <Dashboard summary={summary} types={overview?.types ?? []} />}
      {summary && !hasPractised && !isFirstVisit && <p className="text-center text-sm text-muted">{t.noAnswers}</p>}
      {writing && writing.texts.length > 0 && <WritingProgressPanels progress={writing} />}
    </div>
  );
}
