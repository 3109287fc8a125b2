import { Catalogue } from "~/features/catalogue/catalogue";
import { loadList } from "~/features/catalogue/list.server";
import { RoundKind } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Route } from "./+types/conversation";

export const loader = ({ request }: Route.LoaderArgs) => loadList(request, RoundKind.CONVERSATION);

export default function ConversationListPage({ loaderData }: Route.ComponentProps) {
  return <Catalogue list={loaderData} section="conversation" />;
}
