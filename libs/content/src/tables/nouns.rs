use fallweise_german::determiner::{Determiner, definite};
use fallweise_german::gender_rule::{SUFFIXES, Suffix};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::plural::Pattern;
use fallweise_german::{Case, Gender, Number};
use fallweise_practice::explanation::Table;

use super::layout::{case_heading, cell, declension, gender_heading, heading, row};
use fallweise_german::wording::{german, phrase};

/// A noun for each way to form a plural: the ending, then an example without and with an umlaut.
const PLURAL_EXAMPLES: [(&[&str], [&str; 2]); 5] = [
    (&["e", "se"], ["Tisch", "Stuhl"]),
    (&["n", "en", "nen"], ["Frau", ""]),
    (&["er"], ["Kind", "Haus"]),
    (&["s"], ["Auto", ""]),
    (&[""], ["Löffel", "Apfel"]),
];

pub fn articles(determiner: Determiner, marked: impl Fn(Case, Gender) -> bool) -> Table {
    declension(phrase(format!("table_{determiner}")), |case, gender| determiner.form(case, gender), marked)
}

pub fn noun(noun: &Noun, marked: Option<(Case, Number)>) -> Table {
    let numbers = || Number::all().filter(|number| !noun.forms(Case::Nominative, *number).is_empty());
    let form = |case, number| {
        let text = format!("{} {}", definite(case, noun.genders_in(number)[0]), noun.forms(case, number)[0]);
        cell(Some(text), marked == Some((case, number)))
    };
    Table {
        title: german(&noun.with_article()),
        columns: numbers().map(|number| heading(phrase(number))).collect(),
        rows: Case::all()
            .map(|case| row(case_heading(case), numbers().map(|number| form(case, number)).collect()))
            .collect(),
    }
}

pub fn genders(marked: Option<Suffix>) -> Table {
    let suffixes = |gender, reliable| {
        let group: Vec<_> = SUFFIXES.into_iter().filter(|s| (s.gender, s.reliable) == (gender, reliable)).collect();
        let mut endings: Vec<_> = group.iter().map(|suffix| format!("-{}", suffix.letters)).collect();
        if (gender, reliable) == (Gender::Neuter, true) {
            endings.extend(["-chen".to_owned(), "-lein".to_owned()]);
        }
        cell(Some(endings.join(", ")), marked.is_some_and(|suffix| group.contains(&suffix)))
    };
    let singular = Gender::all().filter(|gender| *gender != Gender::Plural);
    Table {
        title: phrase("table_genders"),
        columns: vec![heading(phrase("almost_always")), heading(phrase("mostly"))],
        rows: singular.map(|g| row(gender_heading(g), vec![suffixes(g, true), suffixes(g, false)])).collect(),
    }
}

pub fn plurals(marked: Option<Pattern>) -> Table {
    let pattern_row = |(endings, examples): (&[&str], [&str; 2])| {
        let label = match endings[0] {
            "" => phrase("no_ending"),
            "n" => german("-(e)n"),
            ending => german(&format!("-{ending}")),
        };
        let cells = examples.into_iter().zip([false, true]).map(|(id, umlaut)| {
            let example = Lexicon::get().nouns.get(id).map(|noun| format!("{id} – {}", noun.plurals[0]));
            let is_marked = marked.is_some_and(|pattern| endings.contains(&pattern.ending) && pattern.umlaut == umlaut);
            cell(example, is_marked)
        });
        row(heading(label), cells.collect())
    };
    Table {
        title: phrase("table_plurals"),
        columns: vec![heading(phrase("without_umlaut")), heading(phrase("with_umlaut"))],
        rows: PLURAL_EXAMPLES.map(pattern_row).into(),
    }
}
