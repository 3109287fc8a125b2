import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Not tsconfigPaths, which leaves out what tsconfig.json excludes: the tests.
  resolve: { alias: { "~": fileURLToPath(new URL("app", import.meta.url)) } },
  test: {
    projects: [
      { extends: true, test: { name: "logic", include: ["app/**/*.test.ts"] } },
      { extends: true, test: { name: "components", include: ["app/**/*.test.tsx"], environment: "jsdom" } },
    ],
  },
});
