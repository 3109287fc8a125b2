//! What a link is for, and how long it is good.

const LIFETIME_MINUTES: i32 = 60;
const SECOND_FACTOR_LIFETIME_MINUTES: i32 = 10;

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
    pub fn lifetime_minutes(self) -> i32 {
        if self == Self::SecondFactor { SECOND_FACTOR_LIFETIME_MINUTES } else { LIFETIME_MINUTES }
    }
}
