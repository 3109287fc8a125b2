import type { Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Question } from "~/gen/fallweise/exercises/v1/question_pb";
import { sectionOf } from "~/shared/addresses";

/** Only drills have lessons. */
export function hasLesson({ exerciseId, typeId }: Question): boolean {
  return exerciseId !== "" && sectionOf(typeId) === "/grammar";
}

/** The German wording of a question on a text or a recording. */
export function passageQuestionOf({ prompt, typeId }: Question): string | undefined {
  if (prompt.case === "match") return prompt.value.ask;
  const isOnPassage = typeId === "reading" || typeId === "recording";
  return prompt.case === "choice" && isOnPassage ? prompt.value.segments[0] : undefined;
}

/** The speed at which the round's clips are played. */
export function paceOf({ recording }: Round): number {
  return (recording?.pacePercent ?? 100) / 100;
}
