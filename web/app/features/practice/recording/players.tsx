// The two players of a recording: a free one for practice, and one that counts its plays.

import { Pause, Play, SkipBack, Snail, Volume2 } from "lucide-react";
import { useRef, useState } from "react";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { PracticeService, type Recording } from "~/gen/fallweise/exercises/v1/practice_pb";
import { client } from "~/shared/api/client";
import { useCall } from "~/shared/api/use-call";
import { useFailureText } from "~/shared/i18n/failure-texts";
import { useTexts } from "~/shared/i18n/texts";
import { newId } from "~/shared/new-id";
import type { Speaker } from "~/shared/speech/use-speaker";
import { Alert } from "~/shared/ui/alert";
import { Meter } from "~/shared/ui/meter";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { recordingTexts } from "./texts";
import { usePlayback } from "./use-playback";

interface Props {
  roundId: string;
  recording: Recording;
  speaker: Speaker;
}

export function FreePlayer({ roundId, recording: { clipCount }, speaker }: Props) {
  const t = useTexts(recordingTexts);
  const hydrated = useHydrated();
  const { isPlaying, place, playFrom, pause } = usePlayback(roundId, clipCount, speaker);
  const [isSlow, setIsSlow] = useState(false);
  const restingLabel = place > 0 ? t.resume : t.play;

  function changePace() {
    setIsSlow(!isSlow);
    if (isPlaying) playFrom(place, !isSlow);
  }

  return (
    <>
      <div className="flex items-center gap-1">
        <button
          type="button"
          className="button button-primary mr-auto min-w-32"
          disabled={!hydrated}
          onClick={() => (isPlaying ? pause() : playFrom(place, isSlow))}
        >
          {isPlaying ? <Pause aria-hidden size={18} /> : <Play aria-hidden size={18} />}
          {isPlaying ? t.pause : restingLabel}
        </button>
        <button
          type="button"
          className="button button-quiet"
          aria-label={t.back}
          title={t.back}
          disabled={!hydrated}
          onClick={() => playFrom((place || clipCount + 1) - 1, isSlow)}
        >
          <SkipBack aria-hidden size={18} />
        </button>
        <button
          type="button"
          className="button button-quiet aria-pressed:bg-primary-soft aria-pressed:text-primary"
          aria-pressed={isSlow}
          disabled={!hydrated}
          onClick={changePace}
        >
          <Snail aria-hidden size={18} />
          <span className="max-[24rem]:sr-only">{t.slower}</span>
        </button>
      </div>
      <input
        type="range"
        className="block h-6 w-full accent-primary"
        min={1}
        max={clipCount}
        value={Math.max(1, place)}
        aria-label={t.recording}
        aria-valuetext={t.place(Math.max(1, place), clipCount)}
        disabled={!hydrated}
        onChange={(event) => playFrom(event.target.valueAsNumber, isSlow)}
      />
    </>
  );
}

export function CountedPlayer({ roundId, recording: { clipCount, maxPlays, playsUsed }, speaker }: Props) {
  const t = useTexts(recordingTexts);
  const failureText = useFailureText();
  const hydrated = useHydrated();
  const { isPlaying, place, playFrom } = usePlayback(roundId, clipCount, speaker);
  const { pending, failure, run } = useCall();
  const [used, setUsed] = useState(playsUsed);
  // It changes only once a play has been granted, so that a lost reply costs none.
  const playId = useRef<string>(undefined);
  const isRefused = failure?.reason === ErrorReason.NO_PLAYS_LEFT;
  const left = isRefused ? 0 : maxPlays - used;
  const wasInterrupted = !isPlaying && place > 0;
  const restingLabel = wasInterrupted ? t.resume : t.play;
  const noneLeft = place > 0 ? t.lastPlay : t.noPlaysLeft;
  const canStart = !isPlaying && (wasInterrupted || left > 0);

  async function startPlay() {
    playId.current ??= newId();
    const reply = await client(PracticeService).startPlay({ roundId, playId: playId.current });
    playId.current = undefined;
    setUsed(reply.playsUsed);
    playFrom(1);
  }

  function press() {
    if (wasInterrupted) playFrom(place);
    else if (canStart) void run(startPlay);
  }

  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <button
          type="button"
          className="button button-primary min-w-32 aria-busy:opacity-60 aria-disabled:opacity-60"
          disabled={!hydrated}
          aria-busy={pending}
          aria-disabled={!canStart}
          onClick={press}
        >
          {isPlaying ? (
            <Volume2 aria-hidden size={18} className="motion-safe:animate-pulse" />
          ) : (
            <Play aria-hidden size={18} />
          )}
          {isPlaying ? t.playing : restingLabel}
        </button>
        <p aria-live="polite" className="text-right text-sm text-muted">
          {left > 0 ? t.playsLeft(left) : noneLeft}
        </p>
      </div>
      <Meter value={place} max={clipCount} label={t.recording} />
      {failure && !isRefused && <Alert>{failureText(failure)}</Alert>}
    </>
  );
}
