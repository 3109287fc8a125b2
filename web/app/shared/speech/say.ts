// Speaks German that is already on the page, so it can give no answer away.

import { useState } from "react";
import { defineTexts, useTexts } from "../i18n/texts";
import { notify } from "../ui/toasts";

export const SLOW_PLAYBACK_RATE = 0.7;
const MAX_CHARACTERS = 300;

export const sayTexts = defineTexts(
  { hear: (text: string) => `Hear: ${text}`, failed: "The recording could not be loaded. Please try again." },
  {
    hear: (text) => `Anhören: ${text}`,
    failed: "Die Aufnahme konnte nicht geladen werden. Bitte versuch es noch einmal.",
  },
);

/** One for the whole page: a phone lets an element play by itself once a tap has started it. */
let audio: HTMLAudioElement | undefined;
let endCurrent: ((wasHeard: boolean) => void) | undefined;

/** An ending such as „-en“ is no word. */
export const canBeSaid = (text: string): boolean => text.length <= MAX_CHARACTERS && /^[^-–]*\p{L}/u.test(text);

export function stopSaying(): void {
  audio?.pause();
  endCurrent?.(false);
}

/** Resolves to whether it was heard to its end. */
function play(text: string, slowly: boolean): Promise<boolean> {
  stopSaying();
  for (const other of document.querySelectorAll("audio")) other.pause();
  audio ??= new Audio();
  const element = audio;
  element.src = `/media/say.mp3?${new URLSearchParams({ text })}`;
  element.playbackRate = slowly ? SLOW_PLAYBACK_RATE : 1;
  return new Promise((resolve, reject) => {
    endCurrent = resolve;
    element.onended = () => resolve(true);
    element.onerror = reject;
    // Where autoplay is refused, the button is still there.
    element.play().catch((error: Error) => error.name === "NotAllowedError" && resolve(false));
  });
}

interface Sayer {
  /** The index of the text that is being spoken. */
  current?: number;
  /** One after the other. Resolves to whether all were heard to their end. */
  say(texts: string[], slowly?: boolean): Promise<boolean>;
}

export function useSayer(): Sayer {
  const { failed } = useTexts(sayTexts);
  const [playing, setPlaying] = useState<{ index: number }>();
  async function say(texts: string[], slowly = false) {
    for (const [index, text] of texts.entries()) {
      const turn = { index };
      setPlaying(turn);
      const wasHeard = await play(text, slowly).catch(() => notify({ text: failed, failed: true }));
      // A later call may have begun meanwhile.
      setPlaying((latest) => (latest === turn ? undefined : latest));
      if (!wasHeard) return false;
    }
    return true;
  }
  return { current: playing?.index, say };
}
