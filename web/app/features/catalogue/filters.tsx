import { ListFilter } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "react-router";
import { Level, Topic } from "~/gen/fallweise/common/v1/language_pb";
import type { ExerciseType } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { LEVELS } from "~/shared/addresses";
import { topicNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import type { Choice } from "~/shared/ui/choice-links";
import { ChoiceLinks } from "~/shared/ui/choice-links";
import { catalogueTexts } from "./texts";

export const LEVEL_CHOICES = LEVELS.map((level): Choice => [Level[level].toLowerCase(), Level[level]]);

/** Drills are filtered by type, and everything else by topic. */
export function Filters({ types, byTopic }: { types: ExerciseType[]; byTopic: boolean }) {
  const t = useTexts(catalogueTexts);
  const serviceText = useServiceText();
  const names = useTexts(topicNames);
  const [query] = useSearchParams();
  const topics = Object.values(Topic).filter((topic): topic is Topic => typeof topic === "number");
  const topicChoices = topics.map((topic): Choice => [topic ? Topic[topic].toLowerCase() : "", names[topic]]);
  const typeChoices = types.map((type): Choice => [type.id, serviceText(type.name)]);
  // Only a phone folds the types away.
  const [showsTypes, setShowsTypes] = useState(query.has("type"));
  return (
    <div className="space-y-3">
      <ChoiceLinks name="level" label={t.level} choices={[["", t.allLevels], ...LEVEL_CHOICES]} />
      {byTopic ? (
        <ChoiceLinks name="topic" label={t.topic} choices={topicChoices} />
      ) : (
        <>
          <button
            type="button"
            className="button button-secondary text-sm sm:hidden"
            aria-expanded={showsTypes}
            onClick={() => setShowsTypes(!showsTypes)}
          >
            <ListFilter aria-hidden size={16} />
            {t.byType}
          </button>
          <div className={showsTypes ? undefined : "max-sm:hidden"}>
            <ChoiceLinks name="type" label={t.type} choices={[["", t.allTypes], ...typeChoices]} />
          </div>
        </>
      )}
    </div>
  );
}
