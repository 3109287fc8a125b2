//! What a link is for, and how long it is good.

use jiff::SignedDuration;

const LIFETIME: SignedDuration = SignedDuration::from_hours(1);
const SECOND_FACTOR_LIFETIME: SignedDuration = SignedDuration::from_mins(10);

/// Its `Display` form is the value of the `purpose` column.
#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Purpose {
    /// Confirms the address of a sign-up.
    Confirm,
    /// Sets a new password.
    Reset,
    /// Logs in without a password.
    Login,
    /// Confirms an account's new address.
    Change,
    /// Holds a login that waits for its second factor. It is sent to no address.
    SecondFactor,
}

impl Purpose {
    pub fn lifetime(self) -> SignedDuration {
        if self == Self::SecondFactor { SECOND_FACTOR_LIFETIME } else { LIFETIME }
    }
}
