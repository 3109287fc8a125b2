import type { Question } from "~/gen/fallweise/exercises/v1/question_pb";
import { sectionOf } from "~/shared/addresses";

/** Only drills have lessons. */
export function hasLesson({ exerciseId, typeId }: Question): boolean {
  return exerciseId !== "" && sectionOf(typeId) === "/grammar";
}

/** The German wording of a question on a reading passage. */
export function passageQuestionOf({ prompt, typeId }: Question): string | undefined {
  if (prompt.case === "match") return prompt.value.ask;
  return prompt.case === "choice" && typeId === "reading" ? prompt.value.segments[0] : undefined;
}
