//! Normalisation, the activation, attention and tables of embeddings.

use rayon::prelude::*;
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_tensor::NdTensorView;
use rten_tensor::prelude::*;
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};

use crate::linear::QuantisedRows;
use crate::matrix::Matrix;
use crate::tensors::TensorFile;

const HEAD_WIDTH: usize = 64;
const EMBEDDINGS_READ_AT_ONCE: usize = 2048;

pub type View<'a> = NdTensorView<'a, f32, 2>;

pub struct Norm {
    scales: Vec<f32>,
    biases: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    pub fn load(file: &mut TensorFile, name: &str, epsilon: f32) -> anyhow::Result<Self> {
        let scales = file.read(&format!("{name}.weight"))?.values;
        Ok(Self { scales, biases: file.read(&format!("{name}.bias"))?.values, epsilon })
    }

    pub fn apply(&self, matrix: &mut Matrix) {
        let width = matrix.width as f32;
        for row in matrix.rows_mut() {
            let mean = Sum::new(row).dispatch() / width;
            let variance = SumSquareSub::new(row, mean).dispatch() / width;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: 1.0 / (variance + self.epsilon).sqrt(),
                element_scale: Some(&self.scales),
                element_bias: Some(&self.biases),
                ..NormalizeOptions::default()
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}

pub fn apply_gelu(matrix: &mut Matrix) {
    matrix.values.par_chunks_mut(matrix.width).for_each(|row| Gelu {}.map_mut(row));
}

/// Every query attends to every key, head by head.
pub fn attend(queries: View, keys: View, values: View) -> Matrix {
    let [height, width] = queries.shape();
    let attend_head = |start: usize| {
        let [queries, keys, values] = [queries, keys, values].map(|part| part.slice((.., start..start + HEAD_WIDTH)));
        let mut attention = Matrix::zeros(height, keys.size(0));
        attention.add_product(queries, keys.transposed(), 1.0 / (HEAD_WIDTH as f32).sqrt());
        for row in attention.rows_mut() {
            Softmax::new_mut(row).dispatch();
        }
        let mut head = Matrix::zeros(height, HEAD_WIDTH);
        head.add_product(attention.view(), values, 1.0);
        head
    };
    let heads: Vec<Matrix> = (0..width).into_par_iter().step_by(HEAD_WIDTH).map(attend_head).collect();
    let mut attended = Matrix::empty(width);
    for row in 0..height {
        heads.iter().for_each(|head| attended.values.extend_from_slice(head.row(row)));
    }
    attended
}

/// Read in parts, since the whole table as floats would double the peak of memory.
pub fn read_embeddings(file: &mut TensorFile, name: &str) -> anyhow::Result<QuantisedRows> {
    let count = file.height(name)?;
    let mut embeddings = QuantisedRows::empty(file.read_rows(name, 0..1)?.width);
    for start in (0..count).step_by(EMBEDDINGS_READ_AT_ONCE) {
        embeddings.append(&file.read_rows(name, start..count.min(start + EMBEDDINGS_READ_AT_ONCE))?);
    }
    Ok(embeddings)
}
