//! The one place where the domain's types become the bytes that PostgreSQL keeps, and back.
//! The format is `storage/stored.proto`.

mod card;
mod codec;
mod explanation;
mod material;
mod pattern;
mod question;
mod setting;
mod shown;
mod stored;
mod verdict;
mod writing;

pub use self::codec::{Damaged, Storable};
pub use self::material::{material_drill, material_drill_number};
pub use self::question::{encode_for_round, round_kind, round_kind_number};
