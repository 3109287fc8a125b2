import type { Exercise } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import type { StartRoundRequest } from "~/gen/fallweise/exercises/v1/practice_pb";
import { topicNames } from "~/shared/i18n/terms";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { roundTexts } from "./texts";

/** Where a round's questions come from. */
export interface RoundOrigin {
  source: StartRoundRequest["source"];
  /** Set for an exercise or a lesson. */
  exercise?: Exercise;
  materialTitle?: string;
}

export function useRoundTitle({ source, exercise, materialTitle = "" }: RoundOrigin): string {
  const t = useTexts(roundTexts);
  const topics = useTexts(topicNames);
  const serviceText = useServiceText();
  // Asterisks mark German in italics, which a plain title cannot show.
  const title = serviceText(exercise?.title).replaceAll("*", "");
  switch (source.case) {
    case "exercise":
      return source.value.topic && !exercise?.topic ? `${title} · ${topics[source.value.topic]}` : title;
    case "lessonOfExerciseId":
      return t.lessonTitle(title);
    case "material":
      return materialTitle;
    case "savedWords":
      return t.savedWords;
    case "placement":
      return t.placement;
    case "confusion":
      return `${source.value.expected} / ${source.value.given}`;
    case "mistakesOfRoundId":
      return t.ownMistakes;
    default:
      return t.review;
  }
}
