//! The case that a verb demands of a phrase without a preposition.

use fallweise_german::Case;

use crate::cells::Cases;
use crate::clauses::Clause;
use crate::entry::Entry;
use crate::hash::is;
use crate::parse::Parse;
use crate::predicate::{Voice, is_reflexive};
use crate::roles::Label;
use crate::tag::Tag;
use crate::tokens::Token;
use crate::valency::Valency;

/// The case that the verb gives this phrase, in a clause so simple that it can be nothing else.
/// `cases` are those that all of the phrase's words fit.
pub fn object_case(parse: &Parse, index: usize, cases: Cases, labels: &[Label]) -> Option<Case> {
    let clause = &parse.clauses[parse.phrases[index].clause];
    let valency = clause.predicate.valency.as_ref()?;
    let object = Candidate { parse, clause, valency, labels, index, cases };
    if !object.is_in_simple_clause() || object.may_be_attribute_or_adverbial() {
        return None;
    }
    let mut others = object.other_arguments();
    let subject = object.find_subject(&others)?;
    others.retain(|other| *other != subject);

    match others[..] {
        // *Das ist einen Hund.*
        [] if clause.predicate.is_copula() => object.is_accusative_after_sein().then_some(Case::Nominative),
        // *Ich helfe den Mann.*
        [] if object.verb_takes_only_dative() => Some(Case::Dative),
        // *Ich sehe dem Hund.*
        [] if object.verb_takes_only_accusative() => (!object.may_be_free_dative(subject)).then_some(Case::Accusative),
        // *Ich schreibe der Brief.*
        [] if object.is_second_nominative() => Some(Case::Accusative),
        // *Ich kaufe der Buch.*
        [] if object.is_malformed_direct_object() => Some(Case::Accusative),
        // *Ich gebe den Mann das Buch.*
        [other] if object.is_recipient_without_dative(other) => Some(Case::Dative),
        _ => None,
    }
}

/// A phrase that may be an object of its clause's verb. Indexes are of the sentence's phrases.
struct Candidate<'a> {
    parse: &'a Parse<'a>,
    clause: &'a Clause,
    valency: &'a Valency,
    labels: &'a [Label],
    index: usize,
    cases: Cases,
}

impl Candidate<'_> {
    fn head(&self) -> &Token {
        self.parse.head_of(self.index)
    }

    fn clause_tags(&self) -> impl Iterator<Item = Tag> {
        self.clause.token_indexes().map(move |index| self.parse.tokens[index].tag)
    }

    fn clause_has_adjective(&self) -> bool {
        self.clause_tags().any(|tag| tag == Tag::BareAdjective)
    }

    /// One active verb in an unbroken clause, with no other word that could give a case.
    fn is_in_simple_clause(&self) -> bool {
        let predicate = &self.clause.predicate;
        // *gehört* is the participle of *hören* and of *gehören*.
        let has_participle_of_two_verbs =
            self.clause.token_indexes().map(|index| &self.parse.tokens[index]).any(|token| {
                token.tag == Tag::Participle && is!(token.word, "gehoert" | "gefallen" | "geraten" | "gestanden")
            });
        predicate.voice == Voice::Active
            && !has_participle_of_two_verbs
            && !predicate.has_second_verb
            && self.clause.segments.len() == 1
            && !self.clause_tags().any(|tag| matches!(tag, Tag::Comparison | Tag::Postposition | Tag::Other))
    }

    /// *das Auto der Frau*, *des Weiteren*, *jeden Tag*.
    fn may_be_attribute_or_adverbial(&self) -> bool {
        let phrase = &self.parse.phrases[self.index];
        let follows_noun = self.index > 0
            && self.parse.phrases[self.index - 1].head + 1 == phrase.start
            && self.parse.tokens[phrase.start - 1].tag.is_noun();
        let may_be_attribute = phrase.embedded || (follows_noun && self.cases.has(Case::Genitive));
        let may_be_adverbial = self.head().function.is_time || is!(self.head().word, "weiteren" | "oefteren");
        may_be_attribute || may_be_adverbial
    }

    /// The clause's other phrases that have a role and depend on no preposition or noun.
    fn other_arguments(&self) -> Vec<usize> {
        let is_other_argument = |other: &usize| {
            *other != self.index
                && self.parse.phrases[*other].preposition.is_none()
                && !matches!(self.labels[*other], Label::None | Label::Possessor)
        };
        self.clause.phrases.iter().copied().filter(is_other_argument).collect()
    }

    /// The phrase that must be the subject, or else a plain nominative before the candidate.
    fn find_subject(&self, others: &[usize]) -> Option<usize> {
        let agreeing = || others.iter().copied().filter(|other| self.agrees_with_verb(*other));
        let certain = agreeing().find(|other| self.must_be_subject(*other));
        certain.or_else(|| agreeing().find(|other| *other < self.index && self.is_only_nominative(*other)))
    }

    fn agrees_with_verb(&self, other: usize) -> bool {
        self.parse.phrases[other].persons(self.parse.tokens).intersects(self.clause.predicate.persons)
    }

    fn is_only_nominative(&self, other: usize) -> bool {
        self.parse.phrases[other].cells.cases() == Cases::NOMINATIVE
    }

    /// A pronoun such as *ich*, or the model's subject where the candidate cannot be one.
    fn must_be_subject(&self, other: usize) -> bool {
        let is_subject_pronoun = self.is_only_nominative(other) && self.parse.head_of(other).tag.is_pronoun();
        let is_unrivalled = self.labels[other] == Label::Subject && !self.cases.has(Case::Nominative);
        is_subject_pronoun || is_unrivalled
    }

    /// *Das ist einen Hund.* An adjective may take an accusative: *Das ist einen Versuch wert.*
    fn is_accusative_after_sein(&self) -> bool {
        is!(self.clause.predicate.lemma, "sein") && self.cases == Cases::ACCUSATIVE && !self.clause_has_adjective()
    }

    /// *helfen* in *Ich helfe den Mann.*
    fn verb_takes_only_dative(&self) -> bool {
        let takes_accusative = (self.valency.objects | self.valency.reflexive).has(Case::Accusative);
        self.valency.dative_alone && !takes_accusative
    }

    /// *sehen* in *Ich sehe dem Hund.* A plain genitive is left alone, and so is a verb whose perfect takes *sein*.
    fn verb_takes_only_accusative(&self) -> bool {
        self.valency.objects == Cases::ACCUSATIVE && !self.valency.takes_sein && self.cases != Cases::GENITIVE
    }

    /// A dative that the verb does not ask for can be right: *Ich denke mir, dass er kommt.*
    fn may_be_free_dative(&self, subject: usize) -> bool {
        let is_reflexive_pronoun = is_reflexive(self.head(), Some(self.parse.head_of(subject)));
        let clause_follows = self.parse.phrases[self.index].clause + 1 < self.parse.clauses.len();
        let has_third_phrase = self.clause.phrases.len() > 2;
        let has_explanation = is_reflexive_pronoun || clause_follows || has_third_phrase || self.clause_has_adjective();
        self.cases.has(Case::Dative) && has_explanation
    }

    /// *der Brief* in *Ich schreibe der Brief*, where the subject is already there.
    fn is_second_nominative(&self) -> bool {
        let objects = self.valency.objects;
        self.cases == Cases::NOMINATIVE && objects.has(Case::Accusative) && !objects.has(Case::Nominative)
    }

    /// *der Buch* in *Ich kaufe der Buch*. It fits no case, so its article says nothing of the case that was meant.
    fn is_malformed_direct_object(&self) -> bool {
        let may_be_recipient = self.valency.dative_alone || self.head().entry.has(Entry::PERSON);
        self.cases.is_empty() && self.valency.objects.has(Case::Accusative) && !may_be_recipient
    }

    /// *den Mann* in *Ich gebe den Mann das Buch*: a person before the direct object `other`.
    fn is_recipient_without_dative(&self, other: usize) -> bool {
        let precedes_direct_object =
            other > self.index && self.labels[other] == Label::Direct && !self.parse.head_of(other).function.is_time;
        let is_person = self.head().entry.has(Entry::PERSON) || is!(self.head().word, "mich" | "dich" | "ihn");
        let takes_two_accusatives =
            is!(self.clause.predicate.lemma, "lehren" | "kosten" | "nennen" | "fragen" | "lassen");
        let takes_recipient = self.valency.ditransitive && !takes_two_accusatives;
        takes_recipient && precedes_direct_object && is_person && !self.cases.has(Case::Dative)
    }
}
