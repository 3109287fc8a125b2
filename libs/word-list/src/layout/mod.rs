//! Finds which column holds what. A role is given only where the header or the cells leave no doubt.

mod column;
mod draft;
mod german;
mod headings;
mod meanings;
mod roles;
mod section;

pub use self::headings::{is_article, is_section_heading, is_surely_header};
pub use self::roles::columns;
pub use self::section::{Section, sections};
