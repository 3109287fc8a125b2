import { useEffect, useState, useSyncExternalStore } from "react";
import type { Delivery } from "~/gen/fallweise/analyzer/v1/recognition_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { type Writing, WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { client } from "~/shared/api/client";
import type { Failure } from "~/shared/api/failure";
import { useRootData } from "~/shared/root-data";
import { DraftSaver, type DraftState } from "./draft-saver";

export interface WritingSession {
  /** As the server last sent it. Its draft may be older than `draft`. */
  writing: Writing;
  draft: DraftState;
  saver: DraftSaver;
  /** Saves the draft and has it proofread. Resolves to nothing where `draft.status` says why it is not saved. */
  check(): Promise<Writing | undefined>;
  /** Takes what was heard in a talk as the text. Its delivery is shown at once, and stored after the text. */
  takeTranscript(text: string, delivery?: Delivery): Promise<void>;
  setDismissed(findingId: string, isDismissed: boolean): Promise<void>;
  report(findingId: string, comment: string): Promise<void>;
  /** Asks for what another tab or device has done. */
  refresh(): void;
}

const UNREACHABLE: Failure = { reason: ErrorReason.UNAVAILABLE };

/** Give its component a `key` for each writing. */
export function useWriting(loaded: Writing): WritingSession {
  const learnerId = useRootData().profile?.id ?? "";
  const [writing, setWriting] = useState(loaded);
  const [saver] = useState(() => new DraftSaver(learnerId, loaded));
  const currentState = () => saver.state;
  const draft = useSyncExternalStore(saver.subscribe, currentState, currentState);
  const writingId = loaded.id;

  function show({ writing: stored }: { writing?: Writing }) {
    if (stored) setWriting(stored);
    if (stored?.draft) saver.follow(stored.draft);
  }

  function refresh() {
    client(WritingService)
      .getWriting({ id: writingId })
      .then(show, () => undefined);
  }

  useEffect(() => {
    saver.restore();
    window.addEventListener("online", saver.save);
    return () => {
      window.removeEventListener("online", saver.save);
      saver.save();
    };
  }, [saver]);

  useEffect(() => {
    const onVisibilityChange = () => (document.hidden ? saver.save() : refresh());
    document.addEventListener("visibilitychange", onVisibilityChange);
    return () => document.removeEventListener("visibilitychange", onVisibilityChange);
  });

  async function check() {
    const status = await saver.save();
    if (status.kind === "offline") throw UNREACHABLE;
    if (status.kind !== "saved") return undefined;
    const reply = await client(WritingService).checkWriting({ id: writingId });
    show(reply);
    return reply.writing;
  }

  async function takeTranscript(text: string, delivery?: Delivery) {
    setWriting((shown) => ({ ...shown, delivery }));
    saver.change({ text });
    const status = await saver.save();
    if (status.kind === "saved") show(await client(WritingService).saveDelivery({ writingId, delivery }));
  }

  return {
    takeTranscript,
    writing,
    draft,
    saver,
    check,
    refresh,
    setDismissed: (findingId, isDismissed) =>
      client(WritingService).dismissFinding({ writingId, findingId, restore: !isDismissed }).then(show),
    report: (findingId, comment) => client(WritingService).reportFinding({ writingId, findingId, comment }).then(show),
  };
}
