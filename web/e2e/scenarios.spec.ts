import { answerOnText, contentOf, dictated, goOnIfRight, option, playDrillRight } from "./support/keys";
import { button, expect, signUp, statistic, test, verdict } from "./support/learner";

const TEXT = "food-a1-birthday-dinner";
const field = (page) => page.getByRole("textbox", { name: "Your answer" });

async function write(page, text) {
  await field(page).fill(text);
  await field(page).press("Enter");
}

async function failThenPassText(page) {
  const { question: questions } = contentOf("texts", TEXT);
  for (const number of questions.keys()) {
    await expect(page.getByText(`Question ${number + 1} of ${questions.length} · 70% to pass`)).toBeVisible();
    await button(page, "Skip").click();
    await expect(page.getByRole("figure")).toContainText(questions[number].evidence[0]);
    await expect(page.getByRole("mark").first()).toBeVisible();
    await button(page, "Continue").click();
  }
  await expect(page.getByRole("heading", { name: /Not passed yet|Nothing answered/ })).toBeVisible();
  await button(page, "Restart").click();
  for (const question of questions) {
    await answerOnText(page, question);
    await goOnIfRight(page);
  }
  await expect(page.getByText("Passed", { exact: true })).toBeVisible();
}

async function hearAndWrite(page) {
  await expect(page.locator("audio")).toHaveAttribute("src", /\.mp3$/);
  const sound = await page.locator("audio").evaluate(async ({ src }) => {
    const clip = await new AudioContext().decodeAudioData(await (await fetch(src)).arrayBuffer());
    const part = await fetch(src, { headers: { Range: "bytes=0-99" } });
    const peak = clip.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
    return { seconds: clip.duration, peak, part: [part.status, (await part.arrayBuffer()).byteLength] };
  });
  expect(sound.seconds).toBeGreaterThan(1);
  expect(sound.peak).toBeGreaterThan(0.1);
  expect(sound.part).toEqual([206, 100]);
  for (const sentence of dictated("food-a1")) {
    await write(page, sentence);
    await goOnIfRight(page);
  }
}

async function converse(page) {
  const { turn: turns } = contentOf("conversations", "bakery-a1");
  await option(page, turns[0].wrong[0].de).click();
  await expect(page.getByText(turns[0].wrong[0].reaction)).toBeVisible();
  await expect(verdict(page)).toContainText(turns[0].wrong[0].why.en.replaceAll("*", ""));
  for (let turn = turns[0]; turn; turn = turns.find(({ id }) => id === turn.right[0].next)) {
    await expect(page.getByRole("region", { name: "The conversation so far" })).toContainText(turn.says);
    await option(page, turn.right[0].de).click();
    await goOnIfRight(page);
  }
  await expect(page.getByText("You reached your goal.")).toBeVisible();
}

test("a learner walks a topic's whole path, and every step is counted", async ({ page }) => {
  test.slow();
  await signUp(page);
  await page.getByRole("banner").getByRole("link", { name: "Course" }).click();
  await page.getByRole("link", { name: "Topic paths at this level" }).click();
  await page.getByRole("link", { name: "Food" }).click();
  await expect(page).toHaveURL(/topics\/food/);
  await expect(page.getByRole("heading", { name: "Food", level: 1 })).toBeVisible();
  const drills = ["words-a1", "articles-a1", "accusative-a1"].map((id) => () => playDrillRight(page, id));
  const steps = [...drills, failThenPassText, hearAndWrite, converse];
  for (const [done, play] of steps.entries()) {
    await expect(page.getByText(`${done} of 6 steps done`)).toBeVisible();
    await page.getByRole("listitem").filter({ hasText: /Next$/ }).getByRole("link").click();
    await play(page);
    await page.getByRole("link", { name: "Continue the path" }).click();
  }
  await expect(page.getByText("6 of 6 steps done")).toBeVisible();

  await page.goto("/home");
  await expect(page.getByText("6 of 10 used")).toBeVisible();
  await expect(statistic(page, "Completed")).toHaveText("6");
  const breakdown = page.getByRole("region", { name: "Practice breakdown" });
  await button(breakdown, "Table").click();
  for (const type of ["Word meanings", "der, die, das", "Accusative", "Reading", "Listen and write", "Conversation"]) {
    await expect(breakdown.getByRole("row", { name: type })).toContainText(/[1-9]/);
  }
});

test("a text's words and sentences are looked up, and it is heard with the text hidden", async ({ page }) => {
  await signUp(page);
  await page.goto("/reading/family-a1-surprise");
  const text = page.getByRole("region", { name: "Text", exact: true });
  await expect(button(text, "Listen")).toBeEnabled();
  await button(text, "Karten").click();
  await expect(text.getByRole("listitem")).toHaveText(/^die Karte.*noun · ticket.*accusative · plural/);
  await button(text, "nimmt").click();
  await expect(text.getByRole("listitem").first()).toContainText("nehmen");
  await button(text, "Analyse the sentence").click();
  await expect(page.getByRole("dialog").getByRole("button", { name: /^den Zug direct object/ })).toBeVisible();
  await page.keyboard.press("Escape");

  await button(text, "Hide the text").click();
  await expect(text).not.toContainText("Geburtstag");
  await button(text, "Listen").click();
  await expect(page.locator("audio")).toHaveAttribute("src", /\/2\.mp3$/);
});

test("a dictation is replayed by key, outlasts a failed clip, and tells mistakes apart", async ({ page }) => {
  await signUp(page);
  await page.route("**/media/speech/**", (route) => route.fulfill({ status: 503 }));
  const html = await (await page.goto("/listening/food-a1")).text();
  expect(html).not.toContain("frühstücken");
  await button(page, "Play").click();
  await expect(page.getByRole("alert")).toContainText("The recording could not be loaded.");
  await page.unrouteAll();
  await field(page).fill("am Montag");
  await field(page).press("ArrowDown");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator("audio")).toHaveJSProperty("playbackRate", 0.7);
  await expect(field(page)).toBeFocused();
  await expect(field(page)).toHaveValue("am Montag");
  await expect(page.getByText("A simple computer voice")).toBeVisible();

  await field(page).press("Enter");
  await expect(verdict(page)).toContainText("Try Again!");
  await expect(page.getByRole("main")).not.toContainText("frühstücken");
  await write(page, "Am sonntag früh stücken wir zusammen");
  await expect(page.getByRole("list", { name: "Word by word" })).toContainText(/capital.*one word/);
  await goOnIfRight(page);
  await write(page, "Mein Mann holt den Brötchen.");
  await expect(page.getByText("80% of the sentence is right.")).toBeVisible();
  await expect(verdict(page)).toContainText("accusative");
  await page.goto("/home");
  await expect(page.getByRole("link", { name: "Review", exact: true })).toBeVisible();
});

test("a failed dictation is not completed, and its summary shows the wrong ending", async ({ page }) => {
  await signUp(page);
  await page.goto("/listening/food-a1");
  for (const [number, sentence] of dictated("food-a1").entries()) {
    if (number === 1) {
      await write(page, sentence.replace("die", "den"));
    } else {
      await write(page, "etwas");
      await expect(verdict(page)).toContainText("Try Again!");
      await button(page, "Skip").click();
    }
    await button(page, "Continue").click();
  }
  await expect(page.getByRole("heading", { name: "Not passed yet" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/holt.*den/);
  await page.goto("/home");
  await expect(page.getByText(/^0 of \d completed today/)).toBeVisible();
});

test("a skipped conversation reaches no goal", async ({ page }) => {
  await signUp(page);
  await page.goto("/conversation/bakery-a1");
  const summary = page.getByText("right at the first try");
  while (!(await summary.isVisible())) {
    await button(page, "Skip").click();
    await button(page, "Continue").click();
    await expect(summary.or(button(page, "Skip"))).toBeVisible();
  }
  await expect(page.getByRole("heading", { name: "Nothing answered" })).toBeVisible();
  await expect(page.getByText("You reached your goal.")).toBeHidden();
});
