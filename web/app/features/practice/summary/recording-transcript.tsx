import { useState } from "react";
import type { Passage } from "~/gen/fallweise/exercises/v1/passage_pb";
import type { Round } from "~/gen/fallweise/exercises/v1/practice_pb";
import { defineTexts, useTexts } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { Reader } from "~/shared/reader/reader";
import { useSpeaker } from "~/shared/speech/use-speaker";
import { paceOf, passageQuestionOf } from "../round/questions";

const texts = defineTexts(
  {
    title: "Transcript",
    marks: "Marked: where the answers are said",
    all: "All",
    question: (number: number) => `Question ${number}`,
  },
  {
    title: "Der Hörtext",
    marks: "Markiert: wo die Antworten vorkommen",
    all: "Alle",
    question: (number) => `Frage ${number}`,
  },
);

/** What was said, with the evidence for every question or for one. */
export function RecordingTranscript({ round, passage }: { round: Round; passage: Passage }) {
  const t = useTexts(texts);
  const speaker = useSpeaker(round.id, paceOf(round));
  const [chosen, setChosen] = useState<number>();
  const steps = round.steps.filter((_, index) => chosen === undefined || index === chosen);
  const marked = steps.flatMap(({ verdicts }) => verdicts.at(-1)?.solution?.evidence ?? []);
  const question = chosen === undefined ? undefined : round.steps[chosen]?.question;
  const pill = "pill aria-pressed:border-primary aria-pressed:bg-primary-soft aria-pressed:text-primary";
  return (
    <section className="space-y-3">
      <h2 className="text-xl">{t.title}</h2>
      <fieldset className="flex flex-wrap gap-1.5">
        <legend className="mb-1.5 text-sm text-muted">{t.marks}</legend>
        <button type="button" className={pill} aria-pressed={chosen === undefined} onClick={() => setChosen(undefined)}>
          {t.all}
        </button>
        {keyed(round.steps).map(([index]) => (
          <button
            key={index}
            type="button"
            className={pill}
            aria-label={t.question(index + 1)}
            aria-pressed={chosen === index}
            onClick={() => setChosen(index)}
          >
            {index + 1}
          </button>
        ))}
      </fieldset>
      {question && (
        <p lang="de" className="font-serif text-lg">
          {passageQuestionOf(question)}
        </p>
      )}
      {speaker.audio}
      <Reader passage={passage} speaker={speaker} marked={marked} isTranscript />
    </section>
  );
}
