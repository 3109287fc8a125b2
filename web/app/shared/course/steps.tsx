// What the course page and the home page both say of a step.

import { BookOpen, Dumbbell, Headphones, type LucideIcon, MessagesSquare, Sparkles, Trophy } from "lucide-react";
import { StepKind, type Unit, type Unit_Step } from "~/gen/fallweise/exercises/v1/course_pb";
import { defineTexts } from "../i18n/texts";

export const stepKindNames = defineTexts<Record<StepKind, string>>(
  {
    [StepKind.UNSPECIFIED]: "",
    [StepKind.WORDS]: "New words",
    [StepKind.DIALOGUE]: "Dialogue",
    [StepKind.RULE]: "Rule",
    [StepKind.PRACTICE]: "Practice",
    [StepKind.USE]: "Use it",
    [StepKind.CHECK]: "Ten questions",
  },
  {
    [StepKind.UNSPECIFIED]: "",
    [StepKind.WORDS]: "Neue Wörter",
    [StepKind.DIALOGUE]: "Dialog",
    [StepKind.RULE]: "Regel",
    [StepKind.PRACTICE]: "Übung",
    [StepKind.USE]: "Anwenden",
    [StepKind.CHECK]: "Zehn Fragen",
  },
);

export const STEP_ICONS: Record<StepKind, LucideIcon> = {
  [StepKind.UNSPECIFIED]: Sparkles,
  [StepKind.WORDS]: Sparkles,
  [StepKind.DIALOGUE]: Headphones,
  [StepKind.RULE]: BookOpen,
  [StepKind.PRACTICE]: Dumbbell,
  [StepKind.USE]: MessagesSquare,
  [StepKind.CHECK]: Trophy,
};

export function nextStepOf(unit: Unit): Unit_Step | undefined {
  return unit.steps.find((step) => step.exerciseId === unit.nextStepId);
}
