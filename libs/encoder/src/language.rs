//! BERT as it was published, which says how well a word fills a gap. It has seen no learner, and so is a second opinion.

use std::collections::BTreeSet;
use std::ops::Range;

use fallweise_neural::layers::{Norm, apply_gelu};
use fallweise_neural::linear::Linear;
use fallweise_neural::matrix::Matrix;
use fallweise_neural::tensors::TensorFile;
use fallweise_proofreading::model::Blank;
use rten_simd::SimdOp;
use rten_vecmath::LogSoftmax;

use crate::bert::{Bert, Embeddings, WIDTH, load_norm, piece_embeddings};
use crate::pieces::{Piece, Vocabulary};

const PIECES_OF_CONTEXT: usize = 14;
/// A filling that differs from the others in more pieces is rated by these first ones.
const MAX_MASKS: usize = 3;
/// Masked together, the later pieces of a word are far harder to guess than they are after its first.
const WEIGHT_OF_LATER_PIECES: f32 = 0.4;
/// Each of these has a score for every piece of the vocabulary.
const QUERIES_AT_ONCE: usize = 16;

pub struct LanguageModel {
    bert: Bert,
    transform: Linear,
    norm: Norm,
    decoder: Linear,
}

/// A blank as pieces. Those that all fillings share count as context.
struct PiecedBlank {
    before: Vec<Piece>,
    after: Vec<Piece>,
    fillings: Vec<Vec<Piece>>,
}

/// One pass of the model, for the fillings of one blank that have as many pieces as there are masks.
struct Query {
    blank: usize,
    pieces: Vec<Piece>,
    masks: Range<usize>,
}

impl PiecedBlank {
    fn of(vocabulary: &Vocabulary, blank: &Blank) -> Self {
        let pieces_of = |words: &[String]| words.iter().flat_map(|word| vocabulary.pieces_of(word)).collect();
        let fillings = blank.fillings.iter().map(|filling| vocabulary.pieces_of(filling)).collect();
        let mut pieced = Self { before: pieces_of(&blank.before), after: pieces_of(&blank.after), fillings };
        while let Some(shared) = pieced.shared_piece(|filling| filling.first()) {
            pieced.before.push(shared);
            pieced.fillings.iter_mut().for_each(|filling| drop(filling.drain(..1)));
        }
        while let Some(shared) = pieced.shared_piece(|filling| filling.last()) {
            pieced.after.insert(0, shared);
            pieced.fillings.iter_mut().for_each(|filling| filling.truncate(filling.len() - 1));
        }
        pieced.fillings.iter_mut().for_each(|filling| filling.truncate(MAX_MASKS));
        pieced.before.drain(..pieced.before.len().saturating_sub(PIECES_OF_CONTEXT));
        pieced.after.truncate(PIECES_OF_CONTEXT);
        pieced
    }

    /// `None` where taking it away would leave a filling empty.
    fn shared_piece(&self, end: impl Fn(&[Piece]) -> Option<&Piece>) -> Option<Piece> {
        let piece = end(self.fillings.first()?)?;
        self.fillings.iter().all(|filling| filling.len() > 1 && end(filling) == Some(piece)).then_some(*piece)
    }

    fn queries(&self, vocabulary: &Vocabulary, blank: usize) -> Vec<Query> {
        let lengths: BTreeSet<usize> = self.fillings.iter().map(Vec::len).collect();
        let first_mask = 1 + self.before.len();
        let query = |length: usize| Query {
            blank,
            pieces: [
                &[vocabulary.start][..],
                &self.before,
                &vec![vocabulary.mask; length],
                &self.after,
                &[vocabulary.end],
            ]
            .concat(),
            masks: first_mask..first_mask + length,
        };
        lengths.into_iter().map(query).collect()
    }
}

impl LanguageModel {
    pub fn load(base: &mut TensorFile) -> anyhow::Result<Self> {
        let transform_weights = base.read("cls.predictions.transform.dense.weight")?;
        Ok(Self {
            decoder: Linear::of_quantised(&piece_embeddings(base)?, base.read("cls.predictions.bias")?.values),
            bert: Bert::load(base, None)?,
            transform: Linear::new(&transform_weights, base.read("cls.predictions.transform.dense.bias")?.values),
            norm: load_norm(base, "cls.predictions.transform.LayerNorm")?,
        })
    }

    pub fn rate(&self, vocabulary: &Vocabulary, embeddings: &Embeddings, blanks: &[Blank]) -> Vec<Vec<f32>> {
        let pieced: Vec<PiecedBlank> = blanks.iter().map(|blank| PiecedBlank::of(vocabulary, blank)).collect();
        let queries: Vec<Query> =
            pieced.iter().zip(0..).flat_map(|(blank, index)| blank.queries(vocabulary, index)).collect();
        let mut ratings: Vec<Vec<f32>> = blanks.iter().map(|blank| vec![0.0; blank.fillings.len()]).collect();
        for queries in queries.chunks(QUERIES_AT_ONCE) {
            let predictions = self.predict(embeddings, queries);
            let mut rows = predictions.rows();
            for query in queries {
                let of_masks: Vec<&[f32]> = rows.by_ref().take(query.masks.len()).collect();
                let fillings = pieced[query.blank].fillings.iter().zip(&mut ratings[query.blank]);
                for (filling, rating) in fillings.filter(|(filling, _)| filling.len() == of_masks.len()) {
                    *rating = rating_of(filling, &of_masks);
                }
            }
        }
        ratings
    }

    /// For each mask of each query, the logarithm of every piece's probability.
    fn predict(&self, embeddings: &Embeddings, queries: &[Query]) -> Matrix {
        let encoded = self.bert.encode(embeddings, queries.iter().map(|query| embeddings.of(&query.pieces)));
        let mut masked = Matrix::empty(WIDTH);
        for (encoded, query) in encoded.zip(queries) {
            masked.values.extend(query.masks.clone().flat_map(|mask| encoded.row(mask)));
        }
        let mut transformed = self.transform.apply(&masked);
        apply_gelu(&mut transformed);
        self.norm.apply(&mut transformed);
        let mut scores = self.decoder.apply(&transformed);
        for row in scores.rows_mut() {
            LogSoftmax::new_mut(row).dispatch();
        }
        scores
    }
}

fn rating_of(filling: &[Piece], predictions: &[&[f32]]) -> f32 {
    let mut logarithms = filling.iter().zip(predictions).map(|(piece, prediction)| prediction[*piece as usize]);
    let first = logarithms.next().unwrap_or_default();
    first + WEIGHT_OF_LATER_PIECES * logarithms.sum::<f32>()
}
