import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { freePort, Installation, launcher } from "./support/installation";
import {
  button,
  expect,
  goPremium,
  loseCookies,
  makeAdmin,
  PASSWORD,
  settle,
  signUp,
  statistic,
  submitLogin,
  testAlone as test,
} from "./support/learner";

const isAlive = (pid) => {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
};

test("accounts and progress survive a crash, an outage and a restart", async ({ page, product }) => {
  await signUp(page);
  await goPremium(page);
  await page.goto("/grammar");

  const frozen = ["billing", "statistics", "redis"].map((name) => product.pid(name));
  for (const pid of frozen) process.kill(pid, "SIGSTOP");
  await page.goto("/grammar/genitive-b1");
  const answers = await settle(page);
  for (const pid of frozen) process.kill(pid, "SIGKILL");
  await expect(async () => {
    await page.goto("/home");
    await expect(statistic(page, "Total attempts")).toHaveText(String(answers), { timeout: 500 });
  }).toPass();

  const pids = ["postgres", "redis", "identity", "exercises", "web", "bff"].map((name) => product.pid(name));
  expect(await product.stop()).toBe(0);
  expect(pids.filter(isAlive)).toEqual([]);
  await product.start();
  await page.reload();
  await expect(statistic(page, "Total attempts")).toHaveText(String(answers));
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(page.getByText("Question 2 of 10")).toBeVisible();
});

test("a backup of the running product fills a new installation", async ({ page, product }) => {
  const email = await signUp(page);
  await page.goto("/profile");
  await expect(page.getByLabel("Choose a picture")).toBeEnabled();
  await page.getByLabel("Choose a picture").setInputFiles("public/icon-192.png");
  await expect(button(page, "Remove the picture")).toBeVisible();
  await page.goto("/grammar/dative-a1");
  const answers = await settle(page);
  const copy = new Installation();
  const folder = `${product.data}-backup`;
  await launcher("backup", folder, "--data", product.data);
  await expect(launcher("restore", folder, "--data", product.data)).rejects.toThrow();
  await launcher("restore", folder, "--data", copy.data);
  rmSync(folder, { recursive: true });
  try {
    await loseCookies(page);
    await page.goto(`${(await copy.start()).url}/login`);
    await submitLogin(page, email);
    await expect(statistic(page, "Total attempts")).toHaveText(String(answers));
    await page.goto(`${copy.url}/profile`);
    await expect(page.locator("img[src^='/media/avatar']").first()).not.toHaveJSProperty("naturalWidth", 0);
  } finally {
    await copy.remove();
  }
});

test("maintenance shuts out all but admins, and an account is deleted while services are down", async ({
  page,
  otherDevice,
  product,
}) => {
  const email = await signUp(otherDevice);
  await signUp(page);
  await makeAdmin(page, product.data);
  await page.getByRole("link", { name: "Maintenance" }).click();
  await button(page, "Start maintenance").click();
  await expect(async () => expect((await otherDevice.goto("/de/grammar")).status()).toBe(503)).toPass();
  await expect(otherDevice).toHaveURL("/de/maintenance?next=/grammar");
  await page.reload();
  await button(page, "End maintenance").click();
  await expect(async () => expect((await otherDevice.reload()).status()).toBe(200)).toPass();
  await expect(otherDevice).toHaveURL("/de/grammar");

  await otherDevice.goto("/profile");
  const frozen = ["exercises", "statistics", "billing"].map((name) => product.pid(name));
  for (const pid of frozen) process.kill(pid, "SIGSTOP");
  await button(otherDevice, "Delete account").click();
  await otherDevice.getByRole("dialog").getByLabel("Current password").fill(PASSWORD);
  await button(otherDevice, "Delete my account for good").click();
  await expect(otherDevice.getByText("Your account has been deleted")).toBeVisible();
  for (const pid of frozen) process.kill(pid, "SIGCONT");
  await otherDevice.goto("/login");
  await submitLogin(otherDevice, email);
  await expect(otherDevice.getByRole("alert")).toContainText("the password is wrong");
});

test("pages get an answer while identity or the renderer is frozen, and Redis is found again", async ({
  page,
  product,
}) => {
  await signUp(page);
  async function statusWhileFrozen(name, path) {
    const pid = product.pid(name);
    process.kill(pid, "SIGSTOP");
    const reply = await page.request.get(path).finally(() => process.kill(pid, "SIGCONT"));
    return reply.status();
  }
  expect(await statusWhileFrozen("identity", "/about")).toBe(200);
  expect(await statusWhileFrozen("web", "/home")).toBe(503);

  // After a failover, the old primary is a replica that refuses every write.
  const { REDIS_URL } = JSON.parse(readFileSync(join(product.data, "run/settings.json"), "utf8"));
  const { port, password } = new URL(REDIS_URL);
  const redis = (...words) =>
    execFileSync("redis-cli", ["-p", port, ...words], { env: { ...process.env, REDISCLI_AUTH: password } }).toString();
  redis("replicaof", "127.0.0.1", String(await freePort()));
  await expect.poll(() => readFileSync(join(product.data, "logs/bff.log"), "utf8")).toContain("read only replica");
  redis("replicaof", "no", "one");
  redis("flushall");
  await expect(async () => {
    await page.request.get("/home");
    expect(Number(redis("dbsize"))).toBeGreaterThan(0);
  }).toPass();
});
