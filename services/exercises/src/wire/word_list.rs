//! The choices for reading a word list, and what was read.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::listed_word::Disagreement;
use fallweise_proto::exercises::v1::{
    self as pb, ColumnRole, ListChoices, ListSheet, ListedWord, PreviewWordListResponse, SkipReason, SkippedRow,
    list_sheet,
};
use fallweise_runtime::{Failure, Result, input};
use fallweise_word_list::{
    self as list, Choices, ColumnChoice, Encoding, List, ListError, Role, Row, Separator, Sheet, Word,
};

const MAX_COLUMN_CHOICES: usize = 1_000;

const ROLES: [(Role, ColumnRole); 10] = [
    (Role::Ignored, ColumnRole::Ignored),
    (Role::German, ColumnRole::German),
    (Role::Meaning, ColumnRole::Meaning),
    (Role::Article, ColumnRole::Article),
    (Role::Plural, ColumnRole::Plural),
    (Role::Present, ColumnRole::Present),
    (Role::Past, ColumnRole::Past),
    (Role::Participle, ColumnRole::Participle),
    (Role::Auxiliary, ColumnRole::Auxiliary),
    (Role::Forms, ColumnRole::Forms),
];
const SEPARATORS: [(Separator, pb::Separator); 7] = [
    (Separator::Tab, pb::Separator::Tab),
    (Separator::Semicolon, pb::Separator::Semicolon),
    (Separator::Comma, pb::Separator::Comma),
    (Separator::Pipe, pb::Separator::Pipe),
    (Separator::Colon, pb::Separator::Colon),
    (Separator::Space, pb::Separator::Space),
    (Separator::Dash, pb::Separator::Dash),
];

/// 0, which is "unspecified" on the wire, for `None`.
fn to_wire<Own: PartialEq, Wire: Copy + Into<i32>>(table: &[(Own, Wire)], value: Option<Own>) -> i32 {
    let pair = table.iter().find(|(own, _)| Some(own) == value.as_ref());
    pair.map_or(0, |(_, wire)| (*wire).into())
}

fn from_wire<Own: Copy, Wire: PartialEq>(table: &[(Own, Wire)], value: Wire) -> Option<Own> {
    table.iter().find(|(_, wire)| *wire == value).map(|(own, _)| *own)
}

pub fn choices(choices: Option<ListChoices>) -> Result<Choices> {
    let choices = choices.unwrap_or_default();
    if choices.columns.len() > MAX_COLUMN_CHOICES {
        return Err(input::invalid("choices").with_limit(MAX_COLUMN_CHOICES));
    }
    let columns = choices.columns.iter().map(|column| {
        let role = from_wire(&ROLES, column.role()).ok_or(input::invalid("choices"))?;
        Ok(ColumnChoice { sheet: column.sheet as usize, column: column.column as usize, role })
    });
    Ok(Choices {
        encoding: match choices.encoding() {
            pb::Encoding::Unspecified => Encoding::Utf8,
            pb::Encoding::Windows1252 => Encoding::Windows1252,
        },
        separator: from_wire(&SEPARATORS, choices.separator()),
        columns: columns.collect::<Result<_>>()?,
    })
}

pub fn preview(list: List) -> PreviewWordListResponse {
    let mut preview = PreviewWordListResponse {
        separator: to_wire(&SEPARATORS, list.separator),
        sheets: list.sheets.into_iter().map(sheet).collect(),
        ..PreviewWordListResponse::default()
    };
    for row in list.rows {
        match row {
            Row::Word(word) => preview.words.push(listed_word(word)),
            Row::Skipped { row, text, skipped, sheet, phrase } => preview.skipped.push(SkippedRow {
                row,
                text,
                reason: skip_reason(skipped).into(),
                sheet: sheet as u32,
                phrase: phrase.map(listed_phrase),
            }),
        }
    }
    preview
}

fn sheet(sheet: Sheet) -> ListSheet {
    let columns = sheet.columns.into_iter().map(|column| list_sheet::Column {
        heading: column.heading,
        samples: column.samples,
        role: to_wire(&ROLES, Some(column.role)),
        guess: to_wire(&ROLES, column.guess),
        index: column.index as u32,
    });
    ListSheet { name: sheet.name, columns: columns.collect() }
}

pub fn listed_phrase(list::Phrase { german, meaning }: list::Phrase) -> pb::ListedPhrase {
    pb::ListedPhrase { german, meaning }
}

pub fn listed_word(word: Word) -> ListedWord {
    let disagreements =
        word.disagreements.into_iter().map(|forms| Disagreement { listed: forms.listed, lexicon: forms.lexicon });
    ListedWord {
        lemma: word.lemma,
        verb: word.verb,
        lexicon_id: word.lexicon_id,
        meaning: word.meaning,
        article: word.article,
        other_articles: word.other_articles,
        plural: word.plural,
        other_plurals: word.other_plurals,
        plural_only: word.plural_only,
        present: word.present,
        past: word.past,
        perfect: word.perfect,
        disagreements: disagreements.collect(),
        unconfirmed: word.unconfirmed,
    }
}

fn skip_reason(skip: list::SkipReason) -> SkipReason {
    match skip {
        list::SkipReason::NoNounOrVerb => SkipReason::NoNounOrVerb,
        list::SkipReason::NoForms => SkipReason::NoForms,
        list::SkipReason::Repeated => SkipReason::Repeated,
        list::SkipReason::Ambiguous => SkipReason::Ambiguous,
        list::SkipReason::Heading => SkipReason::Heading,
        list::SkipReason::Encoding => SkipReason::Encoding,
    }
}

pub fn refusal(refusal: ListError) -> Failure {
    let of_file = |reason| Failure::of_field(reason, "file");
    match refusal {
        ListError::TooLarge => of_file(ErrorReason::FileTooLarge).with_limit(list::MAX_MEGABYTES),
        ListError::UnpacksTooLarge => {
            of_file(ErrorReason::FileUnpacksTooLarge).with_limit(list::MAX_UNPACKED_MEGABYTES)
        }
        ListError::TooManyRows => of_file(ErrorReason::TooManyRows).with_limit(list::MAX_ROWS),
        ListError::TooManySheets => of_file(ErrorReason::TooManySheets).with_limit(list::MAX_SHEETS),
        ListError::Unreadable => of_file(ErrorReason::FileUnreadable),
        ListError::Empty => of_file(ErrorReason::NoWords),
        ListError::Cancelled => ErrorReason::DeadlineExceeded.into(),
    }
}
