// Records from the microphone in whatever format the browser has: WebM, Ogg or MP4.

/** Ample for speech, and keeps three minutes near one megabyte. */
const BITS_PER_SECOND = 48_000;

/** A filter for noise also takes away the hiss of consonants, and the recogniser copes with noise. */
const SOUND = { noiseSuppression: false };

export type MicrophoneProblem = "refused" | "missing" | "unsupported";

export interface Take {
  /** Frees the microphone, and resolves to all that was recorded. It may be called again. */
  stop(): Promise<Blob>;
}

/** `onLost` is called if the recording ends by itself, as when the microphone is unplugged. */
export async function startTake(onLost: () => void): Promise<Take | MicrophoneProblem> {
  // A page on plain HTTP has no `mediaDevices`.
  if (!navigator.mediaDevices || typeof MediaRecorder === "undefined") return "unsupported";
  const stream = await navigator.mediaDevices.getUserMedia({ audio: SOUND }).catch(problemOf);
  if (typeof stream === "string") return stream;
  const recorder = new MediaRecorder(stream, { audioBitsPerSecond: BITS_PER_SECOND });
  const parts: Blob[] = [];
  let isStopping = false;
  recorder.ondataavailable = ({ data }) => parts.push(data);
  const recording = new Promise<Blob>((resolve) => {
    recorder.onstop = () => {
      for (const track of stream.getTracks()) track.stop();
      resolve(new Blob(parts, { type: parts[0]?.type }));
      if (!isStopping) onLost();
    };
  });
  recorder.start();
  return {
    stop() {
      isStopping = true;
      if (recorder.state !== "inactive") recorder.stop();
      return recording;
    },
  };
}

function problemOf(error: Error): MicrophoneProblem {
  return error.name === "NotAllowedError" || error.name === "SecurityError" ? "refused" : "missing";
}
