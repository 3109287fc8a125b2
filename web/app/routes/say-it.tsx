import { data } from "react-router";
import { SayIt } from "~/features/speaking/say-it";
import { SayingService } from "~/gen/fallweise/exercises/v1/saying_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import type { Route } from "./+types/say-it";

export async function loader({ request, params }: Route.LoaderArgs) {
  const { sets } = await load(request, serverClient(SayingService, request).listSayingSets({}));
  const set = sets.find(({ id }) => id === params.id);
  if (!set) throw data(null, 404);
  return set;
}

export default function SayItPage({ loaderData: set }: Route.ComponentProps) {
  return <SayIt key={set.id} set={set} />;
}
