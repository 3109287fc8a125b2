import { Code, ConnectError, type Interceptor } from "@connectrpc/connect";

const MAX_RETRIES = 3;
const FIRST_DELAY_MS = 200;

/** Connect reports 502, 503 and 504 as Unavailable, and a lost connection as Unknown, caused by a TypeError. */
export function isOutage(error: unknown): boolean {
  const { code, cause } = ConnectError.from(error);
  return code === Code.Unavailable || (code === Code.Unknown && cause instanceof TypeError);
}

/** Every call is safe to repeat, writes included. */
export const retry: Interceptor = (next) => async (request) => {
  for (let retries = 0; ; retries++) {
    try {
      return await next(request);
    } catch (error) {
      const givesUp = retries === MAX_RETRIES || request.stream || request.signal.aborted || !isOutage(error);
      if (givesUp) throw error;
      await new Promise((resume) => setTimeout(resume, FIRST_DELAY_MS * 2 ** retries));
    }
  }
};
