import type { ReactNode } from "react";
import type { Lesson } from "~/gen/fallweise/exercises/v1/catalogue_pb";
import type { Question } from "~/gen/fallweise/exercises/v1/question_pb";
import { GrammarTable } from "~/shared/grammar/grammar-table";
import { useLocale } from "~/shared/i18n/locale";
import { useServiceText } from "~/shared/i18n/texts";
import { keyed } from "~/shared/keyed";
import { HearButton } from "~/shared/speech/hear";
import { SpokenText } from "~/shared/speech/spoken-text";
import { RichText } from "~/shared/ui/rich-text";
import { Reasons } from "../question/explanations";
import { SolvedSentence, sentenceText } from "../question/solved-sentence";

const BLANK_LINE = /\n\s*\n/;

interface Props {
  lesson: Lesson;
  heading: "h2" | "h3";
  /** Renders the question that follows a section. */
  trial?(question: Question, section: number): ReactNode;
}

export function LessonSections({ lesson, heading: Heading, trial }: Props) {
  const serviceText = useServiceText();
  const locale = useLocale();
  return keyed(lesson.sections).map(([index, section]) => (
    <section key={index} className="mb-10 space-y-4 leading-relaxed">
      <Heading className="text-2xl">
        <RichText>{serviceText(section.title)}</RichText>
      </Heading>
      {serviceText(section.text)
        .split(BLANK_LINE)
        .map((paragraph) => (
          <p key={paragraph}>
            <SpokenText>{paragraph}</SpokenText>
          </p>
        ))}
      {keyed(section.tables).map(([key, table]) => (
        <div key={key} className="card p-3 sm:p-5">
          <GrammarTable table={table} />
        </div>
      ))}
      {keyed(section.examples).map(([key, example]) => (
        <div key={key} className="border-l-2 border-line pl-4 text-sm text-muted">
          <p className="font-serif text-xl text-ink">
            {example.solution && <SolvedSentence solution={example.solution} />}{" "}
            {example.solution && <HearButton text={sentenceText(example.solution)} />}
          </p>
          {locale === "en" && example.translation && <p>“{example.translation}”</p>}
          <Reasons reasons={example.reasons} />
        </div>
      ))}
      {section.trial && trial?.(section.trial, index)}
    </section>
  ));
}
