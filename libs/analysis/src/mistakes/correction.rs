//! A phrase as it would be in another case.

use fallweise_german::adjective::{ENDINGS, strong_ending, weak_ending};
use fallweise_german::determiner::{definite, dieser_ending, ein_ending};
use fallweise_german::noun::{Noun, dative_plural};
use fallweise_german::spelling::capitalise;
use fallweise_german::{Case, Gender, preposition, pronoun};

use super::taught::taught_noun;
use crate::cells::Cells;
use crate::folding::fold_hash;
use crate::function_words::Paradigm;
use crate::hash::is;
use crate::phrases::Phrase;
use crate::tokens::Token;

/// The phrase from its article, or its contraction, to its noun. `None` where a form is not known for sure.
/// `numbers` are those that the verb leaves open.
pub fn of(text: &str, tokens: &[Token], phrase: &Phrase, case: Case, numbers: Cells) -> Option<String> {
    let head = &tokens[phrase.head];
    let Some(determiner_index) = phrase.determiner else { return personal_pronoun(head, case) };
    let determiner = &tokens[determiner_index];
    let paradigm = determiner.function.paradigm;
    let taught = taught_noun(head);
    let gender = intended_gender(head.entry.cells().narrowed(numbers), determiner, taught)?;

    let mut article = article_form(paradigm, case, gender)?;
    let is_contraction = paradigm == Paradigm::Der && phrase.preposition == Some(determiner_index);
    if is_contraction {
        article = preposition::with_article(determiner.function.lemma.unwrap_or_default(), &article);
    }
    let mut words = vec![if determiner.capital { capitalise(&article) } else { article }];
    let ending = adjective_ending(paradigm, case, gender);
    let attributes = &tokens[determiner_index + 1..phrase.head];
    words.extend(attributes.iter().map(|attribute| attribute_form(text, attribute, ending)));
    words.push(noun_form(text, head, taught, case, gender)?);
    Some(words.join(" "))
}

/// The column that the writer meant: one in which both the noun and its article have a form, if there is one.
fn intended_gender(noun: Cells, determiner: &Token, taught: Option<&Noun>) -> Option<Gender> {
    let usual = taught.map_or(Cells::all(), |noun| Cells::column(noun.gender()) | Cells::PLURAL);
    let cells = noun.narrowed(usual);
    let shared = cells.genders().find(|gender| determiner.function.determiner.intersects(Cells::column(*gender)));
    shared.or_else(|| cells.genders().next())
}

fn article_form(paradigm: Paradigm, case: Case, gender: Gender) -> Option<String> {
    match paradigm {
        Paradigm::Der => Some(definite(case, gender).to_owned()),
        Paradigm::Dieser(stem) => Some(format!("{stem}{}", dieser_ending(case, gender))),
        Paradigm::Ein("ein") if gender == Gender::Plural => None,
        Paradigm::Ein(stem) => Some(pronoun::possessive_form(stem, ein_ending(case, gender))),
        Paradigm::Other => None,
    }
}

/// After an article without an ending, the adjective shows the case: *ein neues Auto*.
fn adjective_ending(paradigm: Paradigm, case: Case, gender: Gender) -> &'static str {
    match paradigm {
        Paradigm::Ein(_) if ein_ending(case, gender).is_empty() => strong_ending(case, gender),
        _ => weak_ending(case, gender),
    }
}

/// A declined adjective with this ending, and any other word as it was typed.
fn attribute_form(text: &str, attribute: &Token, ending: &str) -> String {
    let typed = attribute.typed(text);
    match ENDINGS.iter().find_map(|typed_ending| typed.strip_suffix(typed_ending)) {
        Some(stem) if attribute.is_declined_adjective() => format!("{stem}{ending}"),
        _ => typed.to_owned(),
    }
}

fn noun_form(text: &str, head: &Token, taught: Option<&Noun>, case: Case, gender: Gender) -> Option<String> {
    let fits_as_typed = head.entry.cells().intersects(Cells::of(case, gender));
    match taught {
        // A weak noun may fit in a rare form, such as *dem Nachbar*, which a correction should not show.
        Some(noun) if noun.weak || !fits_as_typed => noun.forms(case, gender.number()).into_iter().next(),
        _ if fits_as_typed => Some(head.typed(text).to_owned()),
        _ if case == Case::Dative && gender == Gender::Plural => Some(dative_plural(head.typed(text))),
        _ => None,
    }
}

/// Every pronoun that may have been meant: the dative of *sie* is `ihr / ihnen`.
fn personal_pronoun(head: &Token, case: Case) -> Option<String> {
    let is_polite = head.capital && head.span.start > 0 && is!(head.word, "sie" | "ihnen");
    let may_be_meant = |personal: &&pronoun::Personal| {
        let has_typed_form = personal.forms.iter().any(|form| fold_hash(form) == head.word);
        has_typed_form && (personal.forms[0] == "Sie") == is_polite
    };
    let meant = pronoun::PERSONAL.iter().filter(may_be_meant);
    let mut forms: Vec<&str> = meant.filter_map(|personal| personal.forms.get(case as usize).copied()).collect();
    forms.dedup();
    (!forms.is_empty()).then(|| forms.join(" / "))
}
