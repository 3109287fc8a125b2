//! A linear layer in whole numbers of eight bits, which need a quarter of the memory and less time.
//!
//! Each output's weights and each row of inputs have a scale of their own.

use std::mem::MaybeUninit;

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix, QuantParams};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::{MinMax, Quantize};

use crate::matrix::Matrix;

type IntegerProducts = GemmExecutor<u8, i8, i32>;

/// Rows of eight-bit numbers, each with the factor that turns it back into floats.
pub struct QuantisedRows {
    values: Vec<i8>,
    scales: Vec<f32>,
    width: usize,
}

impl QuantisedRows {
    pub fn empty(width: usize) -> Self {
        Self { values: Vec::new(), scales: Vec::new(), width }
    }

    pub fn append(&mut self, matrix: &Matrix) {
        // Without VNNI, x86 adds two products in sixteen bits, where weights of the full range could overflow.
        let largest = if IntegerProducts::new().may_saturate() { 63.0 } else { 127.0 };
        for row in matrix.rows() {
            let (min, max) = MinMax::new(row).dispatch();
            let scale = max.max(-min).max(f32::MIN_POSITIVE) / largest;
            self.values.extend(row.iter().map(|value| (value / scale + 0.5_f32.copysign(*value)) as i8));
            self.scales.push(scale);
        }
    }

    pub fn row(&self, index: usize) -> impl Iterator<Item = f32> {
        let scale = self.scales[index];
        self.values[index * self.width..][..self.width].iter().map(move |value| f32::from(*value) * scale)
    }
}

pub struct Linear {
    weights: PackedBMatrix<i8>,
    scales: Vec<f32>,
    biases: Vec<f32>,
}

impl Linear {
    /// `weights` has a row for each output.
    pub fn new(weights: &Matrix, biases: Vec<f32>) -> Self {
        let mut quantised = QuantisedRows::empty(weights.width);
        quantised.append(weights);
        Self::of_quantised(&quantised, biases)
    }

    pub fn of_quantised(weights: &QuantisedRows, biases: Vec<f32>) -> Self {
        let view = NdTensorView::from_data([weights.scales.len(), weights.width], weights.values.as_slice());
        Self { weights: IntegerProducts::new().prepack_b(view.transposed()), scales: weights.scales.clone(), biases }
    }

    pub fn apply(&self, inputs: &Matrix) -> Matrix {
        let quantised = QuantisedInputs::of(inputs);
        let width = self.scales.len();
        let mut sums = vec![0; inputs.height() * width];
        let left =
            GemmInputA::Unpacked(NdTensorView::from_data([inputs.height(), inputs.width], quantised.values.as_slice()));
        let options =
            GemmOptions { a_quant: Some(QuantParams { zero_point: &quantised.zero_points }), ..GemmOptions::default() };
        IntegerProducts::new()
            .gemm(&mut sums, left, GemmInputB::Packed(&self.weights), options)
            .expect("the shapes fit");

        let mut outputs = Matrix::zeros(inputs.height(), width);
        let rows = outputs.values.par_chunks_mut(width).zip(sums.par_chunks(width)).zip(&quantised.scales);
        rows.for_each(|((outputs, sums), input_scale)| {
            for (((output, sum), scale), bias) in outputs.iter_mut().zip(sums).zip(&self.scales).zip(&self.biases) {
                *output = *sum as f32 * scale * input_scale + bias;
            }
        });
        outputs
    }
}

/// A value is its number less its row's zero point, times its row's scale.
struct QuantisedInputs {
    values: Vec<u8>,
    zero_points: Vec<u8>,
    scales: Vec<f32>,
}

impl QuantisedInputs {
    fn of(inputs: &Matrix) -> Self {
        let mut quantised =
            Self { values: Vec::with_capacity(inputs.values.len()), zero_points: Vec::new(), scales: Vec::new() };
        let mut buffer = vec![MaybeUninit::uninit(); inputs.width];
        for row in inputs.rows() {
            let (min, max) = MinMax::new(row).dispatch();
            let scale = (max.max(0.0) - min.min(0.0)).max(f32::MIN_POSITIVE) / f32::from(u8::MAX);
            let zero_point = (-min.min(0.0) / scale).round() as u8;
            quantised.values.extend_from_slice(Quantize::new(row, &mut buffer, 1.0 / scale, zero_point).dispatch());
            quantised.zero_points.push(zero_point);
            quantised.scales.push(scale);
        }
        quantised
    }
}
