//! The roles of a clause's phrases, decoded together by a beam search over a linear model.

mod constraints;
mod features;
mod labels;
mod repairs;
mod summary;

pub use self::constraints::permitted;
pub use self::features::{ClauseView, State};
pub use self::labels::{Label, Labels};
use crate::parse::Parse;
use crate::weights::Weights;

/// The model's columns: the labels, one for the clause as a whole, and padding.
pub const WIDTH: usize = 12;
pub const WHOLE_CLAUSE: usize = 10;
const BEAM_SIZE: usize = 6;

/// A label for each of the sentence's phrases.
pub fn label(parse: &Parse, weights: &impl Weights<WIDTH>) -> Vec<Label> {
    let mut labels = vec![Label::None; parse.phrases.len()];
    for (clause_index, clause) in parse.clauses.iter().enumerate() {
        let view = ClauseView::new(parse, clause_index);
        let scores: Vec<_> = view.phrases.iter().map(|phrase| weights.scores(&phrase.features)).collect();
        let decoded = decode(&view, &scores, &permitted(parse, clause), weights);
        for (phrase_index, label) in clause.phrases.iter().zip(decoded) {
            labels[*phrase_index] = label;
        }
        repairs::apply(parse, clause, &mut labels);
    }
    labels
}

#[derive(Clone, Copy, Default)]
struct Hypothesis {
    score: i32,
    state: State,
    /// The index of the hypothesis that this one extends.
    previous: usize,
}

/// The best labels among the permitted ones, given each phrase's own scores.
pub fn decode(
    view: &ClauseView,
    phrase_scores: &[[i32; WIDTH]],
    permitted: &[Labels],
    weights: &impl Weights<WIDTH>,
) -> Vec<Label> {
    // The beams of all positions, one after the other. `beam` is the range of the latest.
    let mut hypotheses = Vec::with_capacity(1 + BEAM_SIZE * phrase_scores.len());
    hypotheses.push(Hypothesis::default());
    let mut beam = 0..1;
    let mut next_beam: Vec<Hypothesis> = Vec::with_capacity(BEAM_SIZE + 1);
    for (position, own_scores) in phrase_scores.iter().enumerate() {
        for previous in beam.clone() {
            let Hypothesis { score, state, .. } = hypotheses[previous];
            let mut scores = *own_scores;
            weights.add(&view.step_features(position, state), &mut scores);
            for label in Label::ALL.into_iter().filter(|label| permitted[position].has(*label)) {
                let extended =
                    Hypothesis { score: score + scores[label as usize], state: state.after(label), previous };
                offer(&mut next_beam, extended);
            }
        }
        beam = hypotheses.len()..hypotheses.len() + next_beam.len();
        hypotheses.append(&mut next_beam);
    }
    let final_score = |index: &usize| {
        let Hypothesis { score, state, .. } = hypotheses[*index];
        score + weights.scores(&view.final_features(state))[WHOLE_CLAUSE]
    };
    let best = beam.max_by_key(final_score).unwrap_or_default();
    trace_back(&hypotheses, best, phrase_scores.len())
}

/// The labels on the way to the hypothesis `last`.
fn trace_back(hypotheses: &[Hypothesis], last: usize, phrase_count: usize) -> Vec<Label> {
    let mut labels = vec![Label::None; phrase_count];
    let mut index = last;
    for label in labels.iter_mut().rev() {
        *label = hypotheses[index].state.last;
        index = hypotheses[index].previous;
    }
    labels
}

/// Keeps the beam sorted, with only the best hypothesis for each state.
fn offer(beam: &mut Vec<Hypothesis>, candidate: Hypothesis) {
    if beam.len() == BEAM_SIZE && beam[BEAM_SIZE - 1].score >= candidate.score {
        return;
    }
    match beam.iter().position(|other| other.state == candidate.state) {
        Some(same_state) if beam[same_state].score >= candidate.score => return,
        Some(same_state) => {
            beam.remove(same_state);
        }
        None => beam.truncate(BEAM_SIZE - 1),
    }
    let rank = beam.partition_point(|other| other.score >= candidate.score);
    beam.insert(rank, candidate);
}
