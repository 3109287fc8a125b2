// Drafts that have not reached the server. They are kept in the browser, so that they outlast the page.

import { WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { client } from "~/shared/api/client";
import { browserStore } from "~/shared/storage";

export interface DraftContent {
  text: string;
  tickedPoints: number[];
}

/** As SaveDraft takes it. */
export interface UnsavedDraft {
  id: string;
  taskId: string;
  draft: DraftContent & { revision: number };
  baseRevision: number;
  editorId: string;
}

/** Each learner has their own, since several may share a browser. */
const keyOf = (learnerId: string) => `drafts:${learnerId}`;

export function unsavedDrafts(learnerId: string): UnsavedDraft[] {
  return JSON.parse(browserStore.read(keyOf(learnerId)) ?? "[]");
}

/** Replaces the writing's draft, or without `draft` removes it. */
export function setUnsavedDraft(learnerId: string, id: string, draft?: UnsavedDraft): void {
  const drafts = unsavedDrafts(learnerId)
    .filter((other) => other.id !== id)
    .concat(draft ?? []);
  browserStore.write(keyOf(learnerId), drafts.length > 0 ? JSON.stringify(drafts) : undefined);
}

/** Sends those of pages that the learner has left. One that is refused stays, for its page to deal with. */
export async function sendUnsavedDrafts(learnerId: string): Promise<void> {
  for (const unsaved of unsavedDrafts(learnerId)) {
    const reply = await client(WritingService)
      .saveDraft(unsaved)
      .catch(() => undefined);
    const current = unsavedDrafts(learnerId).find(({ id }) => id === unsaved.id);
    const isStored = reply && !reply.conflict && reply.draft?.text === current?.draft.text;
    if (isStored) setUnsavedDraft(learnerId, unsaved.id);
  }
}
