import { defineTexts } from "~/shared/i18n/texts";
import type { ArticleText } from "./article";

export const privacyText = defineTexts<ArticleText>(
  {
    title: "Privacy",
    lead: "What Fallweise stores, and why.",
    sections: [
      [
        "Your account",
        "We store your name, email address, language, time zone and plan. Your password is stored only as an Argon2id hash. The time zone decides when your day begins, for your streak and your daily limit.",
        "If you add them, we also store your picture, your phone number, the key of your authenticator app, your id at a login provider and the hour of your daily reminder. For each login we store the browser, the system and when it was last used.",
      ],
      [
        "Your practice",
        "We store each question that you are given, your answer, and when and how quickly you gave it. From these come your statistics and your review schedule. Questions that you report and messages that you send are stored too, with our answers. Texts that you give the analyzer are not stored. Those in your library are, with their recordings, and no other learner sees them. When you delete one, your attempts on it stay, without its sentences.",
        "Words that you save are stored with the sentence in which you met them, until you remove them. What you search for in the dictionary or tap to hear is not stored with your account.",
        "What you write under Writing is stored with its findings until you delete it. It is proofread on our own servers and trains no model. Only if you report a finding do the admins see that one sentence, without your name.",
        "The microphone is on only while you record. Your recording goes to our own server, is turned into text there, and is then dropped: it is not stored, trains no model and reaches no other party. Of a talk we keep the transcript, its length, pace and pauses, like a text under Writing. Of a spoken reply we keep only which answer you chose.",
      ],
      [
        "Cookies",
        "One cookie keeps you logged in; the login ends 30 days after you last used it. Three more remember your language, your colour mode and whether you type or pick answers, each for a year and only once you have chosen or logged in. A short-lived one protects a login through a provider. None is used for tracking.",
        "Your browser also keeps an answer or a draft that waits for a connection, the page that a mailed link is to lead back to, and, until you close the tab, your text in the analyzer, the sentence that you are correcting, and a random id that lets a login be repeated.",
      ],
      [
        "Protection against abuse",
        "To limit password guessing and unwanted mail, we count tries under a hash of your network address and email address. Each count is deleted within two hours. Uses of the analyzer and the voice are counted for a minute, under your account or network address.",
      ],
      [
        "Other parties",
        "Pages load nothing from other sites: no analytics, no advertising, no outside fonts. Mail to you passes through the operator’s mail server, and text messages through their SMS service. Where Premium is paid for, Stripe takes the payment and gets your account id; we never see your card.",
      ],
      [
        "Your rights",
        "In your profile you can correct your data, export all of it, or delete your account. For anything else, write to the operator.",
      ],
    ],
  },
  {
    title: "Datenschutz",
    lead: "Was Fallweise speichert, und warum.",
    sections: [
      [
        "Dein Konto",
        "Wir speichern deinen Namen, deine E-Mail-Adresse, deine Sprache, deine Zeitzone und deinen Tarif. Dein Passwort speichern wir nur als Argon2id-Hash. Die Zeitzone bestimmt, wann dein Tag beginnt: für deine Serie und dein Tageslimit.",
        "Wenn du sie hinzufügst, speichern wir auch dein Bild, deine Telefonnummer, den Schlüssel deiner Authenticator-App, deine Kennung bei einem Anmeldedienst und die Uhrzeit deiner täglichen Erinnerung. Zu jeder Anmeldung speichern wir den Browser, das System und den Zeitpunkt der letzten Nutzung.",
      ],
      [
        "Deine Übungen",
        "Wir speichern jede Frage, die du bekommst, deine Antwort und wann und wie schnell du geantwortet hast. Daraus entstehen deine Statistik und dein Wiederholungsplan. Auch gemeldete Fragen und deine Nachrichten mit unseren Antworten werden gespeichert. Texte für die Satzanalyse speichern wir nicht. Die in deiner Bibliothek speichern wir mit ihren Aufnahmen; andere Lernende sehen sie nicht. Wenn du einen löschst, bleiben deine Versuche dazu erhalten, aber ohne seine Sätze.",
        "Wörter, die du speicherst, behalten wir mit dem Satz, in dem sie dir begegnet sind, bis du sie entfernst. Was du im Wörterbuch suchst oder dir vorlesen lässt, speichern wir nicht in deinem Konto.",
        "Was du unter „Schreiben“ verfasst, speichern wir mit den Korrekturen, bis du es löschst. Es wird auf unseren eigenen Servern geprüft, und kein Modell wird damit trainiert. Nur wenn du eine Markierung meldest, sehen die Admins diesen einen Satz, ohne deinen Namen.",
        "Das Mikrofon ist nur an, während du aufnimmst. Deine Aufnahme geht an unseren eigenen Server, wird dort in Text umgewandelt und danach verworfen: Sie wird nicht gespeichert, trainiert kein Modell und gelangt zu keinem Dritten. Wenn du frei sprichst, speichern wir den erkannten Text mit Dauer, Tempo und Pausen wie einen Text unter „Schreiben“. Von einer gesprochenen Antwort speichern wir nur, welche du gewählt hast.",
      ],
      [
        "Cookies",
        "Ein Cookie hält dich angemeldet; die Anmeldung endet 30 Tage nach der letzten Nutzung. Drei weitere merken sich deine Sprache, dein Design und ob du Antworten tippst oder auswählst, jeweils für ein Jahr und erst, wenn du etwas gewählt oder dich angemeldet hast. Ein kurzlebiges schützt die Anmeldung über einen Anmeldedienst. Keines dient dem Tracking.",
        "Dein Browser speichert außerdem Antworten und Entwürfe, die auf eine Verbindung warten, und die Seite, zu der ein Link aus einer E-Mail zurückführen soll. Bis du den Tab schließt, speichert er auch deinen Text in der Satzanalyse, den Satz, den du gerade verbesserst, und eine zufällige Kennung, mit der sich eine Anmeldung wiederholen lässt.",
      ],
      [
        "Schutz vor Missbrauch",
        "Um das Erraten von Passwörtern zu erschweren und unerwünschte E-Mails einzudämmen, zählen wir Versuche unter einem Hash deiner Netzwerkadresse und deiner E-Mail-Adresse. Jeder Zähler wird innerhalb von zwei Stunden gelöscht. Aufrufe der Satzanalyse und der Sprachausgabe zählen wir eine Minute lang unter deinem Konto oder deiner Netzwerkadresse.",
      ],
      [
        "Dritte",
        "Die Seiten laden nichts von anderen Websites: keine Webanalyse, keine Werbung, keine fremden Schriften. E-Mails an dich laufen über den Mailserver des Betreibers, SMS über dessen SMS-Dienst. Wo Premium etwas kostet, wickelt Stripe die Zahlung ab und erhält deine Konto-ID; deine Kartendaten sehen wir nie.",
      ],
      [
        "Deine Rechte",
        "Im Profil kannst du deine Daten berichtigen, sie vollständig exportieren oder dein Konto löschen. Für alles Weitere schreib dem Betreiber.",
      ],
    ],
  },
);
