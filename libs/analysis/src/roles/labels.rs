//! The labels that the role model chooses among, and sets of them.

use bitflags::bitflags;
use fallweise_german::Case;

/// A phrase's role with its case. The order is that of the model's columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Label {
    #[default]
    None,
    Subject,
    /// An accusative object.
    Direct,
    /// A dative object.
    Indirect,
    /// A genitive object.
    Genitive,
    Predicative,
    Possessor,
    PrepositionAccusative,
    PrepositionDative,
    PrepositionGenitive,
}

impl Label {
    pub const ALL: [Self; 10] = [
        Self::None,
        Self::Subject,
        Self::Direct,
        Self::Indirect,
        Self::Genitive,
        Self::Predicative,
        Self::Possessor,
        Self::PrepositionAccusative,
        Self::PrepositionDative,
        Self::PrepositionGenitive,
    ];

    pub fn case(self) -> Option<Case> {
        match self {
            Self::None => None,
            Self::Subject | Self::Predicative => Some(Case::Nominative),
            Self::Direct | Self::PrepositionAccusative => Some(Case::Accusative),
            Self::Indirect | Self::PrepositionDative => Some(Case::Dative),
            Self::Genitive | Self::Possessor | Self::PrepositionGenitive => Some(Case::Genitive),
        }
    }

    pub fn is_prepositional(self) -> bool {
        Labels::PREPOSITIONAL.has(self)
    }
}

bitflags! {
    /// A set of labels, in the order of [`Label`]. The model's features hold these bits.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct Labels: u16 {
        const NO_ROLE = 1;
        const SUBJECT = 1 << 1;
        const DIRECT = 1 << 2;
        const INDIRECT = 1 << 3;
        const GENITIVE = 1 << 4;
        const PREDICATIVE = 1 << 5;
        const POSSESSOR = 1 << 6;
        const PREPOSITION_ACCUSATIVE = 1 << 7;
        const PREPOSITION_DATIVE = 1 << 8;
        const PREPOSITION_GENITIVE = 1 << 9;

        /// The roles that a verb gives.
        const ARGUMENTS = Self::SUBJECT.bits()
            | Self::DIRECT.bits()
            | Self::INDIRECT.bits()
            | Self::GENITIVE.bits()
            | Self::PREDICATIVE.bits();
        const PREPOSITIONAL =
            Self::PREPOSITION_ACCUSATIVE.bits() | Self::PREPOSITION_DATIVE.bits() | Self::PREPOSITION_GENITIVE.bits();
    }
}

impl Labels {
    pub const fn of(label: Label) -> Self {
        Self::from_bits_retain(1 << label as u16)
    }

    pub fn has(self, label: Label) -> bool {
        self.contains(Self::of(label))
    }
}
