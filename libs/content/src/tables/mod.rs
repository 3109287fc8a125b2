//! Grammar tables, built from the lexicon. `marked` is the cell that a question asked for.

mod adjectives;
mod layout;
mod nouns;
mod prepositions;
mod pronouns;
mod verbs;

use anyhow::{Context, ensure};
use fallweise_german::conjugation::Order;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::construction::VerbComplex;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::verb::Verb;
use fallweise_german::{Case, Person};
use fallweise_practice::explanation::Table;

pub use self::adjectives::*;
pub use self::layout::DeclensionCell;
pub use self::nouns::*;
pub use self::prepositions::*;
pub use self::pronouns::*;
pub use self::verbs::*;

/// A table as a lesson names it, such as `definite dative`.
pub fn named(name: &str) -> anyhow::Result<Table> {
    let (kind, rest) = name.split_once(' ').unwrap_or((name, ""));
    match kind {
        "genders" => Ok(genders(None)),
        "plurals" => Ok(plurals(None)),
        "prepositions" => Ok(prepositions(None)),
        "contractions" => Ok(contractions(None)),
        "pronouns" => Ok(personal_pronouns(None)),
        "possessive" => Ok(possessive(rest, None)),
        "reflexive" => Ok(reflexive_pronouns(None)),
        "relative" => Ok(relative_pronouns(None)),
        "adjectives" => named_adjective_endings(rest),
        "degrees" => named_degrees(rest),
        "noun" => Ok(noun(Lexicon::get().nouns.get(rest).context("unknown noun")?, None)),
        "imperative" => Ok(imperative(look_up_verb(rest)?, None)),
        "verb" => named_conjugation(rest),
        "construction" => named_construction(rest),
        determiner => named_articles(determiner, rest),
    }
}

/// From a determiner, or `none`.
fn named_adjective_endings(article_name: &str) -> anyhow::Result<Table> {
    let article = if article_name == "none" { None } else { Some(article_name.parse::<Determiner>()?) };
    Ok(adjective_endings(article, None))
}

/// From `alt gut gern`.
fn named_degrees(ids: &str) -> anyhow::Result<Table> {
    let listed = ids.split(' ').map(|id| Lexicon::get().gradable(id).context("unknown adjective"));
    let listed = listed.collect::<anyhow::Result<Vec<_>>>()?;
    Ok(degrees(&listed, None))
}

/// From `simple_past gehen`.
fn named_conjugation(text: &str) -> anyhow::Result<Table> {
    let (tense, verb) = form_and_verb(text)?;
    Ok(conjugation(verb, tense.parse()?, verb.auxiliaries[0], None))
}

/// From `passive bauen`.
fn named_construction(text: &str) -> anyhow::Result<Table> {
    let (form, verb) = form_and_verb(text)?;
    let complex = VerbComplex {
        construction: form.parse()?,
        verb,
        // The table shows every person, whichever stands here.
        person: Person::ThirdSingular,
        auxiliary: verb.auxiliaries[0],
        modal: None,
        order: Order::Main,
    };
    Ok(construction(&complex, None))
}

/// The row of the named case is marked. An empty name marks none.
fn named_articles(determiner_name: &str, case_name: &str) -> anyhow::Result<Table> {
    let determiner = determiner_name.parse::<Determiner>().ok().context("unknown table")?;
    let marked_case = case_name.parse::<Case>().ok();
    ensure!(marked_case.is_some() || case_name.is_empty(), "unknown table");
    Ok(articles(determiner, |place| Some(place.case) == marked_case))
}

fn form_and_verb(text: &str) -> anyhow::Result<(&str, &'static Verb)> {
    let (form, id) = text.split_once(' ').context("expected a form and a verb")?;
    Ok((form, look_up_verb(id)?))
}

fn look_up_verb(id: &str) -> anyhow::Result<&'static Verb> {
    Lexicon::get().verbs.get(id).context("unknown verb")
}
