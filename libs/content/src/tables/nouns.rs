//! Articles, and the declension, genders and plurals of nouns.

use fallweise_german::determiner::{Determiner, definite};
use fallweise_german::gender_rule::{SUFFIXES, Suffix};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::plural::Pattern;
use fallweise_german::wording::{german, phrase};
use fallweise_german::{Case, Gender, Number};
use fallweise_practice::explanation::{Cell, Row, Table};

use super::layout::{DeclensionCell, case_heading, cell, declension, gender_heading, heading, row};

/// A place in the table of one noun.
#[derive(Clone, Copy, PartialEq)]
pub struct NounCell {
    pub case: Case,
    pub number: Number,
}

/// A row of the table of plurals, with the ids of its example nouns.
struct PluralRow {
    /// The first one labels the row.
    endings: &'static [&'static str],
    without_umlaut: &'static str,
    with_umlaut: Option<&'static str>,
}

const PLURAL_ROWS: [PluralRow; 5] = [
    PluralRow { endings: &["e", "se"], without_umlaut: "Tisch", with_umlaut: Some("Stuhl") },
    PluralRow { endings: &["n", "en", "nen"], without_umlaut: "Frau", with_umlaut: None },
    PluralRow { endings: &["er"], without_umlaut: "Kind", with_umlaut: Some("Haus") },
    PluralRow { endings: &["s"], without_umlaut: "Auto", with_umlaut: None },
    PluralRow { endings: &[""], without_umlaut: "Löffel", with_umlaut: Some("Apfel") },
];

pub fn articles(determiner: Determiner, is_marked: impl Fn(DeclensionCell) -> bool) -> Table {
    declension(phrase(format!("table_{determiner}")), |case, gender| determiner.form(case, gender), is_marked)
}

pub fn noun(noun: &Noun, marked: Option<NounCell>) -> Table {
    let numbers: Vec<Number> =
        Number::all().filter(|number| !noun.forms(Case::Nominative, *number).is_empty()).collect();
    let case_row = |case: Case| {
        let cells = numbers.iter().map(|&number| noun_cell(noun, NounCell { case, number }, marked));
        row(case_heading(case), cells.collect())
    };
    let columns = numbers.iter().map(|number| heading(phrase(number))).collect();
    let rows = Case::all().map(case_row).collect();
    Table { title: german(&noun.with_article()), columns, rows }
}

fn noun_cell(noun: &Noun, place: NounCell, marked: Option<NounCell>) -> Cell {
    let NounCell { case, number } = place;
    let article = definite(case, noun.genders_in(number)[0]);
    let text = format!("{article} {}", noun.forms(case, number)[0]);
    cell(Some(text), marked == Some(place))
}

pub fn genders(marked: Option<Suffix>) -> Table {
    let singular_genders = Gender::all().filter(|gender| *gender != Gender::Plural);
    Table {
        title: phrase("table_genders"),
        columns: vec![heading(phrase("almost_always")), heading(phrase("mostly"))],
        rows: singular_genders.map(|gender| gender_row(gender, marked)).collect(),
    }
}

fn gender_row(gender: Gender, marked: Option<Suffix>) -> Row {
    let of_gender = SUFFIXES.into_iter().filter(|suffix| suffix.gender == gender);
    let (reliable, tendencies): (Vec<Suffix>, Vec<Suffix>) = of_gender.partition(|suffix| suffix.reliable);
    // Diminutives have a gender rule of their own, so `SUFFIXES` lacks them.
    let diminutives: &[&str] = if gender == Gender::Neuter { &["chen", "lein"] } else { &[] };
    let cells = vec![suffix_cell(&reliable, diminutives, marked), suffix_cell(&tendencies, &[], marked)];
    row(gender_heading(gender), cells)
}

fn suffix_cell(suffixes: &[Suffix], other_endings: &[&str], marked: Option<Suffix>) -> Cell {
    let mut endings: Vec<String> = suffixes.iter().map(|suffix| format!("-{}", suffix.letters)).collect();
    endings.extend(other_endings.iter().map(|letters| format!("-{letters}")));
    cell(Some(endings.join(", ")), marked.is_some_and(|suffix| suffixes.contains(&suffix)))
}

pub fn plurals(marked: Option<Pattern>) -> Table {
    Table {
        title: phrase("table_plurals"),
        columns: vec![heading(phrase("without_umlaut")), heading(phrase("with_umlaut"))],
        rows: PLURAL_ROWS.iter().map(|examples| plural_row(examples, marked)).collect(),
    }
}

fn plural_row(examples: &PluralRow, marked: Option<Pattern>) -> Row {
    let label = match examples.endings[0] {
        "" => phrase("no_ending"),
        "n" => german("-(e)n"),
        ending => german(&format!("-{ending}")),
    };
    let marked_here = marked.filter(|pattern| examples.endings.contains(&pattern.ending));
    let cells = vec![
        cell(with_plural(examples.without_umlaut), marked_here.is_some_and(|pattern| !pattern.umlaut)),
        cell(examples.with_umlaut.and_then(with_plural), marked_here.is_some_and(|pattern| pattern.umlaut)),
    ];
    row(heading(label), cells)
}

/// `Tisch – Tische`
fn with_plural(id: &str) -> Option<String> {
    Lexicon::get().nouns.get(id).map(|noun| format!("{id} – {}", noun.plurals[0]))
}
