import { Languages, Square, Volume2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Card_Scene } from "~/gen/fallweise/exercises/v1/card_pb";
import { useServiceText, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { HearButton } from "~/shared/speech/hear";
import { stopSaying, useSayer } from "~/shared/speech/say";
import { speechTexts } from "~/shared/speech/texts";
import { RichText } from "~/shared/ui/rich-text";
import { cardTexts } from "./texts";

/** A situation, with the dialogue that is heard in it. */
export function SceneCard({ scene: { scene, lines } }: { scene: Card_Scene }) {
  const t = useTexts(cardTexts);
  const { stop } = useTexts(speechTexts);
  const serviceText = useServiceText();
  const { current, say } = useSayer();
  const [isTranslated, setIsTranslated] = useState(true);
  const list = useRef<HTMLOListElement>(null);
  const isPlaying = current !== undefined;
  useEffect(() => {
    if (current !== undefined) list.current?.children[current]?.scrollIntoView({ block: "nearest" });
  }, [current]);
  useEffect(() => stopSaying, []);
  return (
    <div className="space-y-4">
      <p className={`font-serif ${lines.length > 0 ? "text-xl" : "text-2xl leading-snug sm:text-3xl"}`}>
        <RichText>{serviceText(scene)}</RichText>
      </p>
      {lines.length > 0 && (
        <>
          <div className="flex flex-wrap gap-1">
            <button
              type="button"
              className="button border border-primary bg-primary-soft text-primary"
              onClick={() => (isPlaying ? stopSaying() : say(lines.map(({ german }) => german)))}
            >
              {isPlaying ? <Square aria-hidden size={16} /> : <Volume2 aria-hidden size={18} />}
              {isPlaying ? stop : t.playAll}
            </button>
            <button
              type="button"
              className="button button-quiet aria-pressed:text-primary"
              aria-pressed={isTranslated}
              onClick={() => setIsTranslated(!isTranslated)}
            >
              <Languages aria-hidden size={16} />
              {t.translation}
            </button>
          </div>
          <ol ref={list} className="space-y-2">
            {keyed(lines).map(([index, { speaker, german, english }]) => (
              <li
                key={index}
                className={`flex w-fit max-w-[92%] scroll-mb-24 items-center gap-1 rounded-2xl border py-2 pr-1 pl-4 ${speaker === lines[0]?.speaker ? "rounded-bl-sm bg-surface" : "ml-auto rounded-br-sm bg-primary-soft"} ${index === current ? "border-primary" : "border-line"}`}
              >
                <div className="min-w-0">
                  <p lang="de" className="text-xs font-medium text-muted">
                    {speaker}
                  </p>
                  <p lang="de" className="font-serif text-lg leading-snug">
                    {german}
                  </p>
                  <p lang="en" hidden={!isTranslated} className="text-sm text-muted">
                    {english}
                  </p>
                </div>
                <HearButton text={german} />
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
