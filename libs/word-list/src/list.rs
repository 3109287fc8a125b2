//! The result of reading a file: its sheets, its words, and the rows that were skipped.

use serde::Serialize;

use crate::choices::{Role, Separator};

/// Why a row gives no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SkipReason {
    #[serde(rename = "no German noun or verb was recognised")]
    NoNounOrVerb,
    #[serde(rename = "the lexicon lacks the word, and the row gives no forms")]
    NoForms,
    #[serde(rename = "an earlier row has the same word")]
    Repeated,
    #[serde(rename = "the word has several meanings with different forms, and the row does not say which")]
    Ambiguous,
    #[serde(rename = "it is a title, a heading or a lone word")]
    Heading,
    #[serde(
        rename = "it has letters that are not saved as UTF-8; for a CSV from Excel, choose the encoding windows-1252"
    )]
    Encoding,
}

/// A noun or a verb to teach. Where the lexicon has the word, these are the lexicon's forms.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Word {
    pub lemma: String,
    #[serde(skip)]
    pub verb: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub article: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_articles: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub plural: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_plurals: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub plural_only: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub present: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub past: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub perfect: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub meaning: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub lexicon_id: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub disagreements: Vec<Disagreement>,
    /// Marks and forms of the row that no dictionary confirms, and that are left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unconfirmed: Vec<String>,
}

/// German with its meaning, both as they are written: an adjective, a phrase, or a word whose forms are unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub german: String,
    pub meaning: String,
}

/// A form that the row gives differently from the lexicon.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Disagreement {
    pub listed: String,
    pub lexicon: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[expect(clippy::large_enum_variant, reason = "most rows are words")]
pub enum Row {
    Word(Word),
    Skipped {
        row: u32,
        skipped: SkipReason,
        text: String,
        #[serde(skip)]
        sheet: usize,
        /// Set where its meaning can still be learnt.
        #[serde(skip)]
        phrase: Option<Phrase>,
    },
}

/// A sheet of a workbook, a text file, or a part of either that has a header of its own.
#[derive(Debug)]
pub struct Sheet {
    pub name: String,
    /// Empty columns are left out.
    pub columns: Vec<Column>,
}

#[derive(Debug)]
pub struct Column {
    pub index: usize,
    pub heading: String,
    pub samples: Vec<String>,
    pub role: Role,
    /// The likely role of a column that is ignored because of a doubt.
    pub guess: Option<Role>,
}

#[derive(Debug)]
pub struct List {
    /// `None` for a workbook.
    pub separator: Option<Separator>,
    pub sheets: Vec<Sheet>,
    /// Every row but the headers.
    pub rows: Vec<Row>,
}
