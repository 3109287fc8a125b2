import { Shuffle } from "lucide-react";
import { Topic } from "~/gen/fallweise/common/v1/language_pb";
import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { exerciseAddress, withQuery } from "~/shared/addresses";
import { ExerciseLabel } from "~/shared/grammar/exercise-label";
import { Link } from "~/shared/i18n/link";
import { topicNames } from "~/shared/i18n/terms";
import { useTexts } from "~/shared/i18n/texts";
import { useFrom } from "~/shared/return-paths";
import { PageHeading } from "~/shared/ui/page-heading";
import { TopicArt } from "~/shared/ui/topic-art";
import { catalogueTexts } from "./texts";

export function TopicPicker({ exercise }: { exercise: Exercise }) {
  const from = useFrom();
  const names = useTexts(topicNames);
  const t = useTexts(catalogueTexts);
  return (
    <div className="mx-auto max-w-2xl space-y-2">
      <ExerciseLabel exercise={exercise} />
      <PageHeading title={t.chooseTopic} />
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        {[...exercise.topics, Topic.UNSPECIFIED].map((topic) => (
          <Link
            key={topic}
            to={withQuery(exerciseAddress(exercise.id, topic), { from })}
            className="card flex flex-col items-center justify-end gap-2 p-3 font-medium hover:border-primary max-sm:last:col-span-2"
          >
            {topic ? (
              <TopicArt topic={topic} className="w-32" />
            ) : (
              <Shuffle aria-hidden size={36} className="my-auto text-primary" />
            )}
            {names[topic]}
          </Link>
        ))}
      </div>
    </div>
  );
}
