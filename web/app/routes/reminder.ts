// A daily entry for the learner's calendar. Its time has no zone, so it follows them when they travel.

import { data } from "react-router";
import { localeOf, localise } from "~/shared/i18n/locale";
import { defineTexts } from "~/shared/i18n/texts";
import { pageAddress, publicOrigin } from "~/shared/viewer.server";
import type { Route } from "./+types/reminder";

const texts = defineTexts({ summary: "Practise German" }, { summary: "Deutsch üben" });
const HOUR = /^([01]?\d|2[0-3])$/;
/** iCalendar continues a longer line on the next, after a space. */
const FULL_LINE = /(.{73})(?=.)/g;

export function loader({ request }: Route.LoaderArgs) {
  const hour = new URL(request.url).searchParams.get("hour") ?? "";
  if (!HOUR.test(hour)) throw data(null, 404);
  const locale = localeOf(pageAddress(request));
  const origin = publicOrigin(request);
  const now = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
  const [today] = now.split("T");
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Fallweise//Reminder//EN",
    "BEGIN:VEVENT",
    `UID:daily-reminder@${new URL(origin).hostname}`,
    `DTSTAMP:${now}`,
    `DTSTART:${today}T${hour.padStart(2, "0")}0000`,
    "DURATION:PT10M",
    "RRULE:FREQ=DAILY",
    `SUMMARY:${texts[locale].summary}`,
    `URL:${origin}${localise("/home", locale)}`,
    "TRANSP:TRANSPARENT",
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    `DESCRIPTION:${texts[locale].summary}`,
    "TRIGGER:PT0M",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  const file = lines.map((line) => `${line.replace(FULL_LINE, "$1\r\n ")}\r\n`).join("");
  const headers = {
    "Content-Type": "text/calendar; charset=utf-8",
    "Content-Disposition": 'attachment; filename="fallweise.ics"',
  };
  return new Response(file, { headers });
}
