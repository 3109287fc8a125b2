import { PracticeHub } from "~/features/catalogue/practice-hub";
import { CatalogueService } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import type { Route } from "./+types/practice";

export async function loader({ request }: Route.LoaderArgs) {
  const { overview } = await load(request, serverClient(CatalogueService, request).getOverview({}));
  return { review: overview?.dueCount, words: overview?.waitingWordCount };
}

export default function PracticePage({ loaderData }: Route.ComponentProps) {
  return <PracticeHub waiting={loaderData} />;
}
