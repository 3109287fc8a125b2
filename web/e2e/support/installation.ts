import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** Runs a command of the launcher, such as `backup`. */
export const launcher = (...args) => promisify(execFile)(process.env.FALLWEISE_LAUNCHER, args);

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** The whole product, started by the launcher on a data folder of its own. */
export class Installation {
  data = mkdtempSync(join(tmpdir(), "fallweise-e2e-"));

  async start(settings = {}) {
    this.port ??= await freePort();
    this.url = `http://localhost:${this.port}`;
    // The developer's own settings must not reach the product.
    const inherited = Object.entries(process.env).filter(([name]) => !/^FALLWEISE_(?!ROOT)/.test(name));
    this.launcher = spawn(process.env.FALLWEISE_LAUNCHER, ["up", "--port", String(this.port), "--data", this.data], {
      env: { ...Object.fromEntries(inherited), FALLWEISE_VOICE: "none", FALLWEISE_MODEL_HUB: "none", ...settings },
    });
    const log = join(this.data, "launcher.log");
    this.launcher.stderr.pipe(createWriteStream(log));
    // The launcher's first output says that the product is up.
    await Promise.race([once(this.launcher.stdout, "data"), once(this.launcher, "close")]);
    if (this.launcher.exitCode !== null) throw new Error(readFileSync(log, "utf8"));
    return this;
  }

  pid(name) {
    return Number(readFileSync(join(this.data, "run", `${name}.pid`), "utf8"));
  }

  async stop() {
    if (this.launcher.exitCode !== null) return this.launcher.exitCode;
    this.launcher.kill("SIGTERM");
    const [exitCode] = await once(this.launcher, "exit");
    return exitCode;
  }

  async remove() {
    await this.stop();
    rmSync(this.data, { recursive: true });
  }
}
