// A learner gets back to where they were, whatever comes between.
import {
  articlesOfShownNoun,
  button,
  expect,
  playRound,
  settle,
  signUp,
  statistic,
  test,
  verdict,
} from "./support/learner";

const FAMILY = "/grammar/articles-a1?topic=family";
const link = (page, name) => page.getByRole("link", { name, exact: true });

test("a summary outlasts a reload, Back and a change of language", async ({ page, otherDevice }) => {
  await signUp(page);
  await page.goto("/topics/food?level=a2");
  await page.getByRole("listitem").filter({ hasText: /Next$/ }).getByRole("link").click();
  await playRound(page);
  await expect(page).toHaveURL(/\/rounds\/[\w-]{36}/);
  const address = page.url();
  const score = await page.getByText("right at the first try").innerText();
  await page.reload();
  await link(page, "Continue the path").click();
  await expect(page).toHaveURL("/topics/food?level=a2");
  await page.goBack();
  await expect(page.getByText(score)).toBeVisible();
  await page.goto(address.replace("/rounds/", "/de/rounds/"));
  await expect(page.getByText(`${score.split(" ")[0]} von 10 beim ersten Versuch richtig`)).toBeVisible();

  await signUp(otherDevice);
  expect((await otherDevice.goto(address)).status()).toBe(404);
});

test("guided questions lead back to the open round", async ({ page }) => {
  await signUp(page);
  await page.goto(FAMILY);
  await settle(page);
  await button(page, "Continue").click();
  await button(page, "Lesson").click();
  await link(page, "Start guided questions").click();
  await expect(page.getByText("Question 1 of 5")).toBeVisible();
  await playRound(page);
  await link(page, "Back to the exercise").click();
  await expect(page).toHaveURL(FAMILY);
  await expect(page.getByText("Question 2 of 10")).toBeVisible();
});

test("a visitor's text is still in the analyzer after Back", async ({ page }) => {
  await page.goto("/analyzer");
  await page.getByRole("textbox").fill("Ich helfe dem Mann.");
  await page.getByRole("banner").getByRole("link", { name: "Log in" }).click();
  await expect(page).toHaveURL(/login/);
  await page.goBack();
  await expect(page.locator("textarea")).toHaveValue("Ich helfe dem Mann.");
});

test("the second half of a double tap on Continue hits nothing", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await signUp(page);
  await page.goto(FAMILY);
  await button(page, (await articlesOfShownNoun(page, "family")).right).click();
  // It has taken the place of the option, so it is shielded at first.
  await button(page, "Continue").hover();
  // The page's clock stands still, so that the taps are close together on any machine.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 5000);
  await button(page, "Continue").scrollIntoViewIfNeeded();
  const { x, y, width, height } = await button(page, "Continue").boundingBox();
  const spot = [x + width / 2, y + height / 2];
  await page.mouse.click(...spot);
  await page.clock.runFor(140);
  await expect(page.getByText("Question 2 of 10")).toBeVisible();
  const isInPage = () =>
    page.evaluate(([left, top]) => document.elementFromPoint(left, top).closest("main") !== null, spot);
  expect(await isInPage()).toBe(false);
  await page.clock.runFor(400);
  await button(page, "Skip").click();
  await expect(verdict(page)).toContainText("Skipped");
});

test("an answer that waits is corrected, and outlasts leaving the round", async ({ page, context }) => {
  await signUp(page);
  await page.goto("/topics/family?level=a1");
  await expect(button(page, "Log out")).toBeEnabled();
  await page.locator("a[href*=articles-a1]").click();
  await button(page, "Type").click();
  const { right, wrong } = await articlesOfShownNoun(page, "family");
  await context.setOffline(true);
  for (const answer of [wrong, right]) {
    await page.getByRole("textbox").fill(answer);
    await page.getByRole("textbox").press("Enter");
    await expect(verdict(page)).toContainText("No connection.");
  }
  await page.goBack();
  await expect(page.getByRole("heading", { name: "No connection" })).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByRole("heading", { name: "Family", level: 1 })).toBeVisible();
  await page.goto("/home");
  await expect(statistic(page, "Total attempts")).toHaveText("1");
  await expect(statistic(page, "Accuracy")).toHaveText("100%");
});

test("an answer that waits outlasts a reload", async ({ page }) => {
  await signUp(page);
  await page.goto(FAMILY);
  await page.route("**/SubmitAnswer", (route) => route.abort());
  await button(page, (await articlesOfShownNoun(page, "family")).right).click();
  await expect(verdict(page)).toContainText("No connection.");
  await page.reload();
  await page.unrouteAll();
  await expect(verdict(page)).toContainText("Correct!");
});

test("a right answer in a second tab is graded as itself", async ({ page, context }) => {
  await signUp(page);
  await page.goto(FAMILY);
  const second = await context.newPage();
  await second.goto(FAMILY);
  const { right } = await articlesOfShownNoun(page, "family");
  await button(page, "Type").click();
  await page.getByRole("textbox").fill("dem");
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText("Try Again!");
  await button(second, right).click();
  await expect(verdict(second)).toContainText("Correct!");
});

test("no table makes a page of 360 px scroll sideways", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await signUp(page);
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  for (const exercise of ["dative-a1", "pronouns-a1", "conjugation-perfect-a1", "modal-verbs-a1"]) {
    await page.goto(`/grammar/${exercise}/tutorial`);
    expect(await overflow(), exercise).toBe(0);
    await page.goto(`/grammar/${exercise}`);
    await button(page, "Skip").click();
    await expect(verdict(page)).toContainText("Skipped");
    expect(await overflow(), exercise).toBe(0);
  }
});

test("a reload after the last reply was lost leads to the summary", async ({ page }) => {
  await signUp(page);
  await page.goto("/grammar/dative-a1/tutorial/questions");
  for (let number = 1; number < 5; number++) {
    await settle(page);
    await button(page, "Continue").click();
  }
  await page.route("**/SkipQuestion", (route) => route.fetch().then(() => route.abort()));
  await button(page, "Skip").click();
  await expect(verdict(page)).toContainText("No connection.");
  await page.reload();
  await expect(page.getByText("of 5 right at the first try")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
});
