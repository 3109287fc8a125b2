//! Builds the files in `model/`. `docs/analyzer.md` gives the commands.

mod corpus;
mod perceptron;
mod words;

use std::fs;
use std::path::Path;

use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use self::corpus::Example;
use self::perceptron::Perceptron;
pub use self::words::compile_lexicon;
use crate::parse::Parse;
use crate::roles::{self, ClauseView, Label, Labels, State};
use crate::tag::Tag;
use crate::tagger;
use crate::tokens::{self, Token};
use crate::weights::Weights;
use crate::word_forms::WordForms;

const TAGGER_ROWS: usize = 1 << 17;
const ROLE_ROWS: usize = 1 << 19;
const EPOCHS: usize = 6;
/// How often a written sentence is seen in each epoch, since its labels are better and its kind is rarer.
const WRITTEN_WEIGHT: usize = 6;
/// By how much the right label must win before it is left alone, which generalises better than a bare win.
const MARGIN: i32 = 60;
/// The share of sentences that are shown without their capitals.
const CASELESS_SHARE: f64 = 0.06;

/// Trains on the output of `label.py`. A sentence that is also in one of the `written` files takes its roles from there.
pub fn train_weights(model: &Path, labelled: &Path, written: &Path) -> anyhow::Result<()> {
    let words = fs::read(model.join("words.fst"))?;
    let verbs = fs::read_to_string(model.join("verbs.txt"))?;
    let word_forms = WordForms::new(words.into(), &verbs);
    let mut training_set = TrainingSet::new(corpus::read(labelled, written)?, &word_forms);

    let mut tag_model = Perceptron::new(TAGGER_ROWS);
    training_set.run_epochs("tags", |example, tokens| learn_tags(&mut tag_model, example, tokens));
    let tag_weights = tag_model.averaged();
    fs::write(model.join("tagger.bin"), &tag_weights.bytes)?;

    let mut role_model = Perceptron::new(ROLE_ROWS);
    training_set.run_epochs("roles", |example, tokens| {
        let parse = Parse::new(tokens, &word_forms, &tag_weights);
        learn_roles(&mut role_model, example, &parse)
    });
    let role_weights = role_model.averaged();
    fs::write(model.join("roles.bin"), &role_weights.bytes)?;
    Ok(())
}

struct TrainingSet {
    examples: Vec<Example>,
    /// The tokens of each example.
    sentences: Vec<Vec<Token>>,
    /// The indexes of the examples that one epoch shows.
    order: Vec<usize>,
    rng: StdRng,
}

impl TrainingSet {
    fn new(examples: Vec<Example>, word_forms: &WordForms) -> Self {
        let sentences: Vec<Vec<Token>> =
            examples.iter().map(|example| tokens::split(&example.text, word_forms)).collect();
        let repeats = |index: usize| if examples[index].is_written { WRITTEN_WEIGHT } else { 1 };
        let usable = (0..examples.len()).filter(|index| !sentences[*index].is_empty());
        let order = usable.flat_map(|index| std::iter::repeat_n(index, repeats(index))).collect();
        Self { examples, sentences, order, rng: StdRng::seed_from_u64(0) }
    }

    /// `learn` returns the number of errors that it made in a sentence.
    fn run_epochs(&mut self, name: &str, mut learn: impl FnMut(&Example, &mut [Token]) -> usize) {
        for epoch in 1..=EPOCHS {
            self.order.shuffle(&mut self.rng);
            let mut errors = 0;
            for index in &self.order {
                let mut tokens = self.sentences[*index].clone();
                if self.rng.random_bool(CASELESS_SHARE) {
                    tokens.iter_mut().for_each(|token| token.capital = false);
                }
                errors += learn(&self.examples[*index], &mut tokens);
            }
            eprintln!("{name}, epoch {epoch}: {errors} errors or near misses in {} sentences", self.order.len());
        }
    }
}

fn learn_tags(model: &mut Perceptron<{ tagger::WIDTH }>, example: &Example, tokens: &mut [Token]) -> usize {
    let mut errors = 0;
    tagger::walk(tokens, |token, features| {
        let scores = model.scores(features);
        let score = |tag: &Tag| scores[*tag as usize];
        let guess = tagger::best(&scores);
        let right_tags = example.tags(token);
        let wrong_tags = tagger::CHOICES.iter().copied().filter(|tag| !right_tags.contains(tag));
        let best_right = right_tags.iter().copied().max_by_key(score).unwrap_or(guess);
        let best_wrong = wrong_tags.max_by_key(score).unwrap_or(guess);
        if !right_tags.is_empty() && score(&best_right) < score(&best_wrong) + MARGIN {
            model.update(features, best_right as usize, 1);
            model.update(features, best_wrong as usize, -1);
        }
        errors += usize::from(best_right != guess);
        model.next_step();
        guess
    });
    errors
}

fn learn_roles(model: &mut Perceptron<{ roles::WIDTH }>, example: &Example, parse: &Parse) -> usize {
    let wanted = example.labels(parse);
    let mut errors = 0;
    for (clause_index, clause) in parse.clauses.iter().enumerate() {
        let view = ClauseView::new(parse, clause_index);
        let scores: Vec<_> = view.phrases.iter().map(|phrase| model.scores(&phrase.features)).collect();
        let permitted = roles::permitted(parse, clause);
        let phrases = clause.phrases.iter().zip(&permitted);
        let right: Vec<Labels> = phrases.map(|(index, permitted)| right_labels(wanted[*index], *permitted)).collect();

        let guess = roles::decode(&view, &favour_wrong_labels(&scores, &right), &permitted, model);
        let is_right = guess.iter().zip(&right).all(|(label, right)| right.has(*label));
        if !is_right {
            let best_right = roles::decode(&view, &scores, &right, model);
            reinforce(model, &view, &best_right, 1);
            reinforce(model, &view, &guess, -1);
            errors += 1;
        }
        model.next_step();
    }
    errors
}

/// A label that the grammar rules out is taken to be the corpus's error, and then any permitted one is right.
fn right_labels(wanted: Labels, permitted: Labels) -> Labels {
    if wanted.intersects(permitted) { wanted & permitted } else { permitted }
}

/// Gives wrong labels a head start, so that a narrow win of the right ones counts as an error.
fn favour_wrong_labels(scores: &[[i32; roles::WIDTH]], right: &[Labels]) -> Vec<[i32; roles::WIDTH]> {
    let mut favoured = scores.to_vec();
    for (phrase_scores, right) in favoured.iter_mut().zip(right) {
        for label in Label::ALL.into_iter().filter(|label| !right.has(*label)) {
            phrase_scores[label as usize] += 2 * MARGIN;
        }
    }
    favoured
}

/// Adds `amount` to every weight that counts towards these labels.
fn reinforce(model: &mut Perceptron<{ roles::WIDTH }>, view: &ClauseView, labels: &[Label], amount: i32) {
    let mut state = State::default();
    for (position, label) in labels.iter().enumerate() {
        model.update(&view.phrases[position].features, *label as usize, amount);
        model.update(&view.step_features(position, state), *label as usize, amount);
        state = state.after(*label);
    }
    model.update(&view.final_features(state), roles::WHOLE_CLAUSE, amount);
}
