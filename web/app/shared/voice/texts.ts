import { RecognitionStage } from "~/gen/fallweise/analyzer/v1/recognition_pb";
import { defineTexts } from "../i18n/texts";

export const voiceTexts = defineTexts(
  {
    opening: "Opening the microphone …",
    finish: "I’ve finished",
    recording: "Recording. Speak now.",
    cancel: "Cancel",
    sendAgain: "Send the recording again",
    stages: {
      [RecognitionStage.UNSPECIFIED]: "Sending …",
      [RecognitionStage.DOWNLOADING_MODEL]: "Fetching the speech model …",
      [RecognitionStage.LOADING_MODEL]: "Loading the speech model …",
      [RecognitionStage.WAITING]: "Waiting for your turn …",
      [RecognitionStage.LISTENING]: "Writing it down …",
    },
    nothingHeard: "I didn’t hear anything. Try again, a little closer to the microphone.",
    refused: "Fallweise may not use your microphone. Allow it in your browser’s site settings, and try again.",
    missing: "No microphone was found, or another app is using it.",
    unsupported: "This browser can’t record on this page. Recording needs a current browser and an https address.",
    failures: (limit?: number): Record<string, string> => ({
      NOT_OFFERED: "Speech recognition is not available here at the moment.",
      RECOGNISER_BUSY: "Too many people are speaking right now. Your recording is still here.",
      TOO_MANY_REQUESTS: "Another recording of yours is still being heard, or there were too many. Wait a moment.",
      FILE_TOO_LARGE: `The recording is larger than ${limit} MB.`,
      FILE_UNREADABLE: "The recording is damaged. Please record it again.",
      RECORDING_TOO_LONG: `The recording is longer than ${limit} minutes.`,
    }),
    heard: "I heard",
  },
  {
    opening: "Das Mikrofon wird geöffnet …",
    finish: "Fertig",
    recording: "Die Aufnahme läuft. Sprich jetzt.",
    cancel: "Abbrechen",
    sendAgain: "Aufnahme noch einmal senden",
    stages: {
      [RecognitionStage.UNSPECIFIED]: "Wird gesendet …",
      [RecognitionStage.DOWNLOADING_MODEL]: "Sprachmodell wird heruntergeladen …",
      [RecognitionStage.LOADING_MODEL]: "Sprachmodell wird geladen …",
      [RecognitionStage.WAITING]: "Du bist gleich dran …",
      [RecognitionStage.LISTENING]: "Wird ausgewertet …",
    },
    nothingHeard: "Ich habe nichts gehört. Versuch es noch einmal, etwas näher am Mikrofon.",
    refused:
      "Fallweise darf dein Mikrofon nicht benutzen. Erlaube es in den Website-Einstellungen deines Browsers und versuch es noch einmal.",
    missing: "Es wurde kein Mikrofon gefunden, oder eine andere App benutzt es gerade.",
    unsupported:
      "Dieser Browser kann auf dieser Seite nicht aufnehmen. Dafür brauchst du einen aktuellen Browser und eine https-Adresse.",
    failures: (limit) => ({
      NOT_OFFERED: "Die Spracherkennung steht hier gerade nicht zur Verfügung.",
      RECOGNISER_BUSY: "Gerade sprechen zu viele gleichzeitig. Deine Aufnahme ist noch da.",
      TOO_MANY_REQUESTS: "Eine andere Aufnahme von dir ist noch in Arbeit, oder es waren zu viele. Warte einen Moment.",
      FILE_TOO_LARGE: `Die Aufnahme ist größer als ${limit} MB.`,
      FILE_UNREADABLE: "Die Aufnahme ist beschädigt. Bitte nimm sie noch einmal auf.",
      RECORDING_TOO_LONG: `Die Aufnahme ist länger als ${limit} Minuten.`,
    }),
    heard: "Ich habe gehört",
  },
);
