import {
  type Recognition,
  type RecognitionProgress,
  RecognitionService,
} from "~/gen/fallweise/analyzer/v1/recognition_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { client } from "../api/client";
import type { Failure } from "../api/failure";

const MAX_MEGABYTES = 8;
/** The first call may have to wait for the model's download. */
const TIMEOUT_MS = 20 * 60_000;

const TOO_LARGE: Failure = { reason: ErrorReason.FILE_TOO_LARGE, limit: MAX_MEGABYTES };
const CUT_OFF: Failure = { reason: ErrorReason.UNAVAILABLE };

interface Options {
  compareWith: string[];
  signal: AbortSignal;
  onProgress(progress: RecognitionProgress): void;
}

export async function recognise(recording: Blob, { compareWith, signal, onProgress }: Options): Promise<Recognition> {
  if (recording.size > MAX_MEGABYTES * 1e6) throw TOO_LARGE;
  const audio = new Uint8Array(await recording.arrayBuffer());
  const replies = client(RecognitionService).recognise({ audio, compareWith }, { signal, timeoutMs: TIMEOUT_MS });
  for await (const { event } of replies) {
    if (event.case === "recognition") return event.value;
    if (event.case === "progress") onProgress(event.value);
  }
  throw CUT_OFF;
}

/** Lets the model load while the learner speaks. */
export async function prepareRecogniser(): Promise<void> {
  await client(RecognitionService).prepareRecogniser({});
}
