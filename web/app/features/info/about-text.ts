import { defineTexts } from "~/shared/i18n/texts";
import type { ArticleText } from "./article";

export const aboutText = defineTexts<ArticleText>(
  {
    title: "About",
    lead: "Fallweise means “case by case”. It teaches German from the first word, and tells you why a form is right.",
    sections: [
      [
        "A mistake has a cause",
        "If you write *mit die Frau*, you knew the gender and missed the case. If you write *mit dem Frau*, it is the other way round. These are different gaps in what you know, so Fallweise works out what your form would have been right for, and says so.",
        "Your first miss gets a hint and a second try. Then you see the solution, the reason, and the table that it comes from.",
      ],
      [
        "Rules come back, sentences don’t",
        "Repeating one card teaches you that card. Fallweise schedules the rule that you missed, such as the dative after *mit*, and asks about it again in a fresh sentence. What you have mastered comes up less and less.",
      ],
      [
        "Where the German comes from",
        "The word lists, sentences, texts, conversations, lessons and course units were written and reviewed by a language model. The forms of the words were compared with public dictionary data from Wiktionary and Morphy, and a grammar engine builds each drill from them. Meanings of rarer words come from Frank Richter’s Ding dictionary. The voice is synthetic.",
        "If something looks wrong to you, report it with the flag above the question.",
      ],
    ],
  },
  {
    title: "Über Fallweise",
    lead: "Fallweise heißt: Fall für Fall. Du lernst hier Deutsch vom ersten Wort an und erfährst immer, warum eine Form richtig ist.",
    sections: [
      [
        "Jeder Fehler hat eine Ursache",
        "Wenn du *mit die Frau* schreibst, kennst du das Genus, aber der Kasus ist falsch. Bei *mit dem Frau* ist es umgekehrt. Das sind verschiedene Lücken. Deshalb findet Fallweise heraus, wozu deine Form gepasst hätte, und sagt es dir.",
        "Nach dem ersten Fehler bekommst du einen Hinweis und einen zweiten Versuch. Danach siehst du die Lösung, den Grund und die passende Tabelle.",
      ],
      [
        "Regeln kommen wieder, Sätze nicht",
        "Wer eine Karte wiederholt, lernt diese Karte. Fallweise merkt sich die Regel, die dir gefehlt hat, zum Beispiel den Dativ nach *mit*, und fragt sie in einem neuen Satz ab. Was du kannst, kommt immer seltener.",
      ],
      [
        "Woher das Deutsch kommt",
        "Die Wortlisten, Sätze, Texte, Gespräche, Lektionen und Kurseinheiten hat ein Sprachmodell geschrieben und geprüft. Die Wortformen wurden mit öffentlichen Wörterbuchdaten aus Wiktionary und Morphy verglichen. Daraus baut ein Grammatikprogramm jede Übung. Die Bedeutungen seltenerer Wörter stammen aus Frank Richters Wörterbuch Ding. Die Stimme ist künstlich.",
        "Wenn dir etwas falsch vorkommt, melde es mit der Fahne über der Frage.",
      ],
    ],
  },
);
