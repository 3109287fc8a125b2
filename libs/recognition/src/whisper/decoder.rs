//! Predicts a text token by token from the encoded sound.

use fallweise_neural::layers::{Norm, read_embeddings};
use fallweise_neural::linear::{Linear, QuantisedRows};
use fallweise_neural::matrix::{Matrix, add_to};
use fallweise_neural::tensors::TensorFile;
use rten_simd::SimdOp;
use rten_vecmath::LogSoftmax;

use super::layers::{Attention, FeedForward, Memory, layer_names, load_norm};
use super::tokens::Token;

const NAME: &str = "model.decoder";

struct Layer {
    to_text: Attention,
    to_sound: Attention,
    feed_forward: FeedForward,
}

pub struct Decoder {
    embeddings: QuantisedRows,
    positions: Matrix,
    layers: Vec<Layer>,
    norm: Norm,
    scores: Linear,
}

/// One text under way.
pub struct Decoding<'a> {
    decoder: &'a Decoder,
    /// One for each layer.
    memories: Vec<Memories>,
    length: usize,
}

struct Memories {
    text: Memory,
    sound: Memory,
}

impl Decoder {
    pub fn load(file: &mut TensorFile) -> anyhow::Result<Self> {
        let mut layers = Vec::new();
        for name in layer_names(file, NAME) {
            layers.push(Layer {
                to_text: Attention::load(file, &format!("{name}.self_attn"))?,
                to_sound: Attention::load(file, &format!("{name}.encoder_attn"))?,
                feed_forward: FeedForward::load(file, &name)?,
            });
        }
        let table = format!("{NAME}.embed_tokens.weight");
        let embeddings = read_embeddings(file, &table)?;
        Ok(Self {
            scores: Linear::of_quantised(&embeddings, vec![0.0; file.height(&table)?]),
            embeddings,
            positions: file.read(&format!("{NAME}.embed_positions.weight"))?,
            layers,
            norm: load_norm(file, &format!("{NAME}.layer_norm"))?,
        })
    }

    pub fn start(&self, sound: &Matrix) -> Decoding<'_> {
        let memories =
            |layer: &Layer| Memories { text: Memory::empty(sound.width), sound: layer.to_sound.memory_of(sound) };
        Decoding { decoder: self, memories: self.layers.iter().map(memories).collect(), length: 0 }
    }
}

impl Decoding<'_> {
    /// Adds a token to the text, and returns the logarithm of every token's probability to come next.
    pub fn push(&mut self, token: Token) -> Vec<f32> {
        let Decoder { embeddings, positions, layers, norm, scores } = self.decoder;
        let mut state = Matrix { values: embeddings.row(token).collect(), width: positions.width };
        add_to(&mut state.values, positions.row(self.length));
        self.length += 1;
        for (layer, memories) in layers.iter().zip(&mut self.memories) {
            layer.to_text.apply_to_own(&mut state, &mut memories.text);
            layer.to_sound.apply_to_other(&mut state, &memories.sound);
            layer.feed_forward.apply(&mut state);
        }
        norm.apply(&mut state);
        let mut next = scores.apply(&state).values;
        LogSoftmax::new_mut(&mut next).dispatch();
        next
    }
}
