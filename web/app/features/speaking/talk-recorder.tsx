import { Timer } from "lucide-react";
import { useEffect, useEffectEvent, useId, useState } from "react";
import { useBlocker } from "react-router";
import type { WritingTask_Talk } from "~/gen/fallweise/exercises/v1/writing_pb";
import { useTexts } from "~/shared/i18n/texts";
import { Panel } from "~/shared/ui/panel";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { minutesAndSeconds, useSecondsSince } from "~/shared/voice/clock";
import { useVoice, type Voice, type VoiceOptions } from "~/shared/voice/use-voice";
import { VoiceControls } from "~/shared/voice/voice-controls";
import { speakingTexts } from "./texts";

interface Props {
  talk: WritingTask_Talk;
  onHeard: VoiceOptions["onHeard"];
  onType(): void;
}

/** The clock for preparing only advises: the microphone never opens by itself. */
export function TalkRecorder({ talk: { preparationSeconds, speakingSeconds }, onHeard, onType }: Props) {
  const t = useTexts(speakingTexts);
  const id = useId();
  const hydrated = useHydrated();
  const voice = useVoice({ maxSeconds: speakingSeconds, onHeard });
  const [clockStartTime, setClockStartTime] = useState<number>();
  const { state } = voice;
  const isPreparing = state.stage === "idle" || state.stage === "failed";
  const holdsOnlyCopy = state.stage === "failed" ? state.recording !== undefined : !isPreparing;
  useEffect(() => {
    if (!holdsOnlyCopy) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [holdsOnlyCopy]);
  const mayDiscard = () => !holdsOnlyCopy || window.confirm(t.discard);
  const blocker = useBlocker(holdsOnlyCopy);
  const askBeforeLeaving = useEffectEvent(() => (mayDiscard() ? blocker.proceed?.() : blocker.reset?.()));
  useEffect(() => {
    if (blocker.state === "blocked") askBeforeLeaving();
  }, [blocker.state]);
  const guarded: Voice = {
    ...voice,
    start: () => mayDiscard() && voice.start(),
    cancel: () => mayDiscard() && voice.cancel(),
  };

  return (
    <Panel title={isPreparing ? t.prepare : t.yourTalk} lead={t.prepareLead}>
      <div className={`flex min-h-11 items-center ${isPreparing ? "" : "invisible"}`}>
        {clockStartTime === undefined ? (
          <button
            type="button"
            className="button button-secondary"
            disabled={!hydrated}
            onClick={() => setClockStartTime(performance.now())}
          >
            <Timer aria-hidden size={18} />
            {t.startClock(minutesAndSeconds(preparationSeconds))}
          </button>
        ) : (
          <Countdown startTime={clockStartTime} seconds={preparationSeconds} />
        )}
      </div>
      <div className="space-y-1">
        <label htmlFor={id} className="block text-sm font-medium">
          {t.notes}
        </label>
        <textarea id={id} lang="de" rows={2} className="control block field-sizing-content font-serif text-lg" />
      </div>
      <VoiceControls voice={guarded} label={t.startTalk} wayOn={t.orType} isMain />
      <button
        type="button"
        className="button button-quiet w-full"
        disabled={!hydrated || !isPreparing}
        onClick={() => mayDiscard() && onType()}
      >
        {t.typeIt}
      </button>
    </Panel>
  );
}

function Countdown({ startTime, seconds }: { startTime: number; seconds: number }) {
  const t = useTexts(speakingTexts);
  const left = Math.max(0, seconds - useSecondsSince(startTime));
  return (
    <p className="flex items-center gap-3">
      <span role="timer" className="font-serif text-3xl font-semibold tabular-nums">
        {minutesAndSeconds(left)}
      </span>
      <span aria-live="polite" className="text-sm text-caution">
        {left === 0 && t.timeUp}
      </span>
    </p>
  );
}
