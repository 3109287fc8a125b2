import { defineTexts } from "~/shared/i18n/texts";

export const resultTexts = defineTexts(
  {
    loading: "Reading your text …",
    corrected: "Corrected text",
    dismiss: "Leave as written",
    showAnalysis: "Show the roles and cases in each sentence",
  },
  {
    loading: "Dein Text wird gelesen …",
    corrected: "Korrigierter Text",
    dismiss: "Nicht ändern",
    showAnalysis: "Rollen und Kasus in jedem Satz zeigen",
  },
);
