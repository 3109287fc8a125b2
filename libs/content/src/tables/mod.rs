//! Grammar tables, drawn by the engine, with the cell of a question marked.

mod adjectives;
mod layout;
mod nouns;
mod prepositions;
mod pronouns;
mod verbs;

use anyhow::{Context, bail};
use fallweise_german::conjugation::Order;
use fallweise_german::diagnosis::construction::VerbComplex;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::{Case, Person};
use fallweise_practice::explanation::Table;

pub use self::adjectives::*;
pub use self::nouns::*;
pub use self::prepositions::*;
pub use self::pronouns::*;
pub use self::verbs::*;

/// A table as a lesson names it, such as `definite dative`.
pub fn named(name: &str) -> anyhow::Result<Table> {
    let lexicon = Lexicon::get();
    let (kind, rest) = name.split_once(' ').unwrap_or((name, ""));
    let verb = |id: &str| lexicon.verbs.get(id).context("unknown verb");
    let form_and_verb = || rest.split_once(' ').context("expected a form and a verb");
    Ok(match kind {
        "genders" => genders(None),
        "plurals" => plurals(None),
        "prepositions" => prepositions(None),
        "contractions" => contractions(None),
        "pronouns" => personal_pronouns(None),
        "possessive" => possessive(rest, None),
        "relative" => relative_pronouns(None),
        "adjectives" => adjective_endings((rest != "none").then(|| rest.parse()).transpose()?, None),
        "degrees" => {
            let listed = rest.split(' ').map(|id| lexicon.gradable(id).context("unknown adjective"));
            degrees(&listed.collect::<anyhow::Result<Vec<_>>>()?, None)
        }
        "noun" => noun(lexicon.nouns.get(rest).context("unknown noun")?, None),
        "imperative" => imperative(verb(rest)?, None),
        "verb" => {
            let (tense, id) = form_and_verb()?;
            conjugation(verb(id)?, tense.parse()?, verb(id)?.auxiliaries[0], None)
        }
        "construction" => {
            let (form, id) = form_and_verb()?;
            let (verb, person, order) = (verb(id)?, Person::ThirdSingular, Order::Main);
            let auxiliary = verb.auxiliaries[0];
            construction(
                &VerbComplex { construction: form.parse()?, verb, person, auxiliary, modal: None, order },
                None,
            )
        }
        _ => match (kind.parse(), rest.parse::<Case>()) {
            (Ok(determiner), case) if case.is_ok() || rest.is_empty() => articles(determiner, |row, _| Ok(row) == case),
            _ => bail!("unknown table"),
        },
    })
}
