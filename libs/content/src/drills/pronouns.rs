//! Personal pronouns and possessives.

use anyhow::{Context, ensure};
use fallweise_german::determiner::Determiner;
use fallweise_german::governor::Governor;
use fallweise_german::noun::Noun;
use fallweise_german::pronoun::{self, PERSONAL, Personal};
use fallweise_german::reason::{ReasonKind, because};
use fallweise_german::rule::{RuleFamily, RuleId};
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Bilingual, Case, Number, diagnosis};
use serde::Deserialize;

use super::draft::Draft;
use super::filler::Filler;
use super::frame::Template;
use super::noun_slot::{NounFrame, NounSlot};
use super::recipe::Recipe;
use super::sentence::{GAP, Sentence};
use super::verb_slots;
use crate::tables::{self, DeclensionCell, PronounCell};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PronounFrame {
    case: Case,
    why: String,
    #[serde(default)]
    pronouns: Vec<String>,
    /// In place of `pronouns`: the pronoun stands for one of these.
    #[serde(default)]
    nouns: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PossessiveFrame {
    case: Case,
    why: String,
    nouns: Vec<String>,
    owners: Vec<String>,
}

fn named(entry: &str) -> anyhow::Result<&'static Personal> {
    let filler = Filler::parse(entry);
    pronoun::personal_named(filler.german, filler.plural).with_context(|| format!("unknown pronoun {entry}"))
}

fn cue(pronoun: &Personal) -> Bilingual {
    match pronoun.forms[0] {
        // By itself, it could be the dative of *sie*, or a possessive.
        "ihr" => phrase("plural_you"),
        word => verb_slots::which_sie(word, pronoun.person).unwrap_or_else(|| german(word)),
    }
}

/// A first word's capital would turn *sie* into *Sie*.
fn check_not_first(template: &Template, slot: &str) -> anyhow::Result<()> {
    template.require(slot)?;
    let before = template.de.split(slot).next().unwrap_or_default().trim_end_matches([' ', '–', '„']);
    let begins_sentence = before.is_empty() || before.ends_with(['.', '!', '?', ':']);
    ensure!(!begins_sentence, "{slot} may not begin a sentence");
    Ok(())
}

impl PronounFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        check_not_first(template, GAP)?;
        ensure!(self.case != Case::Genitive, "a personal pronoun is not asked for in the genitive");
        let governor = Governor::parse(&self.why, self.case)?;
        let mut recipes = Vec::new();
        for entry in &self.pronouns {
            recipes.push(recipe_for_pronoun(template, entry, governor.clone())?);
        }
        for entry in &self.nouns {
            recipes.push(recipe_for_noun(template, entry, governor.clone())?);
        }
        Ok(recipes)
    }
}

/// Asks for a pronoun by its nominative: *Ich sehe **dich*** for *du*.
fn recipe_for_pronoun(template: &Template, entry: &str, governor: Governor) -> anyhow::Result<Recipe> {
    let pronoun = named(entry)?;
    let rule = RuleFamily::Pronoun.rule(governor.case);
    Ok(template.recipe(entry, rule, move |template| personal(template, pronoun, &governor, None)))
}

/// Asks for the pronoun that stands for a noun: *Wo ist der Löffel? Ich sehe **ihn** nicht.*
fn recipe_for_noun(template: &Template, entry: &str, governor: Governor) -> anyhow::Result<Recipe> {
    template.require("{noun}")?;
    let filler = Filler::parse(entry);
    let noun = filler.noun()?;
    let pronoun = PERSONAL.iter().find(|pronoun| pronoun.gender.as_slice() == noun.genders && !filler.plural);
    let pronoun = pronoun.context("the noun needs a singular with one gender")?;

    let mut with_noun = template.clone();
    with_noun.de = template.de.replace("{noun}", &noun.with_article());
    with_noun.en = template.en.replace("{noun}", &format!("the {}", filler.english_of(noun, Number::Singular)));
    let rule = RuleFamily::Pronoun.rule(format!("{}/for-noun", governor.case));
    let recipe = with_noun.recipe(&noun.id, rule, move |template| personal(template, pronoun, &governor, Some(noun)));
    Ok(Recipe { word_fact: Some(RuleId::gender_of(noun)), ..recipe })
}

fn personal(template: &Template, pronoun: &Personal, governor: &Governor, noun: Option<&Noun>) -> Draft {
    let case = governor.case;
    let key = pronoun.forms[case as usize];
    let reason_for_form = match noun {
        Some(noun) => because(ReasonKind::PronounAgrees).word(&noun.lemma).genders(&noun.genders),
        None => because(ReasonKind::PronounForm).word(pronoun.forms[0]),
    };
    let english = if case == Case::Nominative { pronoun.english.subject } else { pronoun.english.object };
    let answers = diagnosis::pronoun::personal(pronoun, case, noun.is_some());
    Draft {
        cues: vec![noun.map_or_else(|| cue(pronoun), |noun| german(&noun.with_article()))],
        translation: template.en.replace("{pronoun}", english),
        hints: vec![governor.reason()],
        reasons: vec![governor.reason(), reason_for_form.case(case).form(key)],
        table: Some(tables::personal_pronouns(Some(PronounCell { pronoun, case }))),
        case: Some(case),
        gender: noun.map(Noun::gender),
        ..Draft::new(phrase("task_pronoun"), Sentence::new(&template.de, &[key]), answers)
    }
}

impl PossessiveFrame {
    pub fn recipes(&self, template: &Template) -> anyhow::Result<Vec<Recipe>> {
        // A possessive declines like *kein*.
        let slots = NounFrame::plain(self.case, &self.why, &self.nouns).slots(template, &[Determiner::Kein])?;
        let mut recipes = Vec::new();
        for entry in &self.owners {
            let owner = named(entry)?;
            if pronoun::has_polite_twin(owner.possessive) {
                check_not_first(template, "{noun}")?;
            }
            for slot in slots.clone() {
                let recipe = slot.recipe(template, move |slot, template| possessive(template, slot, owner));
                let variant = format!("{entry} {}", recipe.variant);
                recipes.push(Recipe { variant, rule: Some(RuleFamily::Possessive.rule(self.case)), ..recipe });
            }
        }
        Ok(recipes)
    }
}

fn possessive(template: &Template, slot: &NounSlot, owner: &Personal) -> Draft {
    let case = slot.phrase.case;
    let gender = slot.phrase.gender();
    let answers = diagnosis::pronoun::possessive(owner.possessive, slot.phrase);
    let key = answers.accepted[0].clone();
    let mut draft = slot.draft(template, phrase("task_possessive"), answers);
    draft.cues = [cue(owner)].into_iter().chain(slot.cues()).collect();
    draft.translation = template.en.replace("{noun}", &format!("{} {}", owner.english.possessive, slot.english));
    let noun = &slot.phrase.noun.forms(Case::Nominative, slot.phrase.number)[0];
    draft.reasons = vec![
        because(ReasonKind::PossessiveOf).word(owner.forms[0]).form(owner.possessive),
        slot.governor.reason(),
        because(ReasonKind::ArticleForm).word(noun).genders(&[gender]).case(case).form(&key),
    ];
    draft.table = Some(tables::possessive(owner.possessive, Some(DeclensionCell { case, gender })));
    draft
}
