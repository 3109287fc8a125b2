import { defineTexts } from "~/shared/i18n/texts";

export const recordingTexts = defineTexts(
  {
    recording: "Recording",
    play: "Play",
    pause: "Pause",
    resume: "Resume",
    back: "One sentence back",
    slower: "Slower",
    place: (sentence: number, count: number) => `Sentence ${sentence} of ${count}`,
    playsLeft: (count: number) => (count === 1 ? "1 play left" : `${count} plays left`),
    noPlaysLeft: "You have used all your plays.",
    freeReplay: "Replay it as often as you like. The transcript opens at the end.",
    examRules: "Each play goes from the start to the end, and each question has one try.",
    asInExam: "Try it as in an exam",
    hearEvidence: "Hear where it is said",
  },
  {
    recording: "Hörtext",
    play: "Abspielen",
    pause: "Pause",
    resume: "Fortsetzen",
    back: "Einen Satz zurück",
    slower: "Langsamer",
    place: (sentence, count) => `Satz ${sentence} von ${count}`,
    playsLeft: (count) => `Noch ${count}-mal abspielbar`,
    noPlaysLeft: "Du kannst den Text nicht noch einmal hören.",
    freeReplay: "Hör ihn, so oft du willst. Am Ende kannst du den Text lesen.",
    examRules: "Der Text läuft jedes Mal von Anfang bis Ende, und jede Frage hat einen Versuch.",
    asInExam: "Wie in der Prüfung",
    hearEvidence: "Die Stelle anhören",
  },
);
