import { useNavigate, useSearchParams } from "react-router";
import { Topic } from "~/gen/fallweise/common/v1/language_pb";
import type { ExerciseType } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import { LEVEL_CHOICES, withQuery } from "~/shared/addresses";
import { useLocalise } from "~/shared/i18n/locale";
import { topicNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { useCurrentAddress } from "~/shared/return-paths";
import { type Choice, ChoiceLinks } from "~/shared/ui/choice-links";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { catalogueTexts } from "./texts";

export const ALL_LEVELS = "all";

interface Props {
  /** As an address names it. */
  level: string;
  types: ExerciseType[];
  /** Drills are filtered by type, and everything else by topic. */
  byTopic: boolean;
  onSearch(search: string): void;
}

export function Filters({ level, types, byTopic, onSearch }: Props) {
  const t = useTexts(catalogueTexts);
  const serviceText = useServiceText();
  const names = useTexts(topicNames);
  const hydrated = useHydrated();
  const navigate = useNavigate();
  const localise = useLocalise();
  const here = useCurrentAddress();
  const [query] = useSearchParams();
  const topics = Object.values(Topic).filter((topic): topic is Topic => typeof topic === "number");
  const topicChoices = topics.map((topic): Choice => [topic ? Topic[topic].toLowerCase() : "", names[topic]]);
  const typeChoices = types.map((type): Choice => [type.id, serviceText(type.name)]);
  const name = byTopic ? "topic" : "type";
  const choose = (value: string) =>
    navigate(localise(withQuery(here, { [name]: value || undefined })), { preventScrollReset: true });
  return (
    <div className="space-y-3">
      <ChoiceLinks
        name="level"
        label={t.level}
        choices={[...LEVEL_CHOICES, [ALL_LEVELS, t.allLevels]]}
        fallback={level}
      />
      <div className="grid grid-cols-2 gap-2">
        <input
          type="search"
          aria-label={t.search}
          placeholder={t.searchShort}
          disabled={!hydrated}
          className="control"
          onChange={(event) => onSearch(event.target.value)}
        />
        <select
          aria-label={t[name]}
          className="control"
          disabled={!hydrated}
          value={query.get(name)?.toLowerCase() ?? ""}
          onChange={(event) => choose(event.target.value)}
        >
          {(byTopic ? topicChoices : [["", t.allTypes], ...typeChoices]).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
