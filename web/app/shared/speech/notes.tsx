// The notes beside a player: that a recording failed, or that the fallback voice speaks.

import { useEffect, useState } from "react";
import { SpeechService } from "~/gen/fallweise/exercises/v1/speech_pb";
import { client } from "../api/client";
import { useTexts } from "../i18n/texts";
import { Alert } from "../ui/alert";
import { sayTexts } from "./say";
import { speechTexts } from "./texts";
import type { Speaker } from "./use-speaker";

export function SpeechFailure({ speaker }: { speaker: Speaker }) {
  const t = useTexts(sayTexts);
  return speaker.failed && <Alert>{t.failed}</Alert>;
}

export function VoiceNote() {
  const t = useTexts(speechTexts);
  const [fallback, setFallback] = useState(false);
  useEffect(() => {
    client(SpeechService)
      .getVoice({})
      .then(
        (voice) => setFallback(voice.fallback),
        () => undefined,
      );
  }, []);
  return <p className="mt-2 min-h-4 text-center text-xs text-muted short:hidden">{fallback && t.fallback}</p>;
}
