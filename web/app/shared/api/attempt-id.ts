import { newId } from "../new-id";
import { tabStore } from "../storage";

const STORAGE_KEY = "attempt";

/** For a call that uses up a link or a code. Until one has succeeded, each has the same id, also after a reload. */
export async function withAttemptId<Reply>(call: (attemptId: string) => Promise<Reply>): Promise<Reply> {
  const attemptId = tabStore.read(STORAGE_KEY) ?? newId();
  tabStore.write(STORAGE_KEY, attemptId);
  const reply = await call(attemptId);
  tabStore.write(STORAGE_KEY);
  return reply;
}
