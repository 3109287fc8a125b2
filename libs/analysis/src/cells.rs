//! Sets of cases, and of the sixteen cells of a declension table. Agreement is their intersection.

use bitflags::bitflags;
use fallweise_german::determiner;
use fallweise_german::{Case, Gender};

const CELLS_IN_A_ROW: u16 = 4;

bitflags! {
    /// A set of cases, in the order of [`Case`]. The model's features hold these bits.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Cases: u8 {
        const NOMINATIVE = 1;
        const ACCUSATIVE = 1 << 1;
        const DATIVE = 1 << 2;
        const GENITIVE = 1 << 3;
        const TWO_WAY = Self::ACCUSATIVE.bits() | Self::DATIVE.bits();
    }
}

impl Cases {
    pub const fn of(case: Case) -> Self {
        Self::from_bits_retain(1 << case as u8)
    }

    pub fn has(self, case: Case) -> bool {
        self.contains(Self::of(case))
    }
}

impl FromIterator<Case> for Cases {
    fn from_iter<I: IntoIterator<Item = Case>>(cases: I) -> Self {
        cases.into_iter().fold(Self::empty(), |all, case| all | Self::of(case))
    }
}

bitflags! {
    /// A set of cells, with a row for each case and a column for each gender. A cell is bit 4 × case + gender. The
    /// lexicon's file and the model's features hold these bits.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Cells: u16 {
        const NOMINATIVE = 0x000f;
        const ACCUSATIVE = 0x00f0;
        const DATIVE = 0x0f00;
        const GENITIVE = 0xf000;

        const MASCULINE = 0x1111;
        const FEMININE = 0x2222;
        const NEUTER = 0x4444;
        const PLURAL = 0x8888;
        const SINGULAR = Self::MASCULINE.bits() | Self::FEMININE.bits() | Self::NEUTER.bits();
    }
}

impl Cells {
    pub const fn of(case: Case, gender: Gender) -> Self {
        Self::row(case).intersection(Self::column(gender))
    }

    pub const fn row(case: Case) -> Self {
        Self::from_bits_retain(Self::NOMINATIVE.bits() << (CELLS_IN_A_ROW * case as u16))
    }

    pub const fn column(gender: Gender) -> Self {
        Self::from_bits_retain(Self::MASCULINE.bits() << gender as u16)
    }

    pub fn rows(cases: Cases) -> Self {
        Case::all().filter(|case| cases.has(*case)).map(Self::row).collect()
    }

    pub fn matching(holds: impl Fn(Case, Gender) -> bool) -> Self {
        let matching = determiner::cells().filter(|(case, gender)| holds(*case, *gender));
        matching.map(|(case, gender)| Self::of(case, gender)).collect()
    }

    /// The intersection, unless that is empty.
    pub fn narrowed(self, other: Self) -> Self {
        if self.intersects(other) { self & other } else { self }
    }

    pub fn cases(self) -> Cases {
        let mut cases = Cases::empty();
        cases.set(Cases::NOMINATIVE, self.intersects(Self::NOMINATIVE));
        cases.set(Cases::ACCUSATIVE, self.intersects(Self::ACCUSATIVE));
        cases.set(Cases::DATIVE, self.intersects(Self::DATIVE));
        cases.set(Cases::GENITIVE, self.intersects(Self::GENITIVE));
        cases
    }

    pub fn genders(self) -> impl Iterator<Item = Gender> {
        Gender::all().filter(move |gender| self.intersects(Self::column(*gender)))
    }
}
