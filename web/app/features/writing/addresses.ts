import type { WritingTask } from "~/gen/fallweise/exercises/v1/writing_pb";
import { withQuery } from "~/shared/addresses";

/** Stands for a task's id where there is no task. */
export const FREE = "free";

export type Section = "/writing" | "/speaking";

export function sectionOfTask(task?: WritingTask): Section {
  return task?.talk ? "/speaking" : "/writing";
}

/** A text that is not stored yet needs its task in the address. One in the wrong section is redirected. */
export function writingAddress(id: string, unstoredFor?: { taskId: string }, section: Section = "/writing"): string {
  return withQuery(`${section}/${id}`, { task: unstoredFor && (unstoredFor.taskId || FREE) });
}

/** Opens an empty text, even where the learner has one for this task. */
export function newWritingAddress(task: WritingTask): string {
  return `${sectionOfTask(task)}/${task.id}?new`;
}
