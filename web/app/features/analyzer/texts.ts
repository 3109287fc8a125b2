import { defineTexts } from "~/shared/i18n/texts";

export const analyzerTexts = defineTexts(
  {
    title: "Sentence analyzer",
    lead: "Paste any German. See its mistakes with their causes, and the role and case of each part.",
    text: "German text",
    limit: "Up to 20,000 characters. Your text is not stored.",
    analyze: "Analyse",
    examples: "Or try one",
  },
  {
    title: "Satzanalyse",
    lead: "Füge einen deutschen Text ein. Du siehst die Fehler mit ihren Ursachen und Rolle und Kasus jedes Teils.",
    text: "Deutscher Text",
    limit: "Bis zu 20.000 Zeichen. Dein Text wird nicht gespeichert.",
    analyze: "Analysieren",
    examples: "Oder probier ein Beispiel",
  },
);
