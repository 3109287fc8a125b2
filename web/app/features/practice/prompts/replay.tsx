import { Snail, Volume2 } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import { useTexts } from "~/shared/i18n/texts";
import { SpeechFailure } from "~/shared/speech/notes";
import { speechTexts } from "~/shared/speech/texts";
import type { Speaker } from "~/shared/speech/use-speaker";
import { useHydrated } from "~/shared/ui/use-hydrated";

export interface ClipProps {
  clip: number;
  speaker: Speaker;
}

/** Plays the clip as it appears, and again on request. The buttons leave the focus in the field. */
export function Replay({ clip, speaker }: ClipProps) {
  const t = useTexts(speechTexts);
  const hydrated = useHydrated();
  const play = useEffectEvent(() => speaker.play([clip]));
  useEffect(() => play(), []);
  return (
    <div className="space-y-2">
      <div className="flex gap-2">
        {[false, true].map((slowly) => (
          <button
            key={String(slowly)}
            type="button"
            className={`button button-secondary min-h-14 rounded-2xl px-5 short:min-h-11 ${slowly ? "" : "border-primary bg-primary-soft text-primary"}`}
            disabled={!hydrated}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => speaker.play([clip], slowly)}
          >
            {slowly ? (
              <Snail aria-hidden size={18} />
            ) : (
              <Volume2 aria-hidden size={18} className={speaker.current ? "motion-safe:animate-pulse" : ""} />
            )}
            {slowly ? t.slow : t.play}
          </button>
        ))}
      </div>
      <SpeechFailure speaker={speaker} />
    </div>
  );
}
