//! A matrix of floats, stored row by row.

use std::slice::{ChunksExact, ChunksExactMut};

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_tensor::NdTensorView;

#[derive(Clone)]
pub struct Matrix {
    pub values: Vec<f32>,
    pub width: usize,
}

impl Matrix {
    pub fn empty(width: usize) -> Self {
        Self { values: Vec::new(), width }
    }

    pub fn zeros(height: usize, width: usize) -> Self {
        Self { values: vec![0.0; height * width], width }
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn row(&self, index: usize) -> &[f32] {
        &self.values[index * self.width..][..self.width]
    }

    pub fn rows(&self) -> ChunksExact<'_, f32> {
        self.values.chunks_exact(self.width)
    }

    pub fn rows_mut(&mut self) -> ChunksExactMut<'_, f32> {
        self.values.chunks_exact_mut(self.width)
    }

    pub fn view(&self) -> NdTensorView<'_, f32, 2> {
        NdTensorView::from_data([self.height(), self.width], self.values.as_slice())
    }

    /// Adds `factor` times the product of `left` and `right`.
    pub fn add_product(&mut self, left: NdTensorView<f32, 2>, right: NdTensorView<f32, 2>, factor: f32) {
        let options = GemmOptions { alpha: factor, beta: 1.0, ..GemmOptions::default() };
        let product = GemmExecutor::<f32>::new().gemm(
            &mut self.values,
            GemmInputA::Unpacked(left),
            GemmInputB::Unpacked(right),
            options,
        );
        product.expect("the shapes fit");
    }
}

pub fn add_to(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}
