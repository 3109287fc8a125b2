// Real sound, through Chromium's fake microphone and the real model.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { contentOf, option } from "./support/keys";
import { test as base, button, expect, signUp, verdict } from "./support/learner";

const HUMAN_WORDS = "/usr/share/ktuberling/sounds/de";
/** The first recording also waits for the model to load. */
const HEARD = { timeout: 90_000 };

const test = base.extend({
  microphone: [
    async ({ browserName: _ }, use) => {
      const folder = mkdtempSync(join(tmpdir(), "microphone-"));
      await use(join(folder, "sound.wav"));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  launchOptions: [
    ({ launchOptions, microphone }, use) => {
      const fake = ["--use-fake-device-for-media-stream", `--use-file-for-fake-audio-capture=${microphone}%noloop`];
      return use({ ...launchOptions, args: [...launchOptions.args, ...fake] });
    },
    { scope: "worker" },
  ],
  permissions: ["microphone"],
  /** Records what FFmpeg makes of these arguments. Chromium reads the file anew for each recording. */
  record: ({ page, microphone }, use) =>
    use(async (label, source, input) => {
      const format = ["-af", "adelay=600:all=1", "-ac", "1", "-ar", "48000"];
      execFileSync("ffmpeg", ["-v", "error", "-y", ...source, ...format, microphone], { input });
      const query = ["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", microphone];
      const seconds = Number(execFileSync("ffprobe", query));
      await button(page, label).dblclick();
      await expect(page.locator("[data-voice=recording]")).toBeVisible();
      await page.waitForTimeout(seconds * 1000 + 800);
      await page.locator("[data-voice=recording]").click();
    }),
  say: ({ record }, use) =>
    use((label, text, pace = 115) =>
      record(label, ["-i", "-"], execFileSync("espeak-ng", ["-v", "de", "-s", String(pace), "--stdout", text])),
    ),
});
// One recording runs at a time, and at the lowest priority.
test.describe.configure({ mode: "default", timeout: 240_000 });

test("a sentence is said, with the words that were understood and the learner's own voice", async ({
  page,
  say,
  record,
}) => {
  const [first, second] = contentOf("sayings", "say-a1-in-class").sentence;
  await signUp(page);
  await page.goto("/speaking");
  await page.getByRole("link", { name: contentOf("sayings", "say-a1-in-class").title.en }).click();
  await record("Say it", ["-f", "lavfi", "-i", "anullsrc", "-t", "1"]);
  await expect(page.getByRole("alert")).toContainText("I didn’t hear anything", HEARD);

  await record("Say it", ["-i", `${HUMAN_WORDS}/tv_bicycle.ogg`]);
  await expect(verdict(page)).toContainText(/^0 of \d+ words were understood.*Fahrrad/, HEARD);
  await say("Say it again", first.de);
  await expect(verdict(page)).toContainText(/Every word was understood|^[1-9] of/, HEARD);
  await button(page, "Hear yourself").click();
  await expect.poll(() => page.locator("audio").evaluate((audio) => audio.currentTime)).toBeGreaterThan(0);

  await button(page, "Continue").dblclick();
  await expect(page.getByText(second.de)).toBeVisible();
  await page.reload();
  await expect(page.getByText(second.de)).toBeVisible();
});

test("a reply is spoken, and other words cost no try", async ({ page, say, record }) => {
  const [turn] = contentOf("conversations", "picnic-a2").turn;
  await signUp(page);
  await page.goto("/conversation/picnic-a2");
  await record("Say your reply", ["-i", `${HUMAN_WORDS}/tv_bicycle.ogg`]);
  await expect(page.getByRole("alert")).toContainText("none of the replies", HEARD);
  await expect(verdict(page)).toBeEmpty();
  await say("Say your reply", turn.right[0].de.replace("Samstag", "Freitag"));
  await expect(page.getByRole("alert")).toContainText("doesn’t count", HEARD);
  // The robotic voice is misheard now and then, and is asked again as a learner would be.
  let pace = 110;
  await expect(async () => {
    pace += 5;
    if (await button(page, "Say your reply").isVisible()) await say("Say your reply", turn.right[0].de, pace);
    await expect(verdict(page)).toContainText("Correct!");
  }).toPass({ timeout: 150_000 });
});

test("replies that differ in an ending are left to a tap", async ({ page, say }) => {
  await signUp(page);
  await page.goto("/conversation/bakery-a1");
  await say("Say your reply", "Ich möchte ein Brot, bitte.");
  await expect(page.getByRole("alert")).toContainText("Pick or type the form that you said", HEARD);
  await expect(verdict(page)).toBeEmpty();
});

test("a talk outlasts a lost reply, is mended, and goes to the coach", async ({ page, say }) => {
  await signUp(page);
  await page.goto("/speaking/talk-a1-my-home");
  await page.getByRole("button", { name: /^Start the clock/ }).click();
  await expect(page.getByRole("timer")).toContainText("0:2");
  await page.route("**/Recognise", (route) => route.abort(), { times: 1 });
  await say(
    "Start speaking",
    "Ich wohne mit meiner Familie in Berlin. Unsere Wohnung ist klein, aber sie hat einen Balkon.",
  );
  page.once("dialog", (question) => question.dismiss());
  await page.getByRole("link", { name: "Back to Speaking" }).click();
  await button(page, "Send the recording again").click();
  await expect(page.getByLabel("Your text")).toHaveValue(/Familie/, HEARD);
  await expect(page.getByRole("region", { name: "How you spoke" })).toContainText(/Words a minute\d+/);

  await page.getByLabel("Your text").fill("Ich glaube dass die Wonung klein ist. Ich wohne mit die Familie.");
  await button(page, "Check my text").click();
  await expect(page.getByRole("heading", { name: /^1 / })).toBeVisible();
  await page.goto("/writing");
  await page.getByRole("link", { name: "Talk", exact: true }).click();
  await expect(page).toHaveURL(/\/speaking\//);
  await expect(page.getByRole("region", { name: "How you spoke" })).toBeVisible();
});

test("a recognition is cancelled, and the next one is heard", async ({ page, say, record }) => {
  await signUp(page);
  await page.goto("/speaking/say/say-a1-in-class");
  await say("Say it", "Das wird nie zu Ende gehört.");
  await expect(page.locator("[data-voice]")).toContainText(/Writing|Loading|Waiting/);
  await button(page, "Cancel").dblclick();
  await expect(button(page, "Say it")).toBeVisible();
  await record("Say it", ["-i", `${HUMAN_WORDS}/tv_bicycle.ogg`]);
  await expect(verdict(page)).toContainText("Fahrrad", HEARD);
});

base("without a microphone, every step can be skipped, tapped or typed", async ({ page }) => {
  await signUp(page);
  await page.goto("/speaking/say/sounds-ue-u");
  await button(page, "Say it").click();
  await expect(page.getByRole("alert")).toContainText(/microphone.*skip/);
  await button(page, "Skip").click();
  await expect(page.getByText("Sentence 2 of 8")).toBeVisible();

  await page.goto("/conversation/picnic-a2");
  await button(page, "Say your reply").click();
  await expect(page.getByRole("alert")).toContainText("without speaking");
  await option(page, contentOf("conversations", "picnic-a2").turn[0].right[0].de).click();
  await expect(verdict(page)).toContainText("Correct!");

  await page.goto("/speaking/talk-a1-my-home");
  await button(page, "Type it instead").click();
  await page.getByLabel("Your text").fill("Ich wohne in einer kleinen Wohnung.");
  await button(page, "Check my text").click();
  await expect(page.getByText("A model answer")).toBeVisible();
  await expect(page.getByRole("region", { name: "How you spoke" })).toBeHidden();
});
