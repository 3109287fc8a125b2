import { Catalogue } from "~/features/catalogue/catalogue";
import { loadList } from "~/features/catalogue/list.server";
import { RoundKind } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Route } from "./+types/listening";

export async function loader({ request }: Route.LoaderArgs) {
  const [recordings, dictations] = await Promise.all([
    loadList(request, RoundKind.RECORDING),
    loadList(request, RoundKind.DICTATION),
  ]);
  return { ...dictations, exercises: [...recordings.exercises, ...dictations.exercises] };
}

export default function ListeningPage({ loaderData }: Route.ComponentProps) {
  return <Catalogue list={loaderData} section="listening" />;
}
