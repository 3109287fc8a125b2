//! What a learner may choose about a file: its encoding, its separator and the roles of its columns.

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Ignored,
    /// Each such column begins a list of its own.
    German,
    Meaning,
    Article,
    Plural,
    Present,
    Past,
    /// With or without its auxiliary.
    Participle,
    Auxiliary,
    /// Plurals or forms of verbs, of more than one kind.
    Forms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Separator {
    Tab,
    Semicolon,
    Comma,
    Pipe,
    Colon,
    Space,
    /// Lines as people type them: `der Tisch – table`.
    Dash,
}

impl Separator {
    /// The byte between two cells. `Dash` has none, because typed lines use many marks.
    pub(crate) fn delimiter(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
            Self::Pipe => Some(b'|'),
            Self::Colon => Some(b':'),
            Self::Space => Some(b' '),
            Self::Dash => None,
        }
    }
}

/// The encoding of a text file. A byte order mark overrules it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Encoding {
    #[default]
    #[strum(serialize = "utf-8")]
    Utf8,
    #[strum(serialize = "windows-1252")]
    Windows1252,
}

/// How the learner wants a file read. Each choice overrules what would be detected.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub encoding: Encoding,
    pub separator: Option<Separator>,
    pub columns: Vec<ColumnChoice>,
}

#[derive(Clone, Copy, Debug)]
pub struct ColumnChoice {
    /// From 0.
    pub sheet: usize,
    /// From 0.
    pub column: usize,
    pub role: Role,
}
