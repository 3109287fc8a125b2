// The course from zero, on a phone.
import { contentOf, goOnIfRight, option, questionsOf } from "./support/keys";
import { button, expect, goPremium, loseReply, signUp, test, verdict } from "./support/learner";

test.use({ viewport: { width: 360, height: 720 } });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const question = (page) => page.locator("[data-question]");
const card = (page) => page.getByRole("region", { name: /^(New word|How it works|Listen|Your turn)$/ });
const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const bare = (text) => text.replace(/___|[\s*]/g, "");

/** Goes through the cards before a question, and returns their text. */
async function readCards(page) {
  let text = "";
  await expect(card(page).or(question(page))).toBeVisible();
  while (await card(page).isVisible()) {
    await expect(button(page, "Continue")).toBeEnabled();
    text += ` ${await card(page).innerText()}`;
    await button(page, "Continue").press("Enter");
  }
  return text;
}

/** The one of these words that sounds exactly like the question's clip. */
async function heardAmong(page, words) {
  const soundAt = async (address) => (await page.request.get(address)).body();
  const clip = await soundAt(await page.locator("audio").getAttribute("src"));
  for (const word of words) {
    if (clip.equals(await soundAt(`/media/say.mp3?text=${encodeURIComponent(word)}`))) return word;
  }
  throw new Error(`The clip is none of ${words}`);
}

async function keyOnScreen(page, questions) {
  const shown = await question(page).evaluate((element) => ({
    task: element.querySelector("[id$=-task]").textContent,
    sentence: element.querySelector("[id$=-sentence]").textContent,
    english: [...element.querySelectorAll("p[lang=en]")].map((line) => line.textContent),
    options: [...element.querySelectorAll("fieldset button")].map((choice) => choice.lastChild.textContent),
  }));
  const fitting = questions.filter(({ task, question: sentence, meaning, translation, key, typed }) => {
    const hasSameText = bare(task) === bare(shown.task) && bare(sentence) === bare(shown.sentence);
    const english = meaning || translation;
    const hasSameEnglish = english === "" || shown.english.length === 0 || shown.english.includes(english);
    return hasSameText && hasSameEnglish && (typed || shown.options.includes(key));
  });
  expect(fitting, JSON.stringify(shown)).not.toEqual([]);
  const withSameOptions = fitting.filter(
    ({ options }) => String(options.toSorted()) === String(shown.options.toSorted()),
  );
  const isWordByEar = fitting.every(({ id }) => id.endsWith("/sound"));
  if (isWordByEar) return { key: await heardAmong(page, shown.options), isGerman: true };
  const { key, typed, id } = withSameOptions[0] ?? fitting[0];
  return { key, typed, isGerman: !id.endsWith("/meaning") };
}

/** Answers every question right, and tells `onQuestion` what was shown before it and what it asked for. */
async function playStep(page, onQuestion = () => undefined) {
  await expect(page).toHaveURL(/course\/steps\//);
  const questions = questionsOf(new URL(page.url()).pathname.split("/").at(-1), "--course");
  const count = Number(await page.getByRole("progressbar").getAttribute("aria-valuemax"));
  for (let number = 1; number <= count; number++) {
    await expect(page.getByRole("progressbar")).toHaveAccessibleName(`Question ${number} of ${count}`);
    const cards = await readCards(page);
    const { key, typed, isGerman } = await keyOnScreen(page, questions);
    onQuestion(cards, isGerman ? key : "");
    if (typed) await page.getByRole("textbox").fill(key);
    await (typed ? page.getByRole("textbox") : option(page, key)).press("Enter");
    await expect(verdict(page)).toContainText("Correct!");
    await button(page, "Continue").press("Enter");
  }
  await expect(page).toHaveURL(/rounds\//);
}

test("a beginner finishes three units, and every answer was shown before it was asked", async ({ page }) => {
  test.slow();
  await signUp(page);
  await goPremium(page);
  await page.goto("/home");
  await page.getByRole("link", { name: /^None yet/ }).click();
  await expect(page).toHaveURL(/knows=a1/);
  await page.reload();
  await page.getByRole("button", { name: /^Everyday life/ }).dblclick();

  // Names need no teaching: they are asked for by their sound or their spelling.
  const names = ["a1-sounds", "a1-greetings", "a1-numbers"].flatMap((unit) => contentOf("units", unit).names);
  const shownWords = new Set(names.flatMap(wordsOf));
  const unshownWords = [];
  function onQuestion(cards, key) {
    for (const word of wordsOf(cards)) shownWords.add(word);
    unshownWords.push(...wordsOf(key).filter((word) => !shownWords.has(word)));
  }
  const thirdUnitDone = page.getByText("Unit 3 is done");
  for (;;) {
    await playStep(page, onQuestion);
    const onward = page.getByRole("link", { name: /^Next/ });
    await expect(onward).toBeVisible();
    if (await thirdUnitDone.isVisible()) break;
    await onward.click();
  }
  expect(unshownWords).toEqual([]);
  await page.goto("/course");
  await expect(page.getByText("3 of 20 units done")).toBeVisible();
});

test("a unit is tested out of, and the course goes on after it", async ({ page }) => {
  await signUp(page);
  await page.goto("/course/a1-greetings");
  await page.getByRole("link", { name: /^Test out of this unit/ }).click();
  await playStep(page);
  await expect(page.getByText("Unit 2 is done")).toBeVisible();
  await page.goto("/home");
  await expect(page.getByText("Course · Unit 3")).toBeVisible();
});

test("a step outlasts a reload, Back, a lost reply and a second tab", async ({ page, context }) => {
  const step = "a1-sounds-words-1";
  await signUp(page);
  await page.goto("/course/a1-sounds");
  await page.locator(`a[href*=${step}]`).last().click();
  await expect(page.getByRole("banner")).toBeHidden();
  await button(page, "Continue").dblclick();
  await expect(card(page)).toContainText(/2 of \d/);
  await page.reload();
  await readCards(page);

  const { key } = await keyOnScreen(page, questionsOf(step, "--course"));
  await loseReply(page, "SubmitAnswer");
  await option(page, key).click();
  await goOnIfRight(page);
  const secondTab = await context.newPage();
  await secondTab.goto(page.url());
  await expect(secondTab.getByRole("progressbar")).toHaveAccessibleName(/^Question 2 of/);
  await page.goBack();
  await expect(link(page, "All units")).toBeVisible();
  await page.goto("/home");
  await expect(page.getByText("1 of 10 used")).toBeVisible();
});

test("the options stay where they are when a hint appears", async ({ page }) => {
  await signUp(page);
  await page.goto("/course/steps/a1-greetings-words-1");
  await readCards(page);
  const { key } = await keyOnScreen(page, questionsOf("a1-greetings-words-1", "--course"));
  const before = await option(page, key).boundingBox();
  await question(page).locator("fieldset button").filter({ hasNotText: key }).first().click();
  await expect(verdict(page)).toContainText("Try Again!");
  expect(await option(page, key).boundingBox()).toEqual(before);
  await expect(option(page, key)).toBeInViewport({ ratio: 1 });
});

test("a phone on its side keeps Skip and the choice of how to answer", async ({ page }) => {
  await signUp(page);
  await page.setViewportSize({ width: 720, height: 360 });
  await page.goto("/grammar/dative-a1");
  await expect(button(page, "Type")).toBeInViewport();
  await button(page, "Skip").click();
  await expect(verdict(page)).toContainText("Skipped");
});

test("a visitor reads a lesson, tries it and hears it", async ({ page }) => {
  await page.goto("/lessons");
  await page.locator("a[href*=dative-a1]").click();
  const trial = question(page).first();
  await trial.locator("fieldset button").first().click();
  await expect(trial.getByRole("status")).toContainText(/Correct!|Try Again!/);
  const sound = page.waitForResponse("**/media/say.mp3*");
  await page
    .getByRole("button", { name: /^Hear: / })
    .first()
    .click();
  expect((await sound).headers()["content-type"]).toBe("audio/mpeg");
});
