import { Level } from "~/gen/fallweise/common/v1/language_pb";
import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { topicNames } from "../i18n/terms";
import { useServiceText, useTexts } from "../i18n/texts";

/** An exercise's level, and its type or topic. */
export function ExerciseLabel({ exercise, byTopic }: { exercise: Exercise; byTopic?: boolean }) {
  const serviceText = useServiceText();
  const topics = useTexts(topicNames);
  return (
    <p className="flex items-center gap-2 text-sm text-muted">
      <span className="rounded-md bg-primary-soft px-1.5 py-0.5 text-xs font-bold text-primary">
        {Level[exercise.level]}
      </span>
      {byTopic && exercise.topic ? topics[exercise.topic] : serviceText(exercise.type?.name)}
    </p>
  );
}
