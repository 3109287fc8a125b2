import { Tutorial } from "~/features/practice/lesson/tutorial";
import { CatalogueService } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { serverClient } from "~/shared/api/client.server";
import { expectField, load } from "~/shared/api/load.server";
import type { Route } from "./+types/tutorial";

export async function loader({ request, params }: Route.LoaderArgs) {
  const { exercise, lesson } = await load(
    request,
    serverClient(CatalogueService, request).getLesson({ exerciseId: params.id }),
  );
  return { exercise: expectField(exercise), lesson: expectField(lesson) };
}

export default function TutorialPage({ loaderData }: Route.ComponentProps) {
  return <Tutorial {...loaderData} />;
}
