//! How long a load test runs.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Length {
    Quick,
    Full,
}
