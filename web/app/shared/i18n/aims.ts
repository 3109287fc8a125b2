import { Aim } from "~/gen/fallweise/exercises/v1/learner_pb";
import { defineTexts } from "./texts";

export const AIMS = [Aim.EVERYDAY, Aim.WORK, Aim.STUDY, Aim.EXAM] as const;

export const aimNames = defineTexts<Record<Aim, string>>(
  {
    [Aim.UNSPECIFIED]: "Not chosen",
    [Aim.EVERYDAY]: "Everyday life and travel",
    [Aim.WORK]: "Work",
    [Aim.STUDY]: "Studying",
    [Aim.EXAM]: "An exam",
  },
  {
    [Aim.UNSPECIFIED]: "Nicht gewählt",
    [Aim.EVERYDAY]: "Alltag und Reisen",
    [Aim.WORK]: "Arbeit",
    [Aim.STUDY]: "Studium",
    [Aim.EXAM]: "Eine Prüfung",
  },
);
