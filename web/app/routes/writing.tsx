import { WritingList } from "~/features/writing/writing-list";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { LearnerService } from "~/gen/fallweise/exercises/v1/learner_pb";
import { WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import type { Route } from "./+types/writing";

const TEXTS_ON_A_PAGE = 5;

export async function loader({ request }: Route.LoaderArgs) {
  const writingService = serverClient(WritingService, request);
  const pageToken = new URL(request.url).searchParams.get("page") ?? "";
  const [{ entries }, texts, { preferences }] = await Promise.all([
    load(request, writingService.listWritingTasks({})),
    load(request, writingService.listWritings({ pageSize: TEXTS_ON_A_PAGE, pageToken })),
    load(request, serverClient(LearnerService, request).getPreferences({})),
  ]);
  return { entries, texts, ownLevel: preferences?.level || Level.A1 };
}

export default function WritingListPage({ loaderData }: Route.ComponentProps) {
  return <WritingList {...loaderData} />;
}
