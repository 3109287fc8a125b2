import { readFileSync } from "node:fs";
import {
  articlesOfShownNoun,
  button,
  expect,
  loseCookies,
  PASSWORD,
  panel,
  settle,
  signUp,
  statistic,
  submitLogin,
  test,
  verdict,
} from "./support/learner";

async function logInOn(device, email) {
  await device.goto("/login");
  await submitLogin(device, email);
  await expect(device).toHaveURL("/home");
}

test("the dashboard follows another device live, and says when it cannot", async ({ page, otherDevice }) => {
  await logInOn(otherDevice, await signUp(page));
  await expect(page.locator("[data-channel]")).toHaveAttribute("data-channel", "joined");
  await otherDevice.goto("/grammar/articles-a1?topic=family");
  const { right, wrong } = await articlesOfShownNoun(otherDevice, "family");
  await button(otherDevice, wrong).click();
  await expect(otherDevice.getByText("Try Again!")).toBeVisible();
  await button(otherDevice, right).click();
  await expect(statistic(page, "Total attempts")).toHaveText("2");
  await expect(panel(page, "All your practice").getByRole("definition")).toHaveText([
    "50%",
    "2 answers",
    "1",
    "0",
    "0%",
    "2",
    "1",
    /min$/,
    "der, die, das",
    "0 a day",
    "0",
  ]);
  await otherDevice.goto("/grammar/dative-a1");
  await settle(otherDevice);
  await expect(panel(page, "Cases and genders").getByRole("row", { name: /^dative/ })).toContainText(/[01]\/1/);
  await button(panel(page, "Last 30 days"), "Table").click();
  await expect(panel(page, "Last 30 days").getByRole("row")).toHaveCount(31);

  await page.route("**/WatchHome", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Live updates are interrupted.")).toBeVisible();
  await page.getByRole("link", { name: `Practise: ${right}/${wrong}` }).click();
  await expect(page.getByRole("heading", { name: `${right} / ${wrong}` })).toBeVisible();
});

test("name, picture, language, theme, zone, level and goal are kept", async ({ page, context }) => {
  await signUp(page);
  const home = await context.newPage();
  await home.goto("/home");
  await page.goto("/profile");
  const picture = page.getByLabel("Choose a picture");
  await expect(picture).toBeEnabled();
  await picture.setInputFiles({ name: "me.png", mimeType: "image/png", buffer: Buffer.from("<svg/>") });
  await expect(page.getByRole("alert")).toHaveText("Please choose a JPEG, PNG or WebP picture.");
  await picture.setInputFiles("public/social.png");
  await expect(page.locator("img[src^='/media/avatar']").first()).toHaveJSProperty("naturalWidth", 256);

  await page.getByLabel("Level").selectOption("B1");
  await page.getByLabel("Daily goal").selectOption("5");
  await button(panel(page, "Learning"), "Save").click();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  await page.getByLabel("First name").fill("<b>Zoë</b>");
  await page.getByLabel("Language").selectOption("de");
  await page.getByLabel("Theme").selectOption("dark");
  await page.getByLabel("Time zone").selectOption("Australia/Sydney");
  await button(panel(page, "About you"), "Save").click();
  await expect(page).toHaveURL("/de/profile");
  await expect(home.getByRole("heading", { name: /, <b>Zoë<\/b>/ })).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveClass("dark");
  await expect(page.getByLabel("Zeitzone")).toHaveValue("Australia/Sydney");
  await page.goto("/home");
  await expect(page.getByText("0 von 5 heute abgeschlossen")).toBeVisible();
  await page.goto("/course");
  await expect(page.getByRole("link", { name: "B1", exact: true })).toHaveAttribute("aria-current", "true");
});

test("a new password needs the old one, must be strong, and ends other sign-ins", async ({ page, otherDevice }) => {
  await logInOn(otherDevice, await signUp(page));
  await page.goto("/profile");
  const form = panel(page, "Password");
  async function change(current, next) {
    await form.getByLabel("Current password").fill(current);
    await form.getByLabel("New password").fill(next);
    await button(form, "Change the password").click();
  }
  await change("nicht mein Passwort", "Zwölf grüne Löffel");
  await expect(form).toContainText("The password is wrong.");
  await change(PASSWORD, "password1");
  await expect(form.getByRole("listitem").first()).toHaveText("It is built on a common word or password.");
  await change(PASSWORD, "Zwölf grüne Löffel");
  await expect(page.getByText("Your password has been changed")).toBeVisible();
  await otherDevice.goto("/grammar");
  await expect(otherDevice).toHaveURL(/login/);
});

test("devices are listed, and signed out elsewhere or everywhere", async ({ page, otherDevice }) => {
  const email = await signUp(page);
  await otherDevice.clock.install();
  await logInOn(otherDevice, email);
  await otherDevice.goto("/topics");
  await expect(button(otherDevice, "Log out")).toBeEnabled();
  await page.goto("/profile");
  await expect(panel(page, "Devices").getByRole("listitem")).toHaveCount(2);
  await button(page, "Sign out elsewhere").click();
  await expect(panel(page, "Devices").getByRole("listitem")).toHaveText([/This device/]);
  await otherDevice.clock.runFor(30_000);
  await expect(otherDevice).toHaveURL("/login?next=%2Ftopics");
  await button(page, "Sign out everywhere").click();
  await expect(page).toHaveURL("/login?next=%2Fprofile");
});

test("the export has everything, and a formula stays text in the CSV", async ({ page }) => {
  const email = await signUp(page);
  await page.goto("/grammar/plural-a1");
  await button(page, "Type").click();
  for (const [answer, outcome] of [
    ["=1+1", "Try Again!"],
    ['Größe;"x"', "Incorrect!"],
  ]) {
    await page.getByRole("textbox").fill(answer);
    await button(page, "Check").click();
    await expect(verdict(page)).toContainText(outcome);
  }
  await page.goto("/profile");
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await file.path(), "utf8");
  }
  const csv = await download("Export attempts (CSV)");
  expect(csv[0]).toBe("\ufeff");
  expect(csv).toContain("'=1+1");
  expect(csv).toContain('"Größe;""x"""');
  const json = JSON.stringify(JSON.parse(await download("Export everything (JSON)")));
  for (const part of [email, "=1+1", "plural-a1"]) expect(json).toContain(part);
  expect(json).not.toContain("argon2");
});

test("a stale form undoes nothing, and the header's choices follow the account", async ({ page, otherDevice }) => {
  const email = await signUp(page);
  await page.goto("/profile");
  await logInOn(otherDevice, email);
  await otherDevice.goto("/profile");
  await otherDevice.getByLabel("Time zone").selectOption("Australia/Sydney");
  await button(panel(otherDevice, "About you"), "Save").click();
  await expect(otherDevice.getByText("Saved", { exact: true })).toBeVisible();
  await Promise.all([otherDevice.waitForResponse("**/UpdateProfile"), button(otherDevice, "Dark mode").click()]);
  await Promise.all([
    otherDevice.waitForResponse("**/UpdateProfile"),
    otherDevice.getByRole("link", { name: "Deutsch" }).click(),
  ]);

  await page.getByLabel("First name").fill("Zoë");
  await button(panel(page, "About you"), "Save").click();
  await expect(page.getByLabel("Time zone")).toHaveValue("Australia/Sydney");
  await loseCookies(page);
  await page.goto("/login");
  await submitLogin(page, email);
  await expect(page).toHaveURL("/de/home");
  await expect(page.locator("html")).toHaveClass("dark");
});

test("a picture is shrunk to pass a proxy's limit of 1 MB", async ({ page }) => {
  await signUp(page);
  await page.goto("/profile");
  const noise = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1200, height: 900 });
    const pixels = Uint8ClampedArray.from({ length: 1200 * 900 * 4 }, () => Math.random() * 256);
    canvas.getContext("2d").putImageData(new ImageData(pixels, 1200), 0, 0);
    return canvas.toDataURL().split(",")[1];
  });
  const buffer = Buffer.from(noise, "base64");
  expect(buffer.length).toBeGreaterThan(2 ** 21);
  const sent = page.waitForRequest("**/SetAvatar");
  await page.getByLabel("Choose a picture").setInputFiles({ name: "me.png", mimeType: "image/png", buffer });
  expect((await sent).postDataBuffer().length).toBeLessThan(2 ** 20);
  await expect(button(page, "Remove the picture")).toBeVisible();
});

test("a sign-in that has ended offers the login, which leads back", async ({ page, context }) => {
  const email = await signUp(page);
  await page.goto("/profile");
  await expect(button(panel(page, "Learning"), "Save")).toBeEnabled();
  await context.clearCookies();
  await button(panel(page, "Learning"), "Save").click();
  await page.getByRole("link", { name: "Log in again" }).click();
  await submitLogin(page, email);
  await expect(page).toHaveURL("/profile");
});
