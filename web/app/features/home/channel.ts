export type ChannelState = "closed" | "errored" | "joined" | "joining" | "leaving";

const BACK_OFF_MS = [1000, 2000, 5000, 10_000];
const HEARTBEAT_MS = 30_000;
/** How long the server has for its first message, and how late a heartbeat may be. */
const GRACE_MS = 10_000;

interface Options {
  open(signal: AbortSignal): AsyncIterable<{ changed: boolean }>;
  onState(state: ChannelState): void;
  /** Also called on joining, since changes may have been missed. */
  onChange(): void;
  onError(error: unknown): void;
  signal: AbortSignal;
}

/** Keeps a stream open until the signal ends it. A stream that breaks or falls silent is opened again. */
export async function holdChannel({ open, onState, onChange, onError, signal }: Options): Promise<void> {
  signal.addEventListener("abort", () => onState("leaving"));
  for (let failures = 0; !signal.aborted; failures++) {
    onState("joining");
    const attempt = new AbortController();
    const endAttempt = () => attempt.abort();
    signal.addEventListener("abort", endAttempt, { signal: attempt.signal });
    let watchdog = setTimeout(endAttempt, GRACE_MS);
    let joined = false;
    try {
      for await (const { changed } of open(attempt.signal)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(endAttempt, HEARTBEAT_MS + GRACE_MS);
        if (!joined) onState("joined");
        if (changed || !joined) onChange();
        joined = true;
        failures = 0;
      }
    } catch (error) {
      onError(error);
    }
    clearTimeout(watchdog);
    endAttempt();
    if (signal.aborted) break;
    onState("errored");
    await new Promise((resume) => setTimeout(resume, BACK_OFF_MS[failures] ?? BACK_OFF_MS.at(-1)));
  }
  onState("closed");
}
