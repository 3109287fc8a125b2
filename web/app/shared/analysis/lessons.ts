// The ids of the exercises whose lessons an analysis links to.

import { type Phrase, Rule, type Verb } from "~/gen/fallweise/analyzer/v1/analysis_pb";
import { Case, Tense } from "~/gen/fallweise/common/v1/language_pb";

const BY_CASE: Partial<Record<Case, string>> = {
  [Case.NOMINATIVE]: "nominative-a1",
  [Case.ACCUSATIVE]: "accusative-a1",
  [Case.DATIVE]: "dative-a2",
  [Case.GENITIVE]: "genitive-b1",
};

/** A rule has one lesson, or one for each of some cases. It comes before the lesson of the case. */
const BY_RULE: Partial<Record<Rule, Partial<Record<Case, string>> | string>> = {
  [Rule.REFLEXIVE]: "conjugation-reflexive-a2",
  [Rule.VERB]: { [Case.DATIVE]: "dative-a1", [Case.GENITIVE]: "genitive-c1" },
  [Rule.ADJECTIVE]: { [Case.DATIVE]: "dative-b1", [Case.GENITIVE]: "genitive-c1" },
  [Rule.PREPOSITION]: {
    [Case.ACCUSATIVE]: "accusative-a2",
    [Case.DATIVE]: "dative-a1",
    [Case.GENITIVE]: "genitive-b2",
  },
  [Rule.TWO_WAY]: "two-way-a2",
  [Rule.FIXED_PREPOSITION]: "verb-prepositions-b1",
  [Rule.BARE_TIME]: "accusative-a2",
};

const BY_TENSE: Partial<Record<Tense, string>> = {
  [Tense.PRESENT]: "conjugation-present-a1",
  [Tense.SIMPLE_PAST]: "conjugation-simple-past-b1",
  [Tense.PRESENT_PERFECT]: "conjugation-perfect-a1",
  [Tense.PAST_PERFECT]: "conjugation-past-perfect-b1",
  [Tense.FUTURE_SIMPLE]: "conjugation-future-b1",
  [Tense.FUTURE_PERFECT]: "conjugation-future-perfect-b2",
};

/** The exercise whose lesson explains this phrase's case. */
export function lessonOfPhrase(phrase: Phrase): string | undefined {
  const ofRule = BY_RULE[phrase.rule];
  const ruleLesson = typeof ofRule === "string" ? ofRule : ofRule?.[phrase.case];
  return ruleLesson ?? BY_CASE[phrase.case];
}

export function lessonOfVerb(verb: Verb): string | undefined {
  return verb.passive ? "passive-b1" : BY_TENSE[verb.tense];
}
