import { loadWriting } from "~/features/writing/load.server";
import { WritingPage } from "~/features/writing/writing-page";
import type { Route } from "./+types/own-text";

export const loader = ({ request, params }: Route.LoaderArgs) => loadWriting(request, params.id, "/writing");

export default function OwnTextPage({ loaderData: writing }: Route.ComponentProps) {
  return <WritingPage key={writing.id} loaded={writing} />;
}
