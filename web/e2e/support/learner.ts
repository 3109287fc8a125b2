// The fixtures of the browser tests, and the steps that a learner takes in them.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { TOTP } from "otpauth";
import { Installation, launcher } from "./installation";
import { en } from "./words";

export { expect };
export const PASSWORD = "ein gutes Passwort";

/** Every test also fails on a script error, a violated content policy, or a request to another site. */
export const test = base.extend({
  baseURL: process.env.PLAIN_URL,
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy/.test(message.text())) faults.push(message.text());
    });
    page.on("request", (request) => {
      const address = request.url().replace(/^blob:/, "");
      if (new URL(address).hostname !== "localhost") faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
  /** A page in a browser of its own. */
  otherDevice: async ({ browser, baseURL }, use) => {
    const page = await browser.newPage({ baseURL });
    await use(page);
    await page.close();
  },
});

/** For tests that disturb the installation, and so get one to themselves. */
export const testAlone = test.extend({
  // Playwright wants a destructuring pattern here, and Biome forbids an empty one.
  product: async ({ browserName: _ }, use) => {
    const product = await new Installation().start();
    await use(product);
    await product.remove();
  },
  baseURL: ({ product }, use) => use(product.url),
});

export const newEmail = () => `${randomUUID()}@example.org`;
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const verdict = (page) => page.getByRole("main").getByRole("status");

export async function submitSignUp(
  page,
  { words = en, email = newEmail(), password = PASSWORD, name = "Mia", origin = "" } = {},
) {
  await page.goto(`${origin}${words.prefix}/create`);
  await page.getByLabel(words.firstName).fill(name);
  await page.getByLabel(words.lastName).fill("Muster");
  await page.getByLabel(words.email).fill(email);
  await page.getByLabel(words.password).fill(password);
  await button(page, words.createAccount).click();
  return email;
}

export async function signUp(page, options = {}) {
  const email = await submitSignUp(page, options);
  await expect(page).toHaveURL(`${options.origin ?? ""}${options.words?.prefix ?? ""}/home`);
  return email;
}

export async function submitLogin(page, email, password = PASSWORD) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await button(page, "Log in").click();
}

/** Picks options until the question is settled, and returns how many it took. */
export async function settle(page, words = en) {
  const pickOption = () =>
    page.getByRole("group", { name: words.options }).getByRole("button", { disabled: false }).first().click();
  const verdictWithAnyOf = (...texts) => texts.map((text) => verdict(page).getByText(text)).reduce((a, b) => a.or(b));
  await pickOption();
  await expect(verdictWithAnyOf(words.correct, words.tryAgain, words.incorrect)).toBeVisible();
  if (!(await verdictWithAnyOf(words.tryAgain).isVisible())) return 1;
  await pickOption();
  await expect(verdictWithAnyOf(words.correct, words.incorrect)).toBeVisible();
  return 2;
}

export async function playRound(page, words = en) {
  const complete = page.getByRole("heading", { name: words.complete });
  let questions = 0;
  do {
    await settle(page, words);
    await button(page, words.next).click();
    questions++;
    await expect(complete.or(page.getByRole("group", { name: words.options }))).toBeVisible();
  } while (!(await complete.isVisible()));
  return questions;
}

/** The articles of the noun on the screen, from the lexicon's own file. */
export async function articlesOfShownNoun(page, topic) {
  const noun = (await page.locator("[id$=-sentence]").innerText()).trim();
  const lines = readFileSync(`../libs/german/data/nouns/${topic}.txt`, "utf8").split("\n");
  // A line starts like "der/das Joghurt".
  const entry = lines.find((line) => line.split(" ")[1] === noun);
  const articles = entry.split(" ")[0].split("/");
  return { noun, right: articles[0], wrong: ["der", "die", "das"].find((article) => !articles.includes(article)) };
}

function readInbox() {
  const completeLines = readFileSync(process.env.INBOX, "utf8").split("\n").slice(0, -1);
  return completeLines.map((line) => JSON.parse(line));
}

export const mailsTo = (address, containing) =>
  readInbox().filter(({ to, text }) => to.includes(address) && text.includes(containing));

/** Waits for the nth mail or text message to this address. */
export async function mailTo(address, nth = 1, containing = "") {
  const received = () => mailsTo(address, containing);
  await expect.poll(() => received().length).toBeGreaterThanOrEqual(nth);
  const mail = received()[nth - 1];
  return { ...mail, link: mail.text.match(/http\S+/)?.[0], code: mail.text.match(/\b\d{6,8}\b/)?.[0] };
}

export async function signUpByMail(page, options = {}) {
  const email = await submitSignUp(page, options);
  await page.goto((await mailTo(email)).link);
  await button(page, en.confirm).click();
  await expect(page).toHaveURL("/home");
  return email;
}

export async function goPremium(page) {
  await page.goto("/plans");
  await button(page, en.toPremium).click();
  await expect(page.getByText(en.planUpdated)).toBeVisible();
}

/** A figure among the statistics on the home page. */
export const statistic = (page, name) =>
  page
    .getByRole("term")
    .filter({ hasText: new RegExp(`^${name}$`) })
    .locator("+ dd");

export async function logOut(page) {
  // A round has no header.
  if (await page.locator("[data-round]").count()) await page.goto(new URL("/home", page.url()).href);
  await button(page, en.logOut).click();
  await expect(page.getByText(en.loggedOut)).toBeVisible();
  await page.goto("/login");
}

/** Leaves the open page first, which would notice the loss and go to the login by itself. */
export async function loseCookies(page) {
  await page.goto("about:blank");
  await page.context().clearCookies();
}

export async function makeAdmin(page, data) {
  await page.goto("/profile");
  const id = (await page.getByText(/^Account id/).innerText()).split(" ").at(-1);
  await launcher("admin", "grant", id, "--data", data);
  await expect(async () => expect((await page.goto("/admin")).status()).toBe(200)).toPass();
}

export const panel = (page, name) => page.getByRole("region", { name, exact: true });

/** Not through the browser's own context, which would keep the cookie of the reply. */
async function sendOutsideBrowser(request) {
  const { host: _, ...headers } = await request.allHeaders();
  const response = await fetch(request.url(), { method: "POST", headers, body: request.postDataBuffer() });
  await response.arrayBuffer();
}

/** The server does what the next call of this RPC asks, but its reply never arrives. */
export const loseReply = (page, rpc) =>
  page.route(`**/${rpc}`, (route) => sendOutsideBrowser(route.request()).then(() => route.abort()), { times: 1 });

export async function writeToSupport(page, email, message) {
  await page.goto("/contact");
  await page.getByLabel("Name").fill("<i>Kim</i>");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Message", { exact: true }).fill(message);
  await button(page, "Send message").click();
  await expect(page.getByRole("heading", { name: "Thank you" })).toBeVisible();
}

export async function deleteAccount(page) {
  await page.goto("/profile");
  await button(page, "Delete account").click();
  await page.getByRole("dialog").getByLabel("Current password").fill(PASSWORD);
  await button(page, "Delete my account for good").click();
  await expect(page.getByText("Your account has been deleted")).toBeVisible();
}

export async function enterCode(page, code, action = "Log in") {
  await page.getByLabel("Code", { exact: true }).fill(code);
  await button(page, action).click();
}

/** Returns the authenticator app and the recovery codes. */
export async function setUpSecondFactor(page) {
  await page.goto("/profile");
  const factor = panel(page, "Two-step verification");
  await factor.getByLabel("Current password").fill(PASSWORD);
  await button(page, "Set it up").click();
  const app = new TOTP({ secret: await factor.getByRole("code").innerText() });
  await enterCode(page, app.generate(), "Turn it on");
  await expect(factor.getByRole("listitem")).toHaveCount(10);
  return { app, spare: await factor.getByRole("listitem").allInnerTexts() };
}
