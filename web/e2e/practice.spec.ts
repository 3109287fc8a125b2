import { articlesOfShownNoun, button, expect, playRound, signUp, statistic, test, verdict } from "./support/learner";

const gap = (page) => page.getByRole("textbox", { name: "Your answer" });

async function startTyping(page, path = "/grammar/articles-a1?topic=family") {
  await signUp(page);
  await page.goto(path);
  await button(page, "Type").click();
  await expect(gap(page).first()).toBeFocused();
}

async function type(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

test("a round is played from the keyboard, and its mistakes come back", async ({ page }) => {
  await startTyping(page);
  const missed = await articlesOfShownNoun(page, "family");
  await type(page, missed.wrong);
  await expect(verdict(page)).toContainText("Try Again!");
  await expect(verdict(page)).not.toContainText(`${missed.right} ${missed.noun}`);
  // A second Enter costs no try, and selects the answer for overtyping.
  await page.keyboard.press("Enter");
  await type(page, "dem");
  await expect(verdict(page)).toContainText(/Incorrect!.*dem/);
  await expect(page.locator("[id$=-sentence]")).toHaveText(`${missed.right} ${missed.noun}`);
  await expect(page.getByRole("cell", { name: /wanted here/ }).first()).toBeVisible();

  for (let number = 2; number <= 10; number++) {
    await page.keyboard.press("Enter");
    await expect(page.getByText(`Question ${number} of 10`)).toBeVisible();
    await type(page, `${(await articlesOfShownNoun(page, "family")).right.replace("d", "D")} `);
    await expect(verdict(page)).toContainText("Correct! Next Exercise...");
    await expect(verdict(page)).toContainText("Why:");
  }
  await page.keyboard.press("Enter");
  await expect(page.getByText("9 of 10 right at the first try")).toBeVisible();
  await expect(page.getByText(/^You have completed .*Family$/)).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: "You answered" })).toContainText(missed.noun);

  await page.getByRole("link", { name: "Practise these mistakes" }).click();
  await expect(page.getByRole("heading", { name: "Your mistakes" })).toBeVisible();
  await page.goto("/home");
  await expect(page.getByText(/^(1 rule or word is|2 rules and words are) due/)).toBeVisible();
  await page.getByRole("link", { name: "Review", exact: true }).click();
  await button(page, "Choose").click();
  expect(await playRound(page)).toBeGreaterThan(0);
});

test("digits pick options, a skip shows the solution, and a reload resumes", async ({ page }) => {
  await signUp(page);
  await page.goto("/grammar/accusative-a1");
  await button(page, "Translation").click();
  await expect(page.getByRole("main").locator("[lang=en]")).toHaveText(/\w+/);
  await button(page, "Skip").click();
  await expect(verdict(page)).toContainText("Skipped");
  await page.locator("[id$=-sentence] strong button").click();
  await expect(
    page
      .getByRole("main")
      .getByRole("listitem")
      .filter({ hasText: /article.*accusative/ }),
  ).not.toHaveCount(0);

  await button(page, "Analysis").click();
  await expect(
    page
      .getByRole("dialog")
      .getByRole("button", { name: /object accusative|subject nominative/ })
      .first(),
  ).toBeVisible();
  await page.keyboard.press("Escape");

  await button(page, "Continue").click();
  const second = await page.locator("[id$=-task]").innerText();
  await page.reload();
  await expect(page.getByText("Question 2 of 10")).toBeVisible();
  await expect(page.locator("[id$=-task]")).toHaveText(second);
  await expect(button(page, "Skip")).toBeEnabled();
  await page.keyboard.press("1");
  await expect(verdict(page)).toContainText(/Correct!|Try Again!/);
});

test("the gap suits a phone's keyboard, dead keys and the umlaut buttons", async ({ page, context }) => {
  await startTyping(page, "/grammar/plural-a1");
  for (const [name, value] of Object.entries({
    autocorrect: "off",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  })) {
    await expect(gap(page)).toHaveAttribute(name, value);
  }
  await expect(gap(page)).toHaveAccessibleDescription(/^Give the plural\. d(er|ie|as) /);

  await page.keyboard.type("Mtter");
  await gap(page).evaluate((input) => input.setSelectionRange(1, 1));
  const before = await button(page, "Check").boundingBox();
  await button(page, "Insert ü").click();
  await page.keyboard.type("!");
  await expect(gap(page)).toHaveValue("Mü!tter");
  expect(await button(page, "Check").boundingBox()).toEqual(before);

  const answers = [];
  page.on("request", (request) => request.url().endsWith("/SubmitAnswer") && answers.push(request));
  await gap(page).fill("T");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "¨", selectionStart: 1, selectionEnd: 1 });
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await devtools.send("Input.insertText", { text: "ü" });
  await expect(gap(page)).toHaveValue("Tü");
  await type(page, "x");
  await expect(verdict(page)).toContainText("Tüx");
  expect(answers).toHaveLength(1);
});

test("gap and verdict stay in view above an open keyboard", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 400 });
  await startTyping(page, "/grammar/dative-a2");
  await type(page, "das");
  await expect(verdict(page)).toContainText("Try Again!");
  await expect(gap(page)).toBeInViewport({ ratio: 1 });
  await expect(verdict(page)).toBeInViewport({ ratio: 0.99 });
});

test("an answer that is too long or cannot be sent stays in the gap, and counts once", async ({ page, context }) => {
  await startTyping(page);
  await gap(page).fill("a".repeat(501));
  await button(page, "Check").click();
  await expect(page.getByRole("alert")).toHaveText("Must be at most 500 characters");
  await expect(gap(page)).toHaveValue("a".repeat(501));

  await gap(page).fill("xyz");
  await context.setOffline(true);
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText("No connection.");
  await expect(gap(page)).toHaveValue("xyz");
  // The first reply is lost too, after the server has stored the answer.
  await page.route("**/SubmitAnswer", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await context.setOffline(false);
  await expect(verdict(page)).toContainText("Try Again!");
  await page.goto("/home");
  await expect(statistic(page, "Total attempts")).toHaveText("1");
});

test("a verb in two parts is typed into two gaps", async ({ page }) => {
  await startTyping(page, "/grammar/conjugation-perfect-a1");
  await type(page, "wird");
  await expect(gap(page).last()).toBeFocused();
  await type(page, "gemachen");
  await expect(verdict(page)).toContainText("wird gemachen");
});

test("a lesson opens from a question, and leads to guided questions that are not counted", async ({ page }) => {
  await signUp(page);
  await page.goto("/grammar/dative-a1");
  await button(page, "Report this question").click();
  await page.getByLabel("What is wrong with it?").fill("Frage 1 klingt seltsam");
  await button(page, "Send report").click();
  await expect(page.getByText("Your report has been saved.")).toBeVisible();

  await button(page, "Lesson").click();
  await expect(page.getByRole("dialog").getByRole("table").first()).toContainText("dem");
  await page.getByRole("link", { name: "Start guided questions" }).click();
  await expect(page.getByText("Hint:")).toBeVisible();
  expect(await playRound(page)).toBe(5);
  await page.goto("/home");
  await expect(page.getByText("0 of 10 used")).toBeVisible();
});
