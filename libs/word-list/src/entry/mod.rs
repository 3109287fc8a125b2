//! Parses the notations of course books: `der Tisch, -e`, `Tisch (m)`, `gehen, ging, ist gegangen`.

mod article;
mod auxiliary;
mod cell;
mod noun;
mod noun_notation;
mod pieces;
mod plural_mark;
pub mod typed_line;
mod verb;
mod verb_notation;
mod verb_objects;

pub use self::article::articles_in;
pub use self::auxiliary::{ListedAuxiliary, auxiliary_in};
pub use self::cell::{Cell, Entry, Evidence, evidence, is_bare_entry};
pub use self::noun::NounEntry;
pub use self::plural_mark::{PluralMark, is_plural_mark};
pub use self::verb::{FormHint, PrincipalPart, VerbEntry};
