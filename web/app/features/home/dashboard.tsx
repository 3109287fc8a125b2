import type { ExerciseType } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import type { Summary } from "~/gen/fallweise/statistics/v1/statistics_pb";
import { usePercent } from "~/shared/i18n/formats";
import { formatTag, useLocale } from "~/shared/i18n/locale";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { Panel } from "~/shared/ui/panel";
import { Chart } from "./chart";
import { homeTexts } from "./texts";

export function Dashboard({ summary, types }: { summary: Summary; types: ExerciseType[] }) {
  const t = useTexts(homeTexts);
  const serviceText = useServiceText();
  const languageTag = formatTag(useLocale());
  const percent = usePercent();
  function typeName(id: string): string {
    const listed = types.find((type) => type.id === id);
    const own: Record<string, string> = { library: t.library, "saved-words": t.words };
    return serviceText(listed?.name) || own[id] || id;
  }
  const { allTime, breakdown, days } = summary;
  const formatNumber = (value = 0, options?: Intl.NumberFormatOptions) => value.toLocaleString(languageTag, options);
  const minutes = Math.round((allTime?.secondsSpent ?? 0) / 60);
  const figures = [
    [t.accuracy, percent(summary.accuracy)],
    [t.today, t.answers(summary.today?.attempts ?? 0)],
    [t.totalExercises, formatNumber(allTime?.exercisesStarted)],
    [t.completedAll, formatNumber(allTime?.exercisesCompleted)],
    [t.completion, percent(summary.completion)],
    [t.totalAttempts, formatNumber(allTime?.attempts)],
    [t.correctAttempts, formatNumber(allTime?.correctAttempts)],
    [t.timeSpent, t.duration(Math.floor(minutes / 60), minutes % 60)],
    [t.mostPracticed, breakdown[0] ? typeName(breakdown[0].typeId) : "–"],
    [t.weeklyAverage, t.perDay(formatNumber(summary.weeklyAverage, { maximumFractionDigits: 1 }))],
    [t.vsYesterday, formatNumber(summary.changeSinceYesterday, { signDisplay: "exceptZero" })],
  ];
  const formatDay = (date: string) =>
    new Date(date).toLocaleDateString(languageTag, { day: "numeric", month: "short", timeZone: "UTC" });
  return (
    <>
      <Panel title={t.statistics}>
        <dl className="grid grid-cols-2 gap-4 sm:grid-cols-3 md:grid-cols-4">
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
          rows={days.map((day) => ({ label: formatDay(day.date), value: day.totals?.exercisesCompleted ?? 0 }))}
          upright
        />
        <Chart
          title={t.breakdown}
          lead={t.attemptsByType}
          headings={[t.type, t.attempts]}
          rows={breakdown.map((row) => ({ label: typeName(row.typeId), value: row.totals?.attempts ?? 0 }))}
        />
      </div>
    </>
  );
}
