import type { Clause, Phrase, Verb } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { tenseNames } from "../i18n/tenses";
import { caseNames, genderNames } from "../i18n/terms";
import { useServiceText, useTexts } from "../i18n/texts";
import { textOf } from "./pieces";
import { analysisTexts } from "./texts";

/** A phrase or a verb in words, for the explanation and for the table. `why` may quote German in asterisks. */
export interface Description {
  words: string;
  role: string;
  form: string;
  why: string;
  guessed: boolean;
  /** Empty where no lesson explains it. */
  ruleId: string;
}

interface Wording {
  phrase(phrase: Phrase): Description;
  verb(clause: Clause): Description | undefined;
}

const commaList = (...parts: (string | false)[]) => parts.filter(Boolean).join(", ");

/** Describes the phrases and verbs of a text in the page's language. */
export function useWording(letters: string[]): Wording {
  const t = useTexts(analysisTexts);
  const serviceText = useServiceText();
  const cases = useTexts(caseNames);
  const genders = useTexts(genderNames);
  const tenses = useTexts(tenseNames);

  /** The lemma, with the parts if there are several: "*sehen*: *hat* (auxiliary) + *gesehen* (participle)". */
  function explainVerb({ lemma, parts }: Verb): string {
    const namedParts = parts.map((part) => `*${textOf(letters, part.span)}* (${t.parts[part.kind]})`);
    return parts.length > 1 ? `*${lemma}*: ${namedParts.join(" + ")}` : `*${lemma}*`;
  }

  return {
    phrase: (phrase) => ({
      words: textOf(letters, phrase.span),
      role: t.roles[phrase.role],
      form: commaList(cases[phrase.case], genders[phrase.gender], t.numbers[phrase.number]),
      why: serviceText(phrase.reason),
      guessed: phrase.guessed,
      ruleId: phrase.ruleId,
    }),
    verb: ({ verb, kind }) =>
      verb && {
        words: verb.parts.map(({ span }) => textOf(letters, span)).join(" … "),
        role: commaList(t.verb, t.clauses[kind]),
        form: commaList(tenses[verb.tense], t.moods[verb.mood], verb.passive && t.passive),
        why: explainVerb(verb),
        guessed: verb.guessed,
        ruleId: verb.ruleId,
      },
  };
}
