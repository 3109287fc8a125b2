import AxeBuilder from "@axe-core/playwright";
import { button, expect, goPremium, makeAdmin, settle, signUp, test } from "./support/learner";

const PAGES = {
  visitor: [
    "",
    "/about",
    "/analyzer",
    "/lessons",
    "/grammar/dative-a2/tutorial",
    "/words?q=Haus",
    "/words/anrufen",
    "/words/Angestellte",
    "/unsubscribe",
    "/contact",
    "/privacy",
    "/terms",
    "/plans",
    "/maintenance",
    "/login",
    "/login/code",
    "/create",
    "/recover",
    "/confirm",
    "/confirm-change",
    "/reset-password",
    "/nirgendwo",
  ],
  learner: [
    "/home",
    "/grammar?level=b2",
    "/grammar/articles-a1",
    "/course",
    "/course?level=b1",
    "/course/a1-cafe",
    "/course/steps/a1-greetings-words-1",
    "/course/steps/a1-greetings-dialogue",
    "/course/steps/a1-cafe-rule",
    "/practice",
    "/words",
    "/grammar/word-order-a2",
    "/review",
    "/placement",
    "/topics",
    "/topics/health",
    "/reading?level=c1",
    "/reading/work-a1-swap",
    "/listening?level=a1",
    "/listening/home-b1",
    "/listening/recordings/food-a2-school-cook",
    "/speaking",
    "/speaking/say/sounds-ue-u",
    "/speaking/talk-a1-my-home",
    "/conversation",
    "/conversation/doctor-a2",
    "/library",
    "/writing",
    "/writing/ask-for-a-day-off-a2",
    "/profile",
    "/admin",
    "/admin?section=support",
    "/admin?section=reports",
    "/admin?section=site",
    "/grammar/dative-a1",
  ],
};

for (const [theme, prefix] of [
  ["light", ""],
  ["dark", "/de"],
]) {
  test(`axe finds nothing, and nothing scrolls sideways at 320 px (${theme}, at ${prefix}/)`, async ({
    page,
    context,
    baseURL,
  }) => {
    test.slow();
    async function check(name) {
      const enabledOnceHydrated = /^(Dark mode|Dunkles Design|Report this question|Frage melden|Say it|Sag es)$/;
      await expect(page.getByRole("button", { name: enabledOnceHydrated })).toBeEnabled();
      const { violations } = await new AxeBuilder({ page })
        .options({ rules: { "target-size": { enabled: true } } })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
    }
    const visit = (path) => page.goto(prefix + path || "/").then(() => check(path));
    await context.addCookies([{ name: "theme", value: theme, url: baseURL }]);
    await page.setViewportSize({ width: 320, height: 700 });
    for (const path of PAGES.visitor) await visit(path);

    await signUp(page);
    await visit("/home");
    await makeAdmin(page, process.env.PLAIN_DATA);
    await goPremium(page);
    await page.goto("/grammar/accusative-a1");
    await settle(page);
    await page.goto("/library");
    await page.getByLabel("Title").fill("Donaudampfschifffahrtsgesellschaft");
    await page.getByLabel("German text").fill("Ich fahre mit dem Bus.");
    await button(page, "Add to the library").click();
    await expect(page).toHaveURL(/library\/./);
    for (const path of [new URL(page.url()).pathname, ...PAGES.learner]) await visit(path);
    await page.getByRole("button", { name: /^(Skip|Überspringen)$/ }).click();
    await expect(page.getByRole("table")).toBeVisible();
    // Until then, the controls at the bottom cover a part of it.
    await page.evaluate(() => window.scrollTo(0, document.body.scrollHeight));
    await check("a settled question");
  });
}
