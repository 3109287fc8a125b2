import { defineTexts } from "~/shared/i18n/texts";

export const lessonTexts = defineTexts(
  {
    lesson: "Lesson",
    back: "Back",
    loading: "Loading the lesson …",
    tryIt: "Now try it",
    tryItText: "Five questions with hints. They don’t count toward your daily limit.",
    guided: "Start guided questions",
    skipAhead: "Go straight to the exercise",
    trial: "Try it",
    signUpText: "With a free account you get more questions, and what you miss comes back.",
    signUp: "Create a free account",
  },
  {
    lesson: "Lektion",
    back: "Zurück",
    loading: "Die Lektion wird geladen …",
    tryIt: "Jetzt bist du dran",
    tryItText: "Fünf Fragen mit Hinweisen. Sie zählen nicht zu deinem Tageslimit.",
    guided: "Fragen mit Hinweisen starten",
    skipAhead: "Direkt zur Übung",
    trial: "Probier es aus",
    signUpText: "Mit einem kostenlosen Konto bekommst du mehr Fragen, und deine Fehler kommen wieder.",
    signUp: "Kostenloses Konto erstellen",
  },
);
