import { SpeakingList } from "~/features/speaking/speaking-list";
import { Level } from "~/gen/fallweise/common/v1/language_pb";
import { LearnerService } from "~/gen/fallweise/exercises/v1/learner_pb";
import { SayingService } from "~/gen/fallweise/exercises/v1/saying_pb";
import { WritingService } from "~/gen/fallweise/exercises/v1/writing_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import type { Route } from "./+types/speaking";

export async function loader({ request }: Route.LoaderArgs) {
  const [{ sets }, { entries }, { preferences }] = await Promise.all([
    load(request, serverClient(SayingService, request).listSayingSets({})),
    load(request, serverClient(WritingService, request).listWritingTasks({ talks: true })),
    load(request, serverClient(LearnerService, request).getPreferences({})),
  ]);
  return { sets, talks: entries, ownLevel: preferences?.level || Level.A1 };
}

export default function SpeakingPage({ loaderData }: Route.ComponentProps) {
  return <SpeakingList {...loaderData} />;
}
