import { contentOf, goOnIfRight, questionsOf } from "./support/keys";
import { button, expect, goPremium, signUp, test, verdict } from "./support/learner";

const parts = (page) => page.getByRole("group", { name: "Parts to place" }).getByRole("button");

/** The places of the parts on the screen, in a right order. */
async function rightOrder(page, questions) {
  const shown = await parts(page).evaluateAll((all) => all.map((part) => part.lastChild.textContent));
  const { key } = questions.find(({ options }) => options.toSorted().join() === shown.toSorted().join());
  const placeOf = (part) => ` ${key} `.toLowerCase().indexOf(` ${part} `.toLowerCase());
  return [...shown.keys()].sort((one, other) => placeOf(shown[one]) - placeOf(shown[other]));
}

test("word order is arranged by tap and by keyboard", async ({ page }) => {
  const questions = questionsOf("word-order-a1");
  await signUp(page);
  await page.goto("/grammar/word-order-a1");
  for (const place of await rightOrder(page, questions)) await parts(page).nth(place).click();
  await button(page, "Check").click();
  await goOnIfRight(page);

  await expect(page.getByText("Question 2 of 10")).toBeVisible();
  const order = await rightOrder(page, questions);
  await page.keyboard.press(String(order[1] + 1));
  await page.keyboard.press("Backspace");
  for (const place of order) await page.keyboard.press(String(place + 1));
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText(/Correct!.*Why:/);
});

/** Some exercises mix gaps with word order. */
async function answerAnyhow(page) {
  const options = page.getByRole("group", { name: "Options" }).getByRole("button");
  await expect(options.or(parts(page)).first()).toBeVisible();
  if (await options.count()) return options.first().click();
  for (const part of await parts(page).all()) await part.click();
  await button(page, "Check").click();
}

const LATER_TYPES = [
  "words-b1?topic=work",
  "word-order-a2",
  "pronouns-a1",
  "modal-verbs-a1",
  "imperative-a1",
  "two-way-a2",
  "adjective-endings-a2",
  "comparison-a2",
  "connectors-a2",
  "verb-prepositions-b1",
  "relative-clauses-b1",
  "infinitive-clauses-b1",
  "subjunctive-b1",
  "passive-b1",
];

test("every further type is played and explained, and the list is searched", async ({ page }) => {
  await signUp(page);
  await goPremium(page);
  for (const exercise of LATER_TYPES) {
    await page.goto(`/grammar/${exercise}`);
    await answerAnyhow(page);
    await expect(verdict(page), exercise).toContainText(/(Why|Hint):/);
  }
  await page.goto("/grammar");
  await page.getByRole("searchbox").fill("relativsatze b2");
  await expect(page.getByRole("article")).toHaveCount(1);
  await page.getByRole("searchbox").fill("xyzzy");
  await expect(page.getByText("No exercise matches your search.")).toBeVisible();
});

test("the placement test sets the level and costs nothing", async ({ page }) => {
  await signUp(page);
  await page.getByRole("link", { name: /^Some/ }).click();
  await page.getByRole("button", { name: /^Everyday/ }).click();
  for (let number = 1; number <= 20; number++) {
    await expect(page.getByText(`Question ${number} of 20`)).toBeVisible();
    await page.getByRole("group", { name: "Options" }).getByRole("button").first().click();
    await button(page, "Continue").click();
  }
  const level = (await page.getByRole("heading", { name: /^Your level is/ }).innerText()).slice(-2);
  await page.reload();
  await expect(page.getByRole("heading", { name: `Your level is ${level}` })).toBeVisible();
  await page.getByRole("link", { name: "Go to the course" }).click();
  await expect(page.getByRole("link", { name: level, exact: true })).toHaveAttribute("aria-current", "true");
  await page.goto("/home");
  await expect(page.getByText("0 of 10 used")).toBeVisible();
  await page.goto("/topics");
  await expect(page.getByRole("link", { name: level, exact: true })).toHaveAttribute("aria-current", "true");
});

test("the focus stays in the question after a wrong word order", async ({ page }) => {
  await signUp(page);
  await page.goto("/grammar/word-order-a1");
  const order = await rightOrder(page, questionsOf("word-order-a1"));
  // The verb comes last.
  for (const place of [order[0], ...order.slice(2), order[1]].reverse()) await parts(page).nth(place).click();
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText(/Try Again!|Correct!|Incorrect!/);
  await expect(page.getByRole("main").locator(":focus")).toHaveCount(1);
});

test("the list of drills has those beyond the service's first page", async ({ page }) => {
  await signUp(page);
  await page.goto("/grammar?level=all");
  await expect(page.getByRole("article")).toHaveCount(contentOf(".", "course").exercises.length);
});
