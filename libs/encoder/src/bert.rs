//! BERT's embeddings and layers. Several sentences go through together, as consecutive rows of one matrix.

use std::ops::Range;

use fallweise_neural::layers::{self, Norm, apply_gelu, read_embeddings};
use fallweise_neural::linear::{Linear, QuantisedRows};
use fallweise_neural::matrix::{Matrix, add_to};
use fallweise_neural::tensors::TensorFile;
use rayon::prelude::*;

use crate::pieces::Piece;

pub const WIDTH: usize = 768;
/// The model has a position for this many pieces.
pub const MAX_PIECES: usize = 512;
const LAYERS: usize = 12;
const NORM_EPSILON: f32 = 1e-12;
const PIECE_EMBEDDINGS: &str = "bert.embeddings.word_embeddings.weight";
/// Bounds the memory of a pass. More rows would be no faster.
const ROWS_AT_ONCE: usize = 256;

pub fn load_norm(base: &mut TensorFile, name: &str) -> anyhow::Result<Norm> {
    Norm::load(base, name, NORM_EPSILON)
}

pub struct Embeddings {
    pieces: QuantisedRows,
    positions: Matrix,
    norm: Norm,
}

impl Embeddings {
    pub fn load(base: &mut TensorFile) -> anyhow::Result<Self> {
        let mut positions = base.read("bert.embeddings.position_embeddings.weight")?;
        let segments = base.read("bert.embeddings.token_type_embeddings.weight")?;
        positions.rows_mut().for_each(|position| add_to(position, segments.row(0)));
        Ok(Self { pieces: piece_embeddings(base)?, positions, norm: load_norm(base, "bert.embeddings.LayerNorm")? })
    }

    /// Not yet normalised, so that more can be added.
    pub fn of(&self, pieces: &[Piece]) -> Matrix {
        let values = pieces.iter().flat_map(|piece| self.pieces.row(*piece as usize)).collect();
        let mut embedded = Matrix { values, width: WIDTH };
        add_to(&mut embedded.values, &self.positions.values);
        embedded
    }
}

pub fn piece_embeddings(base: &mut TensorFile) -> anyhow::Result<QuantisedRows> {
    read_embeddings(base, PIECE_EMBEDDINGS)
}

/// A linear layer by its names in the base model and in the adapter.
struct Part {
    in_base: &'static str,
    in_adapter: &'static str,
}

const QUERY: Part = Part { in_base: "attention.self.query", in_adapter: "query" };
const KEY: Part = Part { in_base: "attention.self.key", in_adapter: "key" };
const VALUE: Part = Part { in_base: "attention.self.value", in_adapter: "value" };
const MERGE: Part = Part { in_base: "attention.output.dense", in_adapter: "merge" };
const WIDEN: Part = Part { in_base: "intermediate.dense", in_adapter: "widen" };
const NARROW: Part = Part { in_base: "output.dense", in_adapter: "narrow" };

struct Layer {
    /// Queries, keys and values, side by side.
    project: Linear,
    merge: Linear,
    attention_norm: Norm,
    widen: Linear,
    narrow: Linear,
    output_norm: Norm,
}

impl Layer {
    fn load(base: &mut TensorFile, mut adapter: Option<&mut TensorFile>, number: usize) -> anyhow::Result<Self> {
        let layer = format!("bert.encoder.layer.{number}");
        let attention_norm = load_norm(base, &format!("{layer}.attention.output.LayerNorm"))?;
        let output_norm = load_norm(base, &format!("{layer}.output.LayerNorm"))?;
        let mut linear = |parts: &[Part]| -> anyhow::Result<Linear> {
            let mut all_weights = Matrix::empty(0);
            let mut biases = Vec::new();
            for Part { in_base, in_adapter } in parts {
                let mut weights = base.read(&format!("{layer}.{in_base}.weight"))?;
                if let Some(adapter) = adapter.as_deref_mut() {
                    let up = adapter.read(&format!("layers.{number}.{in_adapter}.up"))?;
                    let down = adapter.read(&format!("layers.{number}.{in_adapter}.down"))?;
                    weights.add_product(up.view(), down.view(), 1.0);
                }
                all_weights.width = weights.width;
                all_weights.values.append(&mut weights.values);
                biases.extend(base.read(&format!("{layer}.{in_base}.bias"))?.values);
            }
            Ok(Linear::new(&all_weights, biases))
        };
        Ok(Self {
            project: linear(&[QUERY, KEY, VALUE])?,
            merge: linear(&[MERGE])?,
            attention_norm,
            widen: linear(&[WIDEN])?,
            narrow: linear(&[NARROW])?,
            output_norm,
        })
    }

    fn apply(&self, inputs: &Matrix, sentences: &[Range<usize>]) -> Matrix {
        let projected = self.project.apply(inputs);
        let attended = sentences.par_iter().flat_map_iter(|rows| attend(&projected, rows.clone()).values).collect();
        let mut middle = self.merge.apply(&Matrix { values: attended, width: WIDTH });
        add_to(&mut middle.values, &inputs.values);
        self.attention_norm.apply(&mut middle);

        let mut widened = self.widen.apply(&middle);
        apply_gelu(&mut widened);
        let mut outputs = self.narrow.apply(&widened);
        add_to(&mut outputs.values, &middle.values);
        self.output_norm.apply(&mut outputs);
        outputs
    }
}

/// The attention of one sentence's pieces to each other.
fn attend(projected: &Matrix, rows: Range<usize>) -> Matrix {
    let projected = projected.view();
    let [queries, keys, values] =
        [0, WIDTH, 2 * WIDTH].map(|start| projected.slice((rows.clone(), start..start + WIDTH)));
    layers::attend(queries, keys, values)
}

pub struct Bert {
    layers: Vec<Layer>,
}

impl Bert {
    pub fn load(base: &mut TensorFile, mut adapter: Option<&mut TensorFile>) -> anyhow::Result<Self> {
        let layers = (0..LAYERS).map(|number| Layer::load(base, adapter.as_deref_mut(), number));
        Ok(Self { layers: layers.collect::<anyhow::Result<_>>()? })
    }

    /// For each sentence's embeddings, a row for each of its pieces.
    pub fn encode(
        &self,
        embeddings: &Embeddings,
        sentences: impl Iterator<Item = Matrix>,
    ) -> impl Iterator<Item = Matrix> {
        let mut sentences = sentences.fuse();
        let batches = std::iter::from_fn(move || {
            let mut rows = Matrix::empty(WIDTH);
            let mut ranges = Vec::new();
            while rows.height() < ROWS_AT_ONCE
                && let Some(sentence) = sentences.next()
            {
                ranges.push(rows.height()..rows.height() + sentence.height());
                rows.values.extend(sentence.values);
            }
            embeddings.norm.apply(&mut rows);
            (!ranges.is_empty()).then(|| self.encode_batch(rows, &ranges))
        });
        batches.flatten()
    }

    fn encode_batch(&self, rows: Matrix, sentences: &[Range<usize>]) -> Vec<Matrix> {
        let encoded = self.layers.iter().fold(rows, |rows, layer| layer.apply(&rows, sentences));
        let part = |rows: &Range<usize>| Matrix {
            values: encoded.values[rows.start * WIDTH..rows.end * WIDTH].to_vec(),
            width: WIDTH,
        };
        sentences.iter().map(part).collect()
    }
}
