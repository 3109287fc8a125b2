import AxeBuilder from "@axe-core/playwright";
import { apiOf, exportOf } from "./support/api";
import { button, expect, loseReply, makeAdmin, panel, signUp, test } from "./support/learner";

const TASK = "/writing/ask-for-a-day-off-a2";
const FAULTY = `Sehr geehrte Frau Winter,

ich brauche am Freitag einen freien Tag, weil ich habe Geburtstag. Ich habe schon mit mein Kollegen gesprochen. Er macht meine arbeit.

Mit freundlichen Grüßen
Mia Muster`;
const RIGHT = FAULTY.replace("habe Geburtstag", "Geburtstag habe")
  .replace("mein Kollegen", "meinem Kollegen")
  .replace("arbeit", "Arbeit");

const field = (page) => page.getByRole("textbox", { name: "Your text" });
const sentenceField = (page) => page.getByLabel("Correct the sentence");
const saved = (page) => expect(page.locator("[data-save-status=saved]")).toBeVisible();

async function write(page, text, address = "/writing/free") {
  await page.goto(address);
  await field(page).fill(text);
}

async function check(page, text, address) {
  await write(page, text, address);
  await button(page, "Check my text").click();
}

async function mend(page, written, mended) {
  await sentenceField(page).fill((await sentenceField(page).inputValue()).replace(written, mended));
  await button(page, "Check").click();
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a faulty email ends as a correct one and as due review items", async ({ page }) => {
    await signUp(page);
    await write(page, FAULTY, TASK);
    await expect(page.getByText("A model answer")).toBeHidden();
    await page.getByLabel("Say who will do your work.").check();
    await button(page, "Check my text").dblclick();
    await expect(page.getByRole("heading", { name: "3 mistakes" })).toBeVisible();
    await expect(page.getByRole("list", { name: "Count by kind" })).toContainText("Word order 1");
    await expect(page.getByText("Check the order of the words.")).toBeVisible();
    await expect(page.getByText("Geburtstag habe").locator("visible=true")).toHaveCount(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    await mend(page, "habe Geburtstag", "Geburtstag habe");
    await expect(page.getByText("That’s it!")).toBeVisible();
    await button(page, "Next").click();

    await mend(page, "mein Kollegen", "meine Kollegen");
    await expect(page.getByText("Not yet.")).toBeVisible();
    await mend(page, "meine Kollegen", "meinem Kollegen");
    await button(page, "Next").click();

    await page.reload();
    await button(page, "Show the correction").dblclick();
    await expect(page.getByText("arbeit → Arbeit")).toBeVisible();
    await expect(page.getByRole("link", { name: "Read the lesson" })).toHaveAttribute("href", /capitals-a1/);
    await sentenceField(page).fill("Er macht mei");
    await page.getByRole("link", { name: "Read the lesson" }).click();
    await expect(page).toHaveURL(/tutorial/);
    await page.goBack();
    await expect(sentenceField(page)).toHaveValue("Er macht mei");
    await loseReply(page, "CheckWriting");
    await button(page, "Use the correction").click();
    await button(page, "See the result").click();

    await expect(page.getByText("Your first try: 3 mistakes.")).toBeVisible();
    await expect(panel(page, "Your text").getByText(RIGHT)).toBeVisible();
    await expect(page.getByLabel("Say who will do your work.")).toBeChecked();
    await page.getByText("A model answer").click();
    await expect(page.getByText("Dawit Bekele")).toBeVisible();
    await page.getByRole("link", { name: "Practise them now" }).click();
    await expect(page).toHaveURL("/review");
    await expect(page.getByRole("progressbar")).toBeVisible();

    await page.goto("/home");
    await expect(page.getByText("1 of 10")).toBeVisible();
    await expect(panel(page, "Your most frequent mistakes")).toContainText("Word order");
    const exported = await exportOf(apiOf(page, process.env.PLAIN_URL));
    expect(exported.writings).toMatchObject([{ first: { text: FAULTY }, draft: { text: RIGHT } }]);
  });
});

test("a draft outlasts a reload, Back and a lost connection", async ({ page, context }) => {
  await signUp(page);
  await write(page, "Heute ist", TASK);
  await page.reload();
  await expect(field(page)).toHaveValue("Heute ist");
  await saved(page);

  await context.setOffline(true);
  await field(page).fill("Heute ist Montag");
  await expect(page.getByText("No connection. Kept on this device.")).toBeVisible();
  await context.setOffline(false);
  await saved(page);

  await field(page).press("End");
  await button(page, "ü").click();
  await page.getByRole("link", { name: "All tasks and texts" }).click();
  await expect(panel(page, "Your texts")).toContainText("Heute ist Montagü");
  await page.goBack();
  await expect(field(page)).toHaveValue("Heute ist Montagü");
  await page.goto(TASK);
  await expect(field(page)).toHaveValue("Heute ist Montagü");
});

test("a second tab never overwrites a text unasked", async ({ page, context }) => {
  await signUp(page);
  await write(page, "Ich wohne");
  await saved(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect(field(second)).toBeEditable();
  await field(page).fill("Ich wohne in Bonn.");
  await saved(page);
  await field(second).fill("Ich wohne in Köln.");
  await expect(second.getByRole("alert").getByRole("mark")).toHaveText(["Köln.", "Bonn."]);
  await button(second, "Keep my version").click();
  await saved(second);
  await page.reload();
  await expect(field(page)).toHaveValue("Ich wohne in Köln.");
});

test("text that is not German, or too long, gets a message and stays", async ({ page }) => {
  await signUp(page);
  await check(page, "The weather was lovely, so we walked home.");
  await expect(page.getByRole("alert")).toContainText("doesn’t look like German");
  const long = "Der Hund bellt. ".repeat(376);
  await field(page).fill(long);
  await expect(page.getByText("16 characters over the limit of 6,000")).toBeVisible();
  await page.reload();
  await expect(field(page)).toHaveValue(long);
});

test("du and Sie in one text are pointed out, and a finding can be dismissed, restored and reported", async ({
  page,
}) => {
  await signUp(page);
  await check(page, "Wie geht es dir? Ich helfe den Mann. Kommen Sie morgen?");
  await expect(page.getByRole("note")).toContainText("dir / Sie");
  await button(page, "Not a mistake").click();
  await expect(page.getByRole("heading", { name: "No mistakes found" })).toBeVisible();
  await page.getByText("Dismissed findings (1)").click();
  await button(page, "Count it again").click();
  await button(page, "Report").click();
  await page.getByLabel("What is wrong with it?").fill("<i>Stimmt doch</i>");
  await button(page, "Send the report").click();
  await expect(page.getByText("Dismissed findings (1)")).toBeVisible();
  const address = page.url();

  await makeAdmin(page, process.env.PLAIN_DATA);
  await page.goto("/admin?section=findings");
  const report = page.getByRole("article").filter({ hasText: "<i>Stimmt doch</i>" });
  await expect(report).toContainText("Ich helfe den Mann.");
  await expect(report).not.toContainText("Wie geht es dir?");

  await page.goto(address);
  await button(page, "Delete this text").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete this text" }).click();
  await expect(page).toHaveURL("/writing");
  await expect(panel(page, "Your texts")).toBeHidden();
});
