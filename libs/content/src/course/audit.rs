//! The proof that the course asks nothing before it has taught it, and that each unit is whole.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use fallweise_german::rule::RuleFamily;
use fallweise_practice::card::{Card, RuleCard};
use fallweise_practice::question::Problem;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::step::{Moment, Part, Step, StepKind};
use super::tokens::lower_case_words;
use super::unit::Unit;
use crate::catalogue::Catalogue;
use crate::drills::Recipe;
use crate::exercise::Exercise;

const NEEDED_STEPS: [StepKind; 5] =
    [StepKind::Words, StepKind::Dialogue, StepKind::Rule, StepKind::Practice, StepKind::Use];
const MIN_PRACTICE_FRAMES: usize = 14;

impl Catalogue {
    /// One line for each fault, which begins with the id of its unit, step or question.
    pub fn course_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        let mut shown_words = HashSet::new();
        for unit in &self.units {
            faults.extend(self.faults_of_unit(unit, &mut shown_words).map(|fault| format!("{}: {fault}", unit.id)));
            for exercise in self.steps_of(unit) {
                let Some(step) = exercise.step() else { continue };
                faults.extend(faults_of_step(step).into_iter().map(|fault| format!("{}: {fault}", exercise.id)));
                for part in &step.parts {
                    faults.extend(self.faults_of_part(exercise, step, part));
                }
            }
        }
        faults
    }

    fn faults_of_unit(&self, unit: &Unit, shown_words: &mut HashSet<String>) -> impl Iterator<Item = String> + use<> {
        let steps: Vec<&Step> = self.steps_of(unit).iter().filter_map(Exercise::step).collect();
        let missing = NEEDED_STEPS.into_iter().filter(|kind| steps.iter().all(|step| step.kind != *kind));
        let mut faults: Vec<String> = missing.map(|kind| format!("it has no step of the kind {kind:?}")).collect();
        let mut meanings = HashSet::new();
        for card in steps.iter().flat_map(|step| step.cards()) {
            let Card::Word(word) = card else { continue };
            if !meanings.insert(&word.meaning) {
                faults.push(format!("two words mean {:?}", word.meaning));
            }
            if !shown_words.insert(format!("{} {}", word.german, word.meaning)) {
                faults.push(format!("{:?} is taught twice", word.german));
            }
        }
        faults.into_iter()
    }

    fn faults_of_part(&self, exercise: &Exercise, step: &Step, part: &Part) -> Vec<String> {
        let mut faults = Vec::new();
        for card in &part.cards {
            if let Card::Rule(rule) = card {
                let unshown = self.syllabus.forms_listed_at(part.moment).iter().filter(|form| !shows(rule, form));
                faults.extend(unshown.map(|form| format!("{}: no card shows the form {form:?}", exercise.id)));
            }
            let Card::Scene(scene) = card else { continue };
            for line in &scene.lines {
                let untaught = self.syllabus.untaught_words(&line.german, Moment::after_unit(step.unit));
                if !untaught.is_empty() {
                    faults.push(format!("{}: not taught: {untaught:?} in {:?}", exercise.id, line.german));
                }
            }
        }
        // A check repeats the questions of its unit.
        if step.kind == StepKind::Check {
            return faults;
        }
        for recipe in part.recipes.iter().map(|index| &step.recipes[*index]) {
            let of_question = self.faults_of_question(exercise, step.kind, recipe, part.moment);
            faults.extend(of_question.into_iter().map(|fault| format!("{}: {fault}", exercise.question_id(recipe))));
        }
        faults
    }

    fn faults_of_question(&self, exercise: &Exercise, kind: StepKind, recipe: &Recipe, moment: Moment) -> Vec<String> {
        let question = exercise.serve(recipe, &mut StdRng::seed_from_u64(0));
        let mut faults = Vec::new();
        let mut texts = vec![question.explanation.solution.text()];
        texts.extend(question.heading.partner.map(|partner| partner.text));
        texts.extend(recipe.heard.clone());
        for text in &texts {
            let untaught = self.syllabus.untaught_words(text, moment);
            if !untaught.is_empty() {
                faults.push(format!("not taught: {untaught:?} in {text:?}"));
            }
        }
        match &recipe.rule {
            // A word's meaning is taught by its card, which the words above stand for.
            Some(rule) if !rule.is_in(RuleFamily::Meaning) && !self.syllabus.knows_rule(rule, moment) => {
                faults.push(format!("the rule {rule} is not taught"));
            }
            None if matches!(kind, StepKind::Rule | StepKind::Practice) => faults.push("it has no rule".to_owned()),
            _ => {}
        }
        if matches!(&question.problem, Problem::Choice(text, _) if text.options.len() < 2) {
            faults.push("none of its wrong options has been taught".to_owned());
        }
        faults
    }
}

fn faults_of_step(step: &Step) -> Vec<String> {
    let words = step.cards().filter(|card| matches!(card, Card::Word(_))).count();
    let frames_after = |is_wanted: fn(&Card) -> bool| {
        let parts = step.parts.iter().filter(move |part| part.cards.iter().any(is_wanted));
        parts.map(|part| step.frames(part).count())
    };
    let scene_frames = frames_after(|card| matches!(card, Card::Scene(_))).sum();
    let piece_frames: Vec<usize> = frames_after(|card| matches!(card, Card::Rule(_))).collect();
    let all_frames = step.parts.iter().map(|part| step.frames(part).count()).sum();
    let mut faults = Vec::new();
    let mut require = |what: &str, count: usize, allowed: RangeInclusive<usize>| {
        if !allowed.contains(&count) {
            faults.push(format!("it has {count} {what}, and needs {allowed:?}"));
        }
    };
    match step.kind {
        StepKind::Words => require("words", words, 5..=7),
        StepKind::Dialogue => {
            require("words", words, 0..=5);
            require("frames after a scene", scene_frames, 3..=5);
        }
        StepKind::Rule => {
            require("pieces", piece_frames.len(), 2..=5);
            piece_frames.iter().for_each(|count| require("frames in a piece", *count, 2..=3));
        }
        StepKind::Practice => require("frames", all_frames, MIN_PRACTICE_FRAMES..=usize::MAX),
        StepKind::Use => require("frames after a scene", scene_frames, 5..=8),
        StepKind::Check => {}
    }
    let ids: HashSet<_> = step.recipes.iter().map(|recipe| (&recipe.frame, &recipe.variant)).collect();
    if ids.len() < step.recipes.len() {
        faults.push("two frames have the same id".to_owned());
    }
    faults
}

/// Whether the card shows the form, whichever language its text is read in.
fn shows(card: &RuleCard, form: &str) -> bool {
    let rows = card.rows.iter().map(|row| row.join(" "));
    let german: Vec<String> = rows.chain(card.examples.iter().map(|example| example.german.clone())).collect();
    let wanted = lower_case_words(form);
    [&card.text.en, &card.text.de].into_iter().all(|text| {
        let shown = lower_case_words(&format!("{text} {}", german.join(" ")));
        wanted.is_empty() || shown.windows(wanted.len()).any(|words| words == wanted)
    })
}
