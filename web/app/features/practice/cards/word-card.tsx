import { Snail, Volume2 } from "lucide-react";
import { useEffect, useEffectEvent } from "react";
import type { Card_Word } from "~/gen/fallweise/exercises/v1/card_pb";
import { ExampleLine, Headword, PrincipalForms } from "~/shared/cards/word-line";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { sayTexts, useSayer } from "~/shared/speech/say";
import { SpokenText } from "~/shared/speech/spoken-text";
import { speechTexts } from "~/shared/speech/texts";

/** Longer ones are set smaller, so that a word is not broken on a phone. */
const SHORT_WORD_LENGTH = 13;

/** A new word, which is spoken as it appears. */
export function WordCard({ word: { german, meaning, gender, forms, example, note } }: { word: Card_Word }) {
  const { hear } = useTexts(sayTexts);
  const { slow } = useTexts(speechTexts);
  const serviceText = useServiceText();
  const { current, say } = useSayer();
  const sayWord = useEffectEvent(() => void say([german]));
  useEffect(() => sayWord(), []);
  return (
    <div className="card space-y-5 p-5 text-center shadow-sm sm:p-10">
      <div className="space-y-2 pt-3">
        <h2
          className={
            german.length > SHORT_WORD_LENGTH ? "text-3xl sm:text-5xl" : "text-[2.5rem] leading-tight sm:text-6xl"
          }
        >
          <Headword german={german} gender={gender} />
        </h2>
        <p lang="en" className="text-xl sm:text-2xl">
          {meaning}
        </p>
        <PrincipalForms forms={forms} isNoun={gender > 0} className="justify-center text-muted" />
      </div>
      <div className="flex items-center justify-center gap-3">
        <button
          type="button"
          aria-label={hear(german)}
          className="disc size-14 bg-primary text-on-primary hover:brightness-110"
          onClick={() => say([german])}
        >
          <Volume2 aria-hidden size={26} className={current === undefined ? "" : "motion-safe:animate-pulse"} />
        </button>
        <button
          type="button"
          aria-label={slow}
          title={slow}
          className="disc size-11 bg-primary-soft text-primary"
          onClick={() => say([german], true)}
        >
          <Snail aria-hidden size={20} />
        </button>
      </div>
      {example && <ExampleLine {...example} />}
      {note && (
        <p className="text-left text-muted">
          <SpokenText>{serviceText(note)}</SpokenText>
        </p>
      )}
    </div>
  );
}
