//! The grammar engine's categories as protobuf enums, so that neither of the two crates needs the other.

pub mod readings;
mod wire;

use fallweise_german::Bilingual;
use fallweise_proto::common::v1::Text;

pub use self::wire::{Wire, from_wire_list, wire_list, wire_or_zero};

/// The number that a protobuf enum gives to the variant of the same name.
#[macro_export]
macro_rules! same_variant {
    ($value:expr, $from:ty => $to:ty: $($variant:ident)+) => {
        i32::from(match $value { $(<$from>::$variant => <$to>::$variant),+ })
    };
}

pub fn text(text: Bilingual) -> Text {
    Text { en: text.en, de: text.de }
}
