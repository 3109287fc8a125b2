//! Lets a caller cancel the reading of a file.

use crate::error::ListError;

/// A function that says whether the result is still wanted. It is called often, and the work stops once it says no.
#[derive(Clone, Copy)]
pub struct Cancellation<'a>(pub &'a dyn Fn() -> bool);

impl Cancellation<'_> {
    pub const NEVER: Cancellation<'static> = Cancellation(&|| true);

    pub(crate) fn check(self) -> Result<(), ListError> {
        let is_still_wanted = self.0;
        if is_still_wanted() { Ok(()) } else { Err(ListError::Cancelled) }
    }
}
