//! The rule and the word that decide a phrase's case.

use fallweise_german::Case;

use crate::analysis::{ClauseKind, Verb};
use crate::cells::Cases;
use crate::clauses::Clause;
use crate::hash::is;
use crate::parse::Parse;
use crate::phrases::Phrase;
use crate::predicate::is_reflexive;
use crate::roles::Label;
use crate::tag::Tag;
use crate::tokens::Token;
use fallweise_german::governor::GovernorKind;

/// How a word of the sentence governs a phrase.
pub struct Government {
    pub rule: GovernorKind,
    /// The index of the token that decides the case.
    pub governor: Option<usize>,
    /// That word as a dictionary lists it.
    pub governing_word: String,
}

impl Government {
    fn without_governor(rule: GovernorKind) -> Self {
        Self { rule, governor: None, governing_word: String::new() }
    }
}

/// One reading of a sentence.
pub struct Explainer<'a> {
    pub text: &'a str,
    pub parse: &'a Parse<'a>,
    /// One for each clause.
    pub verbs: &'a [Option<Verb>],
    /// One for each phrase.
    pub labels: &'a [Label],
}

impl Explainer<'_> {
    /// Why the phrase with this index has this case. A phrase without a role has one only as a phrase of time.
    pub fn government(&self, index: usize, case: Case) -> Government {
        match self.labels[index] {
            Label::None => Government::without_governor(GovernorKind::BareTime),
            Label::Possessor => self.by_owned_noun(index),
            label if label.is_prepositional() => self.by_preposition(index, case),
            label => self.by_verb_or_adjective(&self.parse.phrases[index], label),
        }
    }

    fn by_token(&self, rule: GovernorKind, governor: usize) -> Government {
        let governing_word = self.parse.tokens[governor].typed(self.text).to_owned();
        Government { rule, governor: Some(governor), governing_word }
    }

    /// *Auto* in *Annas Auto* and in *das Auto meines Bruders*.
    fn by_owned_noun(&self, index: usize) -> Government {
        let phrases = &self.parse.phrases;
        let owned = if phrases[index].precedes_owned || index == 0 {
            phrases.get(index + 1)
        } else {
            // A conjunct belongs to the same noun as the genitive before it.
            let is_conjunct = |earlier: usize| {
                self.labels[earlier] == Label::Possessor && phrases[earlier + 1].start > phrases[earlier].head + 1
            };
            (0..index).rfind(|earlier| !is_conjunct(*earlier)).map(|earlier| &phrases[earlier])
        };
        match owned {
            Some(owned) => self.by_token(GovernorKind::Attribute, owned.head),
            None => Government::without_governor(GovernorKind::Attribute),
        }
    }

    fn by_preposition(&self, index: usize, case: Case) -> Government {
        // A conjunct shares the preposition of an earlier phrase.
        let Some(governor) = self.parse.phrases[..=index].iter().rev().find_map(|phrase| phrase.preposition) else {
            return Government::without_governor(GovernorKind::VaryingPreposition);
        };
        let preposition = &self.parse.tokens[governor];
        let lemma = preposition.function.lemma;
        let word = lemma.map_or_else(|| preposition.typed(self.text).to_lowercase(), String::from);
        // *vor einem Jahr*, *gegen acht Uhr*.
        let head = self.parse.head_of(index);
        let is_time = head.function.is_time && (case == Case::Dative || is!(head.word, "uhr"));

        let is_fixed = !is_time && lemma.is_some_and(|lemma| self.is_governed_by_verb(index, lemma, case));
        if is_fixed && let Some(verb) = &self.verbs[self.parse.phrases[index].clause] {
            let governing_word = format!("{} {word}", verb.lemma);
            return Government { rule: GovernorKind::FixedPreposition, governor: Some(governor), governing_word };
        }
        let governed = preposition.function.preposition;
        let rule = if governed == Cases::TWO_WAY && is_time {
            GovernorKind::Time
        } else if governed == Cases::TWO_WAY && word != "ab" {
            if case == Case::Dative { GovernorKind::Place } else { GovernorKind::Direction }
        } else if governed == Cases::of(case) {
            GovernorKind::Preposition
        } else {
            GovernorKind::VaryingPreposition
        };
        Government { rule, governor: Some(governor), governing_word: word }
    }

    /// *auf den Bus* in *Wir warten auf den Bus.*
    fn is_governed_by_verb(&self, index: usize, preposition: &str, case: Case) -> bool {
        let phrase = &self.parse.phrases[index];
        let clause = &self.parse.clauses[phrase.clause];
        let Some(valency) = &clause.predicate.valency else { return false };
        // Only one part stands before a main clause's verb, so a second one there belongs to the first: *wer von euch*.
        let is_before_verb =
            clause.kind == ClauseKind::Main && clause.predicate.finite.is_some_and(|finite| phrase.head < finite);
        let is_attribute = is_before_verb && phrase.preposition.is_some() && clause.phrases[0] != index;
        valency.cases_after(preposition).has(case) && !phrase.embedded && !is_attribute
    }

    fn by_verb_or_adjective(&self, phrase: &Phrase, label: Label) -> Government {
        if let Some(adjective) = self.governing_adjective(phrase, label) {
            return self.by_token(GovernorKind::Adjective, adjective);
        }
        let verb = self.verbs[phrase.clause].as_ref();
        Government {
            rule: self.rule_of_verb(phrase, label),
            governor: self.parse.clauses[phrase.clause].predicate.main,
            governing_word: verb.map(|verb| verb.lemma.clone()).unwrap_or_default(),
        }
    }

    /// *bekannte* in *die ihm bekannte Frau*, and *ähnlich* in *Sie ist ihrer Mutter ähnlich.*
    fn governing_adjective(&self, phrase: &Phrase, label: Label) -> Option<usize> {
        let tokens = self.parse.tokens;
        if phrase.embedded
            && let Some(attribute) = (phrase.head..tokens.len()).find(|index| tokens[*index].tag == Tag::Adjective)
        {
            return Some(attribute);
        }
        let clause = &self.parse.clauses[phrase.clause];
        if clause.predicate.is_copula() && matches!(label, Label::Indirect | Label::Genitive) {
            clause.token_indexes().rfind(|index| tokens[*index].tag == Tag::BareAdjective && *index > phrase.head)
        } else {
            None
        }
    }

    fn rule_of_verb(&self, phrase: &Phrase, label: Label) -> GovernorKind {
        let clause = &self.parse.clauses[phrase.clause];
        let subject = self.head_with_label(clause, Label::Subject);
        match label {
            Label::Subject => GovernorKind::Subject,
            Label::Predicative => GovernorKind::Predicative,
            Label::Direct if self.is_es_gibt(clause, subject) => GovernorKind::EsGibt,
            Label::Direct | Label::Indirect if is_reflexive(&self.parse.tokens[phrase.head], subject) => {
                GovernorKind::Reflexive
            }
            Label::Direct => GovernorKind::DirectObject,
            Label::Indirect => self.rule_of_dative(clause),
            _ => GovernorKind::Verb,
        }
    }

    /// *Hier gibt es einen Park*, but not *Es gibt mir Kraft.*
    fn is_es_gibt(&self, clause: &Clause, subject: Option<&Token>) -> bool {
        is!(clause.predicate.lemma, "geben")
            && subject.is_some_and(|subject| is!(subject.word, "es"))
            && self.head_with_label(clause, Label::Indirect).is_none()
    }

    /// A verb that takes a dative both with and without an accusative has a recipient only beside a direct object.
    fn rule_of_dative(&self, clause: &Clause) -> GovernorKind {
        let Some(valency) = &clause.predicate.valency else { return GovernorKind::FreeDative };
        let has_direct_object = self.head_with_label(clause, Label::Direct).is_some();
        if valency.ditransitive && (has_direct_object || !valency.dative_alone) {
            GovernorKind::Recipient
        } else if valency.dative_alone {
            GovernorKind::Verb
        } else {
            GovernorKind::FreeDative
        }
    }

    /// The head of the clause's first phrase with this label.
    fn head_with_label(&self, clause: &Clause, label: Label) -> Option<&Token> {
        let index = clause.phrases.iter().find(|index| self.labels[**index] == label)?;
        Some(self.parse.head_of(*index))
    }
}
