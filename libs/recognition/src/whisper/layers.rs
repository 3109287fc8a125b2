//! The layers that Whisper's encoder and decoder both have. Each normalises first, and adds its result to its input.

use fallweise_neural::layers::{Norm, apply_gelu, attend};
use fallweise_neural::linear::Linear;
use fallweise_neural::matrix::{Matrix, add_to};
use fallweise_neural::tensors::TensorFile;

const NORM_EPSILON: f32 = 1e-5;

pub fn load_norm(file: &mut TensorFile, name: &str) -> anyhow::Result<Norm> {
    Norm::load(file, name, NORM_EPSILON)
}

/// The names of the layers of `model.encoder` or `model.decoder`.
pub fn layer_names(file: &TensorFile, half: &str) -> Vec<String> {
    let names = (0..).map(|number| format!("{half}.layers.{number}"));
    names.take_while(|name| file.height(&format!("{name}.fc1.weight")).is_ok()).collect()
}

fn load_linear(file: &mut TensorFile, name: &str) -> anyhow::Result<Linear> {
    let weights = file.read(&format!("{name}.weight"))?;
    Ok(Linear::new(&weights, file.read(&format!("{name}.bias"))?.values))
}

fn normalised(norm: &Norm, state: &Matrix) -> Matrix {
    let mut copy = state.clone();
    norm.apply(&mut copy);
    copy
}

/// What can be attended to.
pub struct Memory {
    keys: Matrix,
    values: Matrix,
}

impl Memory {
    pub fn empty(width: usize) -> Self {
        Self { keys: Matrix::empty(width), values: Matrix::empty(width) }
    }
}

pub struct Attention {
    norm: Norm,
    query: Linear,
    key: Linear,
    value: Linear,
    merge: Linear,
}

impl Attention {
    pub fn load(file: &mut TensorFile, name: &str) -> anyhow::Result<Self> {
        let key_weights = file.read(&format!("{name}.k_proj.weight"))?;
        Ok(Self {
            norm: load_norm(file, &format!("{name}_layer_norm"))?,
            query: load_linear(file, &format!("{name}.q_proj"))?,
            key: Linear::new(&key_weights, vec![0.0; key_weights.height()]),
            value: load_linear(file, &format!("{name}.v_proj"))?,
            merge: load_linear(file, &format!("{name}.out_proj"))?,
        })
    }

    pub fn memory_of(&self, source: &Matrix) -> Memory {
        Memory { keys: self.key.apply(source), values: self.value.apply(source) }
    }

    /// The rows attend to each other and to the earlier ones, which they then join.
    pub fn apply_to_own(&self, state: &mut Matrix, earlier: &mut Memory) {
        let inputs = normalised(&self.norm, state);
        let own = self.memory_of(&inputs);
        earlier.keys.values.extend(own.keys.values);
        earlier.values.values.extend(own.values.values);
        self.add_attended(state, &inputs, earlier);
    }

    pub fn apply_to_other(&self, state: &mut Matrix, other: &Memory) {
        let inputs = normalised(&self.norm, state);
        self.add_attended(state, &inputs, other);
    }

    fn add_attended(&self, state: &mut Matrix, inputs: &Matrix, memory: &Memory) {
        let attended = attend(self.query.apply(inputs).view(), memory.keys.view(), memory.values.view());
        add_to(&mut state.values, &self.merge.apply(&attended).values);
    }
}

pub struct FeedForward {
    norm: Norm,
    widen: Linear,
    narrow: Linear,
}

impl FeedForward {
    pub fn load(file: &mut TensorFile, layer: &str) -> anyhow::Result<Self> {
        Ok(Self {
            norm: load_norm(file, &format!("{layer}.final_layer_norm"))?,
            widen: load_linear(file, &format!("{layer}.fc1"))?,
            narrow: load_linear(file, &format!("{layer}.fc2"))?,
        })
    }

    pub fn apply(&self, state: &mut Matrix) {
        let mut widened = self.widen.apply(&normalised(&self.norm, state));
        apply_gelu(&mut widened);
        add_to(&mut state.values, &self.narrow.apply(&widened).values);
    }
}
