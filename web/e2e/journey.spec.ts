import { button, expect, playRound, signUp, statistic, test } from "./support/learner";
import { de, en } from "./support/words";

const FREE_EXERCISES = [
  "nominative-a1",
  "accusative-a1",
  "dative-a2",
  "plural-a1",
  "conjugation-perfect-a1",
  "negation-a2",
  "prepositions-a1",
  "conjugation-present-a1",
];

for (const words of [en, de]) {
  test(`sign-up, a round of each type, the limit, Premium and logout at ${words.prefix}/`, async ({ page }) => {
    test.slow();
    const go = (path) => page.goto(words.prefix + path);
    await signUp(page, { words });
    await expect(page.getByText(words.loggedIn)).toBeVisible();

    await go("/grammar/articles-a1");
    await page.getByRole("link", { name: words.food }).click();
    expect(await playRound(page, words)).toBe(10);
    await button(page, words.newRound).click();
    expect(await playRound(page, words)).toBe(10);
    for (const id of FREE_EXERCISES) {
      await go(`/grammar/${id}`);
      expect(await playRound(page, words)).toBe(10);
    }
    await button(page, words.newRound).click();
    await expect(page.getByText(words.limit)).toBeVisible();

    await expect(async () => {
      await go("/home");
      await expect(statistic(page, words.completed)).toHaveText("10", { timeout: 500 });
    }).toPass({ timeout: 30_000 });
    await expect(page.getByRole("heading", { name: words.oneDay })).toBeVisible();

    await go("/grammar/genitive-b1");
    await expect(page).toHaveURL(`${words.prefix}/plans?reason=premium&next=/grammar/genitive-b1`);
    await expect(page.getByText(words.premiumReason)).toBeVisible();
    await button(page, words.toPremium).click();
    await expect(page.getByText(words.planUpdated)).toBeVisible();
    await expect(page).toHaveURL(`${words.prefix}/grammar/genitive-b1`);
    expect(await playRound(page, words)).toBe(10);

    await go("/home");
    await page.route("**/LogOut", async (route) => {
      await expect(page.getByText(words.loggingOut)).toBeVisible();
      await route.continue();
    });
    await button(page, words.logOut).click();
    await expect(page.getByText(words.loggedOut)).toBeVisible();
    await go("/home");
    await expect(page).toHaveURL(`${words.prefix}/login?next=${encodeURIComponent(`${words.prefix}/home`)}`);
  });
}
