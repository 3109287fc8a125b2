//! An averaged perceptron over hashed features.

use crate::weights::{Table, Weights, row_of};

/// The share of non-zero weights that are too large for a byte, and are clipped.
const CLIPPED_SHARE: f64 = 0.000_02;

pub struct Perceptron<const WIDTH: usize> {
    weights: Vec<[i32; WIDTH]>,
    /// Each update times the step at which it was made, from which the average follows.
    step_weighted: Vec<[i64; WIDTH]>,
    step: i64,
}

impl<const WIDTH: usize> Perceptron<WIDTH> {
    pub fn new(rows: usize) -> Self {
        Self { weights: vec![[0; WIDTH]; rows], step_weighted: vec![[0; WIDTH]; rows], step: 1 }
    }

    pub fn next_step(&mut self) {
        self.step += 1;
    }

    pub fn update(&mut self, features: &[u64], column: usize, amount: i32) {
        for feature in features {
            let row = row_of(*feature, self.weights.len());
            self.weights[row][column] += amount;
            self.step_weighted[row][column] += i64::from(amount) * self.step;
        }
    }

    /// Each weight's average over all steps, scaled to a signed byte.
    pub fn averaged(&self) -> Table<WIDTH> {
        let cells = self.weights.iter().flatten().zip(self.step_weighted.iter().flatten());
        let averages: Vec<f64> = cells
            .map(|(weight, step_weighted)| f64::from(*weight) - *step_weighted as f64 / self.step as f64)
            .collect();
        let mut sizes: Vec<f64> = averages.iter().map(|average| average.abs()).filter(|size| *size > 0.0).collect();
        sizes.sort_unstable_by(|a, b| b.total_cmp(a));
        let clipped_count = (sizes.len() as f64 * CLIPPED_SHARE) as usize;
        let largest_unclipped = sizes.get(clipped_count).copied().unwrap_or(1.0);
        let scale = f64::from(i8::MAX) / largest_unclipped;
        Table { bytes: averages.iter().map(|average| ((average * scale).round() as i8).cast_unsigned()).collect() }
    }
}

impl<const WIDTH: usize> Weights<WIDTH> for Perceptron<WIDTH> {
    fn add(&self, features: &[u64], scores: &mut [i32; WIDTH]) {
        for feature in features {
            let row = &self.weights[row_of(*feature, self.weights.len())];
            for (score, weight) in scores.iter_mut().zip(row) {
                *score += weight;
            }
        }
    }
}
