// The failures of any call, and of practice. The rest are in forms/, which the landing page never loads.

import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { Failure } from "../api/failure";
import { defineTexts, useTexts } from "./texts";

const failureTexts = defineTexts(
  (limit?: number) => ({
    UNSPECIFIED: "Error occurred",
    INTERNAL: "Error occurred",
    UNAVAILABLE: "Fallweise can’t be reached right now. Please try again.",
    DEADLINE_EXCEEDED: "That took too long. Please try again.",
    UNKNOWN_RPC: "This page is out of date. Please reload it.",
    MALFORMED_REQUEST: "That could not be read. Please check what you typed.",
    MESSAGE_TOO_LARGE: "That is too much text to send.",
    SESSION_MISSING: "Auth session missing!",
    FORBIDDEN: "You are not allowed to do that.",
    CROSS_SITE_REQUEST: "The request did not come from Fallweise.",
    NOT_FOUND: "That no longer exists. Please reload the page.",
    TOO_MANY_REQUESTS: "Too many tries. Please wait a while.",
    FIELD_REQUIRED: "This field is required",
    FIELD_INVALID: "That value is not valid.",
    FIELD_TOO_LONG: `Must be at most ${limit} characters`,
    DAILY_LIMIT_REACHED: `You have used today’s ${limit} free exercises.`,
    PREMIUM_ONLY: "This exercise is part of Premium.",
    NO_QUESTIONS: "There is nothing to practise here right now.",
    OUT_OF_TURN: "This round has moved on in another tab.",
    NOT_OFFERED: "That is not offered here.",
    SUSPENDED: "This account is suspended. Write to us about it, also to end a subscription.",
    TOO_MANY_SKIPS: `You have skipped through ${limit} rounds in a day. Please answer this question.`,
    NOT_GERMAN: "This doesn’t look like German, so there is nothing to analyse.",
  }),
  (limit) => ({
    UNSPECIFIED: "Ein Fehler ist aufgetreten",
    INTERNAL: "Ein Fehler ist aufgetreten",
    UNAVAILABLE: "Fallweise ist gerade nicht erreichbar. Bitte versuch es noch einmal.",
    DEADLINE_EXCEEDED: "Das hat zu lange gedauert. Bitte versuch es noch einmal.",
    UNKNOWN_RPC: "Diese Seite ist veraltet. Bitte lade sie neu.",
    MALFORMED_REQUEST: "Das konnten wir nicht lesen. Bitte prüfe deine Eingabe.",
    MESSAGE_TOO_LARGE: "Das ist zu viel Text auf einmal.",
    SESSION_MISSING: "Du bist nicht angemeldet!",
    FORBIDDEN: "Dafür fehlt dir die Berechtigung.",
    CROSS_SITE_REQUEST: "Die Anfrage kam nicht von Fallweise.",
    NOT_FOUND: "Das gibt es nicht mehr. Bitte lade die Seite neu.",
    TOO_MANY_REQUESTS: "Zu viele Versuche. Bitte warte eine Weile.",
    FIELD_REQUIRED: "Dieses Feld ist erforderlich",
    FIELD_INVALID: "Dieser Wert ist ungültig.",
    FIELD_TOO_LONG: `Höchstens ${limit} Zeichen`,
    DAILY_LIMIT_REACHED: `Du hast deine ${limit} kostenlosen Übungen für heute gemacht.`,
    PREMIUM_ONLY: "Diese Übung gehört zu Premium.",
    NO_QUESTIONS: "Hier gibt es gerade nichts zu üben.",
    OUT_OF_TURN: "Diese Runde ist in einem anderen Tab schon weiter.",
    NOT_OFFERED: "Das wird hier nicht angeboten.",
    SUSPENDED: "Dieses Konto ist gesperrt. Schreib uns dazu, auch wenn du ein Abo beenden willst.",
    TOO_MANY_SKIPS: `Du hast an einem Tag ${limit} ganze Runden übersprungen. Bitte beantworte diese Frage.`,
    NOT_GERMAN: "Das sieht nicht nach Deutsch aus. Deshalb gibt es nichts zu analysieren.",
  }),
);

export type CommonReason = keyof ReturnType<typeof failureTexts.en>;

export function useFailureText(): (failure: Failure) => string {
  const texts = useTexts(failureTexts);
  return ({ reason, limit }) => texts(limit)[ErrorReason[reason] as CommonReason] ?? texts().UNSPECIFIED;
}
