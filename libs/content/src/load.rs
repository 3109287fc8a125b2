//! Reads and checks the content files, whose formats `docs/content.md`, `scenarios.md` and `course.md` give.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use anyhow::{Context, ensure};
use fallweise_german::rule::RuleId;
use fallweise_german::{Bilingual, Level, Tense, Topic};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::catalogue::{Catalogue, RecipeIndex};
use crate::course::build::Builder;
use crate::course::file::UnitFile;
use crate::course::syllabus::Syllabus;
use crate::course::unit::Unit;
use crate::drills::{self, Fields, Point, Points, Recipe, Source, Uses};
use crate::exercise::{Body, Exercise, ExerciseType};
use crate::lesson::{Lesson, LessonFile};
use crate::sayings::SayingSet;
use crate::scenarios::Scenario;
use crate::scenarios::recording::Recording;
use crate::writing::Task;

/// A folder of content, wherever it is kept.
pub trait Files {
    /// `None` if the file is missing.
    fn text(&self, path: &str) -> Option<String>;

    /// The names of a folder's files, in order and without their extension.
    fn ids(&self, folder: &str) -> anyhow::Result<Vec<String>>;
}

const COURSE_TYPE_ID: &str = "course";
const RECORDINGS: &str = "recordings";

/// The folder of one kind of scenario.
struct ScenarioFolder {
    name: &'static str,
    type_id: &'static str,
    parse: fn(toml::Table) -> anyhow::Result<Scenario>,
}

const SCENARIO_FOLDERS: [ScenarioFolder; 4] = [
    ScenarioFolder { name: "texts", type_id: "reading", parse: |fields| Ok(Scenario::Text(fields.try_into()?)) },
    ScenarioFolder {
        name: RECORDINGS,
        type_id: "recording",
        parse: |fields| Recording::parse(fields).map(Scenario::Recording),
    },
    ScenarioFolder {
        name: "dictations",
        type_id: "listening",
        parse: |fields| Ok(Scenario::Dictation(fields.try_into()?)),
    },
    ScenarioFolder {
        name: "conversations",
        type_id: "conversation",
        parse: |fields| Ok(Scenario::Conversation(fields.try_into()?)),
    },
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Course {
    created_by: String,
    exercises: Vec<String>,
    #[serde(default)]
    units: Vec<String>,
    demo: Vec<String>,
    placement: Vec<String>,
    path: BTreeMap<Level, BTreeMap<Topic, String>>,
    #[serde(default)]
    lesson_of_rule: HashMap<String, String>,
    r#type: Vec<ExerciseType>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseFile {
    r#type: String,
    level: Level,
    title: Bilingual,
    description: Bilingual,
    tense: Option<Tense>,
    #[serde(default)]
    builds_on: Vec<String>,
    #[serde(default)]
    contrasts: Vec<String>,
    #[serde(default)]
    point: HashMap<String, Point>,
    #[serde(default)]
    frame: Vec<toml::Table>,
}

#[derive(Deserialize)]
struct ScenarioFile {
    topic: Topic,
    level: Level,
    title: Bilingual,
    description: Bilingual,
    /// The fields of its own kind.
    #[serde(flatten)]
    own: toml::Table,
}

pub fn catalogue(files: &impl Files) -> anyhow::Result<Catalogue> {
    let course: Course = read(files, "course.toml")?;
    let uses = read_uses(files)?;
    let points = shared(read_optional(files, "points.toml")?);
    let mut exercises = read_drills(files, &course, &uses, &points)?;
    let lessons = read_lessons(files, &exercises)?;
    exercises.extend(read_scenarios(files, &course)?);

    let unit_files = read_units(files, &course)?;
    let syllabus = Arc::new(Syllabus::of(&unit_files));
    let mut units = Vec::new();
    for (index, file) in unit_files.into_iter().enumerate() {
        let r#type = course.type_named(COURSE_TYPE_ID)?;
        let builder = Builder { syllabus: &syllabus, r#type: &r#type, uses: &uses, points: &points };
        let first_step = exercises.len();
        exercises.extend(builder.steps(index, &file).with_context(|| format!("units/{}.toml", file.id))?);
        let UnitFile { id, level, topic, goal, grammar, .. } = file;
        units.push(Unit { id, level, topic, goal, grammar, steps: first_step..exercises.len() });
    }

    let ids: HashSet<_> = exercises.iter().map(|exercise| &exercise.id).collect();
    ensure!(ids.len() == exercises.len(), "an id is used twice");
    for (rule, id) in &course.lesson_of_rule {
        ensure!(lessons.contains_key(id), "{id}, which should teach {rule}, has no lesson");
    }
    let demo = course.demo.iter().map(|id| course.exercises.iter().position(|known| known == id));
    let demo = demo.collect::<Option<_>>().context("the demo names an unknown exercise")?;
    Ok(Catalogue {
        created_by: course.created_by,
        types: course.r#type,
        writing_tasks: read_writing_tasks(files)?,
        saying_sets: read_saying_sets(files)?,
        demo,
        placement: course.placement,
        grammar_on_path: course.path,
        goal_of_path: read_optional(files, "goals.toml")?,
        lessons,
        lesson_of_rule: course.lesson_of_rule,
        recipes_by_item: recipes_by_item(&exercises, |exercise, _| exercise.step().is_none()),
        course_recipes_by_item: recipes_by_item(&exercises, |exercise, recipe| {
            exercise.step().is_some_and(|step| step.can_stand_alone(recipe))
        }),
        exercises,
        units,
        syllabus,
    })
}

/// In the order of the course.
fn read_drills(files: &impl Files, course: &Course, uses: &Uses, points: &Points) -> anyhow::Result<Vec<Exercise>> {
    ensure!(files.ids("exercises")?.len() == course.exercises.len(), "course.toml must list each exercise once");
    let fields = &read_fields(files)?;
    let mut drills = Vec::new();
    for id in &course.exercises {
        let path = format!("exercises/{id}.toml");
        let file: ExerciseFile = read(files, &path)?;
        let are_known =
            file.builds_on.iter().chain(&file.contrasts).all(|other| other != id && course.exercises.contains(other));
        ensure!(are_known, "{path} mixes in an unknown exercise");
        let mut points = points.clone();
        points.extend(shared(file.point));
        let source = Source { level: file.level, tense: file.tense, frames: file.frame, uses, points: &points, fields };
        let recipes = drills::recipes(&file.r#type, &source).context(path.clone())?;
        let r#type = course.type_named(&file.r#type).context(path)?;
        let drill = Exercise::new(id.clone(), r#type, file.level, file.title, file.description, Body::Drill(recipes));
        drills.push(Exercise { builds_on: file.builds_on, contrasts: file.contrasts, ..drill });
    }
    Ok(drills)
}

fn read_uses(files: &impl Files) -> anyhow::Result<Uses> {
    let mut uses = Uses::new();
    for name in files.ids("uses")? {
        for (id, entry) in shared(read(files, &format!("uses/{name}.toml"))?) {
            ensure!(uses.insert(id.clone(), entry).is_none(), "uses/{name}.toml: the id {id} is taken");
        }
    }
    Ok(uses)
}

fn read_fields(files: &impl Files) -> anyhow::Result<Fields> {
    Ok(Fields {
        nouns: read_optional(files, "fields/nouns.toml")?,
        verbs: read_optional(files, "fields/verbs.toml")?,
        adjectives: read_optional(files, "fields/adjectives.toml")?,
    })
}

/// Many recipes refer to one entry.
fn shared<T>(entries: HashMap<String, T>) -> HashMap<String, Arc<T>> {
    entries.into_iter().map(|(name, entry)| (name, Arc::new(entry))).collect()
}

fn read_units(files: &impl Files, course: &Course) -> anyhow::Result<Vec<UnitFile>> {
    let file_count = files.ids("units").unwrap_or_default().len();
    ensure!(file_count == course.units.len(), "course.toml must list each unit once");
    let mut units = Vec::new();
    for id in &course.units {
        let mut unit: UnitFile = read(files, &format!("units/{id}.toml"))?;
        unit.id.clone_from(id);
        units.push(unit);
    }
    ensure!(units.is_sorted_by_key(|unit| unit.level), "the units must rise in level");
    Ok(units)
}

/// By level and topic.
fn read_writing_tasks(files: &impl Files) -> anyhow::Result<Vec<Task>> {
    let mut tasks = Vec::new();
    for folder in ["writing", "talks"] {
        for id in files.ids(folder).unwrap_or_default() {
            let path = format!("{folder}/{id}.toml");
            let task = Task { id, ..read(files, &path)? };
            task.check().context(path)?;
            tasks.push(task);
        }
    }
    tasks.sort_by_key(|task| (task.level, task.topic));
    Ok(tasks)
}

/// By level.
fn read_saying_sets(files: &impl Files) -> anyhow::Result<Vec<SayingSet>> {
    let mut sets = Vec::new();
    for id in files.ids("sayings").unwrap_or_default() {
        let path = format!("sayings/{id}.toml");
        let set = SayingSet { id, ..read(files, &path)? };
        set.check().context(path)?;
        sets.push(set);
    }
    sets.sort_by_key(|set| set.level);
    Ok(sets)
}

fn read_lessons(files: &impl Files, drills: &[Exercise]) -> anyhow::Result<HashMap<String, Lesson>> {
    let type_ids: HashSet<_> = drills.iter().map(|drill| &drill.r#type.id).collect();
    let mut lessons = HashMap::new();
    for type_id in type_ids {
        let path = format!("lessons/{type_id}.toml");
        let file: LessonFile = read(files, &path)?;
        lessons.extend(file.lessons(type_id, drills).context(path)?);
    }
    Ok(lessons)
}

/// By level and topic.
fn read_scenarios(files: &impl Files, course: &Course) -> anyhow::Result<Vec<Exercise>> {
    let mut scenarios = Vec::new();
    for folder in SCENARIO_FOLDERS {
        // A content folder that was made for an earlier release has no recordings.
        let ids = if folder.name == RECORDINGS {
            files.ids(RECORDINGS).unwrap_or_default()
        } else {
            files.ids(folder.name)?
        };
        for id in ids {
            let path = format!("{}/{id}.toml", folder.name);
            let ScenarioFile { topic, level, title, description, own } = read(files, &path)?;
            let scenario = (folder.parse)(own).context(path.clone())?;
            scenario.check().context(path)?;
            let r#type = course.type_named(folder.type_id)?;
            scenarios.push(Exercise::new(id, r#type, level, title, description, Body::Scenario(topic, scenario)));
        }
    }
    scenarios.sort_by_key(|exercise| (exercise.level, exercise.topic()));
    Ok(scenarios)
}

fn recipes_by_item(
    exercises: &[Exercise],
    is_wanted: fn(&Exercise, &Recipe) -> bool,
) -> HashMap<RuleId, Vec<RecipeIndex>> {
    let mut by_item: HashMap<RuleId, Vec<RecipeIndex>> = HashMap::new();
    for (exercise_index, exercise) in exercises.iter().enumerate() {
        for (recipe_index, recipe) in
            exercise.recipes().iter().enumerate().filter(|(_, recipe)| is_wanted(exercise, recipe))
        {
            let index = RecipeIndex { exercise: exercise_index, recipe: recipe_index };
            for item in recipe.word_fact.iter().chain(&recipe.rule) {
                by_item.entry(item.clone()).or_default().push(index);
            }
        }
    }
    by_item
}

fn read<T: DeserializeOwned>(files: &impl Files, path: &str) -> anyhow::Result<T> {
    let text = files.text(path).with_context(|| format!("{path} is missing"))?;
    toml::from_str(&text).context(path.to_owned())
}

/// A content folder that was made for an earlier release may lack the file.
fn read_optional<T: DeserializeOwned>(files: &impl Files, path: &str) -> anyhow::Result<T> {
    toml::from_str(&files.text(path).unwrap_or_default()).context(path.to_owned())
}

impl Course {
    fn type_named(&self, id: &str) -> anyhow::Result<ExerciseType> {
        self.r#type.iter().find(|known| known.id == id).cloned().context("unknown type")
    }
}
