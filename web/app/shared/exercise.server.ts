import { data } from "react-router";
import { CatalogueService, type Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { sectionOf } from "./addresses";
import { serverClient } from "./api/client.server";
import { expectField, load } from "./api/load.server";

/** Answers 404 if the exercise belongs to another section, such as a text asked for under /grammar. */
export async function loadExercise(request: Request, id: string, section = "grammar"): Promise<Exercise> {
  const reply = await load(request, serverClient(CatalogueService, request).getExercise({ id }));
  const exercise = expectField(reply.exercise);
  if (sectionOf(exercise.type?.id) !== `/${section.toLowerCase()}`) throw data(null, 404);
  return exercise;
}
