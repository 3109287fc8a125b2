import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, mailsTo, mailTo, settle, signUp, signUpByMail, statistic, test } from "./support/learner";

const REMINDER = "You asked us to remind you";
const NOON = 12;

/** A zone in which it is past noon now, far from a change of day. The sign in its name is the offset's opposite. */
function zoneAtNoon() {
  const behind = new Date().getUTCHours() - NOON;
  return `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
}

/** The learners' hour has come, and they are handled in one batch. */
function makeDue(...emails) {
  const settings = JSON.parse(readFileSync(join(process.env.CONNECTED_DATA, "run/settings.json"), "utf8"));
  const ids = `SELECT account_id FROM identifier WHERE value IN ('${emails.join("', '")}')`;
  const update = `UPDATE reminder SET next_at = now() WHERE account_id IN (${ids})`;
  execFileSync("psql", [settings.IDENTITY_DATABASE_URL, "--command", update]);
}

async function askForReminder(page) {
  const email = await signUpByMail(page);
  await page.goto("/profile");
  await expect(button(page, "Remind me by mail")).toBeEnabled();
  await page.getByLabel("Time", { exact: true }).selectOption(`${NOON}:00`);
  await button(page, "Remind me by mail").click();
  await expect(button(page, "Stop the mails")).toBeVisible();
  return email;
}

test.describe("with a mail server", () => {
  test.use({ baseURL: process.env.CONNECTED_URL, timezoneId: zoneAtNoon() });

  test("only who has not practised is reminded, and one click stops it", async ({ page, otherDevice, request }) => {
    const idle = await askForReminder(page);
    const busy = await askForReminder(otherDevice);
    await otherDevice.goto("/grammar/dative-a1");
    await settle(otherDevice);
    await otherDevice.goto("/home");
    await expect(statistic(otherDevice, "Total attempts")).toBeVisible();

    makeDue(busy, idle);
    await expect.poll(() => mailsTo(idle, REMINDER).length, { timeout: 60_000 }).toBe(1);
    expect(mailsTo(busy, REMINDER)).toEqual([]);

    const { list, text } = await mailTo(idle, 1, REMINDER);
    const stop = button(page, "Stop the mails");
    await request.get(list.unsubscribe.url);
    await page.reload();
    await expect(stop).toBeVisible();
    expect((await request.post(list.unsubscribe.url, { form: { "List-Unsubscribe": "One-Click" } })).ok()).toBe(true);
    await page.reload();
    await expect(stop).toBeHidden();

    await button(page, "Remind me by mail").click();
    await expect(stop).toBeVisible();
    await otherDevice.goto(text.match(/http\S+unsubscribe\S+/)[0]);
    await expect(otherDevice.getByText("You will get no more reminders.")).toBeVisible();
    await page.reload();
    await expect(stop).toBeHidden();
  });
});

test("without a mail server there is a calendar entry", async ({ page }) => {
  await signUp(page);
  await page.goto("/profile");
  await expect(page.getByLabel("Choose a picture")).toBeEnabled();
  await expect(button(page, "Remind me by mail")).toBeHidden();
  await page.getByLabel("Time", { exact: true }).selectOption("07:00");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Add to my calendar" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/DTSTART:\d{8}T070000\r\n.*RRULE:FREQ=DAILY/s);
});
