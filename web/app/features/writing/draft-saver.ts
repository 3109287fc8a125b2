// Saves one text as it is typed: at once in the browser, and on the server after a pause.

import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { type Draft, type Writing, WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { client } from "~/shared/api/client";
import { type Failure, failureOf } from "~/shared/api/failure";
import { newId } from "~/shared/new-id";
import { type DraftContent, setUnsavedDraft, type UnsavedDraft, unsavedDrafts } from "./unsaved-drafts";

export const MAX_TEXT_LENGTH = 6000;
const PAUSE_MS = 800;
const RETRY_MS = 5000;

export type SaveStatus =
  | { kind: "saved" | "saving" | "offline" }
  | { kind: "refused"; failure: Failure }
  /** Another tab or device has changed the text. */
  | { kind: "conflict"; theirs: Draft };

export interface DraftState extends DraftContent {
  status: SaveStatus;
}

export class DraftSaver {
  state: DraftState;
  private readonly learnerId: string;
  private readonly writing: Writing;
  private readonly listeners = new Set<() => void>();
  private editorId = newId();
  /** The latest revision that this tab has seen stored. */
  private baseRevision: number;
  private revision: number;
  private timer?: ReturnType<typeof setTimeout>;
  private sending: Promise<void> = Promise.resolve();

  constructor(learnerId: string, writing: Writing) {
    const { text = "", tickedPoints = [], revision = 0 } = writing.draft ?? {};
    this.learnerId = learnerId;
    this.writing = writing;
    this.baseRevision = revision;
    this.revision = revision;
    this.state = { text, tickedPoints, status: { kind: "saved" } };
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes up what an earlier visit could not save. */
  restore(): void {
    const unsaved = unsavedDrafts(this.learnerId).find(({ id }) => id === this.writing.id);
    if (!unsaved) return;
    const { revision, ...content } = unsaved.draft;
    this.editorId = unsaved.editorId;
    this.baseRevision = unsaved.baseRevision;
    this.revision = revision;
    this.change(content);
  }

  change(content: Partial<DraftContent>): void {
    const { status } = this.state;
    const isStuck = status.kind === "conflict" || status.kind === "offline";
    this.revision = Math.max(this.revision, this.baseRevision) + 1;
    this.update({ ...content, status: isStuck ? status : { kind: "saving" } });
    setUnsavedDraft(this.learnerId, this.writing.id, this.request());
    this.saveAfter(PAUSE_MS);
  }

  /** Resolves once the server has all that was typed, or will not take it for now. */
  save = async (): Promise<SaveStatus> => {
    clearTimeout(this.timer);
    this.sending = this.sending.then(() => this.send());
    await this.sending;
    return this.state.status;
  };

  /** Takes over the stored draft, and drops what this tab has not saved. */
  adopt({ text, tickedPoints, revision }: Draft): void {
    this.baseRevision = revision;
    this.forgetUnsaved();
    this.update({ text, tickedPoints, status: { kind: "saved" } });
  }

  /** Takes over a newer stored draft, where that loses nothing. */
  follow(stored: Draft): void {
    if (this.state.status.kind === "saved" && stored.revision > this.baseRevision) this.adopt(stored);
  }

  overwrite(theirs: Draft): void {
    this.baseRevision = theirs.revision;
    this.update({ status: { kind: "saving" } });
    this.change({});
  }

  /** For a text that is being deleted. */
  discard(): void {
    clearTimeout(this.timer);
    setUnsavedDraft(this.learnerId, this.writing.id);
    this.update({ status: { kind: "saved" } });
  }

  private async send(): Promise<void> {
    const { kind } = this.state.status;
    if (kind === "saved" || kind === "conflict") return;
    const request = this.request();
    try {
      const { draft, conflict } = await client(WritingService).saveDraft(request);
      if (draft && conflict) this.update({ status: { kind: "conflict", theirs: draft } });
      else if (draft) this.acknowledge(request, draft);
    } catch (error) {
      const failure = failureOf(error);
      const mayPass = [ErrorReason.UNAVAILABLE, ErrorReason.DEADLINE_EXCEEDED].includes(failure.reason);
      this.update({ status: mayPass ? { kind: "offline" } : { kind: "refused", failure } });
      if (mayPass) this.saveAfter(RETRY_MS);
    }
  }

  private acknowledge(sent: UnsavedDraft, stored: Draft): void {
    this.baseRevision = stored.revision;
    const isAllStored = this.revision === sent.draft.revision && stored.text === sent.draft.text;
    this.update({ status: { kind: isAllStored ? "saved" : "saving" } });
    if (isAllStored) this.forgetUnsaved();
    else this.change({});
  }

  /** Another tab's unsaved draft of the same text stays. */
  private forgetUnsaved(): void {
    const isOwn = ({ id, editorId }: UnsavedDraft) => id === this.writing.id && editorId === this.editorId;
    if (unsavedDrafts(this.learnerId).some(isOwn)) setUnsavedDraft(this.learnerId, this.writing.id);
  }

  private request(): UnsavedDraft {
    const { text, tickedPoints } = this.state;
    return {
      id: this.writing.id,
      taskId: this.writing.task?.id ?? "",
      draft: { text, tickedPoints, revision: this.revision },
      baseRevision: this.baseRevision,
      editorId: this.editorId,
    };
  }

  private saveAfter(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.save, delayMs);
  }

  private update(changes: Partial<DraftState>): void {
    this.state = { ...this.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
