// Fails the build if a page loads more gzipped script than its budget.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

const BUDGETS_KB = {
  "routes/landing": 170,
  "routes/exercise": 200,
  "routes/review": 200,
  "routes/text": 200,
  "routes/dictation": 200,
  "routes/recording": 200,
  "routes/role-play": 200,
  "routes/course-step": 200,
};

/** @type {import("react-router").ServerBuild} */
const { assets } = await import(new URL("../build/server/index.js", import.meta.url).href);

/**
 * The scripts of a route and its parents. The root's parent, `undefined`, has those of the entry.
 *
 * @param {string | undefined} id
 * @returns {string[]}
 */
function scriptsOf(id) {
  if (id === undefined) return [assets.url, assets.entry.module, ...assets.entry.imports];
  const route = assets.routes[id];
  if (!route) throw new Error(`There is no route ${id}`);
  return [route.module, ...(route.imports ?? []), ...scriptsOf(route.parentId)];
}

for (const [id, budget] of Object.entries(BUDGETS_KB)) {
  const scripts = [...new Set(scriptsOf(id))];
  const sizes = scripts.map((path) => gzipSync(readFileSync(`build/client${path}`)).length);
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`${id}: ${kilobytes.toFixed(1)} kB of ${budget} kB`);
  if (kilobytes > budget) process.exitCode = 1;
}
