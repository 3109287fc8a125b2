import { useEffect, useRef, useState } from "react";
import { clipAddress, type Speaker } from "~/shared/speech/use-speaker";

interface Playback {
  isPlaying: boolean;
  /** The clip that is playing, or at which it was stopped. 0 before the start and after the end. */
  place: number;
  playFrom(clip: number, slowly?: boolean): void;
}

/** Plays a recording to its end, and remembers where it was interrupted. */
export function usePlayback(roundId: string, clipCount: number, speaker: Speaker): Playback {
  const [lastClip, setLastClip] = useState(0);
  const fetched = useRef(new Set<number>());
  const { current, failed } = speaker;
  if (current !== undefined && current !== lastClip) setLastClip(current);

  // A sentence is synthesised when it is first asked for, which would leave a gap before it.
  useEffect(() => {
    const next = (current ?? 0) + 1;
    if (next > clipCount || fetched.current.has(next)) return;
    fetched.current.add(next);
    fetch(clipAddress(roundId, next), { headers: { range: "bytes=0-0" } }).catch(() => undefined);
  }, [roundId, clipCount, current]);

  const isPlaying = current !== undefined;
  const hasEnded = !isPlaying && !failed && lastClip === clipCount;
  return {
    isPlaying,
    place: hasEnded ? 0 : lastClip,
    playFrom(clip, slowly) {
      const first = Math.max(1, clip);
      speaker.play(
        Array.from({ length: clipCount - first + 1 }, (_, index) => first + index),
        slowly,
      );
    },
  };
}
