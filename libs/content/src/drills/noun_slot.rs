//! A frame's `{noun}`, on which the questions about cases, negation, prepositions and adjectives build.

use anyhow::ensure;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::Answers;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::governor::Governor;
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::wording::phrase;
use fallweise_german::{Bilingual, Case, Number, preposition};
use serde::Deserialize;

use super::draft::Draft;
use super::english;
use super::filler::Filler;
use super::frame::Template;
use super::notes::meaning;
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use crate::tables::{self, DeclensionCell};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NounFrame {
    pub case: Case,
    pub why: String,
    pub nouns: Vec<String>,
    #[serde(default)]
    pub articles: Vec<Determiner>,
    /// Whether the noun is asked for too, and not only its article.
    #[serde(default)]
    pub inflect: bool,
}

/// A frame's `{noun}` with one noun and one kind of article.
#[derive(Clone)]
pub struct NounSlot {
    pub phrase: Phrase<'static>,
    pub governor: Governor,
    pub english: String,
    /// What follows the article.
    pub shown: String,
    /// Whether the noun is part of the gap.
    pub inflect: bool,
}

impl NounFrame {
    /// For the kinds that have fields of their own, and decide on the article themselves.
    pub fn plain(case: Case, why: &str, nouns: &[String]) -> Self {
        Self { case, why: why.to_owned(), nouns: nouns.to_vec(), articles: Vec::new(), inflect: false }
    }

    /// One slot for each noun with each of the determiners that it can take.
    pub fn slots(&self, template: &Template, determiners: &[Determiner]) -> anyhow::Result<Vec<NounSlot>> {
        template.require("{noun}")?;
        let governor = Governor::parse(&self.why, self.case)?;
        let mut slots = Vec::new();
        for filler in self.nouns.iter().map(|entry| Filler::parse(entry)) {
            let noun = filler.noun()?;
            let number = if filler.plural || !noun.has_singular() { Number::Plural } else { Number::Singular };
            ensure!(!noun.forms(self.case, number).is_empty(), "{} has no {number}", noun.id);
            for &determiner in determiners {
                let phrase = Phrase { determiner, noun, case: self.case, number };
                let slot = NounSlot {
                    phrase,
                    governor: governor.clone(),
                    english: filler.english_of(noun, number),
                    shown: phrase.noun_forms().swap_remove(0),
                    inflect: self.inflect,
                };
                let counts_singly = matches!(determiner, Determiner::Indefinite | Determiner::Jeder);
                if !counts_singly || slot.is_countable_singular() {
                    slots.push(slot);
                }
            }
        }
        Ok(slots)
    }
}

impl NounSlot {
    pub fn recipe(
        self,
        template: &Template,
        draft: impl Fn(&Self, &Template) -> Draft + Send + Sync + 'static,
    ) -> Recipe {
        let Phrase { determiner, noun, case, number } = self.phrase;
        let variant = format!("{} {determiner} {number}", noun.id);
        let rule = if determiner.declines_like_dieser() {
            RuleFamily::Article.rule(format!("dieser/{case}"))
        } else {
            self.governor.rule_id()
        };
        let word_fact = self.word_fact();
        Recipe { word_fact, ..template.recipe(&variant, rule, move |template| draft(&self, template)) }
    }

    /// What the learner must know of the noun, besides its case.
    fn word_fact(&self) -> Option<RuleId> {
        let Phrase { noun, case, number, .. } = self.phrase;
        match number {
            Number::Singular if self.inflect && noun.weak => Some(RuleFamily::WeakNoun.rule(&noun.id)),
            Number::Singular => Some(RuleId::gender_of(noun)),
            Number::Plural if self.inflect && case == Case::Dative => Some(RuleFamily::Dative.rule("plural-ending")),
            Number::Plural => None,
        }
    }

    /// Such a noun can take *ein*, and cannot stand without an article.
    pub fn is_countable_singular(&self) -> bool {
        self.phrase.number == Number::Singular && !self.phrase.noun.mass
    }

    /// *zum*, where the preposition and the article merge.
    pub fn contraction(&self) -> Option<&'static str> {
        preposition::contraction(self.governor.preposition()?, &self.phrase.articles()[0])
    }

    /// A gap with `answers` in place of the article, and the explanation of that article.
    pub fn draft(&self, template: &Template, task: Bilingual, answers: Answers) -> Draft {
        let Phrase { determiner, noun, case, number } = self.phrase;
        let shown = if self.inflect { GAP.to_owned() } else { format!("{GAP} {}", self.shown) };
        let sentence = Sentence::new(&template.de.replace("{noun}", &shown), &[&answers.accepted[0]]);
        let genders = noun.taught_genders(number);
        let mut articles: Vec<_> = genders.iter().filter_map(|gender| determiner.form(case, *gender)).collect();
        articles.dedup();
        let article_form = because(ReasonKind::ArticleForm)
            .word(&noun.forms(Case::Nominative, number)[0])
            .genders(genders)
            .case(case)
            .form(&articles.join("/"));
        let is_marked = |cell: DeclensionCell| cell.case == case && genders.contains(&cell.gender);
        Draft {
            translation: self.translate(&template.en),
            hints: vec![self.governor.reason()],
            reasons: vec![self.governor.reason(), article_form],
            table: Some(tables::articles(determiner, is_marked)),
            case: Some(case),
            gender: Some(self.phrase.gender()),
            ..Draft::new(task, sentence, answers)
        }
    }

    /// The number, and the meaning where the noun has another with another gender.
    pub fn cues(&self) -> Vec<Bilingual> {
        let noun = self.phrase.noun;
        let mut cues = Vec::new();
        if noun.sense.is_some() {
            cues.push(meaning(noun));
        }
        cues.push(phrase(self.phrase.number));
        cues
    }

    /// Fills `{noun}` and `{a noun}` in the frame's English.
    pub fn translate(&self, english: &str) -> String {
        let indefinite = if self.is_countable_singular() {
            english::with_indefinite_article(&self.english)
        } else {
            self.english.clone()
        };
        let with_article = english::with_determiner(Some(self.phrase.determiner), self.phrase.number, &self.english);
        english.replace("{noun}", &with_article).replace("{a noun}", &indefinite)
    }
}
