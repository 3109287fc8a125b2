import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { defineConfig } from "@playwright/test";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

function findChromium() {
  if (existsSync(MAC_CHROME)) return MAC_CHROME;
  return execSync("command -v chromium || command -v chromium-browser || command -v google-chrome").toString().trim();
}

export default defineConfig({
  testDir: "e2e",
  globalSetup: "./e2e/support/setup.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 20_000,
    timezoneId: "Europe/Berlin",
    // Requests that pass through a service worker cannot be intercepted.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.FALLWEISE_CHROMIUM ?? findChromium(),
      args: ["--disable-background-networking", "--disable-component-update"],
    },
  },
});
