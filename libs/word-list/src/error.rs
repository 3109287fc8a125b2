//! Why a whole file is not read.

use crate::limits::{MAX_MEGABYTES, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MEGABYTES};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    #[error("the file is larger than {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("the workbook unpacks to more than {MAX_UNPACKED_MEGABYTES} MB")]
    UnpacksTooLarge,
    #[error("the list has more than {MAX_ROWS} rows")]
    TooManyRows,
    #[error("the file has more than {MAX_SHEETS} sheets or tables")]
    TooManySheets,
    #[error(
        "the file is damaged, protected by a password, or in another format; save it as UTF-8 text, CSV, TSV or xlsx"
    )]
    Unreadable,
    #[error("the file holds no rows")]
    Empty,
    #[error("the reading was called off")]
    Cancelled,
}
