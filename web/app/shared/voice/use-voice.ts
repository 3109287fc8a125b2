import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { Recognition, RecognitionProgress } from "~/gen/fallweise/analyzer/v1/recognition_pb";
import { ErrorReason } from "~/gen/fallweise/common/v1/error_pb";
import { type Failure, failureOf } from "../api/failure";
import { stopSaying } from "../speech/say";
import { type MicrophoneProblem, startTake, type Take } from "./microphone";
import { prepareRecogniser, recognise } from "./recognise";

/** A stop this soon is the second half of a double tap. */
const MIN_TAKE_MS = 500;

export type VoiceState =
  | { stage: "idle"; notice?: MicrophoneProblem | "nothingHeard" }
  | { stage: "opening" }
  | { stage: "recording"; startTime: number }
  | { stage: "recognising"; progress?: RecognitionProgress }
  /** The recording is kept, so that it can be sent again. */
  | { stage: "failed"; failure: Failure; recording?: Blob };

export interface VoiceOptions {
  maxSeconds: number;
  compareWith?: string[];
  /** Never called for silence or noise. */
  onHeard(recognition: Recognition, recording: Blob): void;
}

export interface Voice {
  state: VoiceState;
  maxSeconds: number;
  start(): void;
  /** Ends the recording, and has it recognised. */
  finish(): void;
  sendAgain(): void;
  cancel(): void;
}

/** Records the learner, and has the recording written down. */
export function useVoice({ maxSeconds, compareWith = [], onHeard }: VoiceOptions): Voice {
  const [state, setState] = useState<VoiceState>({ stage: "idle" });
  const take = useRef<Take>(undefined);
  /** Of the one try that is under way. Aborting it silences all that is left of that try. */
  const attempt = useRef<AbortController>(undefined);
  const latestOnHeard = useRef(onHeard);
  latestOnHeard.current = onHeard;

  function abandon() {
    attempt.current?.abort();
    void take.current?.stop();
    take.current = undefined;
  }

  function beginAttempt(): AbortSignal {
    abandon();
    attempt.current = new AbortController();
    return attempt.current.signal;
  }

  async function start() {
    const signal = beginAttempt();
    stopSaying();
    for (const audio of document.querySelectorAll("audio")) audio.pause();
    setState({ stage: "opening" });
    // Nobody should talk for minutes, and only then learn that no one can listen.
    prepareRecogniser().catch((error) => {
      const failure = failureOf(error);
      if (signal.aborted || failure.reason !== ErrorReason.NOT_OFFERED) return;
      abandon();
      setState({ stage: "failed", failure });
    });
    const started = await startTake(sendTake).catch((): MicrophoneProblem => "unsupported");
    if (typeof started === "string") return void (signal.aborted || setState({ stage: "idle", notice: started }));
    if (signal.aborted) return void started.stop();
    take.current = started;
    setState({ stage: "recording", startTime: performance.now() });
  }

  function sendTake() {
    if (take.current) void send(take.current.stop());
  }

  async function send(recorded: Promise<Blob> | Blob) {
    const signal = beginAttempt();
    setState({ stage: "recognising" });
    const recording = await recorded;
    const onProgress = (progress: RecognitionProgress) => setState({ stage: "recognising", progress });
    try {
      const recognition =
        recording.size > 0 ? await recognise(recording, { compareWith, signal, onProgress }) : undefined;
      if (signal.aborted) return;
      setState({ stage: "idle", notice: recognition?.text ? undefined : "nothingHeard" });
      if (recognition?.text) latestOnHeard.current(recognition, recording);
    } catch (error) {
      if (!signal.aborted) setState({ stage: "failed", failure: failureOf(error), recording });
    }
  }

  const isRecording = state.stage === "recording";
  const onTimeUp = useEffectEvent(sendTake);
  useEffect(() => {
    if (!isRecording) return;
    const timer = setTimeout(onTimeUp, maxSeconds * 1000);
    return () => clearTimeout(timer);
  }, [isRecording, maxSeconds]);
  const onLeave = useEffectEvent(abandon);
  useEffect(() => () => onLeave(), []);

  return {
    state,
    maxSeconds,
    start: () => void start(),
    finish() {
      if (state.stage === "recording" && performance.now() - state.startTime >= MIN_TAKE_MS) sendTake();
    },
    sendAgain() {
      if (state.stage === "failed" && state.recording) void send(state.recording);
    },
    cancel() {
      abandon();
      setState({ stage: "idle" });
    },
  };
}
