import { withQuery } from "~/shared/addresses";

/** Stands for a task's id where there is no task. */
export const FREE = "free";

/** A text that is not stored yet needs its task in the address. */
export function writingAddress(id: string, unstoredFor?: { taskId: string }): string {
  return withQuery(`/writing/${id}`, { task: unstoredFor && (unstoredFor.taskId || FREE) });
}

/** Opens an empty text, even where the learner has one for this task. */
export function newWritingAddress(taskId: string): string {
  return `/writing/${taskId}?new`;
}
