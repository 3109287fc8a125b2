import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { PracticeService, type Round, StartRoundRequestSchema } from "~/gen/fallweise/exercises/v1/practice_pb";
import { withQuery } from "~/shared/addresses";
import { serverClient } from "~/shared/api/client.server";
import { type Failure, failureOf } from "~/shared/api/failure";
import { load, redirectWithin } from "~/shared/api/load.server";
import { loadExercise } from "~/shared/exercise.server";
import type { RoundOrigin } from "./origin";

type Source = NonNullable<MessageInitShape<typeof StartRoundRequestSchema>["source"]>;

const OBSTACLES = [ErrorReason.DAILY_LIMIT_REACHED, ErrorReason.NO_QUESTIONS];

export interface Start {
  origin: RoundOrigin;
  round?: Round;
  /** Why there is no round. The page explains it, in place of the error page. */
  obstacle?: Failure;
}

export async function loadRound(
  request: Request,
  source: Source,
  about: Omit<RoundOrigin, "source"> = {},
): Promise<Start> {
  const query = new URL(request.url).searchParams;
  const finishedRoundId = query.get("finished");
  // The page was left, or is reloaded, with the last verdict of its round on the screen.
  if (finishedRoundId) {
    const returnPaths = { from: query.get("from") ?? undefined, next: query.get("next") ?? undefined };
    throw redirectWithin(request, withQuery(`/rounds/${encodeURIComponent(finishedRoundId)}`, returnPaths));
  }
  const startRequest = create(StartRoundRequestSchema, { source });
  const origin = { ...about, source: startRequest.source };
  const starting = serverClient(PracticeService, request)
    .startRound(startRequest)
    .then(
      ({ round }) => ({ origin, round }),
      (error) => {
        const obstacle = failureOf(error);
        if (!OBSTACLES.includes(obstacle.reason)) throw error;
        return { origin, obstacle };
      },
    );
  return load<Start>(request, starting);
}

/** For an exercise that offers no choice of topic. */
export async function loadExerciseRound(request: Request, id: string, section: string): Promise<Start> {
  const exercise = await loadExercise(request, id, section);
  return loadRound(request, { case: "exercise", value: { id } }, { exercise });
}
