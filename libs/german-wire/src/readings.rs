//! A word's readings as messages.

use fallweise_german::{dictionary, readings};
use fallweise_proto::analyzer::v1::{Form, FormKind, PartOfSpeech, Reading};

use crate::wire::{Wire, wire_or_zero};

pub fn reading(lemma: &str, class: readings::PartOfSpeech, gloss: &str, forms: &[readings::Form]) -> Reading {
    Reading {
        lemma: lemma.to_owned(),
        part_of_speech: part_of_speech(class).into(),
        gloss: gloss.to_owned(),
        forms: forms.iter().filter_map(form).collect(),
        word: dictionary::word_of(lemma).to_owned(),
    }
}

pub fn part_of_speech(class: readings::PartOfSpeech) -> PartOfSpeech {
    use readings::PartOfSpeech::*;
    match class {
        Noun => PartOfSpeech::Noun,
        Verb => PartOfSpeech::Verb,
        Adjective => PartOfSpeech::Adjective,
        Article => PartOfSpeech::Article,
        Pronoun => PartOfSpeech::Pronoun,
        Preposition => PartOfSpeech::Preposition,
        Adverb => PartOfSpeech::Adverb,
        Conjunction => PartOfSpeech::Conjunction,
        Numeral => PartOfSpeech::Numeral,
    }
}

/// `None` for a plain form, of which there is nothing to say.
fn form(form: &readings::Form) -> Option<Form> {
    use readings::Form::*;
    let of_kind = |kind: FormKind| Form { kind: kind.into(), ..Form::default() };
    Some(match *form {
        Plain => return None,
        Declined(case, gender) => Form { case: case.wire(), gender: wire_or_zero(gender), ..Form::default() },
        Finite(tense, person) => Form { tense: tense.wire(), person: person.wire(), ..Form::default() },
        Subjunctive(person) => Form { person: person.wire(), ..of_kind(FormKind::Subjunctive) },
        Imperative => of_kind(FormKind::Imperative),
        Infinitive => of_kind(FormKind::Infinitive),
        Participle => of_kind(FormKind::Participle),
        Comparative => of_kind(FormKind::Comparative),
        Superlative => of_kind(FormKind::Superlative),
        SeparablePrefix => of_kind(FormKind::SeparablePrefix),
    })
}
