import { TalkPage } from "~/features/speaking/talk-page";
import { loadWriting } from "~/features/writing/load.server";
import type { Route } from "./+types/talk";

export const loader = ({ request, params }: Route.LoaderArgs) => loadWriting(request, params.id, "/speaking");

export default function OwnTalkPage({ loaderData: writing }: Route.ComponentProps) {
  return <TalkPage key={writing.id} loaded={writing} />;
}
