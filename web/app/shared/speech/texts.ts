import { defineTexts } from "~/shared/i18n/texts";

export const speechTexts = defineTexts(
  {
    play: "Play",
    slow: "Slow",
    stop: "Stop",
    fallback: "A simple computer voice speaks until the natural one is installed.",
  },
  {
    play: "Abspielen",
    slow: "Langsam",
    stop: "Stopp",
    fallback: "Bis die natürliche Stimme installiert ist, spricht eine einfache Computerstimme.",
  },
);
