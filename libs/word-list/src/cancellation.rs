//! Lets a caller cancel the reading of a file.

use crate::refusal::Refusal;

/// A function that says whether the result is still wanted. It is called often, and the work stops once it says no.
#[derive(Clone, Copy)]
pub struct Patience<'a>(pub &'a dyn Fn() -> bool);

impl Patience<'_> {
    pub const ENDLESS: Patience<'static> = Patience(&|| true);

    pub(crate) fn check(self) -> Result<(), Refusal> {
        let is_still_wanted = self.0;
        if is_still_wanted() { Ok(()) } else { Err(Refusal::CalledOff) }
    }
}
