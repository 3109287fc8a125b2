import { Code, ConnectError } from "@connectrpc/connect";
import { afterEach, expect, test, vi } from "vitest";
import { retry } from "./retry";

afterEach(() => vi.useRealTimers());

async function timesOfCalls(error) {
  vi.useFakeTimers({ now: 0 });
  const times = [];
  const alwaysFail = async () => {
    times.push(Date.now());
    throw error;
  };
  const call = retry(alwaysFail)({ signal: new AbortController().signal });
  await Promise.all([expect(call).rejects.toBe(error), vi.runAllTimersAsync()]);
  return times;
}

test("an outage is retried three times, from 200 ms and doubling", async () => {
  expect(await timesOfCalls(new ConnectError("down", Code.Unavailable))).toEqual([0, 200, 600, 1400]);
  expect(await timesOfCalls(new TypeError("Failed to fetch"))).toEqual([0, 200, 600, 1400]);
});

test("a refusal is not retried", async () => {
  expect(await timesOfCalls(new ConnectError("no", Code.InvalidArgument))).toEqual([0]);
});
