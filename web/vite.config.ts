import { reactRouter } from "@react-router/dev/vite";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";

/** Many pages share these, but the landing page needs none of them. */
const NOT_ON_LANDING = /shared\/(forms\/|api\/client|i18n\/formats|ui\/(notice|page-heading))/;
/** Few larger chunks compress better than many small ones. */
const baseChunk = { name: "base", minShareCount: 14, test: (path: string) => !NOT_ON_LANDING.test(path) };

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  environments: {
    client: {
      build: { rolldownOptions: { output: { codeSplitting: { groups: [baseChunk] } } } },
    },
  },
  resolve: { tsconfigPaths: true },
});
