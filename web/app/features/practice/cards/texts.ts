import { defineTexts } from "~/shared/i18n/texts";

export const cardTexts = defineTexts(
  {
    word: "New word",
    rule: "How it works",
    dialogue: "Listen",
    scene: "Your turn",
    numberOf: (number: number, count: number) => `${number} of ${count}`,
    previous: "Previous",
    next: "Continue",
    playAll: "Play the dialogue",
    translation: "Translation",
    lookAgain: "Look again",
    tapToHear: "Tap any German to hear it.",
  },
  {
    word: "Neues Wort",
    rule: "So geht’s",
    dialogue: "Hör zu",
    scene: "Du bist dran",
    numberOf: (number, count) => `${number} von ${count}`,
    previous: "Zurück",
    next: "Weiter",
    playAll: "Dialog abspielen",
    translation: "Übersetzung",
    lookAgain: "Nachsehen",
    tapToHear: "Tippe auf ein unterstrichenes Wort, um es zu hören.",
  },
);
