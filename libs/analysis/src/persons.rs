//! Sets of grammatical persons. A subject agrees with its verb if their sets intersect.

use bitflags::bitflags;
use fallweise_german::Person;

bitflags! {
    /// In the order of [`Person`]. The lexicon's file and the model's features hold these bits.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Persons: u8 {
        const FIRST_SINGULAR = 1;
        const SECOND_SINGULAR = 1 << 1;
        const THIRD_SINGULAR = 1 << 2;
        const FIRST_PLURAL = 1 << 3;
        const SECOND_PLURAL = 1 << 4;
        const THIRD_PLURAL = 1 << 5;

        const SINGULAR = Self::FIRST_SINGULAR.bits() | Self::SECOND_SINGULAR.bits() | Self::THIRD_SINGULAR.bits();
        const THIRD = Self::THIRD_SINGULAR.bits() | Self::THIRD_PLURAL.bits();
    }
}

impl Persons {
    pub const fn of(person: Person) -> Self {
        Self::from_bits_retain(1 << person as u8)
    }
}
