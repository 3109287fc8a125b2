import type { ReactElement } from "react";
import { useRef, useState } from "react";
import { SLOW_PLAYBACK_RATE, stopSaying } from "./say";

export interface Speaker {
  /** The audio element, which the caller must render. */
  audio: ReactElement;
  /** The clip that is playing or loading. */
  current?: number;
  failed: boolean;
  play(clips: number[], slowly?: boolean): void;
  stop(): void;
}

export const clipAddress = (sourceId: string, clip: number): string => `/media/speech/${sourceId}/${clip}.mp3`;

/** Plays the clips of a round or a material, one after the other. `pace` is their usual speed. */
export function useSpeaker(sourceId: string, pace = 1): Speaker {
  const element = useRef<HTMLAudioElement>(null);
  const queue = useRef<{ clips: number[]; slowly: boolean }>({ clips: [], slowly: false });
  const [state, setState] = useState<{ current?: number; failed: boolean }>({ failed: false });

  function play([current, ...clips]: number[], slowly = false) {
    const audio = element.current;
    queue.current = { clips, slowly };
    setState({ current, failed: false });
    if (!audio || current === undefined) return audio?.pause();
    stopSaying();
    const address = clipAddress(sourceId, current);
    if (audio.getAttribute("src") !== address || audio.error) audio.src = address;
    audio.currentTime = 0;
    // The browser keeps the pitch.
    audio.playbackRate = slowly ? SLOW_PLAYBACK_RATE * pace : pace;
    audio.defaultPlaybackRate = audio.playbackRate;
    // Where autoplay is refused, the Play button is still there.
    audio.play().catch((error: Error) => error.name === "NotAllowedError" && setState({ failed: false }));
  }

  const audio = (
    // biome-ignore lint/a11y/useMediaCaption: the text is on the page, unless hearing it is the exercise.
    <audio
      ref={element}
      onEnded={() => play(queue.current.clips, queue.current.slowly)}
      onPause={({ currentTarget: { paused, ended, error } }) => {
        const hasMadeWayForOtherSound = paused && !ended && !error;
        if (hasMadeWayForOtherSound) setState({ failed: false });
      }}
      onError={() => setState({ failed: true })}
    />
  );
  return { audio, ...state, play, stop: () => play([]) };
}
