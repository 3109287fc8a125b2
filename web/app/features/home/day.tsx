import { Check, Flame } from "lucide-react";
import type { Overview } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import type { Summary } from "~/gen/fallweise/statistics/v1/statistics_pb";
import { Link } from "~/shared/i18n/link";
import { formatTag, useLocale } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { Ring } from "~/shared/ui/ring";
import { homeTexts } from "./texts";

const DAYS_SHOWN = 7;

/** The streak, the daily goal, and what is left of the plan's limit. Each part is left out while its service is down. */
export function Day({ summary, overview }: { summary?: Summary; overview?: Overview }) {
  const t = useTexts(homeTexts);
  const goal = overview?.preferences?.dailyGoal;
  const done = summary && (summary.today?.exercisesCompleted ?? 0);
  const limit = overview?.dailyExercises;
  const isReached = done !== undefined && goal !== undefined && done >= goal;
  return (
    <section aria-label={t.today} className="card min-w-0 divide-y divide-line">
      {summary && <Streak summary={summary} />}
      {goal !== undefined && (
        <div className="flex items-center gap-4 p-5">
          <Ring share={Math.min(1, (done ?? 0) / goal)} className="size-12 font-semibold text-primary">
            {isReached ? <Check aria-hidden size={22} /> : <span aria-hidden>{done}</span>}
          </Ring>
          <div className="min-w-0">
            <h2 className="flex flex-wrap items-center gap-2 font-sans tracking-normal">
              {t.goal}
              {isReached && <span className="badge">{t.goalReached}</span>}
            </h2>
            <p className="text-sm text-muted">{done === undefined ? t.goalUnknown(goal) : t.goalText(done, goal)}</p>
          </div>
        </div>
      )}
      {overview && limit !== undefined && (
        <p className="flex flex-wrap justify-between gap-x-3 px-5 py-3 text-sm text-muted">
          <span>
            {t.allowance}: {t.used(Math.min(overview.exercisesUsedToday, limit), limit)}
          </span>
          <Link to="/plans" className="link">
            {t.seePlans}
          </Link>
        </p>
      )}
    </section>
  );
}

function Streak({ summary: { streakDays, streakKeptToday, days } }: { summary: Summary }) {
  const t = useTexts(homeTexts);
  const languageTag = formatTag(useLocale());
  const weekday = (date: string, form: "narrow" | "long") =>
    new Date(date).toLocaleDateString(languageTag, { weekday: form, timeZone: "UTC" });
  return (
    <div className="space-y-3 p-5">
      <div className="flex items-center gap-4">
        <span className={`disc size-12 ${streakKeptToday ? "bg-caution-soft text-caution" : "bg-sunken text-muted"}`}>
          <Flame aria-hidden size={24} />
        </span>
        <div className="min-w-0">
          <h2 className="font-sans tracking-normal">
            {streakDays > 0 ? `${t.streak}: ${t.days(streakDays)}` : t.noStreak}
          </h2>
          <p className="text-sm text-muted">{streakKeptToday ? t.streakSafe : t.streakOpen}</p>
        </div>
      </div>
      <ol className="flex justify-between">
        {days.slice(-DAYS_SHOWN).map(({ date, totals }) => {
          const hasPractised = Boolean(totals?.attempts || totals?.exercisesCompleted);
          return (
            <li
              key={date}
              className={`disc size-8 text-xs ${hasPractised ? "bg-primary text-on-primary" : "bg-sunken text-muted"}`}
            >
              <span aria-hidden>{hasPractised ? <Check size={16} /> : weekday(date, "narrow")}</span>
              <span className="sr-only">{t.onDay(weekday(date, "long"), hasPractised)}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
