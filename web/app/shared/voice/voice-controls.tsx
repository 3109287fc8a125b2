import { LoaderCircle, Mic, Square, X } from "lucide-react";
import type { ReactNode } from "react";
import { RecognitionStage } from "~/gen/fallweise/analyzer/v1/recognition_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import type { Failure } from "../api/failure";
import { useFailureText } from "../i18n/failure-texts";
import { usePercent } from "../i18n/formats";
import { useTexts } from "../i18n/texts";
import { Alert } from "../ui/alert";
import { shieldTap } from "../ui/tap-shield";
import { useHydrated } from "../ui/use-hydrated";
import { minutesAndSeconds, useSecondsSince } from "./clock";
import { voiceTexts } from "./texts";
import type { Voice, VoiceState } from "./use-voice";

/** Sending these again would change nothing. */
const FAULTS_OF_RECORDING = [ErrorReason.FILE_TOO_LARGE, ErrorReason.FILE_UNREADABLE, ErrorReason.RECORDING_TOO_LONG];

interface Props {
  voice: Voice;
  label: string;
  /** How to go on without a microphone. */
  wayOn: string;
  /** It is the main action of its screen. */
  isMain?: boolean;
}

/** One button that starts and ends a recording, and then shows its progress. It keeps its place and the focus. */
export function VoiceControls({ voice, label, wayOn, isMain }: Props) {
  const t = useTexts(voiceTexts);
  const hydrated = useHydrated();
  const percent = usePercent();
  const { state } = voice;
  const isAtRest = state.stage === "idle" || state.stage === "failed";
  const isRecording = state.stage === "recording";
  const progress = state.stage === "recognising" ? state.progress : undefined;
  const activity = state.stage === "opening" ? t.opening : t.stages[progress?.stage ?? RecognitionStage.UNSPECIFIED];

  function face(): ReactNode {
    if (isAtRest) {
      return (
        <>
          <Mic aria-hidden size={20} />
          {label}
        </>
      );
    }
    if (state.stage === "recording") {
      return (
        <>
          <Square aria-hidden size={18} className="fill-current motion-safe:animate-pulse" />
          {t.finish}
          <Elapsed startTime={state.startTime} maxSeconds={voice.maxSeconds} />
        </>
      );
    }
    return (
      <>
        <LoaderCircle aria-hidden size={20} className="shrink-0 motion-safe:animate-spin" />
        {activity} {progress?.percent ? percent(progress.percent / 100) : ""}
      </>
    );
  }

  function press() {
    if (isAtRest) voice.start();
    else voice.finish();
  }

  const restingLook = isMain && state.stage === "idle" ? "button-primary" : "button-secondary";
  const look = isRecording ? "border border-danger bg-danger-soft text-danger" : restingLook;
  return (
    <div className="space-y-2">
      <Problem voice={voice} state={state} wayOn={wayOn} />
      <p aria-live="polite" className="sr-only">
        {!isAtRest && (isRecording ? t.recording : activity)}
      </p>
      <div className="flex gap-2">
        <button
          type="button"
          data-voice={state.stage}
          className={`button min-w-0 flex-1 rounded-xl px-3 ${isMain ? "min-h-14 short:min-h-11" : ""} ${look}`}
          disabled={!hydrated}
          aria-disabled={!isAtRest && !isRecording}
          onClick={press}
        >
          {face()}
        </button>
        {!isAtRest && (
          <button
            type="button"
            className="button button-secondary rounded-xl"
            aria-label={t.cancel}
            title={t.cancel}
            onClickCapture={shieldTap}
            onClick={voice.cancel}
          >
            <X aria-hidden size={20} />
          </button>
        )}
      </div>
    </div>
  );
}

function Elapsed({ startTime, maxSeconds }: { startTime: number; maxSeconds: number }) {
  const seconds = useSecondsSince(startTime);
  return (
    <span aria-hidden className="text-xs font-normal whitespace-nowrap tabular-nums">
      {minutesAndSeconds(seconds)} / {minutesAndSeconds(maxSeconds)}
    </span>
  );
}

function Problem({ voice, state, wayOn }: { voice: Voice; state: VoiceState; wayOn: string }) {
  const t = useTexts(voiceTexts);
  const commonText = useFailureText();
  const failureText = (failure: Failure) =>
    t.failures(failure.limit)[ErrorReason[failure.reason]] ?? commonText(failure);
  if (state.stage === "idle" && state.notice) {
    return (
      <p role="alert" className="rounded-lg bg-caution-soft px-3 py-2 text-sm text-caution">
        {t[state.notice]} {state.notice !== "nothingHeard" && wayOn}
      </p>
    );
  }
  if (state.stage !== "failed") return null;
  const canSendAgain = state.recording && !FAULTS_OF_RECORDING.includes(state.failure.reason);
  return (
    <>
      <Alert>
        {failureText(state.failure)} {wayOn}
      </Alert>
      {canSendAgain && (
        <button type="button" className="button button-primary w-full rounded-xl" onClick={voice.sendAgain}>
          {t.sendAgain}
        </button>
      )}
    </>
  );
}
