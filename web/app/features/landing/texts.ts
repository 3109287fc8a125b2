import { defineTexts } from "~/shared/i18n/texts";

export const landingTexts = defineTexts(
  {
    title: "German grammar, case by case",
    headline: "Know why it’s *dem* and not *den*.",
    lead: "Other trainers say “wrong”. Fallweise names the cause of every mistake, then brings the rule back in a fresh sentence until it sticks.",
    start: "Start for free",
    carryOn: "Continue learning",
    logIn: "Log in",
    note: "From A1 to C1 · explained in English or German",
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
      types: {
        title: "A whole course, A1 to C1",
        text: "From articles and word order to the subjunctive, each with a short lesson. A placement test finds your start.",
      },
      topics: {
        title: "Read, listen and talk",
        text: "Texts, dictations and role-plays on eight everyday topics. With Premium, your own texts and word lists too.",
      },
      typing: {
        title: "Type it or pick it",
        text: "Every standard form counts. No ü on your keyboard? *Muetter* is right too.",
      },
    },
    closing: "Ten questions take a few minutes.",
  },
  {
    title: "Deutsche Grammatik, Fall für Fall",
    headline: "Versteh, warum es *dem* heißt und nicht *den*.",
    lead: "Andere Trainer sagen „falsch“. Fallweise nennt dir die Ursache jedes Fehlers und bringt die Regel in neuen Sätzen zurück, bis sie sitzt.",
    start: "Kostenlos starten",
    carryOn: "Weiterlernen",
    logIn: "Anmelden",
    note: "Von A1 bis C1 · erklärt auf Deutsch oder Englisch",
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
      types: {
        title: "Ein ganzer Kurs, A1 bis C1",
        text: "Von Artikeln und Satzbau bis zum Konjunktiv, jeweils mit kurzer Lektion. Ein Einstufungstest zeigt dir, wo du anfängst.",
      },
      topics: {
        title: "Lesen, hören, mitreden",
        text: "Texte, Diktate und Rollenspiele zu acht Alltagsthemen. Mit Premium auch eigene Texte und Wortlisten.",
      },
      typing: {
        title: "Tippen oder wählen",
        text: "Jede korrekte Form zählt. Kein ü auf der Tastatur? Auch *Muetter* ist richtig.",
      },
    },
    closing: "Zehn Fragen dauern nur ein paar Minuten.",
  },
);
