import { CatalogueService } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { CourseService, type Unit } from "~/gen/fallweise/exercises/v1/course_pb";
import { LibraryService } from "~/gen/fallweise/exercises/v1/library_pb";
import { PracticeService, type Round, type RoundResult } from "~/gen/fallweise/exercises/v1/practice_pb";
import { serverClient } from "~/shared/api/client.server";
import { expectField, load, redirectWithin } from "~/shared/api/load.server";
import { startAddress } from "../round/addresses";
import type { RoundOrigin } from "../round/origin";

async function subjectOf(request: Request, round: Round): Promise<RoundOrigin> {
  const { source } = expectField(round.origin);
  if (source.case === "material") {
    const { materials } = await serverClient(LibraryService, request).listMaterials({});
    return { source, materialTitle: materials.find(({ id }) => id === source.value.id)?.title };
  }
  if (source.case !== "exercise" && source.case !== "lessonOfExerciseId") return { source };
  const id = source.case === "exercise" ? source.value.id : source.value;
  const { exercise } = await serverClient(CatalogueService, request).getExercise({ id });
  return { source, exercise };
}

export interface FinishedRound {
  round: Round;
  result: RoundResult;
  origin: RoundOrigin;
  /** Set for a step of the course. `current` is the unit at which the learner now stands, if any. */
  course?: { unit: Unit; current?: Unit };
}

/** Loads a round for its summary. An unfinished one redirects to the page that started it. */
export async function loadFinishedRound(request: Request, id: string): Promise<FinishedRound> {
  const reply = await load(request, serverClient(PracticeService, request).getRound({ id }));
  const round = expectField(reply.round);
  const origin = await load(request, subjectOf(request, round));
  if (!round.result) throw redirectWithin(request, startAddress(origin.source, origin.exercise));
  if (origin.exercise?.type?.id !== "course") return { round, result: round.result, origin };
  const { unit, currentUnit } = await load(
    request,
    serverClient(CourseService, request).getUnit({ id: origin.exercise.id }),
  );
  return { round, result: round.result, origin, course: { unit: expectField(unit), current: currentUnit } };
}
