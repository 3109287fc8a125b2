import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { MaterialDrill, type StartRoundRequest } from "~/gen/fallweise/exercises/v1/practice_pb";
import { addressOf, exerciseAddress, recordingAddress, sectionOf } from "~/shared/addresses";

type Source = StartRoundRequest["source"];

/** The page that starts a round from this source. `exercise` is the one that it names, if any. */
export function startAddress(source: Source, exercise?: Exercise): string {
  switch (source.case) {
    case "exercise":
      if (source.value.asInExam) return recordingAddress(source.value.id, true);
      if (exercise?.topics.length) return exerciseAddress(exercise.id, source.value.topic);
      return exercise ? addressOf({ ...exercise, topic: source.value.topic }) : "/grammar";
    case "lessonOfExerciseId":
      return `/grammar/${source.value}/tutorial/questions`;
    case "material":
      return `/library/${source.value.id}/${MaterialDrill[source.value.drill].toLowerCase()}`;
    case "mistakesOfRoundId":
      return `/review?round=${source.value}`;
    case "savedWords":
      return "/review/words";
    case "placement":
      return "/placement";
    case "confusion": {
      const { expected, given, ruleIds } = source.value;
      const rules = ruleIds.map((id) => ["rule", id]);
      const query = new URLSearchParams([["expected", expected], ["given", given], ...rules]);
      return `/review?${query}`;
    }
    default:
      return "/review";
  }
}

/** Where leaving a round leads, if the address does not say where the learner came from. */
export function usualWayBack(source: Source, exercise?: Exercise): string {
  if (source.case === "material") return `/library/${source.value.id}`;
  if (source.case === "savedWords") return "/words";
  return exercise ? sectionOf(exercise.type?.id) : "/home";
}
