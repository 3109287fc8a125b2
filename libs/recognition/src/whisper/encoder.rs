//! From a spectrum to one row for every 20 milliseconds.

use fallweise_neural::layers::{Norm, apply_gelu};
use fallweise_neural::matrix::{Matrix, add_to};
use fallweise_neural::tensors::TensorFile;

use super::layers::{Attention, FeedForward, Memory, layer_names, load_norm};

const NAME: &str = "model.encoder";
const KERNEL: usize = 3;

struct Convolution {
    /// A row for each output, with the kernel of each input in turn.
    weights: Matrix,
    biases: Vec<f32>,
    stride: usize,
}

impl Convolution {
    fn load(file: &mut TensorFile, name: &str, stride: usize) -> anyhow::Result<Self> {
        let values = file.read(&format!("{NAME}.{name}.weight"))?.values;
        let biases = file.read(&format!("{NAME}.{name}.bias"))?.values;
        Ok(Self { weights: Matrix { width: values.len() / biases.len(), values }, biases, stride })
    }

    fn apply(&self, inputs: &Matrix) -> Matrix {
        let padding = vec![0.0; inputs.width];
        let rows: Vec<&[f32]> =
            [padding.as_slice()].into_iter().chain(inputs.rows()).chain([padding.as_slice()]).collect();
        let mut patches = Matrix::empty(self.weights.width);
        for window in rows.array_windows::<KERNEL>().step_by(self.stride) {
            patches.values.extend((0..inputs.width).flat_map(|channel| window.map(|row| row[channel])));
        }
        let mut outputs = Matrix { values: self.biases.repeat(patches.height()), width: self.biases.len() };
        outputs.add_product(patches.view(), self.weights.view().transposed(), 1.0);
        apply_gelu(&mut outputs);
        outputs
    }
}

struct Layer {
    attention: Attention,
    feed_forward: FeedForward,
}

pub struct Encoder {
    convolutions: [Convolution; 2],
    positions: Matrix,
    layers: Vec<Layer>,
    norm: Norm,
}

impl Encoder {
    pub fn load(file: &mut TensorFile) -> anyhow::Result<Self> {
        let mut layers = Vec::new();
        for name in layer_names(file, NAME) {
            let attention = Attention::load(file, &format!("{name}.self_attn"))?;
            layers.push(Layer { attention, feed_forward: FeedForward::load(file, &name)? });
        }
        Ok(Self {
            convolutions: [Convolution::load(file, "conv1", 1)?, Convolution::load(file, "conv2", 2)?],
            positions: file.read(&format!("{NAME}.embed_positions.weight"))?,
            layers,
            norm: load_norm(file, &format!("{NAME}.layer_norm"))?,
        })
    }

    pub fn encode(&self, spectrum: Matrix) -> Matrix {
        let mut state = self.convolutions.iter().fold(spectrum, |state, convolution| convolution.apply(&state));
        add_to(&mut state.values, &self.positions.values);
        for layer in &self.layers {
            let mut nothing_earlier = Memory::empty(state.width);
            layer.attention.apply_to_own(&mut state, &mut nothing_earlier);
            layer.feed_forward.apply(&mut state);
        }
        self.norm.apply(&mut state);
        state
    }
}
