import { randomUUID } from "node:crypto";
import { create } from "@bufbuild/protobuf";
import { data } from "react-router";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { type Writing, WritingSchema, WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { serverClient } from "~/shared/api/client.server";
import { failureOf } from "~/shared/api/failure";
import { load, redirectWithin } from "~/shared/api/load.server";
import { FREE, type Section, sectionOfTask, writingAddress } from "./addresses";

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/** `id` is that of a text, or that of a task, which leads on to a text for it. Nothing is stored before the learner types. */
export async function loadWriting(request: Request, id: string, section: Section): Promise<Writing> {
  const query = new URL(request.url).searchParams;
  if (!UUID.test(id)) {
    const newestId = (await entryOf(request, id))?.writingId;
    const resumes = newestId && !query.has("new");
    const address = resumes
      ? writingAddress(newestId, undefined, section)
      : writingAddress(randomUUID(), { taskId: id }, section);
    throw redirectWithin(request, address);
  }
  const stored = await load(request, findStored(request, id));
  const task = stored ? stored.task : (await entryOf(request, query.get("task")))?.task;
  if (sectionOfTask(task) !== section) {
    const unstoredFor = stored ? undefined : { taskId: task?.id ?? FREE };
    throw redirectWithin(request, writingAddress(id, unstoredFor, sectionOfTask(task)));
  }
  return stored ?? create(WritingSchema, { id, task });
}

async function findStored(request: Request, id: string): Promise<Writing | undefined> {
  try {
    return (await serverClient(WritingService, request).getWriting({ id })).writing;
  } catch (error) {
    if (failureOf(error).reason === ErrorReason.NOT_FOUND) return undefined;
    throw error;
  }
}

/** Nothing for free writing, and a 404 for an unknown task. */
async function entryOf(request: Request, taskId: string | null) {
  if (taskId === FREE) return undefined;
  for (const talks of [false, true]) {
    const { entries } = await load(request, serverClient(WritingService, request).listWritingTasks({ talks }));
    const entry = entries.find(({ task }) => task?.id === taskId);
    if (entry) return entry;
  }
  throw data(null, 404);
}
