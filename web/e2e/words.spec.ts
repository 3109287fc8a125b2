// The dictionary, and the words that a learner saves.
import { readFileSync } from "node:fs";
import { option } from "./support/keys";
import { button, expect, goPremium, loseReply, panel, signUp, test, verdict } from "./support/learner";

async function search(page, text) {
  await page.getByRole("searchbox").fill(text);
  await page.getByRole("searchbox").press("Enter");
}

test("a visitor finds a word by a form or its English, and Back returns to the search", async ({ page, request }) => {
  await page.goto("/words");
  await search(page, "haeusern");
  await page.getByRole("link", { name: "das Haus", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Haus");
  await expect(page.getByRole("row", { name: /^dative/i })).toContainText("den Häusern");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("haeusern");
  await search(page, "to help");
  await expect(page.getByRole("link", { name: "helfen", exact: true })).toBeVisible();
  await search(page, "<b>Glorp</b>");
  await expect(page.getByText("We found nothing for “<b>Glorp</b>”.")).toBeVisible();

  await page.goto("/words/Amboss");
  await expect(page.getByRole("main")).toContainText(/anvil.*Ding dictionary by Frank Richter/s);
  expect((await request.get("/words/Glorpfel")).status()).toBe(404);
  expect(await (await request.get("/sitemap.xml")).text()).toContain("/words/L%C3%B6ffel</loc>");
});

test("a word is saved once, learnt, exported for Anki and removed", async ({ page, context }) => {
  await signUp(page);
  await page.goto("/words/Löffel");
  await loseReply(page, "SaveWord");
  await button(page, "Save der Löffel").dblclick();
  await expect(button(page, "Saved der Löffel")).toBeVisible();
  const secondTab = await context.newPage();
  await secondTab.goto("/words");
  await expect(secondTab.getByText("1 saved · 0 due · 1 new")).toBeVisible();
  await secondTab.close();

  await page.goto("/words");
  await page.getByRole("link", { name: "Practise my words" }).click();
  await button(page, "Continue").click();
  await option(page, "spoon").click();
  await expect(verdict(page)).toContainText("Correct!");
  await button(page, "Continue").click();
  await page.getByRole("textbox").fill("der Loeffel");
  await page.getByRole("textbox").press("Enter");
  await expect(verdict(page)).toContainText("Correct!");

  await page.goto("/words");
  await expect(page.getByText("1 saved · 0 due · 0 new")).toBeVisible();
  const download = page.waitForEvent("download");
  await button(page, "Export for Anki").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain('"der Löffel"\t"spoon\ndie Löffel');
  await button(page, "Remove der Löffel").click();
  await expect(page.getByText(/^Save a word here/)).toBeVisible();
});

test("every row of a list with a meaning becomes a word to learn", async ({ page }) => {
  await signUp(page);
  await goPremium(page);
  await page.goto("/library");
  await page
    .getByLabel("Or paste the lines")
    .fill("Deutsch;English\nder Tisch;table\nmüde;tired\nGute Reise!;Safe trip!");
  await button(page, "Preview").click();
  await button(panel(page, "How your list is read"), "Add to the library").click();
  await button(page, "Add all to my words").click();
  await expect(page.getByText("In your words now: 3.")).toBeVisible();
  await page.goto("/words");
  await expect(page.getByRole("listitem").filter({ hasText: "Gute Reise!" })).toContainText("Safe trip!");
});
