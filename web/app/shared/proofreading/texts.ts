import { LimitationReason } from "~/gen/fallweise/analyzer/v1/proofreading_pb";
import { defineTexts } from "../i18n/texts";

export const proofreadingTexts = defineTexts(
  {
    count(mistakes: number, unsure: number) {
      const found = mistakes === 1 ? "1 mistake" : `${mistakes} mistakes`;
      const toCheck = unsure === 1 ? "1 place to check" : `${unsure} places to check`;
      if (mistakes > 0) return unsure > 0 ? `${found} and ${toCheck}` : found;
      return unsure > 0 ? toCheck : "No mistakes found";
    },
    mayErr: "The proofreader is a program. It misses some mistakes, and now and then it is wrong.",
    byKind: "Count by kind",
    shouldBe: "should be",
    missing: "something is missing",
    reasons: {
      [LimitationReason.UNSPECIFIED]: "The language model is not available.",
      [LimitationReason.MODEL_LOADING]: "The language model is still loading.",
      [LimitationReason.MODEL_MISSING]: "The language model is not available.",
      [LimitationReason.BUSY]: "The language model is busy.",
      [LimitationReason.TOO_LONG]: "The language model reads 6,000 characters at a time.",
    },
    onlyRules: "Only a few simple rules have read this text.",
    onlyRulesFrom: (words: string) => `From “${words} …” on, only a few simple rules have read this text.`,
    notChecked:
      "They do not check the choice of prepositions, missing words or reflexive pronouns, and they miss most other mistakes in longer sentences.",
    noSpelling: "Spelling and capitals are not checked either.",
  },
  {
    count(mistakes, unsure) {
      const found = `${mistakes} Fehler`;
      const toCheck = unsure === 1 ? "1 Stelle zum Prüfen" : `${unsure} Stellen zum Prüfen`;
      if (mistakes > 0) return unsure > 0 ? `${found} und ${toCheck}` : found;
      return unsure > 0 ? toCheck : "Keine Fehler gefunden";
    },
    mayErr: "Die Korrektur macht ein Programm. Es übersieht manche Fehler, und ab und zu irrt es sich.",
    byKind: "Anzahl nach Art",
    shouldBe: "muss heißen",
    missing: "hier fehlt etwas",
    reasons: {
      [LimitationReason.UNSPECIFIED]: "Das Sprachmodell ist nicht verfügbar.",
      [LimitationReason.MODEL_LOADING]: "Das Sprachmodell wird noch geladen.",
      [LimitationReason.MODEL_MISSING]: "Das Sprachmodell ist nicht verfügbar.",
      [LimitationReason.BUSY]: "Das Sprachmodell ist gerade ausgelastet.",
      [LimitationReason.TOO_LONG]: "Das Sprachmodell liest 6.000 Zeichen auf einmal.",
    },
    onlyRules: "Diesen Text haben nur ein paar einfache Regeln geprüft.",
    onlyRulesFrom: (words) => `Ab „${words} …“ haben nur ein paar einfache Regeln den Text geprüft.`,
    notChecked:
      "Sie prüfen weder die Wahl der Präpositionen noch fehlende Wörter oder Reflexivpronomen, und in längeren Sätzen übersehen sie die meisten anderen Fehler.",
    noSpelling: "Auch Rechtschreibung und Großschreibung werden nicht geprüft.",
  },
);
