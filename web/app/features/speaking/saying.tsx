import { ArrowRight, AudioLines, Repeat, Snail, Volume2 } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Comparison_Word, Recognition } from "~/gen/fallweise/analyzer/v1/recognition_pb";
import type { Text } from "~/gen/fallweise/common/v1/language_pb";
import { useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { stopSaying, useSayer } from "~/shared/speech/say";
import { shieldTap } from "~/shared/ui/tap-shield";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { voiceTexts } from "~/shared/voice/texts";
import { useVoice } from "~/shared/voice/use-voice";
import { VoiceControls } from "~/shared/voice/voice-controls";
import { speakingTexts } from "./texts";
import { useObjectUrl } from "./use-object-url";

const MAX_SECONDS = 20;

interface Take {
  words: Comparison_Word[];
  recording: Blob;
  /** The whole transcript, where it is not the sentence. */
  heard?: string;
}

interface Props {
  sentence: Text;
  takesFocus: boolean;
  onResult(isUnderstood: boolean): void;
  onNext(): void;
  /** Below the sentence. */
  children: ReactNode;
}

/** One sentence to say. Give it a `key` for each. */
export function Saying({ sentence, takesFocus, onResult, onNext, children }: Props) {
  const t = useTexts(speakingTexts);
  const hydrated = useHydrated();
  const { say } = useSayer();
  const [take, setTake] = useState<Take>();
  const section = useRef<HTMLElement>(null);
  const ownVoice = useRef<HTMLAudioElement>(null);
  const ownVoiceUrl = useObjectUrl(take?.recording);
  useEffect(() => {
    if (takesFocus) section.current?.focus({ preventScroll: true });
  }, [takesFocus]);

  function onHeard({ text, comparisons: [comparison] }: Recognition, recording: Blob) {
    const words = comparison?.words ?? [];
    setTake({ words, recording, heard: comparison?.hasOtherWords ? text : undefined });
    onResult(words.every(({ understood }) => understood));
  }

  function playOwnVoice() {
    stopSaying();
    ownVoice.current?.load();
    ownVoice.current?.play().catch(() => undefined);
  }

  const voice = useVoice({ maxSeconds: MAX_SECONDS, compareWith: [sentence.de], onHeard });
  const isAtRest = voice.state.stage === "idle" || voice.state.stage === "failed";
  // An older verdict must not pass for that of the latest recording.
  const shownTake = voice.state.stage === "idle" && !voice.state.notice ? take : undefined;
  // The microphone would pick up the model, and take it for the learner.
  const soundButton = {
    type: "button",
    className: "button button-secondary text-sm",
    disabled: !hydrated || !isAtRest,
  } as const;
  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label={sentence.de}
      className="flex flex-1 flex-col gap-4 pt-5 short:gap-2 short:pt-1"
    >
      <div className="space-y-2">
        <p lang="de" className="font-serif text-[1.625rem] leading-snug sm:text-4xl sm:leading-snug">
          {sentence.de}
        </p>
        <p lang="en" className="text-muted sm:text-lg">
          {sentence.en}
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <button {...soundButton} onClick={() => say([sentence.de])}>
          <Volume2 aria-hidden size={18} />
          {t.model}
        </button>
        <button {...soundButton} onClick={() => say([sentence.de], true)}>
          <Snail aria-hidden size={18} />
          {t.slowly}
        </button>
        {take && (
          <>
            <button {...soundButton} onClick={playOwnVoice}>
              <AudioLines aria-hidden size={18} />
              {t.yourself}
            </button>
            <button {...soundButton} onClick={async () => (await say([sentence.de])) && playOwnVoice()}>
              <Repeat aria-hidden size={18} />
              {t.both}
            </button>
          </>
        )}
      </div>
      {/* biome-ignore lint/a11y/useMediaCaption: it is the learner's own voice. */}
      <audio ref={ownVoice} src={ownVoiceUrl} />
      <div role="status" className="empty:hidden">
        {shownTake && <Understood {...shownTake} />}
      </div>
      {children}
      <div className="dock space-y-2">
        <VoiceControls voice={voice} label={take ? t.again : t.sayIt} wayOn={t.orSkip} isMain={!take} />
        <button
          type="button"
          className={take ? "button button-primary button-large" : "button button-quiet w-full"}
          disabled={!hydrated}
          onClickCapture={shieldTap}
          onClick={onNext}
        >
          {take ? t.next : t.skip}
          {take && <ArrowRight aria-hidden size={18} />}
        </button>
      </div>
    </section>
  );
}

function Understood({ words, heard }: Take) {
  const { heard: heardLabel } = useTexts(voiceTexts);
  const t = useTexts(speakingTexts);
  const count = words.filter(({ understood }) => understood).length;
  const isWhole = count === words.length;
  return (
    <div className={`space-y-2 rounded-xl px-4 py-3 ${isWhole ? "bg-primary-soft" : "bg-caution-soft"}`}>
      <p className="font-semibold">{isWhole ? t.allUnderstood : t.someUnderstood(count, words.length)}</p>
      {!isWhole && (
        <ul className="flex flex-wrap gap-x-2.5 gap-y-1">
          {keyed(words).map(([key, { text, understood, instead }]) => (
            <li key={key}>
              <span
                lang="de"
                className={`block font-serif text-xl ${understood ? "" : "font-semibold text-caution underline decoration-wavy underline-offset-4"}`}
              >
                {text}
              </span>
              {!understood && (
                <span className="text-xs">
                  {instead ? t.heardAs : t.notHeard} <i lang="de">{instead}</i>
                </span>
              )}
            </li>
          ))}
        </ul>
      )}
      {heard && (
        <p className="text-sm">
          {heardLabel}: <q lang="de">{heard}</q>
        </p>
      )}
      <p className="text-xs text-muted">{t.limits}</p>
    </div>
  );
}
