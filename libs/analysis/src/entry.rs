//! What one word form can be, packed into the 64 bits that `words.fst` stores for it.

use bitflags::bitflags;

use crate::cells::Cells;
use crate::persons::Persons;

bitflags! {
    /// From the lowest bit: a noun's cells (16), a finite verb's persons (6), flags (14), and the numbers of the verbs
    /// whose finite form (14) and participle (14) it is.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Entry: u64 {
        const NAME = 1 << 22;
        const PLACE = 1 << 23;
        /// A noun for a human being: *Lehrer*.
        const PERSON = 1 << 24;
        const ADJECTIVE = 1 << 25;
        const DECLINED_ADJECTIVE = 1 << 26;
        const INFINITIVE = 1 << 27;
        /// An infinitive with *zu* inside it: *anzurufen*.
        const ZU_INFINITIVE = 1 << 28;
        const PARTICIPLE = 1 << 29;
        const IMPERATIVE = 1 << 30;
        const PRESENT = 1 << 31;
        const PAST = 1 << 32;
        const UNINFLECTED = 1 << 33;
        /// A compound that is known only by its last part.
        const DERIVED = 1 << 34;
        /// *Annas*, *Berlins*.
        const GENITIVE_NAME = 1 << 35;

        const ANY_NAME = Self::NAME.bits() | Self::PLACE.bits() | Self::GENITIVE_NAME.bits();
        /// The bits that hold the two verb numbers.
        const VERB_NUMBERS = u64::MAX << 36;
        // The cells and persons have no flags of their own.
        const _ = !0;
    }
}

/// One of an entry's two verb numbers. *gehört* is a finite form of *gehören* and the participle of *hören*.
#[derive(Clone, Copy)]
pub enum VerbField {
    /// Also holds the verb of an infinitive or an imperative.
    Finite,
    Participle,
}

impl VerbField {
    const fn shift(self) -> u32 {
        match self {
            Self::Finite => 36,
            Self::Participle => 50,
        }
    }
}

impl Entry {
    pub const PERSONS_SHIFT: u32 = 16;
    pub const VERB_MASK: u64 = (1 << 14) - 1;
    const FLAGS_SHIFT: u32 = 22;
    const FLAGS_MASK: u64 = (1 << 14) - 1;

    pub fn of_cells(cells: Cells) -> Self {
        Self::from_bits_retain(u64::from(cells.bits()))
    }

    pub fn of_verb_number(field: VerbField, number: usize) -> Self {
        Self::from_bits_retain((number as u64) << field.shift())
    }

    /// Whether it has any of these flags.
    pub fn has(self, flags: Self) -> bool {
        self.intersects(flags)
    }

    pub fn is_unknown(self) -> bool {
        self.is_empty()
    }

    pub fn cells(self) -> Cells {
        Cells::from_bits_retain(self.bits() as u16)
    }

    pub fn persons(self) -> Persons {
        Persons::from_bits_truncate((self.bits() >> Self::PERSONS_SHIFT) as u8)
    }

    /// The verb's line in `verbs.txt`, counted from 1.
    pub fn verb_number(self, field: VerbField) -> Option<usize> {
        let number = (self.bits() >> field.shift()) & Self::VERB_MASK;
        (number != 0).then_some(number as usize)
    }

    /// The kinds of word that it can be, without the details, as a feature's value.
    pub fn class(self) -> u64 {
        let flags = (self.bits() >> Self::FLAGS_SHIFT) & Self::FLAGS_MASK;
        let is_noun = !self.cells().is_empty();
        let is_finite_verb = !self.persons().is_empty();
        flags << 2 | u64::from(is_noun) << 1 | u64::from(is_finite_verb)
    }
}
