import { Languages, Volume2 } from "lucide-react";
import { Fragment, useEffect, useEffectEvent, useState } from "react";
import type { Text } from "~/gen/fallweise/common/v1/language_pb";
import type { Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import type { Utterance } from "~/gen/fallweise/exercises/v1/question_pb";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { SpeechFailure } from "~/shared/speech/notes";
import type { Speaker } from "~/shared/speech/use-speaker";
import { RichText } from "~/shared/ui/rich-text";
import { useHydrated } from "~/shared/ui/use-hydrated";
import { sentenceText } from "../question/solved-sentence";
import { promptTexts } from "./texts";

/** The goal, and what has been said up to the open turn. */
export function Transcript({ round: { conversation, steps, position }, speaker }: { round: Round; speaker: Speaker }) {
  const t = useTexts(promptTexts);
  const serviceText = useServiceText();
  return (
    <section aria-label={t.soFar} className="mb-3 space-y-2">
      <p className="rounded-xl bg-sunken px-4 py-2 text-sm">
        <strong className="font-semibold">{t.goal}: </strong>
        <RichText>{serviceText(conversation?.goal)}</RichText>
      </p>
      {keyed(steps.slice(0, position + 1)).map(([index, { question, verdicts }]) => {
        const reply = index < position && verdicts.at(-1)?.solution;
        return (
          <Fragment key={index}>
            {question?.partner && (
              <SpeechBubble
                who={conversation?.partner}
                utterance={question.partner}
                speaker={speaker}
                aloud={index === position}
              />
            )}
            {reply && (
              <p className="ml-auto w-fit max-w-[85%] rounded-2xl rounded-br-sm bg-primary-soft px-4 py-2">
                <span className="sr-only">{t.you}: </span>
                <span lang="de" className="font-serif text-lg">
                  {sentenceText(reply)}
                </span>
              </p>
            )}
          </Fragment>
        );
      })}
      <SpeechFailure speaker={speaker} />
    </section>
  );
}

interface SpeechBubbleProps {
  who?: Text;
  utterance: Utterance;
  speaker: Speaker;
  /** Spoken and announced as it appears. */
  aloud: boolean;
}

export function SpeechBubble({ who, utterance: { text, translation, clip }, speaker, aloud }: SpeechBubbleProps) {
  const t = useTexts(promptTexts);
  const serviceText = useServiceText();
  const hydrated = useHydrated();
  const [translated, setTranslated] = useState(false);
  const playIfAloud = useEffectEvent(() => void (aloud && speaker.play([clip])));
  useEffect(() => playIfAloud(), []);
  return (
    <div className="card flex w-fit max-w-[92%] items-start rounded-bl-sm py-2 pr-1 pl-4">
      <div className="min-w-0">
        <p className="text-xs font-medium text-muted">{serviceText(who)}</p>
        <p lang="de" className="font-serif text-lg">
          {text}
        </p>
        {translated && (
          <p lang="en" className="text-sm text-muted">
            {translation}
          </p>
        )}
      </div>
      <button
        type="button"
        className="button button-quiet ml-1"
        aria-label={t.hear(text)}
        disabled={!hydrated}
        onClick={() => speaker.play([clip])}
      >
        <Volume2 aria-hidden size={18} />
      </button>
      {translation && (
        <button
          type="button"
          className="button button-quiet"
          aria-label={t.translation}
          aria-pressed={translated}
          disabled={!hydrated}
          onClick={() => setTranslated(!translated)}
        >
          <Languages aria-hidden size={18} />
        </button>
      )}
    </div>
  );
}
