import { randomInt } from "node:crypto";
import {
  button,
  enterCode,
  expect,
  logOut,
  mailTo,
  newEmail,
  PASSWORD,
  panel,
  setUpSecondFactor,
  signUpByMail,
  submitLogin,
  test,
} from "./support/learner";

test.use({ baseURL: process.env.CONNECTED_URL });

async function askForCode(page, email) {
  await page.goto("/login/code");
  await page.getByLabel("Email").fill(email);
  await button(page, "Send the code").click();
}

async function atProvider(page, start, login) {
  await page.context().clearCookies({ name: /^_/ });
  if (start.startsWith("Link")) await panel(page, "Other ways to log in").getByLabel("Current password").fill(PASSWORD);
  await button(page, start).click();
  await page.getByPlaceholder("Enter any login").fill(login);
  await page.getByPlaceholder("and password").fill("any");
  await button(page, "Sign-in").click();
  await button(page, "Continue").click();
}

test("a way in is shown only where it is configured", async ({ page }) => {
  const ways = page.getByText(/^(Use a phone number|Log in with a code|Continue with School)$/);
  await page.goto("/login");
  await expect(ways).toHaveCount(3);
  await page.goto(`${process.env.PLAIN_URL}/login`);
  await expect(ways).toHaveCount(0);
});

test("a phone number is confirmed by text message, and logs in with a password", async ({ page }) => {
  const digits = randomInt(1e7, 1e8);
  await page.goto("/create");
  await page.getByLabel("First name").fill("Mia");
  await page.getByLabel("Last name").fill("Muster");
  await button(page, "Use a phone number").click();
  await page.getByLabel("Phone number").fill(`+49 151 ${digits}`);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Create account").click();
  await enterCode(page, (await mailTo(`+49151${digits}`)).code, "Confirm and log in");
  await logOut(page);
  await button(page, "Use a phone number").click();
  await page.getByLabel("Phone number").fill(`0049151-${digits}`);
  await page.getByLabel("Password").fill(PASSWORD);
  await button(page, "Log in").click();
  await expect(page).toHaveURL("/home");
});

test("a mailed code or its link logs in, once", async ({ page, request }) => {
  const email = await signUpByMail(page);
  await logOut(page);
  await askForCode(page, email);
  const first = await mailTo(email, 2);
  await enterCode(page, "1");
  await expect(page.getByText("This code is wrong or has expired.")).toBeVisible();
  await enterCode(page, first.code);
  await logOut(page);
  await page.goto(first.link);
  await button(page, "Log in").click();
  await expect(page.getByRole("alert")).toContainText("This link has expired or was already used.");

  await askForCode(page, email);
  const { link } = await mailTo(email, 3);
  await request.get(link);
  await page.goto(link);
  await button(page, "Log in").click();
  await expect(page).toHaveURL("/home");
});

test("a second factor is asked for on every way in", async ({ page }) => {
  const email = await signUpByMail(page);
  const { app, spare } = await setUpSecondFactor(page);
  async function pass(code) {
    await expect(page.getByRole("heading", { name: "Two-step verification" })).toBeVisible();
    await enterCode(page, code);
    await logOut(page);
  }
  await logOut(page);

  await submitLogin(page, email);
  await pass(app.generate({ timestamp: Date.now() + 30_000 }));
  await askForCode(page, email);
  await enterCode(page, (await mailTo(email, 2)).code);
  await pass(spare[0]);
  await atProvider(page, "Continue with School", email);
  await pass(spare[1]);
  await page.goto("/recover");
  await page.getByLabel("Email").fill(email);
  await button(page, "Send the link").click();
  await page.goto((await mailTo(email, 3)).link);
  await page.getByLabel("New password").fill("Zwölf grüne Löffel");
  await button(page, "Save and log in").click();
  await enterCode(page, spare[0]);
  await expect(page.getByText("This code is wrong or has expired.")).toBeVisible();
  await pass(spare[2]);
});

test("a provider signs up, links and unlinks, and an unverified address merges nothing", async ({
  page,
  otherDevice,
}) => {
  const taken = newEmail();
  const own = newEmail();
  await otherDevice.goto("/login?next=/profile");
  await atProvider(otherDevice, "Continue with School", taken);
  await expect(otherDevice.getByLabel("First name")).toHaveValue("Ida");

  const email = await signUpByMail(page);
  await page.goto("/profile");
  await atProvider(page, "Link School", taken);
  await expect(page.getByRole("alert")).toHaveText("Identity is already linked to another user");
  const stale = await page.context().newPage();
  await stale.goto("/profile");
  await atProvider(page, "Link School", own);
  await expect(panel(page, "Other ways to log in")).toContainText(own);
  await atProvider(stale, "Link School", own);
  await expect(stale.getByRole("alert")).toHaveText("Identity is already linked");
  await stale.close();
  await logOut(page);
  await atProvider(page, "Continue with School", own);
  await expect(page.getByRole("heading", { name: "Hello, Mia" })).toBeVisible();
  await page.goto("/profile");
  await button(page, "Unlink School").click();
  await expect(button(page, "Link School")).toBeVisible();

  await logOut(page);
  await atProvider(page, "Continue with School", `unverified.${email}`);
  await expect(page.getByRole("heading", { name: "Hello, Ida" })).toBeVisible();
});

test("a new address counts once it is confirmed, and the old one is told", async ({ page }) => {
  const before = await signUpByMail(page);
  const after = newEmail();
  await page.goto("/profile");
  const form = panel(page, "Email address and phone");
  await form.getByLabel("New email address").fill(after);
  await form.getByLabel("Current password").fill(PASSWORD);
  await button(form, "Change the address").click();
  const { link } = await mailTo(after);
  await page.reload();
  await expect(form).toContainText(before);
  await page.goto(link);
  await button(page, "Confirm the address").click();
  await expect(form).toContainText(after);
  expect((await mailTo(before, 2)).subject).toBe("The address of your Fallweise account has changed");
});

test("without a solved captcha, a message is refused and kept", async ({ page }) => {
  await page.goto("/contact");
  // An empty message and an OK trailer: no challenge.
  const body = Buffer.from("\0\0\0\0\0\x80\0\0\0\x0fgrpc-status:0\r\n", "latin1");
  await page.route("**/GetCaptcha", (route) => route.fulfill({ body, contentType: "application/grpc-web+proto" }));
  await page.getByLabel("Name").fill("Mia");
  await page.getByLabel("Email").fill(newEmail());
  await page.getByLabel("Message").fill("Hallo");
  await button(page, "Send message").click();
  await expect(page.getByRole("alert")).toContainText("The check against spam failed.");
  await expect(page.getByLabel("Message")).toHaveValue("Hallo");
});

test("a provider that says nothing of an address makes no second account", async ({ page }) => {
  const email = await signUpByMail(page);
  await logOut(page);
  await atProvider(page, "Continue with School", `entra.${email}`);
  await expect(page.getByRole("alert")).toContainText("link the provider in your profile");
});

test("five wrong codes are named as such, and the code is sent again", async ({ page }) => {
  const email = await signUpByMail(page);
  await logOut(page);
  await askForCode(page, email);
  for (let guess = 1; guess <= 5; guess++) {
    await Promise.all([page.waitForResponse("**/LogInWithCode"), enterCode(page, `${guess}`)]);
    await expect(button(page, "Log in")).toHaveAttribute("aria-busy", "false");
  }
  await expect(page.getByRole("alert")).toContainText("You entered a wrong code five times");
  await button(page, "Send the code again").click();
  await enterCode(page, (await mailTo(email, 3)).code);
  await expect(page).toHaveURL("/home");
});

test("only the newest request changes the address, and it can be cancelled", async ({ page }) => {
  const email = await signUpByMail(page);
  const form = panel(page, "Email address and phone");
  async function askFor(address) {
    await page.goto("/profile");
    await form.getByLabel("New email address").fill(address);
    await form.getByLabel("Current password").fill(PASSWORD);
    await button(form, "Change the address").click();
    return (await mailTo(address)).link;
  }
  async function expectVoid(link) {
    await page.goto(link);
    await button(page, "Confirm the address").click();
    await expect(page.getByRole("alert")).toContainText("This link has expired");
  }
  const mistyped = await askFor(newEmail());
  const wanted = newEmail();
  const link = await askFor(wanted);
  await logOut(page);
  await askForCode(page, email);
  await enterCode(page, (await mailTo(email, 2)).code);
  await expect(page).toHaveURL("/home");
  await expectVoid(mistyped);
  await page.goto("/profile");
  await expect(form.getByRole("status")).toContainText(wanted);
  await button(form, "Cancel the change").click();
  await expect(form).not.toContainText(wanted);
  await expectVoid(link);
});
