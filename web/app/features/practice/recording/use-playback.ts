import { useEffect, useEffectEvent, useRef } from "react";
import { clipAddress, type Speaker } from "~/shared/speech/use-speaker";
import { useTabState } from "~/shared/use-tab-state";

interface Playback {
  isPlaying: boolean;
  /** The clip that is playing, or at which it was stopped. 0 before the start and after the end. */
  place: number;
  playFrom(clip: number, slowly?: boolean): void;
  pause(): void;
}

/** Plays a recording to its end, and remembers where it was interrupted, also through a reload. */
export function usePlayback(roundId: string, clipCount: number, speaker: Speaker): Playback {
  const [place, setPlace] = useTabState("recording-place", roundId, 0);
  /** Unset while the speaker is silent, or plays something else, such as the evidence. */
  const isFollowing = useRef(false);
  const { current } = speaker;

  const follow = useEffectEvent(() => {
    if (!isFollowing.current || current === place) return;
    if (current === place + 1) return setPlace(current);
    isFollowing.current = false;
    const hasEnded = current === undefined && place === clipCount && !speaker.failed;
    if (hasEnded) setPlace(0);
  });
  useEffect(() => {
    follow();
    // A sentence is synthesised when it is first asked for, which would leave a gap before it.
    const next = (current ?? 0) + 1;
    if (next <= clipCount)
      fetch(clipAddress(roundId, next), { headers: { range: "bytes=0-0" } }).catch(() => undefined);
  }, [roundId, clipCount, current]);

  return {
    isPlaying: current !== undefined,
    place,
    playFrom(clip, slowly) {
      const first = Math.max(1, clip);
      isFollowing.current = true;
      setPlace(first);
      speaker.play(
        Array.from({ length: clipCount - first + 1 }, (_, index) => first + index),
        slowly,
      );
    },
    pause() {
      isFollowing.current = false;
      speaker.stop();
    },
  };
}
