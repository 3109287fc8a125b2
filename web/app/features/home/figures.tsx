import { CalendarCheck, Flame, type LucideIcon, Target } from "lucide-react";
import type { Summary } from "~/gen/fallweise/statistics/v1/statistics_pb";
import { usePercent } from "~/shared/i18n/formats";
import { useTexts } from "~/shared/i18n/texts";
import { homeTexts } from "./texts";

export function Figures({ summary }: { summary: Summary }) {
  const t = useTexts(homeTexts);
  const percent = usePercent();
  const { streakDays, streakKeptToday, accuracy, allTime, today } = summary;
  return (
    <dl className="card grid divide-line max-sm:divide-y sm:grid-cols-3 sm:divide-x">
      <Figure
        icon={Flame}
        name={t.streak}
        value={t.days(streakDays)}
        note={streakKeptToday ? t.streakSafe : t.streakOpen}
      />
      <Figure
        icon={Target}
        name={t.accuracy}
        value={percent(accuracy)}
        note={allTime?.attempts ? t.answersRight(allTime.correctAttempts, allTime.attempts) : t.noAnswers}
      />
      <Figure
        icon={CalendarCheck}
        name={t.today}
        value={t.answers(today?.attempts ?? 0)}
        note={t.completed(today?.exercisesCompleted ?? 0)}
      />
    </dl>
  );
}

function Figure({ icon: Icon, name, value, note }: { icon: LucideIcon; name: string; value: string; note: string }) {
  return (
    <div className="grid grid-cols-[1fr_auto] items-center gap-x-3 px-5 py-3 sm:block sm:py-5">
      <dt className="flex items-center gap-2 font-medium">
        <Icon aria-hidden size={18} className="text-primary" />
        {name}
      </dt>
      <dd className="row-span-2 font-serif text-2xl font-semibold sm:mt-2 sm:text-3xl">{value}</dd>
      <dd className="text-sm text-muted">{note}</dd>
    </div>
  );
}
