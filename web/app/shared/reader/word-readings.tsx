import { useEffect, useState } from "react";
import {
  AnalyzerService,
  type Form,
  FormKind,
  PartOfSpeech,
  type Reading,
} from "~/gen/fallweise/analyzer/v1/analyzer_pb";
import { Person } from "~/gen/fallweise/common/v1/language_pb";
import { client } from "../api/client";
import { type Failure, failureOf } from "../api/failure";
import { colourOf } from "../grammar/colours";
import { useFailureText } from "../i18n/failure-texts";
import { tenseNames } from "../i18n/tenses";
import { caseNames, genderNames } from "../i18n/terms";
import { defineTexts, useTexts } from "../i18n/texts";
import { keyed } from "../keyed";

const MAX_SENTENCE_LENGTH = 1000;
const PRONOUNS: Record<Person, string> = {
  [Person.UNSPECIFIED]: "",
  [Person.FIRST_SINGULAR]: "ich",
  [Person.SECOND_SINGULAR]: "du",
  [Person.THIRD_SINGULAR]: "er/sie/es",
  [Person.FIRST_PLURAL]: "wir",
  [Person.SECOND_PLURAL]: "ihr",
  [Person.THIRD_PLURAL]: "sie (Pl.)/Sie",
};

const texts = defineTexts(
  {
    loading: "Looking it up …",
    unknown: "This word is not in our lexicon.",
    parts: {
      [PartOfSpeech.UNSPECIFIED]: "",
      [PartOfSpeech.NOUN]: "noun",
      [PartOfSpeech.VERB]: "verb",
      [PartOfSpeech.ADJECTIVE]: "adjective",
      [PartOfSpeech.ARTICLE]: "article",
      [PartOfSpeech.PRONOUN]: "pronoun",
      [PartOfSpeech.PREPOSITION]: "preposition",
      [PartOfSpeech.ADVERB]: "adverb",
      [PartOfSpeech.CONJUNCTION]: "conjunction",
      [PartOfSpeech.NUMERAL]: "numeral",
    },
    kinds: {
      [FormKind.UNSPECIFIED]: "",
      [FormKind.INFINITIVE]: "infinitive",
      [FormKind.PARTICIPLE]: "participle",
      [FormKind.COMPARATIVE]: "comparative",
      [FormKind.SUPERLATIVE]: "superlative",
      [FormKind.SEPARABLE_PREFIX]: "separable prefix",
      [FormKind.SUBJUNCTIVE]: "subjunctive",
      [FormKind.IMPERATIVE]: "imperative",
    },
  },
  {
    loading: "Wird nachgeschlagen …",
    unknown: "Dieses Wort steht nicht in unserem Wörterbuch.",
    parts: {
      [PartOfSpeech.UNSPECIFIED]: "",
      [PartOfSpeech.NOUN]: "Nomen",
      [PartOfSpeech.VERB]: "Verb",
      [PartOfSpeech.ADJECTIVE]: "Adjektiv",
      [PartOfSpeech.ARTICLE]: "Artikel",
      [PartOfSpeech.PRONOUN]: "Pronomen",
      [PartOfSpeech.PREPOSITION]: "Präposition",
      [PartOfSpeech.ADVERB]: "Adverb",
      [PartOfSpeech.CONJUNCTION]: "Konjunktion",
      [PartOfSpeech.NUMERAL]: "Zahlwort",
    },
    kinds: {
      [FormKind.UNSPECIFIED]: "",
      [FormKind.INFINITIVE]: "Infinitiv",
      [FormKind.PARTICIPLE]: "Partizip II",
      [FormKind.COMPARATIVE]: "Komparativ",
      [FormKind.SUPERLATIVE]: "Superlativ",
      [FormKind.SEPARABLE_PREFIX]: "trennbare Vorsilbe",
      [FormKind.SUBJUNCTIVE]: "Konjunktiv",
      [FormKind.IMPERATIVE]: "Imperativ",
    },
  },
);

/** Everything that a word can be. Give it a `key`, since it looks its word up once. */
export default function WordReadings({ word, sentence }: { word: string; sentence: string }) {
  const t = useTexts(texts);
  const failureText = useFailureText();
  const [result, setResult] = useState<Reading[] | Failure>();
  useEffect(() => {
    const lookUp = client(AnalyzerService).lookUpWord({ word, sentence: sentence.slice(0, MAX_SENTENCE_LENGTH) });
    lookUp.then((reply) => reply.readings, failureOf).then(setResult);
  }, [word, sentence]);

  if (Array.isArray(result) && result.length > 0) return <Readings readings={result} />;
  const whyNoReadings = result && (Array.isArray(result) ? t.unknown : failureText(result));
  return <p className="text-muted">{whyNoReadings ?? t.loading}</p>;
}

export function Readings({ readings }: { readings: Reading[] }) {
  const t = useTexts(texts);
  return (
    <ul className="space-y-3">
      {keyed(readings).map(([key, reading]) => (
        <li key={key}>
          <span lang="de" className="font-serif text-lg font-semibold">
            {reading.lemma}
          </span>{" "}
          <span className="text-sm text-muted">
            {t.parts[reading.partOfSpeech]} · <span lang="en">{reading.gloss}</span>
          </span>
          <div className="mt-1 flex flex-wrap gap-1">
            {keyed(reading.forms).map(([index, form]) => (
              <FormChip key={index} form={form} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

function FormChip({ form }: { form: Form }) {
  const t = useTexts(texts);
  const cases = useTexts(caseNames);
  const genders = useTexts(genderNames);
  const tense = useTexts(tenseNames)[form.tense];
  const parts = [cases[form.case], genders[form.gender], PRONOUNS[form.person], tense, t.kinds[form.kind]];
  return <span className={`chip text-xs font-medium ${colourOf(form)}`}>{parts.filter(Boolean).join(" · ")}</span>;
}
