//! A learner's own text or word list, and the rounds that it makes.

mod gap;
mod rounds;
mod rows;
mod summary;

pub use self::gap::Gap;
pub use self::rounds::{DrillOffer, MaterialContent, MaterialDrill, is_address};
pub use self::summary::{Material, MaterialKind};
