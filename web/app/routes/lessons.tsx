import { LessonIndex } from "~/features/catalogue/lesson-index";
import { PublicLessonService } from "~/gen/fallweise/exercises/v1/public_lesson_pb";
import { serverClient } from "~/shared/api/client.server";
import { load } from "~/shared/api/load.server";
import type { Route } from "./+types/lessons";

export const loader = ({ request }: Route.LoaderArgs) =>
  load(request, serverClient(PublicLessonService, request).listLessons({}));

export default function LessonsPage({ loaderData }: Route.ComponentProps) {
  return <LessonIndex exercises={loaderData.exercises} />;
}
