import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

/** Many pages share these, but the landing page needs none of them. */
const NOT_ON_LANDING = [
  /gen\/fallweise\/(analyzer|exercises\/v1\/(?!outcome))/,
  /@connectrpc\/connect(-web\/|\/dist\/esm\/(?!code|connect-error))/,
  /shared\/(api\/retry|forms\/|api\/client|i18n\/formats|ui\/(failure-alert|notice|page-heading|meter))/,
];
const isOnLanding = (path: string) => !NOT_ON_LANDING.some((pattern) => pattern.test(path));
/** Few larger chunks compress better than many small ones. */
const baseChunk = { name: "base", minShareCount: 14, test: isOnLanding };
/** Few modules import these, but every page loads them. */
const shellChunk = {
  name: "shell",
  test: /node_modules\/react-dom\/|icons\/x\.|shared\/(theme|turns\/waiting)|features\/shell\/error-page/,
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
