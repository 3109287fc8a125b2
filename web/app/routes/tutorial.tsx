import { Tutorial } from "~/features/practice/lesson/tutorial";
import { PublicLessonService } from "~/gen/fallweise/exercises/v1/public_lesson_pb";
import { serverClient } from "~/shared/api/client.server";
import { expectField, load } from "~/shared/api/load.server";
import { loadExercise } from "~/shared/exercise.server";
import { viewerContext } from "~/shared/viewer.server";
import type { Route } from "./+types/tutorial";

export async function loader({ request, context, params: { id } }: Route.LoaderArgs) {
  const [{ exercise, lesson }, withProgress] = await Promise.all([
    load(request, serverClient(PublicLessonService, request).readLesson({ exerciseId: id })),
    context.get(viewerContext).profile && loadExercise(request, id),
  ]);
  return { exercise: withProgress ?? expectField(exercise), lesson: expectField(lesson) };
}

export default function TutorialPage({ loaderData }: Route.ComponentProps) {
  return <Tutorial {...loaderData} />;
}
