//! BERT with our adapter, which labels each word. It mirrors `tools/proofreading/tagger.py`.

use std::ops::Range;

use anyhow::ensure;
use fallweise_neural::matrix::{Matrix, add_to};
use fallweise_neural::tensors::TensorFile;
use fallweise_proofreading::clues::CluedWord;
use fallweise_proofreading::labels;
use fallweise_proofreading::model::Judgement;
use rten_simd::SimdOp;
use rten_vecmath::Softmax;

use crate::bert::{Bert, Embeddings, MAX_PIECES, WIDTH};
use crate::pieces::{Piece, Vocabulary};

struct Head {
    weights: Matrix,
    biases: Vec<f32>,
}

impl Head {
    fn load(adapter: &mut TensorFile, name: &str) -> anyhow::Result<Self> {
        let weights = adapter.read(&format!("{name}.weight"))?;
        Ok(Self { weights, biases: adapter.read(&format!("{name}.bias"))?.values })
    }

    /// The labels' probabilities, for each pair of pieces.
    fn apply(&self, encoded: &Matrix, pairs: impl Iterator<Item = [usize; 2]>) -> Matrix {
        let values = pairs.flatten().flat_map(|piece| encoded.row(piece)).copied().collect();
        let inputs = Matrix { values, width: 2 * WIDTH };
        let mut scores = Matrix { values: self.biases.repeat(inputs.height()), width: self.biases.len() };
        scores.add_product(inputs.view(), self.weights.view().transposed(), 1.0);
        for row in scores.rows_mut() {
            Softmax::new_mut(row).dispatch();
        }
        scores
    }
}

pub struct Tagger {
    bert: Bert,
    /// In both, the first row is for the pieces outside the words.
    spellings: Matrix,
    genders: Matrix,
    changes: Head,
    insertions: Head,
}

struct PiecedSentence {
    pieces: Vec<Piece>,
    /// The pieces of each word, and last that of the sentence's end.
    words: Vec<Range<usize>>,
}

impl PiecedSentence {
    fn of(vocabulary: &Vocabulary, words: &[CluedWord]) -> Self {
        let mut sentence = Self { pieces: vec![vocabulary.start], words: Vec::new() };
        let mut pieced: Vec<Vec<Piece>> = words.iter().map(|word| vocabulary.pieces_of(&word.text)).collect();
        let room = MAX_PIECES - 2;
        if pieced.iter().map(Vec::len).sum::<usize>() > room {
            pieced.iter_mut().for_each(|pieces| pieces.truncate(room / words.len()));
        }
        for pieces in pieced.into_iter().chain([vec![vocabulary.end]]) {
            sentence.words.push(sentence.pieces.len()..sentence.pieces.len() + pieces.len());
            sentence.pieces.extend(pieces);
        }
        sentence
    }
}

impl Tagger {
    pub fn load(base: &mut TensorFile, adapter: &mut TensorFile) -> anyhow::Result<Self> {
        ensure!(adapter.note("labels") == Some(&labels::fingerprint()), "the adapter was trained on other labels");
        Ok(Self {
            bert: Bert::load(base, Some(adapter))?,
            spellings: adapter.read("spellings")?,
            genders: adapter.read("genders")?,
            changes: Head::load(adapter, "changes")?,
            insertions: Head::load(adapter, "insertions")?,
        })
    }

    pub fn judge(
        &self,
        vocabulary: &Vocabulary,
        embeddings: &Embeddings,
        sentences: &[Vec<CluedWord>],
    ) -> Vec<Vec<Judgement>> {
        let pieced: Vec<PiecedSentence> = sentences.iter().map(|words| PiecedSentence::of(vocabulary, words)).collect();
        let embedded = pieced.iter().zip(sentences).map(|(sentence, words)| self.embed(embeddings, sentence, words));
        let encoded = self.bert.encode(embeddings, embedded);
        encoded.zip(&pieced).map(|(encoded, sentence)| self.judgements(&encoded, &sentence.words)).collect()
    }

    fn embed(&self, embeddings: &Embeddings, sentence: &PiecedSentence, words: &[CluedWord]) -> Matrix {
        let mut word_of_piece = vec![None; sentence.pieces.len()];
        for (word, pieces) in words.iter().zip(&sentence.words) {
            word_of_piece[pieces.clone()].fill(Some(word));
        }
        let mut embedded = embeddings.of(&sentence.pieces);
        for (row, word) in embedded.rows_mut().zip(word_of_piece) {
            add_to(row, self.spellings.row(word.map_or(0, |word| word.spelling + 1)));
            add_to(row, self.genders.row(word.map_or(0, |word| word.genders + 1)));
        }
        embedded
    }

    /// A change is read from a word's first and last piece, and an insertion from the pieces around its gap.
    fn judgements(&self, encoded: &Matrix, words: &[Range<usize>]) -> Vec<Judgement> {
        let changes = self.changes.apply(encoded, words.iter().map(|pieces| [pieces.start, pieces.end - 1]));
        let insertions = self.insertions.apply(encoded, words.iter().map(|pieces| [pieces.start, pieces.start - 1]));
        let judgement = |(changes, insertions): (&[f32], &[f32])| Judgement {
            changes: changes.to_vec(),
            insertions: insertions.to_vec(),
        };
        changes.rows().zip(insertions.rows()).map(judgement).collect()
    }
}
