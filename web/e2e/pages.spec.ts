import { readFileSync } from "node:fs";
import { button, expect, settle, signUp, test } from "./support/learner";

const PUBLIC_PAGES = {
  "": ["German grammar, case by case", "Deutsche Grammatik, Fall für Fall"],
  "/about": ["About", "Über Fallweise"],
  "/analyzer": ["Sentence analyzer", "Satzanalyse"],
  "/contact": ["Contact", "Kontakt"],
  "/privacy": ["Privacy", "Datenschutz"],
  "/terms": ["Terms", "Nutzungsbedingungen"],
  "/plans": ["Plans", "Tarife"],
  "/maintenance": ["Maintenance", "Wartung"],
  "/login": ["Log in", "Anmelden"],
  "/create": ["Create your account", "Erstelle dein Konto"],
};

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the server renders every public page in both languages", async ({ page }) => {
    for (const [path, titles] of Object.entries(PUBLIC_PAGES)) {
      for (const [index, language] of ["en", "de"].entries()) {
        expect((await page.goto((language === "de" ? "/de" : "") + path || "/")).status()).toBe(200);
        await expect(page).toHaveTitle(`Fallweise · ${titles[index]}`);
        await expect(page.locator("html")).toHaveAttribute("lang", language);
      }
    }
  });
});

test("a page carries social metadata with an image", async ({ page, request }) => {
  await page.goto("/");
  const content = (name) => page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute("content");
  expect(await content("description")).toBe("Scenario-based language learning");
  expect(await content("og:type")).toBe("website");
  expect(await content("twitter:card")).toBe("summary_large_image");
  expect((await request.get(await content("og:image"))).headers()["content-type"]).toBe("image/png");
});

test("a visitor plays the demo question", async ({ page }) => {
  await page.goto("/");
  const sentence = page.locator("[id$=-sentence]");
  await settle(page);
  const first = await sentence.innerText();
  await button(page, "Continue").click();
  await expect(sentence).not.toHaveText(first);
  await settle(page);
});

test("an unknown page or exercise is a 404", async ({ page }) => {
  expect((await page.goto("/nirgendwo")).status()).toBe(404);
  await expect(page.getByText("Page Not Found: /nirgendwo")).toBeVisible();
  await signUp(page);
  for (const path of [
    "/de/grammar/dative-z9",
    "/de/reading/dative-a1",
    "/de/topics/mond",
    "/de/admin",
    "/de/review?round=x",
  ]) {
    expect((await page.goto(path)).status()).toBe(404);
    await expect(page.getByRole("heading", { name: "Seite nicht gefunden" })).toBeVisible();
  }
});

test("language and theme are remembered, and right from the first byte", async ({ page, context }) => {
  await page.goto("/about");
  await button(page, "Dark mode").click();
  await page.getByRole("link", { name: "Deutsch" }).click();
  await expect(page).toHaveURL("/de/about");
  const cookie = (await context.cookies()).find(({ name }) => name === "locale");
  expect(cookie).toMatchObject({ value: "de", path: "/", sameSite: "Lax" });
  expect(Math.round((cookie.expires - Date.now() / 1000) / 86_400)).toBe(365);

  expect(await (await page.goto("/terms")).text()).toContain('<html lang="de" class="dark">');
  await expect(page).toHaveURL("/de/terms");
  await page.getByRole("link", { name: "English" }).click();
  await expect(page).toHaveURL("/terms");
  await page.getByRole("link", { name: "Fallweise", exact: true }).click();
  await expect(page).toHaveURL("/");
});

test("only a visitor's pages may be cached", async ({ page }) => {
  const caching = async (path) => (await page.goto(path)).headers()["cache-control"];
  expect(await caching("/about")).toMatch(/^public/);
  await signUp(page);
  expect(await caching("/about")).toBe("no-store");
  await expect(button(page, "Log out")).toBeVisible();
  expect(await caching("/home")).toBe("no-store");
});

test("the list filters by type and level, and says when nothing matches", async ({ page }) => {
  await signUp(page);
  await page.goto("/grammar/dative-a1");
  await settle(page);
  await page.goto("/grammar");
  await page.getByRole("combobox").selectOption("Dative");
  await expect(page.getByRole("article")).toHaveCount(3);
  await page.getByRole("link", { name: "A1", exact: true }).click();
  await expect(page.getByRole("article")).toHaveCount(1);
  await expect(page.getByRole("article")).toContainText(/1 attempt.*\d{4}.*Fallweise/);

  await page.getByRole("link", { name: "C1", exact: true }).click();
  await expect(page.getByRole("heading", { name: "No exercises available" })).toBeVisible();
  await expect(page.getByText("There are no exercises available for this grammar type and level.")).toBeVisible();
  await expect(button(page, "Try again")).toBeVisible();
  await page.getByRole("link", { name: "Back to home" }).click();
  await expect(page.getByText("Where you left off")).toBeVisible();
});

test("route rules redirect, also to another site", async ({ request }) => {
  const target = async (path) =>
    (await request.get(process.env.CONNECTED_URL + path, { maxRedirects: 0 })).headers().location;
  expect(await target("/lessons")).toBe("/about");
  expect(await target("/docs/cases")).toBe("https://example.org/manual/cases");
});

test("search engines get a sitemap and twins, and assets are precompressed and immutable", async ({
  page,
  request,
  baseURL,
}) => {
  expect(await (await request.get("/robots.txt")).text()).toContain(`${baseURL}/sitemap.xml`);
  expect(await (await request.get("/sitemap.xml")).text()).toContain(`<loc>${baseURL}/de/about</loc>`);
  await page.goto("/de/about");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", `${baseURL}/de/about`);
  await expect(page.locator("link[hreflang=en]")).toHaveAttribute("href", `${baseURL}/about`);
  const script = await request.get(await page.locator("link[href*='entry.client']").getAttribute("href"));
  expect(script.headers()).toMatchObject({
    "content-encoding": "br",
    "cache-control": expect.stringContaining("immutable"),
  });
});

test("the breakpoints are those of the specification", async ({ page }) => {
  const widths = [...readFileSync("app/styles.css", "utf8").matchAll(/--breakpoint-\w+: (\d+)px/g)];
  expect(widths.map(([, width]) => Number(width))).toEqual([600, 960, 1280, 1920, 2560]);
  await page.goto("/");
  for (const width of [959, 960]) {
    await page.setViewportSize({ width, height: 700 });
    await expect(page.getByRole("navigation", { name: "Main" })).toHaveCSS(
      "position",
      width < 960 ? "fixed" : "static",
    );
  }
});

test("a toast closes after five seconds, waits under the pointer, and has a close button", async ({ page }) => {
  await signUp(page);
  await button(page, "Close notification").click();
  await expect(page.getByText("Logged in successfully")).toBeHidden();
  await page.clock.install();
  await page.goto("/plans");
  await button(page, "Switch to Premium").click();
  const toast = page.getByText("Plan updated successfully");
  await page.clock.pauseAt(await toast.evaluate(() => Date.now() + 500));
  await toast.hover();
  await page.clock.runFor(60_000);
  await expect(toast).toBeVisible();
  await page.mouse.move(0, 0);
  await page.clock.runFor(2000);
  await expect(toast).toBeVisible();
  await page.clock.runFor(3500);
  await expect(toast).toBeHidden();
});

test("a new build is loaded at the next navigation", async ({ page }) => {
  await page.goto("/about");
  await expect(button(page, "Dark mode")).toBeEnabled();
  const build = await page.evaluate(() => window.__reactRouterManifest.version);
  await page.route("**/*.data*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace(build, "newer") });
  });
  const reloaded = page.waitForEvent("load");
  await page.getByRole("link", { name: "Terms" }).click();
  await reloaded;
  await expect(page).toHaveURL("/terms");
});

test.describe("as an installed app", () => {
  test.use({ serviceWorkers: "allow" });

  test("it has an offline page, and caches nothing else", async ({ page, context }) => {
    await signUp(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    const manifest = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    expect(manifest.errors).toEqual([]);
    for (const { src } of JSON.parse(manifest.data).icons) await expect(await page.request.get(src)).toBeOK();
    await page.goto("/profile");
    await context.setOffline(true);
    await page.goto("/de/home");
    await expect(page.getByRole("heading")).toHaveText(/offline|Verbindung/);
    const kept = await page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return [...stores.flat().map(({ url }) => new URL(url).pathname), ...Object.keys(localStorage)];
    });
    expect(kept.sort()).toEqual(["/offline-de.html", "/offline.html"]);
  });
});
