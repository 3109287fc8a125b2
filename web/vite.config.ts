import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

/** Many pages share these, but the landing page needs none of them. */
const NOT_ON_LANDING =
  /gen\/fallweise\/analyzer|shared\/(forms\/|api\/client|i18n\/formats|ui\/(failure-alert|notice|page-heading))/;
/** Few larger chunks compress better than many small ones. */
const baseChunk = { name: "base", minShareCount: 14, test: (path: string) => !NOT_ON_LANDING.test(path) };
/** Few modules import these, but every page loads them. */
const shellChunk = {
  name: "shell",
  test: /node_modules\/react-dom\/|icons\/x\.|shared\/(theme|turns\/waiting|ui\/avatar)|features\/shell\/error-page/,
};

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  environments: {
    client: {
      build: { rolldownOptions: { output: { codeSplitting: { groups: [baseChunk, shellChunk] } } } },
    },
  },
  resolve: { tsconfigPaths: true },
});
