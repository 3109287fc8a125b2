import { afterEach, expect, test, vi } from "vitest";
import { holdChannel } from "./channel";

afterEach(() => vi.useRealTimers());

function startChannel(open) {
  vi.useFakeTimers({ now: 0 });
  const states = [];
  const stop = new AbortController();
  const onState = (state) => states.push(`${state} ${Date.now() / 1000}`);
  void holdChannel({ open, onState, onChange() {}, onError() {}, signal: stop.signal });
  return { states, stop };
}

const untilAborted = (signal) => new Promise((ended) => signal.addEventListener("abort", ended));

test("it joins again after 1, 2, 5 and then 10 seconds", async () => {
  const { states } = startChannel(() => {
    throw new Error("down");
  });
  await vi.advanceTimersByTimeAsync(29_000);
  expect(states.filter((state) => state.startsWith("joining"))).toEqual(
    [0, 1, 3, 8, 18, 28].map((second) => `joining ${second}`),
  );
});

test("a heartbeat that is ten seconds late ends the stream, and leaving closes it", async () => {
  const { states, stop } = startChannel(async function* (signal) {
    yield { changed: false };
    await untilAborted(signal);
  });
  await vi.advanceTimersByTimeAsync(42_000);
  stop.abort();
  await vi.advanceTimersByTimeAsync(0);
  expect(states).toEqual(["joining 0", "joined 0", "errored 40", "joining 41", "joined 41", "leaving 42", "closed 42"]);
});
