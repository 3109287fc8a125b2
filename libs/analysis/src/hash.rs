//! Words and features as numbers. The model's files depend on these functions.

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;
/// 2⁶⁴ divided by the golden ratio, which spreads nearby values far apart.
const MIX_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
const MIX_ROTATION: u32 = 29;

/// The hash of a word in its folded spelling: lower case, with ae, oe, ue and ss.
pub const fn word(folded: &str) -> u64 {
    extend(FNV_OFFSET, folded.as_bytes())
}

/// The hash of the empty word.
pub const EMPTY: u64 = FNV_OFFSET;

/// `extend(word("an"), b"rufen")` is `word("anrufen")`.
pub const fn extend(mut hash: u64, bytes: &[u8]) -> u64 {
    let mut index = 0;
    while index < bytes.len() {
        hash = (hash ^ bytes[index] as u64).wrapping_mul(FNV_PRIME);
        index += 1;
    }
    hash
}

#[inline(always)]
pub fn mix(hash: u64, value: u64) -> u64 {
    (hash.rotate_left(MIX_ROTATION) ^ value).wrapping_mul(MIX_MULTIPLIER)
}

/// Whether a hash is that of one of these folded words.
macro_rules! is {
    ($hash:expr, $($word:literal)|+) => {{
        let hash: u64 = $hash;
        $(hash == const { $crate::hash::word($word) })||+
    }};
}

/// An array of feature hashes. Each line mixes its id with its values, in order.
macro_rules! features {
    ($($id:literal: $($value:expr),*;)+) => {
        [$({
            let hash = $crate::hash::mix(0, $id);
            $(let hash = $crate::hash::mix(hash, $value as u64);)*
            hash
        }),+]
    };
}

pub(crate) use {features, is};
