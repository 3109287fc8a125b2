// They come with the page, in its one language, so they add nothing to its script.

import { defineTexts } from "~/shared/i18n/texts";

export const landingTexts = defineTexts(
  {
    title: "German grammar, case by case",
    headline: "Know why it’s *dem* and not *den*.",
    lead: "Fallweise teaches German from the first word. It names the cause of every mistake, then brings the rule back in a fresh sentence until it sticks.",
    start: "Start for free",
    carryOn: "Continue learning",
    logIn: "Log in",
    note: "From zero to C1 · explained in English or German",
    demo: "Try it. Get it wrong on purpose.",
    demoDown: "The demo can’t be reached right now. Please try again in a moment.",
    analyzerTitle: "Take any sentence apart",
    analyzerLead: "The analyzer shows each case with the word that decides it, and mends mistakes.",
    featuresTitle: "Built around your mistakes",
    features: {
      causes: {
        title: "The cause, not just the cross",
        text: "*mit die Frau*: right gender, wrong case. You learn which of the two you need to work on.",
      },
      hints: {
        title: "A hint before the answer",
        text: "Your first miss gets a nudge and a second try. The solution comes with its table, cell marked.",
      },
      review: { title: "Review by rule", text: "What you missed returns in a new sentence. What you know steps back." },
    },
    closing: "The first step takes five minutes.",
    audiencesTitle: "Wherever you stand",
    audiences: {
      beginners: {
        who: "For beginners",
        title: "A course from your first word",
        points: [
          "36 units from *Hallo* to A2, each with a goal such as ordering in a café",
          "You see and hear every word before you are asked",
          "Free, in steps of about five minutes",
        ],
        link: "Begin with unit 1",
      },
      candidates: {
        who: "For exam candidates",
        title: "Find your gaps, and close them",
        points: [
          "A placement test, and grammar up to C1",
          "Emails, posts and essays, proofread with the cause of each finding",
          "Reading, listening and speaking at every level. There are no mock exams yet.",
        ],
        link: "Find your level",
      },
      teachers: {
        who: "For teachers",
        title: "Explanations that you can link to",
        points: [
          "Every lesson is open without an account, with questions to try",
          "A dictionary page for each word, with all its forms",
          "The analyzer takes any sentence apart. There are no class accounts yet.",
        ],
        link: "Browse the lessons",
      },
    },
  },
  {
    title: "Deutsche Grammatik, Fall für Fall",
    headline: "Versteh, warum es *dem* heißt und nicht *den*.",
    lead: "Fallweise bringt dir Deutsch vom ersten Wort an bei. Es nennt dir die Ursache jedes Fehlers und bringt die Regel in neuen Sätzen zurück, bis sie sitzt.",
    start: "Kostenlos starten",
    carryOn: "Weiterlernen",
    logIn: "Anmelden",
    note: "Von null bis C1 · erklärt auf Deutsch oder Englisch",
    demo: "Probier es aus. Mach ruhig einen Fehler.",
    demoDown: "Die Demo ist gerade nicht erreichbar. Bitte versuch es gleich noch einmal.",
    analyzerTitle: "Nimm jeden Satz auseinander",
    analyzerLead: "Die Satzanalyse zeigt zu jedem Kasus das Wort, das ihn bestimmt, und korrigiert Fehler.",
    featuresTitle: "Aus deinen Fehlern lernen",
    features: {
      causes: {
        title: "Die Ursache statt nur „falsch“",
        text: "*mit die Frau*: richtiges Genus, falscher Kasus. Du erfährst, woran du arbeiten musst.",
      },
      hints: {
        title: "Erst ein Hinweis, dann die Lösung",
        text: "Nach dem ersten Fehler hast du einen zweiten Versuch. Zur Lösung siehst du die Stelle in der Tabelle.",
      },
      review: {
        title: "Wiederholen nach Regeln",
        text: "Was du falsch hattest, kommt in einem neuen Satz wieder. Was du kannst, kommt seltener.",
      },
    },
    closing: "Der erste Schritt dauert fünf Minuten.",
    audiencesTitle: "Wo auch immer du stehst",
    audiences: {
      beginners: {
        who: "Für den Anfang",
        title: "Ein Kurs vom ersten Wort an",
        points: [
          "36 Einheiten von *Hallo* bis A2, jede mit einem Ziel wie „Im Café bestellen“",
          "Du siehst und hörst jedes Wort, bevor du danach gefragt wirst",
          "Kostenlos, in Schritten von etwa fünf Minuten",
        ],
        link: "Mit Einheit 1 anfangen",
      },
      candidates: {
        who: "Vor der Prüfung",
        title: "Lücken finden und schließen",
        points: [
          "Ein Einstufungstest und Grammatik bis C1",
          "E-Mails, Beiträge und Aufsätze, korrigiert und mit der Ursache erklärt",
          "Lesen, Hören und Sprechen auf jedem Niveau. Modellprüfungen gibt es noch nicht.",
        ],
        link: "Dein Niveau finden",
      },
      teachers: {
        who: "Für Lehrkräfte",
        title: "Erklärungen zum Verlinken",
        points: [
          "Jede Lektion ist ohne Konto offen, mit Fragen zum Ausprobieren",
          "Zu jedem Wort eine Seite im Wörterbuch, mit allen Formen",
          "Die Satzanalyse nimmt jeden Satz auseinander. Klassenkonten gibt es noch nicht.",
        ],
        link: "Zu den Lektionen",
      },
    },
  },
);
