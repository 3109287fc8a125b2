//! How large a word list may be.

pub const MAX_MEGABYTES: usize = 5;
pub const MAX_BYTES: usize = MAX_MEGABYTES << 20;
pub const MAX_UNPACKED_MEGABYTES: usize = 30;
pub const MAX_ROWS: usize = 5_000;
pub const MAX_SHEETS: usize = 100;
pub const MAX_COLUMNS: usize = 60;
/// A cell, and the text shown for a skipped row, are cut to this length.
pub const MAX_CELL_CHARACTERS: usize = 200;

const HEADING_LINES_PER_SHEET: usize = 10;
/// The rows, and the titles and headers that come on top of them.
pub const MAX_LINES: usize = MAX_ROWS + HEADING_LINES_PER_SHEET * MAX_SHEETS;
