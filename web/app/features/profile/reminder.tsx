import { CalendarPlus } from "lucide-react";
import { useState } from "react";
import { useRevalidator } from "react-router";
import { type GetReminderResponse, ReminderService } from "~/gen/fallweise/identity/v1/reminder_pb";
import { client } from "~/shared/api/client";
import { Select } from "~/shared/forms/select";
import { useLocalise } from "~/shared/i18n/locale";
import { useTexts } from "~/shared/i18n/texts";
import { ActionButton } from "~/shared/ui/action-button";
import { Panel } from "~/shared/ui/panel";
import { profileTexts } from "./texts";

const USUAL_HOUR = 18;
const HOURS = Array.from({ length: 24 }, (_, hour) => hour);

const clockTime = (hour: number) => `${String(hour).padStart(2, "0")}:00`;

/** Give it a `key` that follows the stored hour. */
export function Reminder({
  reminder: { hour, canBeMailed },
  timeZone,
}: {
  reminder: GetReminderResponse;
  timeZone: string;
}) {
  const t = useTexts(profileTexts);
  const localise = useLocalise();
  const { revalidate } = useRevalidator();
  const [chosen, setChosen] = useState(hour ?? USUAL_HOUR);
  const set = (wanted?: number) => client(ReminderService).setReminder({ hour: wanted }).then(revalidate);
  const offText = canBeMailed ? t.reminderOff : t.noReminderMail;
  return (
    <Panel title={t.reminder} lead={hour === undefined ? offText : t.reminderOn(clockTime(hour), timeZone)}>
      <div className="flex flex-wrap items-end gap-2">
        <Select
          name="hour"
          label={t.hour}
          value={chosen}
          choices={HOURS.map((choice) => [choice, clockTime(choice)])}
          onChange={(event) => setChosen(Number(event.target.value))}
        />
        {canBeMailed && chosen !== hour && (
          <ActionButton onAct={() => set(chosen)} success={t.saved}>
            {t.remindByMail}
          </ActionButton>
        )}
        <a href={localise(`/reminder.ics?hour=${chosen}`)} download className="button button-secondary">
          <CalendarPlus aria-hidden size={18} />
          {t.addToCalendar}
        </a>
        {hour !== undefined && (
          <ActionButton className="button-quiet" onAct={() => set()} success={t.saved}>
            {t.stopMails}
          </ActionButton>
        )}
      </div>
    </Panel>
  );
}
