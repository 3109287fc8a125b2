//! Every form of every word in the lexicon, with its readings.

use std::collections::HashMap;

use super::reading::{Form, Reading};
use crate::adjectival_noun::AdjectivalNoun;
use crate::adjective::{self, Adjective};
use crate::conjugation::VerbForm;
use crate::determiner::{self, Determiner};
use crate::lexicon::Lexicon;
use crate::lexicon::part_of_speech::PartOfSpeech;
use crate::noun::Noun;
use crate::preposition::{CONTRACTIONS, Contraction};
use crate::verb::Verb;
use crate::{Case, Gender, Number, Person, Tense, pronoun};

/// Each stem with its gloss.
const QUANTIFIERS: [(&str, &str); 8] = [
    ("all", "all"),
    ("viel", "much, many"),
    ("meist", "most"),
    ("jen", "that"),
    ("manch", "some"),
    ("einig", "some, a few"),
    ("beid", "both"),
    ("ander", "other"),
];

#[derive(Default)]
pub struct Index {
    by_word: HashMap<String, Vec<Reading>>,
}

impl Index {
    /// A word's readings keep the order in which they are added here.
    pub fn build(lexicon: &Lexicon) -> Self {
        let mut index = Self::default();
        index.add_articles();
        index.add_dieser_words();
        index.add_pronouns();
        index.add_prepositions(lexicon);
        index.add_contractions(lexicon);
        for other in lexicon.other_words.values() {
            index.add(&other.word, &Reading::new(&other.word, other.part_of_speech, &other.gloss), Form::Plain);
        }
        lexicon.nouns.values().for_each(|noun| index.add_noun(noun));
        lexicon.adjectival_nouns.values().for_each(|noun| index.add_adjectival_noun(noun));
        for place in lexicon.places.values() {
            index.add(&place.name, &Reading::new(&place.headword, PartOfSpeech::Noun, &place.gloss), Form::Plain);
        }
        lexicon.verbs.values().for_each(|verb| index.add_verb(verb));
        lexicon.adjectives.values().for_each(|adjective| index.add_adjective(adjective));
        index.add_quantifiers();
        index
    }

    pub fn readings_of(&self, word: &str) -> &[Reading] {
        self.by_word.get(word).map(Vec::as_slice).unwrap_or_default()
    }

    /// The forms of one entry are added in a row, so only the word's last reading can be that entry.
    fn add(&mut self, word: &str, entry: &Reading, form: Form) {
        let readings = self.by_word.entry(word.to_owned()).or_default();
        match readings.last_mut() {
            Some(last) if last.lemma == entry.lemma && last.gloss == entry.gloss => {
                if !last.forms.contains(&form) {
                    last.forms.push(form);
                }
            }
            _ => readings.push(Reading { forms: vec![form], ..entry.clone() }),
        }
    }

    fn add_articles(&mut self) {
        for (determiner, lemma, gloss) in [
            (Determiner::Definite, "der", "the"),
            (Determiner::Indefinite, "ein", "a, an"),
            (Determiner::Kein, "kein", "no, not a"),
        ] {
            let entry = Reading::new(lemma, PartOfSpeech::Article, gloss);
            for (case, gender, word) in determiner.cells() {
                self.add(&word, &entry, Form::Declined(case, Some(gender)));
            }
        }
    }

    fn add_dieser_words(&mut self) {
        for (stem, gloss) in [("dies", "this"), ("jed", "every"), ("welch", "which")] {
            let entry = Reading::new(&format!("{stem}er"), PartOfSpeech::Article, gloss);
            let has_plural = stem != "jed";
            for (case, gender) in determiner::cells() {
                if has_plural || gender != Gender::Plural {
                    let word = format!("{stem}{}", determiner::dieser_ending(case, gender));
                    self.add(&word, &entry, Form::Declined(case, Some(gender)));
                }
            }
        }
    }

    /// They decline like *dieser* or like an adjective, so their endings are left unnamed.
    fn add_quantifiers(&mut self) {
        for (stem, gloss) in QUANTIFIERS {
            let entry = Reading::new(&format!("{stem}e"), PartOfSpeech::Pronoun, gloss);
            for ending in adjective::ENDINGS {
                let word = format!("{stem}{ending}");
                if !self.by_word.contains_key(&word) {
                    self.add(&word, &entry, Form::Plain);
                }
            }
        }
    }

    fn add_pronouns(&mut self) {
        for personal in &pronoun::PERSONAL {
            let entry = Reading::new(personal.nominative(), PartOfSpeech::Pronoun, personal.english.subject);
            for (word, case) in personal.forms.iter().zip(Case::all()) {
                self.add(word, &entry, Form::Declined(case, personal.gender));
            }
            let possessive = Reading::new(personal.possessive, PartOfSpeech::Article, personal.english.possessive);
            for (case, gender) in determiner::cells() {
                let word = pronoun::possessive_form(personal.possessive, determiner::ein_ending(case, gender));
                self.add(&word, &possessive, Form::Declined(case, Some(gender)));
            }
        }
        let reflexive = Reading::new("sich", PartOfSpeech::Pronoun, "oneself");
        for case in [Case::Accusative, Case::Dative] {
            self.add("sich", &reflexive, Form::Declined(case, None));
        }
    }

    fn add_prepositions(&mut self, lexicon: &Lexicon) {
        for (word, preposition) in &lexicon.prepositions {
            let entry = Reading::new(word, PartOfSpeech::Preposition, &preposition.gloss);
            for case in &preposition.cases {
                self.add(word, &entry, Form::Declined(*case, None));
            }
        }
    }

    fn add_contractions(&mut self, lexicon: &Lexicon) {
        for Contraction { preposition: word, article, merged } in CONTRACTIONS {
            let preposition = &lexicon.prepositions[word];
            let entry = Reading::new(&format!("{word} + {article}"), PartOfSpeech::Preposition, &preposition.gloss);
            for (case, gender, form) in Determiner::Definite.cells() {
                if form == article && preposition.cases.contains(&case) {
                    self.add(merged, &entry, Form::Declined(case, Some(gender)));
                }
            }
        }
    }

    fn add_noun(&mut self, noun: &Noun) {
        let entry = Reading {
            id: Some(noun.id.clone()),
            ..Reading::new(&noun.with_article(), PartOfSpeech::Noun, &noun.gloss)
        };
        for number in Number::all() {
            let gender = noun.genders_in(number)[0];
            for case in Case::all() {
                for word in noun.forms(case, number) {
                    self.add(&word, &entry, Form::Declined(case, Some(gender)));
                }
            }
        }
        // Of the old datives in -e, only that of *zu Hause* is common and never a plural too.
        if noun.id == "Haus" {
            self.add("Hause", &entry, Form::Declined(Case::Dative, Some(Gender::Neuter)));
        }
    }

    /// Its ending depends on the article too, so it is left unnamed.
    fn add_adjectival_noun(&mut self, noun: &AdjectivalNoun) {
        let headword = format!("{} {}", determiner::definite(Case::Nominative, noun.genders[0]), noun.lemma);
        let entry = Reading::new(&headword, PartOfSpeech::Noun, &noun.gloss);
        for (case, gender) in determiner::cells().filter(|(_, gender)| noun.columns().contains(gender)) {
            for article in [Some(Determiner::Definite), None] {
                self.add(&noun.form(article, case, gender), &entry, Form::Plain);
            }
        }
    }

    fn add_verb(&mut self, verb: &Verb) {
        let entry =
            Reading { id: Some(verb.id.clone()), ..Reading::new(&verb.name(), PartOfSpeech::Verb, &verb.gloss) };
        self.add(&verb.infinitive, &entry, Form::Infinitive);
        self.add(&verb.infinitive_with_zu(), &entry, Form::Infinitive);
        for participle in &verb.participles {
            self.add(participle, &entry, Form::Participle);
        }
        let needing_prefix = Reading { partners: vec![verb.prefix().to_lowercase()], ..entry.clone() };
        let mut separated_forms = Vec::new();
        for FiniteForm { parts, form } in finite_forms(verb) {
            let has_prefix = !parts.rest.is_empty();
            // A command never comes last in its clause, so its prefix is never joined to it.
            let is_always_separated = has_prefix && form == Form::Imperative;
            if parts.joins && !is_always_separated {
                self.add(&format!("{}{}", parts.rest, parts.finite), &entry, form);
            }
            if has_prefix {
                self.add(&parts.finite, &needing_prefix, form);
                separated_forms.push(parts.finite);
            }
        }
        if !separated_forms.is_empty() {
            self.add(verb.prefix(), &Reading { partners: separated_forms, ..entry }, Form::SeparablePrefix);
        }
    }

    fn add_adjective(&mut self, adjective: &Adjective) {
        let entry = Reading {
            id: Some(adjective.lemma.clone()),
            ..Reading::new(&adjective.lemma, PartOfSpeech::Adjective, &adjective.gloss)
        };
        self.add(&adjective.lemma, &entry, Form::Plain);
        for comparative in &adjective.comparatives {
            self.add(comparative, &entry, Form::Comparative);
        }
        self.add_with_endings(adjective.stem.as_slice(), &entry, Form::Plain);
        self.add_with_endings(&adjective.comparatives, &entry, Form::Comparative);
        self.add_with_endings(&adjective.superlative_stems, &entry, Form::Superlative);
    }

    fn add_with_endings(&mut self, stems: &[String], entry: &Reading, form: Form) {
        for stem in stems {
            for ending in adjective::ENDINGS {
                self.add(&format!("{stem}{ending}"), entry, form);
            }
        }
    }
}

/// A conjugated verb, and the cell of the paradigm that it fills.
struct FiniteForm {
    parts: VerbForm,
    form: Form,
}

fn finite_forms(verb: &Verb) -> Vec<FiniteForm> {
    let mut forms = Vec::new();
    for tense in [Tense::Present, Tense::SimplePast] {
        for person in Person::all() {
            for parts in verb.forms(tense, person, &[]) {
                forms.push(FiniteForm { parts, form: Form::Finite(tense, person) });
            }
        }
    }
    for person in Person::all() {
        // Except for *sein*, Konjunktiv I is common only in the third person singular.
        if person == Person::ThirdSingular || verb.base == "sein" {
            add_subjunctive(&mut forms, verb.simple_form(verb.first_subjunctive(person)), person);
        }
    }
    for person in Person::all() {
        add_subjunctive(&mut forms, verb.simple_form(verb.second_subjunctive(person)), person);
    }
    if let Some(commonest) = verb.imperatives().into_iter().next() {
        forms.push(FiniteForm { parts: verb.simple_form(commonest), form: Form::Imperative });
    }
    forms
}

/// A subjunctive is listed only where it differs from the indicative.
fn add_subjunctive(forms: &mut Vec<FiniteForm>, parts: VerbForm, person: Person) {
    let is_indicative = |form: Form| matches!(form, Form::Finite(_, listed_person) if listed_person == person);
    let looks_like_indicative =
        forms.iter().any(|listed| listed.parts.finite == parts.finite && is_indicative(listed.form));
    if !looks_like_indicative {
        forms.push(FiniteForm { parts, form: Form::Subjunctive(person) });
    }
}
