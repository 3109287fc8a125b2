//! What each kind of key says of an answer, before tries and branches are considered.

use crate::verdict::Assessment;

pub enum Graded<'key> {
    Right {
        assessment: Assessment,
        /// The accepted form that it matched, where the key lists forms.
        form: Option<&'key str>,
    },
    Wrong(Assessment),
}

impl Graded<'_> {
    pub fn right(assessment: Assessment) -> Self {
        Self::Right { assessment, form: None }
    }
}
