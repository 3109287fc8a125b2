// The failures of accounts, the library and plans.

import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { Failure } from "../api/failure";
import { type CommonReason, useFailureText } from "../i18n/failure-texts";
import { defineTexts, useTexts } from "../i18n/texts";

/** The players and the recorder word these themselves. */
type SoundReason = "NO_PLAYS_LEFT" | "RECORDING_TOO_LONG" | "RECOGNISER_BUSY";
type FormReason = Exclude<keyof typeof ErrorReason, CommonReason | SoundReason>;

const failureTexts = defineTexts<(limit?: number) => Record<FormReason, string>>(
  (limit) => ({
    CREDENTIALS_MISSING: "You must provide either an email or phone number and a password",
    EMAIL_INVALID: "Please enter a valid email address",
    PASSWORD_TOO_SHORT: `Must be at least ${limit} characters`,
    CREDENTIALS_WRONG: "The email address or the password is wrong.",
    EMAIL_NOT_CONFIRMED: "Your email address is not confirmed yet.",
    EMAIL_TAKEN: "This email address already has an account.",
    LINK_INVALID: "This link has expired or was already used.",
    FILE_TOO_LARGE: `The file is larger than ${limit} MB.`,
    FILE_UNREADABLE: "The file is damaged, protected or in another format. Save it as UTF-8 text, CSV, TSV or xlsx.",
    FILE_UNPACKS_TOO_LARGE: `The workbook unpacks to more than ${limit} MB.`,
    PASSWORD_WEAK: "This password is too easy to guess.",
    PHONE_INVALID: "Please enter the number with its country code, such as +49.",
    CODE_WRONG: "This code is wrong or has expired.",
    CAPTCHA_FAILED: "The check against spam failed. Please try again.",
    PASSWORD_WRONG: "The password is wrong.",
    SIGN_IN_TOO_OLD: "For this, please log out and in again first.",
    IDENTITY_ALREADY_LINKED: "Identity is already linked",
    IDENTITY_LINKED_TO_ANOTHER: "Identity is already linked to another user",
    LAST_WAY_IN: "That is your only way to log in.",
    PROVIDER_REFUSED: "The provider did not confirm the login.",
    IMAGE_TOO_LARGE: `The picture has more than ${limit} megapixels.`,
    IMAGE_UNREADABLE: "Please choose a JPEG, PNG or WebP picture.",
    TOO_MANY_WRITINGS: `You have ${limit} texts, which is the limit. Delete one to save another.`,
    TOO_MANY_SAVED_WORDS: `You can save up to ${limit} words. Remove some first.`,
    LIBRARY_FULL: `Your library is full: it holds ${limit} entries.`,
    TOO_MANY_ROWS: `The list has more than ${limit} rows.`,
    NO_WORDS: "The list holds no words to practise.",
    SIGNATURE_INVALID: "Error occurred",
    ALREADY_SUBSCRIBED: "You already have Premium.",
    PAYMENT_PENDING: "Your payment is still on its way.",
    ALREADY_CLOSED: "This request already has another answer. Yours was not sent.",
    LINK_FROM_PROFILE: "This address has an account. Log in to it, and link the provider in your profile.",
    TOO_MANY_SHEETS: `The file has more than ${limit} sheets or tables.`,
  }),
  (limit) => ({
    CREDENTIALS_MISSING: "Gib eine E-Mail-Adresse oder Telefonnummer und ein Passwort an",
    EMAIL_INVALID: "Bitte gib eine gültige E-Mail-Adresse ein",
    PASSWORD_TOO_SHORT: `Mindestens ${limit} Zeichen`,
    CREDENTIALS_WRONG: "Die E-Mail-Adresse oder das Passwort ist falsch.",
    EMAIL_NOT_CONFIRMED: "Deine E-Mail-Adresse ist noch nicht bestätigt.",
    EMAIL_TAKEN: "Zu dieser E-Mail-Adresse gibt es schon ein Konto.",
    LINK_INVALID: "Dieser Link ist abgelaufen oder wurde schon benutzt.",
    FILE_TOO_LARGE: `Die Datei ist größer als ${limit} MB.`,
    FILE_UNREADABLE:
      "Die Datei ist beschädigt, geschützt oder hat ein anderes Format. Speichere sie als UTF-8-Text, CSV, TSV oder xlsx.",
    FILE_UNPACKS_TOO_LARGE: `Die Arbeitsmappe ist entpackt größer als ${limit} MB.`,
    PASSWORD_WEAK: "Dieses Passwort ist zu leicht zu erraten.",
    PHONE_INVALID: "Bitte gib die Nummer mit Ländervorwahl ein, etwa +49.",
    CODE_WRONG: "Dieser Code ist falsch oder abgelaufen.",
    CAPTCHA_FAILED: "Die Spam-Prüfung ist fehlgeschlagen. Bitte versuch es noch einmal.",
    PASSWORD_WRONG: "Das Passwort ist falsch.",
    SIGN_IN_TOO_OLD: "Bitte melde dich dafür zuerst ab und wieder an.",
    IDENTITY_ALREADY_LINKED: "Diese Identität ist schon verknüpft",
    IDENTITY_LINKED_TO_ANOTHER: "Diese Identität ist schon mit einem anderen Konto verknüpft",
    LAST_WAY_IN: "Das ist deine einzige Möglichkeit, dich anzumelden.",
    PROVIDER_REFUSED: "Der Anbieter hat die Anmeldung nicht bestätigt.",
    IMAGE_TOO_LARGE: `Das Bild hat mehr als ${limit} Megapixel.`,
    IMAGE_UNREADABLE: "Bitte wähle ein Bild im Format JPEG, PNG oder WebP.",
    TOO_MANY_WRITINGS: `Du hast ${limit} Texte, mehr geht nicht. Lösche einen, um einen neuen zu speichern.`,
    TOO_MANY_SAVED_WORDS: `Du kannst bis zu ${limit} Wörter speichern. Entferne zuerst einige.`,
    LIBRARY_FULL: `Deine Bibliothek ist voll: Sie fasst ${limit} Einträge.`,
    TOO_MANY_ROWS: `Die Liste hat mehr als ${limit} Zeilen.`,
    NO_WORDS: "Die Liste enthält keine Wörter zum Üben.",
    SIGNATURE_INVALID: "Ein Fehler ist aufgetreten",
    ALREADY_SUBSCRIBED: "Du hast schon Premium.",
    PAYMENT_PENDING: "Deine Zahlung ist noch unterwegs.",
    ALREADY_CLOSED: "Diese Anfrage hat schon eine andere Antwort. Deine wurde nicht gesendet.",
    LINK_FROM_PROFILE: "Zu dieser Adresse gibt es ein Konto. Melde dich dort an und verknüpfe den Anbieter im Profil.",
    TOO_MANY_SHEETS: `Die Datei hat mehr als ${limit} Blätter oder Tabellen.`,
  }),
);

/** Words every reason, the common ones too. */
export function useFormFailureText(): (failure: Failure) => string {
  const texts = useTexts(failureTexts);
  const commonText = useFailureText();
  return (failure) => texts(failure.limit)[ErrorReason[failure.reason] as FormReason] ?? commonText(failure);
}
