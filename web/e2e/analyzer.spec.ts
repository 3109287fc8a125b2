import AxeBuilder from "@axe-core/playwright";
import { button, expect, test } from "./support/learner";

async function analyze(page, text) {
  await page.getByLabel("German text").fill(text);
  await button(page, "Analyse").click();
}

test("a visitor sees roles, arrows and reasons, as a sentence and as a table", async ({ page }) => {
  await page.goto("/analyzer");
  await analyze(page, "🙂 „Wir haben im Sommer auf den Bus gewartet.“\nSie holt uns um acht ab.");
  await expect(button(page, "Sommer prepositional phrase dative")).toBeVisible();
  await button(page, "den Bus prepositional object accusative").focus();
  await expect(page.getByText("warten auf belong together")).toBeVisible();
  await expect(page.getByRole("link", { name: "Read the lesson" })).toHaveAttribute(
    "href",
    "/grammar/verb-prepositions-b1/tutorial?from=/analyzer",
  );
  await expect(page.getByRole("listitem").first().locator("svg path")).toHaveCount(3);
  await button(page, "ab prefix").click();
  await expect(page.getByText("abholen: holt (verb) + ab (prefix)")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await button(page, "Table").click();
  await expect(page.getByRole("row", { name: /^haben … gewartet/ })).toContainText("present perfect");
  await expect(page.getByRole("row", { name: /^auf den Bus/ })).toContainText("accusative, masculine, singular");
});

test("it is honest about mistakes, second readings and unknown words", async ({ page }) => {
  await page.goto("/");
  await button(page, "Ich helfe den Mann.").click();
  await expect(page.getByText("den → dem")).toBeVisible();
  await expect(page.getByText("helfen takes this object in the dative.").first()).toBeVisible();
  await expect(page.getByRole("button", { name: /^dem Mann indirect object/ })).toBeVisible();

  await button(page, "Die Katze sieht die Maus.").click();
  await expect(page.getByRole("button", { name: /^Die Katze (subject|direct)/ })).toHaveText([
    /subject/,
    /direct object/,
  ]);

  // The model would doubt a made-up word, and the sentence would go unexplained.
  await page.goto(`${process.env.CONNECTED_URL}/analyzer`);
  await analyze(page, "Ich kaufe den Glorp.");
  await page.getByRole("button", { name: /Glorp.*\?/ }).click();
  await expect(page.getByText("A guess: this word is not in our lexicon.")).toBeVisible();
});

test("a longer text gets its count and its corrected text first, and diagrams on demand", async ({ page }) => {
  await page.goto("/analyzer");
  await analyze(page, "Ich kaufe der Buch. Es ist teuer. Morgen ich fahre nach Berlin.");
  await expect(page.getByRole("heading", { name: "2 mistakes" })).toBeVisible();
  await expect(page.getByText("Ich kaufe das Buch. Es ist teuer. Morgen fahre ich nach Berlin.")).toBeVisible();
  await expect(page.getByText(/Buch is neuter/)).toBeVisible();
  await expect(button(page, "Table")).toBeHidden();
  await button(page, "Show the roles and cases in each sentence").click();
  await expect(page.getByRole("button", { name: /^das Buch direct object/ })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("without the model, the rules answer and the page says what they leave out", async ({ page }) => {
  await page.goto(`${process.env.CONNECTED_URL}/analyzer`);
  await analyze(page, "Ich helfe den Mann.");
  await expect(page.getByText("den → dem")).toBeVisible();
  await expect(page.getByRole("note")).toContainText("Only a few simple rules have read this text.");
});

test("text that is not German, or too long, is refused and kept", async ({ page }) => {
  await page.goto("/analyzer");
  await analyze(page, "The weather was lovely, so we walked home.");
  await expect(page.getByRole("alert")).toContainText("This doesn’t look like German");
  const long = "Der Hund bellt. ".repeat(1251);
  await analyze(page, long);
  await expect(page.getByRole("alert")).toHaveText("Must be at most 20000 characters");
  await expect(page.getByLabel("German text")).toHaveValue(long);
});
