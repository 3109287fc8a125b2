// The names of cases, genders and topics in both languages.

import { Case, Gender, Topic } from "~/gen/fallweise/common/v1/language_pb";
import { defineTexts } from "./texts";

export const caseNames = defineTexts<Record<Case, string>>(
  {
    [Case.UNSPECIFIED]: "",
    [Case.NOMINATIVE]: "nominative",
    [Case.ACCUSATIVE]: "accusative",
    [Case.DATIVE]: "dative",
    [Case.GENITIVE]: "genitive",
  },
  {
    [Case.UNSPECIFIED]: "",
    [Case.NOMINATIVE]: "Nominativ",
    [Case.ACCUSATIVE]: "Akkusativ",
    [Case.DATIVE]: "Dativ",
    [Case.GENITIVE]: "Genitiv",
  },
);

export const genderNames = defineTexts<Record<Gender, string>>(
  {
    [Gender.UNSPECIFIED]: "",
    [Gender.MASCULINE]: "masculine",
    [Gender.FEMININE]: "feminine",
    [Gender.NEUTER]: "neuter",
    [Gender.PLURAL]: "plural",
  },
  {
    [Gender.UNSPECIFIED]: "",
    [Gender.MASCULINE]: "maskulin",
    [Gender.FEMININE]: "feminin",
    [Gender.NEUTER]: "neutral",
    [Gender.PLURAL]: "Plural",
  },
);

export const topicNames = defineTexts<Record<Topic, string>>(
  {
    [Topic.UNSPECIFIED]: "All topics",
    [Topic.FAMILY]: "Family",
    [Topic.HOME]: "Home",
    [Topic.FOOD]: "Food",
    [Topic.SHOPPING]: "Shopping",
    [Topic.TRANSPORT]: "Transport",
    [Topic.HEALTH]: "Health",
    [Topic.WORK]: "Work",
    [Topic.STUDY]: "Study",
  },
  {
    [Topic.UNSPECIFIED]: "Alle Themen",
    [Topic.FAMILY]: "Familie",
    [Topic.HOME]: "Wohnen",
    [Topic.FOOD]: "Essen",
    [Topic.SHOPPING]: "Einkaufen",
    [Topic.TRANSPORT]: "Verkehr",
    [Topic.HEALTH]: "Gesundheit",
    [Topic.WORK]: "Arbeit",
    [Topic.STUDY]: "Lernen",
  },
);
