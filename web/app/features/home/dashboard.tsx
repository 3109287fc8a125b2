import type { ExerciseType } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import type { Summary } from "~/gen/fallweise/statistics/v1/statistics_pb";
import { usePercent } from "~/shared/i18n/formats";
import { formatTag, useLocale } from "~/shared/i18n/locale";
import { useSay, useTexts } from "~/shared/i18n/texts";
import { Panel } from "~/shared/ui/panel";
import { Chart } from "./chart";
import { Figures } from "./figures";
import { homeTexts } from "./texts";
import { Confusions, Mastery } from "./weak-spots";

export function Dashboard({ summary, types }: { summary: Summary; types: ExerciseType[] }) {
  const t = useTexts(homeTexts);
  const say = useSay();
  const tag = formatTag(useLocale());
  const percent = usePercent();
  const nameOf = (id: string) => say(types.find((type) => type.id === id)?.name) || (id === "library" ? t.library : id);
  const { allTime, breakdown, days } = summary;
  const number = (value = 0, options?: Intl.NumberFormatOptions) => value.toLocaleString(tag, options);
  const minutes = Math.round((allTime?.secondsSpent ?? 0) / 60);
  const figures = [
    [t.totalExercises, number(allTime?.exercisesStarted)],
    [t.completedAll, number(allTime?.exercisesCompleted)],
    [t.completion, percent(summary.completion)],
    [t.totalAttempts, number(allTime?.attempts)],
    [t.correctAttempts, number(allTime?.correctAttempts)],
    [t.timeSpent, t.duration(Math.floor(minutes / 60), minutes % 60)],
    [t.mostPracticed, breakdown[0] ? nameOf(breakdown[0].typeId) : "–"],
    [t.weeklyAverage, t.perDay(number(summary.weeklyAverage, { maximumFractionDigits: 1 }))],
    [t.vsYesterday, number(summary.changeSinceYesterday, { signDisplay: "exceptZero" })],
  ];
  const dateOf = (date: string) =>
    new Date(date).toLocaleDateString(tag, { day: "numeric", month: "short", timeZone: "UTC" });
  return (
    <>
      <Figures summary={summary} />
      <Panel title={t.statistics}>
        <dl className="grid grid-cols-2 gap-4 sm:grid-cols-3">
          {figures.map(([name, value]) => (
            <div key={name} className="min-w-0">
              <dt className="text-sm text-muted">{name}</dt>
              <dd className="font-serif text-xl font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      </Panel>
      <div className="grid gap-5 md:grid-cols-2">
        <Chart
          title={t.last30}
          lead={t.exercisesPerDay}
          headings={[t.date, t.completedAll]}
          rows={days.map((day) => [dateOf(day.date), day.totals?.exercisesCompleted ?? 0])}
          upright
        />
        <Chart
          title={t.breakdown}
          lead={t.attemptsByType}
          headings={[t.type, t.attempts]}
          rows={breakdown.map((row) => [nameOf(row.typeId), row.totals?.attempts ?? 0])}
        />
        <Mastery cells={summary.mastery} />
        <Confusions confusions={summary.confusions} />
      </div>
    </>
  );
}
