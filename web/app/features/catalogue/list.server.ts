import type { ListExercisesResponse, ListPathsResponse } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { CatalogueService } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import type { RoundKind } from "~/gen/fallweise/exercises/v1/practice_pb";
import { parseLevel, parseTopic } from "~/shared/addresses";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";

/** Every page of the list, as one. */
export async function loadList(request: Request, kind: RoundKind): Promise<ListExercisesResponse> {
  const query = new URL(request.url).searchParams;
  const filters = {
    kind,
    typeId: query.get("type") ?? "",
    level: parseLevel(query.get("level")),
    topic: parseTopic(query.get("topic")),
  };
  const catalogue = serverClient(CatalogueService, request);
  const list = await load(request, catalogue.listExercises(filters));
  while (list.nextPageToken) {
    const page = await load(request, catalogue.listExercises({ ...filters, pageToken: list.nextPageToken }));
    list.exercises.push(...page.exercises);
    list.nextPageToken = page.nextPageToken;
  }
  return list;
}

export function loadPaths(request: Request): Promise<ListPathsResponse> {
  const level = parseLevel(new URL(request.url).searchParams.get("level"));
  return load(request, serverClient(CatalogueService, request).listPaths({ level }));
}
