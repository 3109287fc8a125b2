import { TopicPicker } from "~/features/catalogue/topic-picker";
import { Practice } from "~/features/practice/round/practice";
import { loadRound } from "~/features/practice/round/start.server";
import { parseTopic } from "~/shared/addresses";
import { loadExercise } from "~/shared/exercise.server";
import type { Route } from "./+types/exercise";

export async function loader({ request, params: { id } }: Route.LoaderArgs) {
  const exercise = await loadExercise(request, id);
  const topic = parseTopic(new URL(request.url).searchParams.get("topic"));
  const mustChooseTopic = exercise.topics.length > 0 && topic === undefined;
  if (mustChooseTopic) return { exercise };
  return { exercise, start: await loadRound(request, { case: "exercise", value: { id, topic } }, { exercise }) };
}

export default function ExercisePage({ loaderData: { exercise, start } }: Route.ComponentProps) {
  return start ? <Practice start={start} /> : <TopicPicker exercise={exercise} />;
}
