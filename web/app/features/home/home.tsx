import type { GetHomeResponse } from "~/gen/fallweise/bff/v1/home_pb";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { Link } from "~/shared/i18n/link";
import { useTexts } from "~/shared/i18n/texts";
import { useRootData } from "~/shared/root-data";
import { PageMeta } from "~/shared/ui/page-meta";
import { Allowance, DailyGoal, NextExercise, PathStep, PlacementOffer, ReviewCard } from "./cards";
import { Dashboard } from "./dashboard";
import { homeTexts } from "./texts";
import { useLiveHome } from "./use-live-home";
import { WritingProgressPanels } from "./writing-progress";

export function Home({ loaded }: { loaded: GetHomeResponse }) {
  const t = useTexts(homeTexts);
  const { home, channel } = useLiveHome(loaded);
  const { profile } = useRootData();
  const { summary, overview, writing } = home;
  return (
    <div className="mx-auto flex max-w-4xl flex-col gap-5">
      <PageMeta title={t.title} />
      <header>
        <h1 className="text-3xl sm:text-4xl">{t.greeting(profile?.firstName ?? "")}</h1>
        <p aria-live="polite" data-channel={channel} className="-mb-3 min-h-5 text-sm text-muted">
          {channel !== "joined" && t[channel]}
        </p>
      </header>
      {overview?.preferences?.level === Level.UNSPECIFIED && <PlacementOffer />}
      {overview ? (
        <div className="grid gap-5 md:grid-cols-[3fr_2fr]">
          <div className="flex min-w-0 flex-col gap-5">
            {overview.next && <NextExercise next={overview.next} />}
            {overview.pathStep && <PathStep step={overview.pathStep} level={overview.preferences?.level || Level.A1} />}
          </div>
          <div className="flex flex-col gap-5">
            <ReviewCard due={overview.dueCount} />
            {overview.preferences && (
              <DailyGoal
                goal={overview.preferences.dailyGoal}
                done={summary && (summary.today?.exercisesCompleted ?? 0)}
              />
            )}
            <Allowance overview={overview} />
          </div>
        </div>
      ) : (
        <p className="card p-5 text-muted">{t.exercisesDown}</p>
      )}
      {summary ? (
        <Dashboard summary={summary} types={overview?.types ?? []} />
      ) : (
        <p className="card p-5 text-muted">{t.statisticsDown}</p>
      )}
      {writing && <WritingProgressPanels progress={writing} />}
      <Link to="/grammar" className="link self-center py-2">
        {t.browse}
      </Link>
    </div>
  );
}
