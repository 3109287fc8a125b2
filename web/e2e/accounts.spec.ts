import { button, expect, loseCookies, PASSWORD, signUp, submitLogin, submitSignUp, test } from "./support/learner";

test("the forms say what is wrong and keep what was typed", async ({ page }) => {
  await page.goto("/create");
  await button(page, "Create account").click();
  await expect(page.getByLabel("First name")).toHaveAccessibleDescription("This field is required");
  await expect(page.getByLabel("First name")).toBeFocused();
  await expect(page.getByLabel("Email")).toHaveAccessibleDescription("Required");

  await submitSignUp(page, { email: "mia@", password: "kurz" });
  await expect(page.getByLabel("Email")).toHaveAccessibleDescription("Please enter a valid email address");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription("Must be at least 8 characters");

  await submitSignUp(page, { email: "mia..muster@example.org" });
  await expect(page.getByRole("alert")).toHaveText("Could not create your account: Please enter a valid email address");
  await expect(page.getByLabel("First name")).toHaveValue("Mia");
  await expect(page.getByLabel("Password")).toHaveValue(PASSWORD);
});

test("a login leads back to the page that asked for it, and never to another site", async ({ page }) => {
  const email = await signUp(page, { name: "<i>Mia</i>" });
  await expect(page.getByRole("heading", { name: "Hello, <i>Mia</i>" })).toBeVisible();
  expect(await page.evaluate(() => document.cookie)).toBe("locale=en");
  await page.goto("/login");
  await expect(page).toHaveURL("/home");

  await loseCookies(page);
  await page.goto("/grammar?level=a2");
  await submitLogin(page, email, "das falsche Passwort");
  await expect(page.getByRole("alert")).toContainText("Could not log in: The email address or the password is wrong.");
  await submitLogin(page, email.toUpperCase());
  await expect(page).toHaveURL("/grammar?level=a2");

  await loseCookies(page);
  await page.goto("/login?next=//other.example");
  await submitLogin(page, email);
  await expect(page).toHaveURL("/home");
});

test("another tab notices a logout", async ({ page, context }) => {
  await signUp(page);
  const other = await context.newPage();
  await other.goto("/grammar");
  await expect(button(other, "Log out")).toBeEnabled();
  await button(page, "Log out").click();
  await expect(other).toHaveURL("/login?next=%2Fgrammar");
});

test("a failed plan switch or logout says so", async ({ page }) => {
  await signUp(page);
  await page.getByRole("banner").getByRole("link", { name: "Me", exact: true }).click();
  await page.getByRole("link", { name: "Plans", exact: true }).first().click();
  let calls = 0;
  await page.route(/SwitchPlan|LogOut/, (route) => route.fulfill({ status: [502, 503, 504][calls++ % 3] }));
  await button(page, "Switch to Premium").click();
  await expect(page.getByText("Failed to update plan")).toBeVisible();
  expect(calls).toBe(4);
  await button(page, "Log out").click();
  await expect(page.getByText("Could not log out: Fallweise can’t be reached right now.")).toBeVisible();
});
