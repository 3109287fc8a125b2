//! A type's lesson: written sections, with tables and examples from the engine.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, ensure};
use fallweise_german::Bilingual;
use fallweise_german::reason::Reason;
use fallweise_practice::explanation::{Solution, Table};
use fallweise_practice::question::Question;
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::Deserialize;

use crate::drills::Recipe;
use crate::exercise::Exercise;
use crate::tables;

#[derive(Default)]
pub struct Lesson {
    pub sections: Vec<Section>,
}

#[derive(Clone)]
pub struct Section {
    pub title: Bilingual,
    /// Blank lines separate paragraphs.
    pub text: Bilingual,
    pub tables: Vec<Table>,
    pub examples: Vec<Example>,
    /// A question on the rule of an example, in another sentence.
    pub trial: Option<Question>,
}

/// A solved question.
#[derive(Clone)]
pub struct Example {
    pub solution: Solution,
    pub translation: String,
    pub reasons: Vec<Reason>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LessonFile {
    section: Vec<SectionEntry>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SectionEntry {
    /// The exercises whose lesson has this section; all of the type, if empty.
    #[serde(default)]
    exercises: Vec<String>,
    title: Bilingual,
    text: Bilingual,
    #[serde(default)]
    tables: Vec<String>,
    #[serde(default)]
    examples: Vec<String>,
}

impl LessonFile {
    /// The lesson of each exercise of this type, by the exercise's id.
    pub fn lessons(&self, type_id: &str, exercises: &[Exercise]) -> anyhow::Result<HashMap<String, Lesson>> {
        let of_type = exercises.iter().filter(|exercise| exercise.r#type.id == type_id);
        let mut lessons: HashMap<_, _> = of_type.map(|exercise| (exercise.id.clone(), Lesson::default())).collect();
        // No trial is answered by an example, or asked twice.
        let mut used_frames: HashSet<String> = self.section.iter().flat_map(|entry| entry.examples.clone()).collect();
        for entry in &self.section {
            let title = &entry.title.en;
            let mut section = entry.section(exercises).with_context(|| format!("section {title}"))?;
            section.trial = entry.examples.iter().find_map(|name| trial(name, exercises, &mut used_frames));
            ensure!(entry.exercises.iter().all(|id| lessons.contains_key(id)), "{title} lists a foreign exercise");
            for (id, lesson) in &mut lessons {
                if entry.exercises.is_empty() || entry.exercises.contains(id) {
                    lesson.sections.push(section.clone());
                }
            }
        }
        Ok(lessons)
    }
}

impl SectionEntry {
    fn section(&self, exercises: &[Exercise]) -> anyhow::Result<Section> {
        let tables = self.tables.iter().map(|name| tables::named(name).with_context(|| format!("table {name}")));
        let examples =
            self.examples.iter().map(|name| example(name, exercises).with_context(|| format!("example {name}")));
        Ok(Section {
            title: self.title.clone(),
            text: self.text.clone(),
            tables: tables.collect::<anyhow::Result<_>>()?,
            examples: examples.collect::<anyhow::Result<_>>()?,
            trial: None,
        })
    }
}

/// `name` is `<exercise>/<frame>`.
fn named<'a>(name: &str, exercises: &'a [Exercise]) -> Option<(&'a Exercise, &'a Recipe)> {
    let (id, frame) = name.split_once('/')?;
    let exercise = exercises.iter().find(|exercise| exercise.id == id)?;
    Some((exercise, exercise.recipes().iter().find(|recipe| recipe.frame == frame)?))
}

fn trial(example: &str, exercises: &[Exercise], used_frames: &mut HashSet<String>) -> Option<Question> {
    let (exercise, shown) = named(example, exercises)?;
    let mut alike = exercise.recipes().iter().filter(|recipe| recipe.rule == shown.rule);
    let recipe = alike.find(|recipe| used_frames.insert(format!("{}/{}", exercise.id, recipe.frame)))?;
    Some(exercise.serve(recipe, &mut StdRng::seed_from_u64(0)))
}

fn example(name: &str, exercises: &[Exercise]) -> Option<Example> {
    let (exercise, recipe) = named(name, exercises)?;
    let question = exercise.serve(recipe, &mut StdRng::seed_from_u64(0));
    Some(Example {
        solution: question.explanation.solution,
        translation: question.heading.translation,
        reasons: question.explanation.reasons,
    })
}
