import { button, expect, goPremium, panel, playRound, signUp, test, verdict } from "./support/learner";

test("a pasted text gives a reader, case questions and a dictation, and is deleted", async ({ page }) => {
  await signUp(page);
  await page.goto("/library");
  await expect(page.getByText("is part of Premium")).toBeVisible();
  await goPremium(page);
  await page.goto("/library");
  await page.getByLabel("Title").fill("<b>Brief</b>");
  await page.getByLabel("German text").fill("The weather was lovely, so we walked home.");
  await button(page, "Add to the library").click();
  await expect(page.getByText("This doesn’t look like German")).toBeVisible();
  await page.getByLabel("German text").fill("Ich fahre mit dem Bus zur Arbeit. Er kauft einen Apfel.");
  await button(page, "Add to the library").click();
  await expect(page.getByRole("heading", { name: "<b>Brief</b>" })).toBeVisible();
  await expect(page.getByText("Created by Mia Muster")).toBeVisible();
  const address = page.url();
  await button(page, "Apfel").click();
  await expect(page.getByText("apple")).toBeVisible();

  await page.getByRole("link", { name: "Cases" }).click();
  expect(await playRound(page)).toBe(2);
  await page.goto(`${address}/dictation`);
  await page.getByRole("textbox").fill("Ich fahre mit dem Bus zur Arbeit");
  await button(page, "Check").click();
  await expect(verdict(page)).toContainText("Correct!");

  await page.goto(address);
  await button(page, "Delete").click();
  await button(page.getByRole("dialog"), "Delete").click();
  await expect(page.getByText("Nothing here yet.")).toBeVisible();
  expect((await page.goto(address)).status()).toBe(404);
});

test("a word list from Excel is previewed, imported and practised", async ({ page }) => {
  await signUp(page);
  await goPremium(page);
  await page.goto("/library");
  const choose = (name, buffer) =>
    page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/csv", buffer });
  await expect(page.getByLabel("Choose a file")).toBeEnabled();
  await choose("big.csv", Buffer.alloc(5 * 2 ** 20 + 1, "a"));
  await expect(page.getByRole("alert")).toHaveText("The file is larger than 5 MB.");

  const rows = [
    "Lektion 3;",
    "English;Deutsch",
    "door;die Tür, -en",
    "spoon;das Löffel",
    "to drive;fahren",
    "often;oft",
  ];
  await choose("Lektion 3.csv", Buffer.from(rows.join("\r\n"), "latin1"));
  await button(page, "Read it as Windows-1252").click();
  await expect(page.getByText("4 words understood")).toBeVisible();
  await expect(page.getByText("Your list has das Löffel. You will practise der Löffel.")).toBeVisible();
  await expect(page.getByRole("listitem").filter({ hasText: /^oft/ })).toContainText("often");
  await button(panel(page, "How your list is read"), "Add to the library").click();
  await expect(page.getByRole("heading", { name: "Lektion 3" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^die Tür/ })).toContainText("die Türen");
  for (const drill of ["Genders", "Plurals", "Conjugation"]) {
    await page.getByRole("link", { name: drill }).click();
    expect(await playRound(page)).toBeGreaterThan(1);
    await page.getByRole("link", { name: "Back", exact: true }).click();
  }
});

test("a column's role is changed, and lines added after the preview are saved", async ({ page }) => {
  await signUp(page);
  await goPremium(page);
  await page.goto("/library");
  const lines = "Deutsch;English;Français\nder Tisch;table;la table\nder Knorzel, -en;knot;le nœud";
  await page.getByLabel("Or paste the lines").fill(lines);
  await button(page, "Preview").click();
  const preview = panel(page, "How your list is read");
  await expect(preview.getByRole("row", { name: /Knorzel/ })).toContainText("no dictionary confirms it");
  await preview.getByLabel("Column 2: English").selectOption("Leave out");
  await preview.getByLabel("Column 3: Français").selectOption("Meaning");
  await expect(preview.getByRole("row", { name: /^der Tisch/ })).toContainText("la table");
  await page.getByLabel("Or paste the lines").fill(`${lines}\ndie Tür;door;la porte`);
  await button(preview, "Add to the library").click();
  await expect(page).toHaveURL(/library\/./);
  await expect(page.getByRole("row", { name: /^die Tür/ })).toContainText("la porte");
});

test("a pasted text keeps its quotation marks, addresses and lines", async ({ page }) => {
  await signUp(page);
  await goPremium(page);
  await page.goto("/library");
  await page.getByLabel("Title").fill("Brief");
  await page
    .getByLabel("German text")
    .fill(
      "Liebe Ida,\nich bin in der Ver-\nwaltung. „Komm doch mit!“ Schreib an ida@example.org oder lies www.example.org/hilfe.",
    );
  await button(page, "Add to the library").click();
  const shown = await page.getByRole("region", { name: "Text", exact: true }).innerText();
  for (const part of [/Ida,\s*\nich/, /Verwaltung/, /„Komm doch mit!“/, /ida@example\.org/, /www\.example\.org\/hilfe/])
    expect(shown).toMatch(part);
});
