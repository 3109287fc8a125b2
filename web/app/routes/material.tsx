import { data } from "react-router";
import { MaterialPage } from "~/features/library/material-page";
import { dictationKit } from "~/features/practice/kits/dictation";
import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import { LibraryService } from "~/gen/fallweise/exercises/v1/library_pb";
import { MaterialDrill } from "~/gen/fallweise/exercises/v1/practice_pb";
import { serverClient } from "~/shared/api/client.server";
import { expectField, load } from "~/shared/api/load.server";
import type { Route } from "./+types/material";

export async function loader({ request, params: { id, drill } }: Route.LoaderArgs) {
  const content = await load(request, serverClient(LibraryService, request).getMaterial({ id }));
  const material = expectField(content.material);
  if (!drill) return { material, content };
  const chosen = material.drills.find((offered) => MaterialDrill[offered.drill] === drill.toUpperCase());
  if (!chosen) throw data(null, 404);
  const start = await loadRound(
    request,
    { case: "material", value: { id, drill: chosen.drill } },
    { materialTitle: material.title },
  );
  return { material, start };
}

export default function MaterialRoute({ loaderData: { material, content, start } }: Route.ComponentProps) {
  if (start) return <Practice start={start} kit={dictationKit} />;
  return <MaterialPage material={material} content={content} />;
}
