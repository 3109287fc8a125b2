//! The numbers that stand for grammatical categories in a message.

use fallweise_german as german;
use fallweise_proto::common::v1 as pb;

pub trait Wire: Sized {
    /// The number that stands for this value in a message.
    fn wire(self) -> i32;

    /// `None` for an unspecified or unknown number.
    fn from_wire(number: i32) -> Option<Self>;
}

macro_rules! same_names {
    ($name:ident: $($variant:ident),+) => {
        impl Wire for german::$name {
            fn wire(self) -> i32 {
                match self { $(Self::$variant => pb::$name::$variant.into()),+ }
            }

            fn from_wire(number: i32) -> Option<Self> {
                Self::all().find(|value| value.wire() == number)
            }
        }
    };
}

same_names!(Case: Nominative, Accusative, Dative, Genitive);
same_names!(Gender: Masculine, Feminine, Neuter, Plural);
same_names!(Level: A1, A2, B1, B2, C1);
same_names!(Person: FirstSingular, SecondSingular, ThirdSingular, FirstPlural, SecondPlural, ThirdPlural);
same_names!(Tense: Present, SimplePast, PresentPerfect, PastPerfect, FutureSimple, FuturePerfect);
same_names!(Topic: Family, Home, Food, Shopping, Transport, Health, Work, Study);

/// 0 is every enum's "unspecified".
pub fn wire_or_zero(value: Option<impl Wire>) -> i32 {
    value.map_or(0, Wire::wire)
}

pub fn wire_list<T: Wire + Copy>(values: &[T]) -> Vec<i32> {
    values.iter().map(|value| value.wire()).collect()
}

/// Leaves out unknown numbers.
pub fn from_wire_list<T: Wire>(numbers: &[i32]) -> Vec<T> {
    numbers.iter().filter_map(|number| T::from_wire(*number)).collect()
}
