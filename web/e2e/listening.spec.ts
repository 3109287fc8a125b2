import { answerOnText, contentOf, goOnIfRight } from "./support/keys";
import { button, expect, signUp, test, verdict } from "./support/learner";

const ID = "food-a2-school-cook";
const { question: questions, text } = contentOf("recordings", ID);
const lastSentence = text.trim().split("\n").at(-1).split(": ").at(-1);
const audio = (page) => page.locator("audio").first();

test("a recording is heard and answered, and only then read", async ({ page }) => {
  await signUp(page);
  await page.goto("/listening?level=a2");
  await page.getByRole("link", { name: contentOf("recordings", ID).title.en }).click();
  await expect(page).toHaveURL(new RegExp(`/listening/recordings/${ID}`));
  expect(await (await page.reload()).text()).not.toContain(lastSentence);

  await button(page, "Play").click();
  await expect(audio(page)).toHaveAttribute("src", /\/2\.mp3$/);
  const pace = await audio(page).evaluate((element) => element.playbackRate);
  await button(page, "Slower").click();
  expect(await audio(page).evaluate((element) => element.playbackRate)).toBeLessThan(pace);
  await button(page, "Pause").click();
  await expect(button(page, "Resume")).toBeVisible();

  for (const question of questions) {
    await answerOnText(page, question);
    await expect(button(page, "Hear where it is said")).toBeVisible();
    await goOnIfRight(page);
  }
  const transcript = page.locator("[data-passage]");
  await expect(transcript).toContainText(lastSentence);
  await expect(transcript).toContainText("Herr Rossi");
  await button(page, "Question 2").click();
  await expect(transcript.locator("mark").first()).toContainText(questions[1].evidence[0]);

  await transcript.getByRole("button", { name: "Gemüse" }).first().click();
  await expect(page.getByText(/vegetable/).first()).toBeVisible();
  await button(page, "Hear the sentence").click();
  await expect(transcript.locator("[aria-current]")).toContainText("Gemüse");
});

test("as in an exam there are two plays, whatever is tapped, lost or reloaded", async ({ page }) => {
  await signUp(page);
  await page.goto(`/listening/${ID}`);
  await page.getByRole("link", { name: "Try it as in an exam" }).click();
  await expect(page.getByText("2 plays left")).toBeVisible();
  await page.route("**/StartPlay", async (route) => (await route.fetch()) && route.abort(), { times: 1 });
  await button(page, "Play").dblclick();
  await expect(page.getByText("1 play left")).toBeVisible();
  await expect(button(page, "Slower")).toBeHidden();

  await page.reload();
  await button(page, "Resume").click();
  await expect(button(page, "Playing")).toBeVisible();
  await expect(page.getByText("1 play left")).toBeVisible();

  const second = await page.context().newPage();
  const third = await page.context().newPage();
  for (const tab of [second, third]) await tab.goto(page.url());
  await button(second, "Play").click();
  await expect(second.getByText("This is the last play.")).toBeVisible();
  await button(third, "Play").click();
  await expect(third.getByText("You have used all your plays.")).toBeVisible();
  await answerOnText(page, { ...questions[0], right: questions[0].wrong[0] });
  await expect(verdict(page)).toContainText("Incorrect!");
});
