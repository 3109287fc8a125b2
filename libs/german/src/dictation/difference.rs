//! The ways in which typed words can differ from those that were read out.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Difference {
    None,
    /// *kino* for *Kino*. Costs nothing.
    Capital,
    /// *den* for *dem*.
    Ending,
    /// *seit* for *seid*.
    Spelling,
    /// *Kirche* for *Küche*.
    Misheard,
    Missing,
    Extra,
    /// *Haus Tür* for *Haustür*.
    Split,
    /// *imBett* for *im Bett*.
    Joined,
}
