//! From a unit's file to its steps.

use std::sync::Arc;

use anyhow::Context;
use fallweise_german::Bilingual;
use fallweise_german::diagnosis::Plausibility;
use fallweise_german::readings::look_up;
use fallweise_german::reason::ReasonKind;
use fallweise_german::wording::phrase;
use fallweise_practice::card::{Card, SceneCard, WordCard};

use super::file::{StepEntry, UnitFile};
use super::step::{Moment, Selection, Step, StepKind};
use super::syllabus::Syllabus;
use super::word_parts::WordSet;
use crate::drills::draft::{AnswerFormat, Draft};
use crate::drills::vocabulary::remark;
use crate::drills::{self, Fields, Points, Recipe, Source, Uses};
use crate::exercise::{Body, Exercise, ExerciseType, ROUND_LENGTH};

const CHECK_ID: &str = "check";
const SOUNDS_IN_CHECK: usize = 1;
const WORDS_IN_CHECK: usize = 3;

/// What all units are made with.
pub struct Builder<'a> {
    pub syllabus: &'a Arc<Syllabus>,
    pub r#type: &'a ExerciseType,
    pub uses: &'a Uses,
    pub points: &'a Points,
}

/// What a unit's check draws on.
#[derive(Default)]
struct Learnt {
    cards: Vec<WordCard>,
    sounds: Vec<Recipe>,
    words: Vec<Recipe>,
    practice: Vec<Recipe>,
}

impl Builder<'_> {
    /// The steps of the unit with this index, and its check.
    pub fn steps(&self, unit: usize, file: &UnitFile) -> anyhow::Result<Vec<Exercise>> {
        let mut learnt = Learnt::default();
        let mut exercises = Vec::new();
        for (index, entry) in file.steps.iter().enumerate() {
            let step = self.step(file, unit, index, &mut learnt).with_context(|| format!("step {}", entry.id))?;
            exercises.push(self.exercise(file, &entry.id, entry.title.clone(), step));
        }
        exercises.push(self.exercise(file, CHECK_ID, phrase("unit_check"), check(unit, learnt)));
        Ok(exercises)
    }

    fn exercise(&self, file: &UnitFile, step_id: &str, title: Bilingual, step: Step) -> Exercise {
        let id = format!("{}-{step_id}", file.id);
        Exercise::new(id, self.r#type.clone(), file.level, title, file.goal.clone(), Body::Step(step))
    }

    fn step(&self, file: &UnitFile, unit: usize, index: usize, learnt: &mut Learnt) -> anyhow::Result<Step> {
        let entry = &file.steps[index];
        let moment = Moment::of_step(unit, index);
        let mut step = Step::new(entry.kind, unit);

        let words = WordSet::new(&entry.words, &learnt.cards, self.syllabus, moment);
        words.introduce(&mut step);
        if entry.kind == StepKind::Words {
            words.deepen(&mut step);
        }
        learnt.sounds.extend(words.by_sound());
        learnt.words.extend(words.by_recall());
        learnt.cards.extend_from_slice(words.cards());

        for (number, piece) in entry.pieces.iter().enumerate() {
            let after_card = Moment::of_piece(unit, index, number);
            let recipes = self.recipes(file, entry, &piece.frames, after_card)?;
            step.add_part(vec![Card::Rule(piece.card())], recipes, Selection::AllInOrder, after_card);
        }

        let recipes = self.recipes(file, entry, &entry.frames, moment)?;
        if entry.kind == StepKind::Practice {
            learnt.practice.extend_from_slice(&recipes);
            step.add_part(Vec::new(), recipes, Selection::Some(ROUND_LENGTH), moment);
        } else if !recipes.is_empty() {
            let scene = entry.scene.clone().map(|scene| Card::Scene(SceneCard { scene, lines: entry.lines.clone() }));
            step.add_part(Vec::from_iter(scene), recipes, Selection::AllInOrder, moment);
        }
        Ok(step)
    }

    fn recipes(
        &self,
        file: &UnitFile,
        entry: &StepEntry,
        frames: &[toml::Table],
        moment: Moment,
    ) -> anyhow::Result<Vec<Recipe>> {
        let mut frames = frames.to_vec();
        for frame in &mut frames {
            frame.insert("topic".to_owned(), file.topic.to_string().into());
        }
        let fields = &Fields::default();
        let source = Source { level: file.level, tense: None, frames, uses: self.uses, points: self.points, fields };
        let recipes = drills::recipes(&self.r#type.id, &source)?;
        Ok(recipes.into_iter().map(|recipe| self.for_beginners(recipe, entry.kind, moment)).collect())
    }

    /// The same question without what has not been taught, and with the words of the piece that taught its rule.
    fn for_beginners(&self, recipe: Recipe, kind: StepKind, moment: Moment) -> Recipe {
        let summary = recipe.rule.as_ref().and_then(|rule| self.syllabus.summary(rule, moment)).cloned();
        // Outside its rule's step, a question by ear is missed for the hearing more often than for the rule.
        let is_about_hearing = recipe.heard.is_some() && (kind != StepKind::Rule || summary.is_none());
        let hint = match &summary {
            _ if is_about_hearing => phrase("hint_heard"),
            Some(summary) => summary.clone(),
            None if kind == StepKind::Dialogue => phrase("hint_dialogue"),
            None => phrase("reason-hint-sense"),
        };
        let syllabus = self.syllabus.clone();
        let inner = recipe.draft.clone();
        let draft = move || {
            let mut draft = without_untaught(inner(), &syllabus, moment);
            for cue in &mut draft.cues {
                cue.en = syllabus.card_meaning(&cue.en).unwrap_or(&cue.en).clone();
            }
            if draft.hints.is_empty() {
                draft.hints.push(remark(&hint));
            }
            let is_explained = draft.reasons.iter().any(|reason| reason.kind != ReasonKind::WhatWasHeard);
            if let Some(summary) = summary.as_ref().filter(|_| !is_explained) {
                draft.reasons.insert(0, remark(summary));
            }
            draft
        };
        Recipe { draft: Arc::new(draft), ..recipe }
    }
}

/// A made-up form such as *fahrst* stays an option, since it is the very mistake that a rule warns of.
fn without_untaught(mut draft: Draft, syllabus: &Syllabus, moment: Moment) -> Draft {
    let is_real = |word: &&str| !look_up(word, "").is_empty();
    let has_untaught_form = |text: &str| syllabus.untaught_words(text, moment).iter().any(is_real);
    for mistake in draft.answers.mistakes.iter_mut().filter(|mistake| has_untaught_form(&mistake.form)) {
        mistake.plausibility = Plausibility::NotOffered;
    }
    let has_options = draft.answers.mistakes.iter().any(|mistake| mistake.plausibility != Plausibility::NotOffered);
    if !has_options && matches!(draft.format, AnswerFormat::Gap) {
        draft.format = AnswerFormat::Typed;
    }
    draft.table = draft.table.filter(|table| {
        let mut cells = table.rows.iter().flat_map(|row| &row.cells);
        !cells.any(|cell| has_untaught_form(&cell.text))
    });
    draft
}

fn check(unit: usize, learnt: Learnt) -> Step {
    let moment = Moment::after_unit(unit);
    let practice_count = ROUND_LENGTH - SOUNDS_IN_CHECK - WORDS_IN_CHECK;
    let mut step = Step::new(StepKind::Check, unit);
    step.add_part(Vec::new(), learnt.words, Selection::Some(WORDS_IN_CHECK), moment);
    step.add_part(Vec::new(), learnt.sounds, Selection::Some(SOUNDS_IN_CHECK), moment);
    step.add_part(Vec::new(), learnt.practice, Selection::Some(practice_count), moment);
    step
}
