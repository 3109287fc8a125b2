//! The endings and the degrees of adjectives.

use fallweise_german::adjective::{self, Adjective};
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::adjective::Degree;
use fallweise_german::wording::{german, phrase};
use fallweise_practice::explanation::Table;

use super::layout::{DeclensionCell, cell, declension, heading, row};

pub fn adjective_endings(article: Option<Determiner>, marked: Option<DeclensionCell>) -> Table {
    let form = |case, gender| {
        let ending = adjective::ending(article, case, gender);
        Some(match article {
            Some(article) => format!("{} -{ending}", article.form(case, gender)?),
            None => format!("-{ending}"),
        })
    };
    let article_name = article.map_or_else(|| "none".to_owned(), |article| article.to_string());
    declension(phrase(format!("table_adjectives_{article_name}")), form, |place| marked == Some(place))
}

pub fn degrees(adjectives: &[&Adjective], marked: Option<Degree>) -> Table {
    let adjective_row = |adjective: &&Adjective| {
        let cells = Degree::ALL.map(|degree| cell(degree.forms(adjective).into_iter().next(), marked == Some(degree)));
        row(heading(german(&adjective.lemma)), cells.into())
    };
    Table {
        title: phrase("table_degrees"),
        columns: Degree::ALL.map(|degree| heading(phrase(degree))).into(),
        rows: adjectives.iter().map(adjective_row).collect(),
    }
}
