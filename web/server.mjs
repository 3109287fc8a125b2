// The renderer. Only the BFF talks to it, and it holds no secret.
import { createServer } from "node:http";
import { createRequestHandler } from "@react-router/express";
import compression from "compression";
import express from "express";
import precompressed from "express-static-gzip";

const SHUTDOWN_GRACE_MS = 3000;

const listenUrl = new URL(`http://${process.env.FALLWEISE_LISTEN ?? "127.0.0.1:3000"}`);
const app = express().disable("x-powered-by");
const server = createServer(app);

app.get("/healthz", (_, response) => response.send("ok\n"));

if (process.env.NODE_ENV === "development") {
  const { createServer: createVite } = await import("vite");
  // The BFF passes no WebSocket on, so the browser opens the one for hot reloading here.
  const hmr = { server, host: listenUrl.hostname, clientPort: Number(listenUrl.port) };
  const vite = await createVite({ server: { middlewareMode: true, hmr } });
  const build = () => vite.ssrLoadModule("virtual:react-router/server-build");
  app.use(vite.middlewares, createRequestHandler({ build: /** @type {() => Promise<never>} */ (build) }));
} else {
  const build = await import(new URL("build/server/index.js", import.meta.url).href);
  process.env.FALLWEISE_BUILD = build.assets.version;
  const serveStatic = { immutable: true, maxAge: "1y", redirect: false };
  app.use(
    "/assets",
    precompressed("build/client/assets", { enableBrotli: true, orderPreference: ["br"], index: false, serveStatic }),
  );
  app.use(compression());
  app.use(express.static("build/client", { maxAge: "1h", redirect: false }));
  app.use(createRequestHandler({ build }));
}

server.listen(Number(listenUrl.port), listenUrl.hostname);
process.once("SIGTERM", () => {
  server.close(() => process.exit(0));
  setTimeout(() => process.exit(0), SHUTDOWN_GRACE_MS);
});
