//! A linear model's weights: a row for each hashed feature, and a column for each label.

use std::borrow::Cow;

/// A feature's row comes from the high bits of its hash, which are the best mixed.
const ROW_SHIFT: u32 = 40;

pub trait Weights<const WIDTH: usize> {
    /// Adds each feature's row to `scores`.
    fn add(&self, features: &[u64], scores: &mut [i32; WIDTH]);

    fn scores(&self, features: &[u64]) -> [i32; WIDTH] {
        let mut scores = [0; WIDTH];
        self.add(features, &mut scores);
        scores
    }
}

/// The trained weights, one signed byte each. The number of rows is a power of two.
pub struct Table<const WIDTH: usize> {
    pub bytes: Cow<'static, [u8]>,
}

#[inline(always)]
pub fn row_of(feature: u64, rows: usize) -> usize {
    (feature >> ROW_SHIFT) as usize & (rows - 1)
}

impl<const WIDTH: usize> Weights<WIDTH> for Table<WIDTH> {
    #[inline]
    fn add(&self, features: &[u64], scores: &mut [i32; WIDTH]) {
        let (rows, _) = self.bytes.as_chunks::<WIDTH>();
        // A sum of fewer than 256 weights fits 16 bits, and SIMD adds twice as many of those at once as of 32 bits.
        let mut sums = [0i16; WIDTH];
        for feature in features {
            let row = &rows[row_of(*feature, rows.len())];
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += i16::from(weight.cast_signed());
            }
        }
        for (score, sum) in scores.iter_mut().zip(sums) {
            *score += i32::from(sum);
        }
    }
}
