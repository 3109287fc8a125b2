//! Mends sentences in passes: the model judges each word, the sure edits are made, and it judges again.

mod allowances;
mod hunches;
mod proposals;
mod respelling;
pub mod thresholds;
mod word_options;

use self::proposals::Proposal;
use self::thresholds::{ALARM, CERTAIN_EDIT, DOUBT_OF_A_RARE_NOUN, LIKELY_EDIT};
use self::word_options::WordOptions;
use crate::draft::{Draft, Edit};
use crate::model::{Blank, Judgement, Model};
use crate::parse::Parse;
use crate::speller::{Speller, Spelling};
use crate::words::{Word, is_capitalised};
use crate::{clues, rules};

/// Each pass mends what the one before uncovered.
const MAX_PASSES: usize = 3;

pub struct Mended {
    pub words: Vec<String>,
    /// For each written word and the end.
    pub doubts_before: Vec<Doubt>,
    /// For each mended word and the end.
    pub doubts_after: Vec<Doubt>,
}

/// The probabilities that a word is wrong, and that something is missing before it.
#[derive(Clone, Copy, Default)]
pub struct Doubt {
    pub of_word: f32,
    pub of_gap: f32,
}

impl Doubt {
    fn of(judgement: &Judgement) -> Self {
        Self { of_word: judgement.doubt_of_word(), of_gap: judgement.doubt_of_gap() }
    }

    pub fn of_either(self) -> f32 {
        1.0 - (1.0 - self.of_word) * (1.0 - self.of_gap)
    }
}

/// The only doubt here is of a word that the dictionary lacks, and that cannot be a name.
pub fn with_rules(written: &[Word], speller: Option<&Speller>) -> Mended {
    let mut draft = Draft::of(written);
    for rule in rules::ALL {
        let edits = rule(&Parse::of(draft.texts()), speller);
        let edits = without_overlaps(edits.into_iter().filter(|edit| draft.allows(edit)));
        draft.apply(edits);
    }
    let doubts = |words: Vec<String>| {
        let is_unknown = |word: &String| {
            word.starts_with(char::is_lowercase)
                && speller.is_some_and(|speller| speller.judge(word) == Spelling::Unknown)
        };
        let of_words = words.iter().map(|word| Doubt { of_word: f32::from(is_unknown(word)), of_gap: 0.0 });
        of_words.chain([Doubt::default()]).collect()
    };
    Mended {
        words: draft.texts(),
        doubts_before: doubts(Draft::of(written).texts()),
        doubts_after: doubts(draft.texts()),
    }
}

struct Work {
    draft: Draft,
    /// These two are of the draft as it is now.
    judgements: Vec<Judgement>,
    /// The likeliest first.
    edits: Vec<Edit>,
    /// The worst that any pass has found.
    verdict: Verdict,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Right,
    /// Its doubtful places are marked.
    Doubtful,
    /// It has a mistake for sure, so edits that are only likely are made too.
    Faulty,
}

pub fn with_model(sentences: &[&[Word]], speller: &Speller, model: &dyn Model) -> Vec<Mended> {
    let mut all: Vec<Work> = sentences.iter().map(|words| Work::on(words)).collect();
    let mut open: Vec<&mut Work> = all.iter_mut().collect();
    judge(&mut open, speller, model);
    let doubts_before: Vec<Vec<Doubt>> = open.iter().map(|work| work.doubts()).collect();
    for _ in 0..MAX_PASSES {
        open.retain(|work| work.verdict == Verdict::Faulty && !work.edits.is_empty());
        open.iter_mut().for_each(|work| work.draft.apply(std::mem::take(&mut work.edits)));
        judge(&mut open, speller, model);
    }
    let mended = |(work, doubts_before): (&Work, _)| Mended {
        words: work.draft.texts(),
        doubts_before,
        doubts_after: work.doubts(),
    };
    all.iter().zip(doubts_before).map(mended).collect()
}

/// Asks the model about all sentences at once: first where they are wrong, then which forms fit there.
fn judge(works: &mut [&mut Work], speller: &Speller, model: &dyn Model) {
    let parses: Vec<Parse> = works.iter().map(|work| Parse::of(work.draft.texts())).collect();
    let clued: Vec<_> = parses.iter().map(|parse| clues::of(&parse.words, speller)).collect();
    let mut options: Vec<Vec<WordOptions>> = Vec::new();
    for ((work, parse), judgements) in works.iter_mut().zip(&parses).zip(model.judge(&clued)) {
        work.judgements = judgements;
        allowances::make(&work.draft.words, parse, &mut work.judgements, speller);
        options.push(WordOptions::for_doubted_words(parse, &work.judgements, speller, model));
    }
    let blanks: Vec<Blank> = options.iter().flatten().map(WordOptions::blank).collect();
    let mut ratings = model.rate(&blanks).into_iter();
    for ((work, parse), options) in works.iter_mut().zip(&parses).zip(options) {
        let of_rules = proposals::of_rules(parse, &work.judgements, speller);
        let rated = options.iter().zip(ratings.by_ref());
        let mut proposals: Vec<Proposal> = rated
            .filter_map(|(options, ratings)| options.decide(&ratings, parse, &mut work.judgements, speller))
            .collect();
        proposals.extend(proposals::beyond_single_words(&parse.words, &work.judgements, speller));
        proposals.extend(of_rules);
        work.allow_rare_nouns(&proposals, speller);
        work.choose_edits(proposals);
    }
}

/// Where two neighbours disagree, either may give way: *ihr sind*. So the less likely edit waits for the next pass.
fn may_be_made_needless(proposal: &Proposal, likelier: &[Proposal]) -> bool {
    let is_neighbour = |other: &Proposal| {
        let are_replacements = proposal.edit.is_one_for_one() && other.edit.is_one_for_one();
        are_replacements && proposal.edit.words.start.abs_diff(other.edit.words.start) == 1
    };
    proposal.confidence < CERTAIN_EDIT && likelier.iter().any(is_neighbour)
}

/// Of two that overlap, the earlier stays.
fn without_overlaps(edits: impl Iterator<Item = Edit>) -> Vec<Edit> {
    let mut kept: Vec<Edit> = Vec::new();
    for edit in edits {
        if !kept.iter().any(|other| other.overlaps(&edit)) {
            kept.push(edit);
        }
    }
    kept
}

impl Work {
    fn on(words: &[Word]) -> Self {
        Self { draft: Draft::of(words), judgements: Vec::new(), edits: Vec::new(), verdict: Verdict::Right }
    }

    fn doubts(&self) -> Vec<Doubt> {
        self.judgements
            .iter()
            .map(|judgement| if self.verdict > Verdict::Right { Doubt::of(judgement) } else { Doubt::default() })
            .collect()
    }

    /// A sentence is changed only on strong evidence. On less, its doubtful places are only marked.
    fn choose_edits(&mut self, mut proposals: Vec<Proposal>) {
        proposals.retain(|proposal| proposal.confidence >= LIKELY_EDIT && self.draft.allows(&proposal.edit));
        proposals.sort_by(|one, other| other.confidence.total_cmp(&one.confidence));
        let has_certain_edit = proposals.first().is_some_and(|best| best.confidence >= CERTAIN_EDIT);
        let alarms = self.judgements.iter().filter(|judgement| judgement.doubt() >= ALARM).count();
        let found = match alarms {
            _ if has_certain_edit => Verdict::Faulty,
            0 => Verdict::Right,
            1 => Verdict::Doubtful,
            _ => Verdict::Faulty,
        };
        self.verdict = self.verdict.max(found);
        let is_ready = |(rank, proposal): &(usize, &Proposal)| !may_be_made_needless(proposal, &proposals[..*rank]);
        let ready = proposals.iter().enumerate().filter(is_ready);
        self.edits = without_overlaps(ready.map(|(_, proposal)| proposal.edit.clone()));
    }

    /// A word with a capital that resembles no other may well be a name, and raises no alarm by itself.
    fn allow_rare_nouns(&mut self, proposals: &[Proposal], speller: &Speller) {
        for (index, (word, judgement)) in self.draft.words.iter().zip(&mut self.judgements).enumerate() {
            let is_unknown =
                is_capitalised(&word.text) && matches!(speller.judge(&word.text), Spelling::Unknown | Spelling::Name);
            let is_mended =
                |proposal: &Proposal| proposal.edit.words.contains(&index) && proposal.confidence >= CERTAIN_EDIT;
            if is_unknown && !proposals.iter().any(is_mended) {
                judgement.set_doubt_of_word(judgement.doubt_of_word().min(DOUBT_OF_A_RARE_NOUN));
            }
        }
    }
}
