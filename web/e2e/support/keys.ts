// The right answers, which no page holds: those of drills from the engine, and the others from the content's files.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "smol-toml";
import { button, expect, verdict } from "./learner";

export const contentOf = (folder, id) =>
  parse(readFileSync(`../services/exercises/content/${folder}/${id}.toml`, "utf8"));
export const option = (page, name) =>
  page.getByRole("group", { name: "Options" }).getByRole("button", { name, exact: true });
const withoutGapsAndSpaces = (text) => text.replace(/___|\s/g, "");

const MAX_SAMPLE_BYTES = 2 ** 27;

export function questionsOf(exercise, ...flags) {
  const program = join(dirname(process.env.FALLWEISE_LAUNCHER), "fallweise-exercises");
  const args = ["sample", "--exercise", exercise, "--per-exercise", "9999", ...flags];
  const output = execFileSync(program, args, { maxBuffer: MAX_SAMPLE_BYTES }).toString();
  const lines = output.trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** With those of the exercises that are mixed into its rounds. */
export function questionsInRoundsOf(exercise) {
  const { builds_on = [], contrasts = [] } = contentOf("exercises", exercise);
  return [exercise, ...builds_on, ...contrasts].flatMap((id) => questionsOf(id));
}

export async function goOnIfRight(page) {
  await expect(verdict(page)).toContainText("Correct!");
  await button(page, "Continue").click();
}

export async function playDrillRight(page, exercise) {
  const questions = questionsInRoundsOf(exercise);
  for (let number = 1; number <= 10; number++) {
    await expect(page.getByText(`Question ${number} of 10`)).toBeVisible();
    const prompt = page.locator("main p[lang=en], [id$=-sentence]").first();
    const shown = withoutGapsAndSpaces(await prompt.textContent());
    const options = await page
      .getByRole("group", { name: "Options" })
      .getByRole("button")
      .evaluateAll((buttons) => buttons.map((element) => element.lastChild.textContent));
    const asked = questions.find(
      ({ meaning, question, key }) => withoutGapsAndSpaces(meaning || question) === shown && options.includes(key),
    );
    await option(page, asked.key).click();
    await goOnIfRight(page);
  }
}

/** The name and the right word of each gap, which a letter writes as `[word]`. */
const gapsOf = (letter) => [...letter.matchAll(/\[(.+?)]/g)].map(([, word], index) => [`Gap ${index + 1}`, word]);

export async function answerOnText(page, { kind, right, true: isTrue, pairs, letter }) {
  if (kind === "choice") return option(page, right).click();
  if (kind === "true-false") return option(page, isTrue ? /^richtig$/i : /^falsch$/i).click();
  const selections = pairs ?? gapsOf(letter);
  for (const [name, label] of selections)
    await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  await button(page, "Check").click();
}

/** A dictation's sentences, with each `{words|rule}` reduced to its words. */
export const dictated = (id) =>
  contentOf("dictations", id).sentence.map(({ de }) => de.replace(/\{(.+?)\|.+?}/g, "$1"));
