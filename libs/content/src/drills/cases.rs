//! The four cases: an article, or a whole phrase, in a sentence. Negation and prepositions build on [`NounSlot`].

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::{Answers, Appeal};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::reason::{Reason, ReasonKind};
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::{Case, Number, preposition};
use serde::Deserialize;

use super::draft::Draft;
use super::draft::{GAP, Sentence, other_variants};
use super::english;
use super::frame::{Filler, Template};
use super::recipe::Recipe;
use crate::tables;
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::reason::because;
use fallweise_german::wording::{german, phrase};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NounFrame {
    pub case: Case,
    pub why: String,
    pub nouns: Vec<String>,
    #[serde(default)]
    pub articles: Vec<Determiner>,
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
    inflect: bool,
}

impl NounFrame {
    pub fn case_recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        let slots = self.slots(template, &self.articles)?.into_iter().filter(|slot| slot.contraction().is_none());
        Ok(slots.map(|slot| slot.recipe(template, NounSlot::case_draft)).collect())
    }

    /// For the kinds that have fields of their own, and decide on the article themselves.
    pub fn plain(case: Case, why: &str, nouns: &[String]) -> Self {
        Self { case, why: why.to_owned(), nouns: nouns.to_vec(), articles: Vec::new(), inflect: false }
    }

    pub fn slots(&self, template: &Template, determiners: &[Determiner]) -> anyhow::Result<Vec<NounSlot>> {
        template.require("{noun}")?;
        let governor = Governor::parse(&self.why, self.case)?;
        let mut slots = Vec::new();
        for filler in self.nouns.iter().map(|entry| Filler::parse(entry)) {
            let noun =
                Lexicon::get().nouns.get(filler.german).with_context(|| format!("unknown noun {}", filler.german))?;
            let number = if filler.plural || !noun.has_singular() { Number::Plural } else { Number::Singular };
            ensure!(!noun.forms(self.case, number).is_empty(), "{} has no {number}", noun.id);
            let english = filler.english.map_or_else(|| noun.english(number), String::from);
            for &determiner in determiners {
                if determiner != Determiner::Indefinite || (number == Number::Singular && !noun.mass) {
                    let phrase = Phrase { determiner, noun, case: self.case, number };
                    slots.push(NounSlot {
                        phrase,
                        governor: governor.clone(),
                        english: english.clone(),
                        shown: phrase.noun_forms().swap_remove(0),
                        inflect: self.inflect,
                    });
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
        let word_fact = match number {
            Number::Singular if self.inflect && noun.weak => Some(RuleFamily::WeakNoun.rule(&noun.id)),
            Number::Singular => Some(RuleId::gender_of(noun)),
            Number::Plural => (self.inflect && case == Case::Dative).then(|| RuleFamily::Dative.rule("plural-ending")),
        };
        let (variant, rule) = (format!("{} {determiner} {number}", noun.id), self.governor.rule_id());
        Recipe { word_fact, ..template.recipe(&variant, rule, move |template| draft(&self, template)) }
    }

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
        let is_marked = |row, column| row == case && genders.contains(&column);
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

    pub fn case_draft(&self, template: &Template) -> Draft {
        let Phrase { determiner, noun, case, number } = self.phrase;
        let (task, mut answers) = match self.inflect {
            true => (phrase(format!("task_{determiner}_phrase")), self.phrase.phrase_answers()),
            false => (phrase(format!("task_{determiner}")), self.phrase.article_answers()),
        };
        let names_case = self.withhold_other_case(&mut answers);
        self.favour_two_way_contrast(&mut answers);
        let mut draft = self.draft(template, task, answers);
        draft.cues.extend(self.inflect.then(|| german(&noun.lemma)));
        draft.cues.extend(self.cues());
        draft.cues.extend(names_case.then(|| phrase(case)));
        if let Some(ending) = self.noun_ending().filter(|_| self.inflect) {
            draft.reasons.extend([ending].into_iter().chain(other_variants(&noun.taught_forms(case, number))));
            if determiner == Determiner::Definite {
                draft.table = Some(tables::noun(noun, Some((case, number))));
            }
        }
        draft
    }

    /// The number, and the meaning where the noun has another with another gender.
    pub fn cues(&self) -> Vec<Bilingual> {
        let noun = self.phrase.noun;
        let meaning = noun.sense.as_ref().map(|_| super::draft::meaning(noun));
        meaning.into_iter().chain([phrase(self.phrase.number)]).collect()
    }

    /// *wegen dem Regen* is German too. It is never offered, and the question then says which case it wants.
    fn withhold_other_case(&self, answers: &mut Answers) -> bool {
        let Some(other) = self.governor.other_case().map(|case| Phrase { case, ..self.phrase }) else { return false };
        let shown = &self.phrase.noun_forms()[0];
        let mut found = false;
        for mistake in &mut answers.mistakes {
            let (article, noun) = mistake.form.split_once(' ').unwrap_or((&mistake.form, shown));
            if other.is_spelled(article, noun) {
                (mistake.appeal, found) = (Appeal::None, true);
            }
        }
        found
    }

    /// Where or where to is the point of the question, so the other case is always among the options.
    fn favour_two_way_contrast(&self, answers: &mut Answers) {
        let case = match self.governor.kind {
            GovernorKind::Place if !self.inflect => Case::Accusative,
            GovernorKind::Direction if !self.inflect => Case::Dative,
            _ => return,
        };
        let contrast = Phrase { case, ..self.phrase }.articles();
        for mistake in answers.mistakes.iter_mut().filter(|mistake| !contrast.contains(&mistake.form)) {
            mistake.appeal = mistake.appeal.min(Appeal::Possible);
        }
    }

    fn noun_ending(&self) -> Option<Reason> {
        let Phrase { noun, number, .. } = self.phrase;
        let form = &self.phrase.noun_forms()[0];
        let kind = match number {
            Number::Plural => ReasonKind::DativePluralEnding,
            Number::Singular if noun.weak => ReasonKind::WeakNoun,
            Number::Singular => ReasonKind::GenitiveEnding,
        };
        (*form != noun.forms(Case::Nominative, number)[0]).then(|| because(kind).word(&noun.lemma).form(form))
    }

    pub fn translate(&self, english: &str) -> String {
        let countable = self.phrase.number == Number::Singular && !self.phrase.noun.mass;
        let indefinite = if countable { english::with_indefinite_article(&self.english) } else { self.english.clone() };
        let phrase = match self.phrase.determiner {
            Determiner::Definite => format!("the {}", self.english),
            Determiner::Indefinite => indefinite.clone(),
            Determiner::Kein => self.english.clone(),
        };
        english.replace("{noun}", &phrase).replace("{a noun}", &indefinite)
    }
}
