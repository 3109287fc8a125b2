import { goOnIfRight, questionsOf } from "./support/keys";
import { button, expect, signUp, test, verdict } from "./support/learner";

const field = (page) => page.getByRole("textbox", { name: "Your answer" });

async function shownQuestion(page, questions) {
  await expect(field(page)).toBeEnabled();
  const given = await page.locator("[id$=-given]").textContent();
  const task = await page.locator("[id$=-task]").textContent();
  const around = await page.locator("[id$=-sentence]").textContent();
  function fits(asked) {
    const [first, second] = asked.question.split("\n");
    const hasItsBeginning = around.includes(second.split("___")[0].trim());
    return first === given && hasItsBeginning && asked.task.replaceAll("*", "") === task;
  }
  return { ...questions.find(fits), given };
}

test("a sentence is transformed, with a cause after a miss and through a reload", async ({ page }) => {
  const questions = questionsOf("transform-a2");
  await signUp(page);
  await page.goto("/grammar/transform-a2");
  const { key, given } = await shownQuestion(page, questions);
  await field(page).fill(`${key} Banane`);
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText(/Try Again!/);

  await page.reload();
  await expect(page.getByText(given, { exact: true })).toBeVisible();
  await expect(verdict(page)).toContainText(/Try Again!/);
  await field(page).fill(key);
  await button(page, "Check").dblclick();
  await goOnIfRight(page);
  await expect(page.getByText("Question 2 of 10")).toBeVisible();
});

test("a faulty sentence is mended in place, and handing it in unchanged costs no try", async ({ page }) => {
  const questions = questionsOf("mend-a2");
  await signUp(page);
  await page.goto("/grammar/mend-a2");
  const { solution, given } = await shownQuestion(page, questions);
  await expect(field(page)).toHaveValue(given);
  await button(page, "Check").click();
  await expect(page.getByText("Change the sentence first.")).toBeVisible();

  await field(page).fill(solution);
  await page.keyboard.press("Enter");
  await expect(verdict(page)).toContainText("Correct!");
  await expect(page.locator("s")).toHaveText(given);
});

test("the next round has none of the last one's sentences", async ({ page }) => {
  await signUp(page);
  const frames = new Set();
  const questions = questionsOf("sentences-a1");
  for (const _ of ["first", "second"]) {
    await page.goto("/grammar/sentences-a1");
    for (let number = 1; number <= 10; number++) {
      await expect(page.getByText(`Question ${number} of 10`)).toBeVisible();
      const { id, solution } = await shownQuestion(page, questions);
      frames.add(id.split("/")[1]);
      await field(page).fill(solution);
      await page.keyboard.press("Enter");
      await goOnIfRight(page);
    }
  }
  expect(frames.size).toBe(20);
});
