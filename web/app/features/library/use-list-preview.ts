import { useRef, useState } from "react";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { LibraryService, type PreviewWordListResponse } from "~/gen/fallweise/exercises/v1/library_pb";
import { client } from "~/shared/api/client";
import { type Failure, failureOf } from "~/shared/api/failure";
import type { Choices } from "./list-layout";

const MAX_MEGABYTES = 5;
const BYTES_PER_MEGABYTE = 2 ** 20;
const MAX_TITLE_LENGTH = 100;
export const LIST_TIMEOUT = { timeoutMs: 120_000 };

export interface ListSource {
  file: Uint8Array;
  name: string;
  /** The text, where it was pasted. */
  lines?: string;
  choices: Choices;
}

interface State {
  source?: ListSource;
  preview?: PreviewWordListResponse;
  pending: boolean;
  failure?: Failure;
}

interface ListPreview extends State {
  open(file: File): Promise<void>;
  paste(lines: string): Promise<void>;
  choose(choices: Choices): Promise<void>;
}

/** The server's preview of the latest file, pasted lines or choices. A new request aborts the one under way. */
export function useListPreview(pastedName: string): ListPreview {
  const [state, setState] = useState<State>({ pending: false });
  const currentRequest = useRef<AbortController>(undefined);

  async function loadPreview(source: ListSource, shownMeanwhile?: PreviewWordListResponse) {
    currentRequest.current?.abort();
    currentRequest.current = new AbortController();
    const { signal } = currentRequest.current;
    setState({ source, preview: shownMeanwhile, pending: true });
    try {
      const request = { file: source.file, choices: source.choices };
      const preview = await client(LibraryService).previewWordList(request, { ...LIST_TIMEOUT, signal });
      if (!signal.aborted) setState({ source, preview, pending: false });
    } catch (error) {
      if (!signal.aborted) setState({ source, preview: shownMeanwhile, pending: false, failure: failureOf(error) });
    }
  }

  async function open(file: File) {
    if (file.size > MAX_MEGABYTES * BYTES_PER_MEGABYTE) {
      currentRequest.current?.abort();
      return setState({ pending: false, failure: { reason: ErrorReason.FILE_TOO_LARGE, limit: MAX_MEGABYTES } });
    }
    const name = file.name.replace(/\.\w+$/, "").slice(0, MAX_TITLE_LENGTH);
    await loadPreview({ file: new Uint8Array(await file.arrayBuffer()), name, choices: { columns: [] } });
  }

  function paste(lines: string) {
    // Roles that were chosen for one list must not be applied to another.
    const firstLine = (text?: string) => text?.split("\n", 1)[0];
    const isSameList = firstLine(state.source?.lines) === firstLine(lines);
    const choices = (isSameList && state.source?.choices) || { columns: [] };
    const source = { file: new TextEncoder().encode(lines), name: pastedName, lines, choices };
    const shownMeanwhile = state.source?.lines ? state.preview : undefined;
    return loadPreview(source, shownMeanwhile);
  }

  async function choose(choices: Choices) {
    if (state.source) await loadPreview({ ...state.source, choices }, state.preview);
  }

  return { ...state, open, paste, choose };
}
