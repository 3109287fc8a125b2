import { teachingKit } from "~/features/practice/kits/teaching";
import { Practice } from "~/features/practice/round/practice";
import { loadExerciseRound } from "~/features/practice/round/start.server";
import type { Route } from "./+types/course-step";

export const loader = ({ request, params }: Route.LoaderArgs) => loadExerciseRound(request, params.id, "course");

export default function CourseStepPage({ loaderData }: Route.ComponentProps) {
  return <Practice start={loaderData} kit={teachingKit} />;
}
