//! The chunks of a clause, and shuffling them for a question on word order.

use fallweise_german::word_order::{self, Chunk, Clause, Role};
use fallweise_practice::key::OrderKey;
use fallweise_practice::question::Problem;
use fallweise_practice::shown::Chunks;
use rand::Rng;
use rand::seq::SliceRandom;

/// A [`Chunk`] that owns its text.
#[derive(Clone)]
pub struct OwnedChunk {
    pub role: Role,
    pub text: String,
}

impl OwnedChunk {
    pub fn as_chunk(&self) -> Chunk<'_> {
        Chunk { role: self.role, text: &self.text }
    }
}

/// `chunks` come in their neutral order, and `segments` are the text before and after them.
pub fn order_problem(clause: Clause, chunks: &[OwnedChunk], segments: &[String], rng: &mut impl Rng) -> Problem {
    let shown_order = wrong_order(clause, chunks, rng);
    let roles = shown_order.iter().map(|index| chunks[*index].role).collect();
    let texts = shown_order.iter().map(|index| chunks[*index].text.clone()).collect();
    let shown_place = |index: usize| shown_order.iter().position(|shown| *shown == index).unwrap_or_default();
    let neutral_order = (0..chunks.len()).map(shown_place).collect();
    let prompt = Chunks { before: segments[0].clone(), chunks: texts, after: segments[1].clone() };
    Problem::Order(prompt, OrderKey { clause, roles, neutral_order })
}

/// The indices of the chunks, in a random order that is not itself an answer.
fn wrong_order(clause: Clause, chunks: &[OwnedChunk], rng: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..chunks.len()).collect();
    loop {
        order.shuffle(rng);
        let shown: Vec<Chunk> = order.iter().map(|index| chunks[*index].as_chunk()).collect();
        if word_order::fault(clause, &shown).is_some() {
            return order;
        }
    }
}
