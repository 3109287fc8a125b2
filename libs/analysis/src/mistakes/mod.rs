//! Wrong cases and endings. A false alarm teaches a wrong form, so every check asks for plain evidence.

mod agreement;
mod correction;
mod objects;
mod prepositions;
mod taught;

use fallweise_german::Case;

use self::agreement::agreed_cells;
use self::objects::object_case;
use self::prepositions::label_after_preposition;
use crate::analysis::Mistake;
use crate::cells::{Cases, Cells};
use crate::hash::is;
use crate::parse::Parse;
use crate::phrases::Phrase;
use crate::roles::Label;
use crate::tag::Tag;
use crate::tokens::Token;
use fallweise_german::cause::CauseKind;

/// Also gives each faulty phrase the label that its correction would have.
pub fn find(text: &str, parse: &Parse, labels: &mut [Label]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (index, phrase) in parse.phrases.iter().enumerate() {
        let Some(agreed) = agreed_cells(phrase, parse.tokens) else { continue };
        let Some(label) = wanted_label(parse, index, agreed.cases(), labels) else { continue };
        let Some(case) = label.case().filter(|case| !agreed.cases().has(*case)) else { continue };
        let predicate = &parse.clauses[phrase.clause].predicate;
        let numbers = if label == Label::Subject { predicate.subject_cells() } else { Cells::all() };
        let Some(correction) = correction::of(text, parse.tokens, phrase, case, numbers) else { continue };
        mistakes.push(Mistake {
            span: parse.span(phrase.determiner.unwrap_or(phrase.head), phrase.head),
            head: parse.tokens[phrase.head].span,
            cause: if agreed.is_empty() { CauseKind::Disagreement } else { CauseKind::PhraseInOtherCase }.of(""),
            correction,
        });
        labels[index] = label;
    }
    mistakes
}

/// The label that the phrase's surroundings demand, if they demand one. `cases` are those that all its words fit.
fn wanted_label(parse: &Parse, index: usize, cases: Cases, labels: &[Label]) -> Option<Label> {
    let phrase = &parse.phrases[index];
    let label = labels[index];
    if phrase.preposition.is_some() {
        return label_after_preposition(parse, phrase, cases, label);
    }
    if let Some(case) = object_case(parse, index, cases, labels) {
        return Some(match case {
            Case::Nominative => Label::Predicative,
            Case::Accusative => Label::Direct,
            Case::Dative => Label::Indirect,
            Case::Genitive => Label::Genitive,
        });
    }
    // Where the words do not even fit each other, the model's role is all there is to go by.
    let is_malformed = cases.is_empty() || (label == Label::Subject && is_ungoverned_genitive(parse, phrase, cases));
    // So few verbs take a genitive that a wrong *der* is the likelier cause of that label.
    let is_doubtful =
        article_may_be_pronoun(phrase, parse.tokens) || label.is_prepositional() || label == Label::Genitive;
    (is_malformed && !is_doubtful).then_some(label)
}

/// *Der Mädchen spielt* agrees only as a genitive, which nothing there could govern.
fn is_ungoverned_genitive(parse: &Parse, phrase: &Phrase, cases: Cases) -> bool {
    let precedes_verb = parse.clauses[phrase.clause].predicate.finite == Some(phrase.head + 1);
    cases == Cases::GENITIVE && phrase.start == 0 && precedes_verb
}

/// *der* in *ein Mann, der Bücher liest*, and *ihr* in *Habt ihr Zeit?*, do not belong to the noun after them.
fn article_may_be_pronoun(phrase: &Phrase, tokens: &[Token]) -> bool {
    let Some(index) = phrase.determiner else { return false };
    let follows_comma = index > 0 && tokens[index - 1].tag == Tag::Comma;
    let is_ihr = is!(tokens[index].word, "ihr") && !tokens[index].function.pronoun.is_empty();
    follows_comma || is_ihr
}
