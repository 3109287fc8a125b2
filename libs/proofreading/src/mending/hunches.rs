//! What the grammar suspects but cannot prove. A hunch only makes the model rate a form that it would have passed over.

use fallweise_analysis::analysis::Role;
use fallweise_analysis::tag::Tag;
use fallweise_german::governor::GovernorKind;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::preposition;
use fallweise_german::verb::Government;
use fallweise_german::{Case, Gender, Number, determiner};

use crate::forms::declension::determiner_form;
use crate::forms::verbs;
use crate::parse::{Clause, Parse, Phrase};
use crate::prepositions::{preposition_in, word_with_preposition};

const TWO_WAY: [&str; 9] = ["an", "auf", "hinter", "in", "neben", "über", "unter", "vor", "zwischen"];
const VERBS_OF_DIRECTION: [&str; 12] = [
    "legen", "stellen", "setzen", "stecken", "werfen", "kleben", "packen", "gehen", "kommen", "steigen", "springen",
    "hängen",
];
const VERBS_OF_PLACE: [&str; 11] =
    ["sein", "liegen", "stehen", "sitzen", "bleiben", "wohnen", "hängen", "warten", "schlafen", "leben", "arbeiten"];

/// Another form may belong in the place of a word.
pub struct Hunch {
    pub index: usize,
    pub form: String,
}

pub fn of(parse: &Parse) -> Vec<Hunch> {
    let with_preposition = parse.phrases.iter().filter(|phrase| parse.tag(phrase.words.start) == Tag::Preposition);
    let of_phrase = |phrase| {
        let of_case = other_two_way_case(parse, phrase).into_iter();
        of_case.chain(verbs_own_preposition(parse, phrase)).chain(other_words_preposition(parse, phrase))
    };
    with_preposition.flat_map(of_phrase).collect()
}

fn preposition_of(parse: &Parse, phrase: &Phrase) -> String {
    let word = parse.small(phrase.words.start);
    preposition_in(&word).unwrap_or(&word).to_owned()
}

fn verb_of(clause: &Clause) -> &str {
    clause.lemma.trim_start_matches("sich ")
}

/// *Ich lege das Buch auf dem Tisch*, unless another phrase says where to.
fn other_two_way_case(parse: &Parse, phrase: &Phrase) -> Option<Hunch> {
    let clause = &parse.clauses[phrase.clause];
    let word = preposition_of(parse, phrase);
    let wanted = match phrase.governor.kind {
        GovernorKind::Place if VERBS_OF_DIRECTION.contains(&verb_of(clause)) => Case::Accusative,
        GovernorKind::Direction if VERBS_OF_PLACE.contains(&verb_of(clause)) => Case::Dative,
        _ => return None,
    };
    let is_rival = |other: &Phrase| {
        let names_place = [GovernorKind::Place, GovernorKind::Direction].contains(&other.governor.kind);
        other.head != phrase.head && (names_place || ["zu", "nach"].contains(&preposition_of(parse, other).as_str()))
    };
    if !TWO_WAY.contains(&word.as_str()) || parse.phrases_in(clause).any(is_rival) {
        return None;
    }
    let start = phrase.words.start;
    let next = parse.small(start + 1);
    if parse.tag(start + 1) == Tag::Personal {
        let pronoun =
            fallweise_german::pronoun::PERSONAL.iter().find(|pronoun| pronoun.forms.contains(&next.as_str()))?;
        return Some(Hunch { index: start + 1, form: pronoun.forms[wanted as usize].to_owned() });
    }
    let gender = if phrase.number? == Number::Plural { Gender::Plural } else { phrase.gender? };
    if word != parse.small(start) {
        return Some(Hunch {
            index: start,
            form: preposition::with_article(&word, determiner::definite(wanted, gender)),
        });
    }
    Some(Hunch { index: start + 1, form: determiner_form(&next, wanted, gender)? })
}

/// *Ich warte für den Bus*: the verb has a preposition of its own, and the clause lacks it.
fn verbs_own_preposition(parse: &Parse, phrase: &Phrase) -> Vec<Hunch> {
    let clause = &parse.clauses[phrase.clause];
    let has_object = parse.phrases_in(clause).any(|other| other.role == Some(Role::PrepositionalObject));
    let is_contracted = preposition_of(parse, phrase) != parse.small(phrase.words.start);
    let is_auxiliary = verbs::is_auxiliary(verb_of(clause));
    if has_object || is_contracted || is_auxiliary || phrase.governor.kind != GovernorKind::Preposition {
        return Vec::new();
    }
    let meanings = Lexicon::get().verbs.values().filter(|verb| verb.infinitive == verb_of(clause));
    let hunch = |government: &Government| match government {
        Government::Preposition(word, _) => Some(Hunch { index: phrase.words.start, form: word.clone() }),
        Government::Cases(_) => None,
    };
    meanings.flat_map(|verb| &verb.governs).filter_map(hunch).collect()
}

/// *Ich bin stolz über dich*: the same for an adjective or a noun.
fn other_words_preposition(parse: &Parse, phrase: &Phrase) -> Option<Hunch> {
    let clause = &parse.clauses[phrase.clause];
    let preposition = word_with_preposition(parse, clause)?.preposition;
    let mut with_preposition =
        parse.phrases_in(clause).filter(|other| parse.tag(other.words.start) == Tag::Preposition);
    let has_it = with_preposition.any(|other| preposition_of(parse, other) == preposition);
    let is_contracted = preposition_of(parse, phrase) != parse.small(phrase.words.start);
    (!has_it && !is_contracted).then(|| Hunch { index: phrase.words.start, form: preposition.to_owned() })
}
