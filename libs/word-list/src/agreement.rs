//! The outcome of comparing a cell with what is known about its word.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Agreement {
    Agrees,
    Disagrees,
    /// There is nothing to compare, or the comparison would prove nothing.
    Unknown,
}

impl From<bool> for Agreement {
    fn from(agrees: bool) -> Self {
        if agrees { Self::Agrees } else { Self::Disagrees }
    }
}
