//! The plural of every countable noun of a level.

use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::plural::{self, Pattern, PluralRule};
use fallweise_german::reason::{Reason, ReasonKind, because};
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::spelling::capitalise;
use fallweise_german::wording::phrase;
use fallweise_german::{Case, Gender, Number, diagnosis};

use super::difficulty::{self, Fit};
use super::draft::Draft;
use super::notes::{meaning, other_variants};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::source::Source;
use crate::tables;

pub fn recipes(source: &Source) -> Vec<Recipe> {
    let nouns = Lexicon::get().nouns.values();
    nouns
        .filter_map(|noun| Fit::of(noun.level, difficulty::of_plural(noun), source.level).apply(|| recipe(noun)))
        .collect()
}

/// `None` for a noun that is not counted.
pub fn recipe(noun: &'static Noun) -> Option<Recipe> {
    let is_counted = noun.has_singular() && !noun.plurals.is_empty() && !noun.mass;
    if !is_counted {
        return None;
    }
    let fact = RuleFamily::Plural.rule(&noun.id);
    // Where no rule gives the plural, the fact is all that the question tests.
    let (rule, word_fact) = match rule_id(noun) {
        Some(rule) => (rule, Some(fact)),
        None => (fact, None),
    };
    Some(Recipe { topic: noun.topic, rule: Some(rule), word_fact, ..Recipe::new(&noun.id, "", || draft(noun)) })
}

/// `None` where the plural must simply be known.
fn rule_id(noun: &Noun) -> Option<RuleId> {
    let name = match plural::rule(noun) {
        PluralRule::Suffix { suffix, .. } => suffix,
        PluralRule::Weak => "weak",
        PluralRule::Feminine => "feminine",
        PluralRule::ElEnEr => "el-en-er",
        PluralRule::FullVowel => "full-vowel",
        PluralRule::Loanword => "loanword",
        PluralRule::Compound { .. } | PluralRule::None => return None,
    };
    Some(RuleFamily::PluralRule.rule(name))
}

fn draft(noun: &Noun) -> Draft {
    let pattern = Pattern::of(&noun.lemma, &noun.plurals[0]);
    let sentence = Sentence::fragment(&format!("{} – die {GAP}", noun.with_article()), &[&noun.plurals[0]]);
    let mut reasons = Vec::new();
    // The rule for loanwords already says how they form the plural.
    if plural::rule(noun) != PluralRule::Loanword {
        reasons.push(reason_by_pattern(noun, pattern));
    }
    if noun.lemma.contains("aa") && !noun.plurals[0].contains("aa") {
        reasons.push(because(ReasonKind::PluralOfDoubleVowel));
    }
    reasons.push(reason_by_rule(noun));
    reasons.extend(other_variants(&noun.taught_forms(Case::Nominative, Number::Plural)));
    let hint = match pattern {
        Some(Pattern { umlaut: true, .. }) => ReasonKind::HintPluralUmlaut,
        Some(_) => ReasonKind::HintPluralNoUmlaut,
        None => ReasonKind::HintPluralIrregular,
    };
    Draft {
        cues: vec![meaning(noun)],
        hints: vec![because(hint)],
        reasons,
        table: pattern.map(|pattern| tables::plurals(Some(pattern))),
        gender: Some(Gender::Plural),
        ..Draft::new(phrase("task_plural"), sentence, diagnosis::plural::answers(noun))
    }
}

/// What the plural adds to the singular.
fn reason_by_pattern(noun: &Noun, pattern: Option<Pattern>) -> Reason {
    let reason = match pattern {
        None => because(ReasonKind::PluralIrregular),
        Some(Pattern { ending: "", umlaut: false }) => because(ReasonKind::PluralUnchanged),
        Some(Pattern { ending: "", umlaut: true }) => because(ReasonKind::PluralUmlaut),
        Some(Pattern { ending, umlaut: false }) => because(ReasonKind::PluralEnding).form(ending),
        Some(Pattern { ending, umlaut: true }) => because(ReasonKind::PluralEndingAndUmlaut).form(ending),
    };
    reason.word(&noun.lemma)
}

/// Why the noun follows that pattern.
fn reason_by_rule(noun: &Noun) -> Reason {
    match plural::rule(noun) {
        PluralRule::Suffix { suffix: "in", .. } => because(ReasonKind::PluralOfWomen),
        PluralRule::Suffix { suffix, .. } => because(ReasonKind::PluralBySuffix).form(suffix),
        PluralRule::Weak => because(ReasonKind::PluralOfWeakNoun),
        PluralRule::Feminine => because(ReasonKind::PluralOfFeminine),
        PluralRule::ElEnEr => because(ReasonKind::PluralOfElEnEr),
        PluralRule::FullVowel => because(ReasonKind::PluralAfterVowel),
        PluralRule::Compound { head } => {
            let first_part_length = noun.lemma.chars().count() - head.chars().count();
            let plural_of_head: String = noun.plurals[0].chars().skip(first_part_length).collect();
            because(ReasonKind::PluralOfCompound).word(head).form(&capitalise(&plural_of_head))
        }
        PluralRule::Loanword => because(ReasonKind::PluralOfLoanword).word(&noun.lemma),
        PluralRule::None => because(ReasonKind::PluralWithoutRule),
    }
}
