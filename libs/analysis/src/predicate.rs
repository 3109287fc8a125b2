//! A clause's verb: its parts, its lemma, its tense and its voice.

use std::ops::Range;

use fallweise_german::Tense;

use crate::analysis::{Mood, VerbPart};
use crate::cells::Cells;
use crate::entry::{Entry, VerbField};
use crate::hash::{self, is};
use crate::persons::Persons;
use crate::tag::Tag;
use crate::tokens::Token;
use crate::valency::Valency;
use crate::word_forms::WordForms;

/// The model's features hold these by their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Voice {
    #[default]
    Active,
    Passive,
    /// *ist geöffnet*, *ist zu lösen*.
    State,
}

#[derive(Clone, Copy, Debug)]
pub struct PredicateWord {
    pub index: usize,
    pub part: VerbPart,
}

/// Indexes are of the sentence's tokens.
#[derive(Clone, Debug, Default)]
pub struct Predicate {
    pub finite: Option<usize>,
    /// The verb that carries the meaning.
    pub main: Option<usize>,
    pub prefix: Option<usize>,
    pub words: Vec<PredicateWord>,
    /// The hash of the main verb's infinitive, with its prefix.
    pub lemma: u64,
    /// The hash of the finite verb's infinitive.
    pub finite_lemma: u64,
    /// The finite verb's persons, or all of them where it is unknown.
    pub persons: Persons,
    pub voice: Voice,
    pub valency: Option<Valency>,
    /// A second full verb, such as *lassen*, which may bring an object of its own.
    pub has_second_verb: bool,
    is_perfect: bool,
    is_future: bool,
}

/// The number of the verb that this token is a form of, if it is listed.
pub fn verb_number(token: &Token) -> Option<usize> {
    let as_finite = token.entry.verb_number(VerbField::Finite);
    let as_participle = token.entry.verb_number(VerbField::Participle);
    if token.tag == Tag::Participle { as_participle.or(as_finite) } else { as_finite.or(as_participle) }
}

/// Whether `object` is the reflexive pronoun of this subject.
pub fn is_reflexive(object: &Token, subject: Option<&Token>) -> bool {
    let subject = subject.map_or(0, |subject| subject.word);
    is!(object.word, "sich")
        || (is!(subject, "ich") && is!(object.word, "mich" | "mir"))
        || (is!(subject, "du") && is!(object.word, "dich" | "dir"))
        || (is!(subject, "wir") && is!(object.word, "uns"))
        || (is!(subject, "ihr") && is!(object.word, "euch"))
}

fn is_modal(lemma: u64) -> bool {
    is!(lemma, "koennen" | "muessen" | "duerfen" | "sollen" | "wollen" | "moegen")
}

fn is_auxiliary(lemma: u64) -> bool {
    is!(lemma, "haben" | "sein" | "werden")
}

/// The hash of a verb's infinitive, with its separated prefix. An unlisted verb is hashed as it stands.
fn lemma_hash(prefix: Option<&Token>, verb: &Token, word_forms: &WordForms) -> u64 {
    let prefix = prefix.map_or(hash::EMPTY, |prefix| prefix.word);
    match verb_number(verb) {
        Some(number) => hash::extend(prefix, word_forms.verbs[number].folded.as_bytes()),
        None => hash::mix(prefix, verb.word),
    }
}

impl Predicate {
    pub fn of(tokens: &[Token], segments: &[Range<usize>], word_forms: &WordForms) -> Self {
        let indexes = || segments.iter().cloned().flatten();
        let lemma_at = |index: usize| lemma_hash(None, &tokens[index], word_forms);
        let verbs: Vec<usize> = indexes().filter(|index| tokens[*index].tag.is_verb()).collect();
        let finite = verbs.iter().copied().find(|index| tokens[*index].tag == Tag::Finite);
        // Each verb of the chain is governed by the next: *gelesen*, *haben*, *wird*.
        let chain: Vec<usize> = verbs.iter().copied().filter(|index| Some(*index) != finite).chain(finite).collect();
        let Some(&main) = chain.first() else { return Self { persons: Persons::all(), ..Self::default() } };
        // Only a finite main verb parts with its prefix.
        let prefix = if finite == Some(main) {
            indexes().rfind(|index| tokens[*index].tag == Tag::Prefix && *index > main)
        } else {
            None
        };
        let lemma = lemma_hash(prefix.map(|index| &tokens[index]), &tokens[main], word_forms);
        let listed_persons = finite.map(|index| tokens[index].entry.persons()).filter(|persons| !persons.is_empty());

        let mut predicate = Self {
            finite,
            main: Some(main),
            prefix,
            lemma,
            finite_lemma: finite.map_or(0, lemma_at),
            persons: listed_persons.unwrap_or(Persons::all()),
            valency: word_forms.valency(lemma).cloned(),
            ..Self::default()
        };
        for pair in chain.windows(2) {
            predicate.read_link(tokens, pair[0], lemma_at(pair[1]));
        }
        let verb_words =
            verbs.iter().map(|&index| PredicateWord { index, part: part_of(tokens, index, main, word_forms) });
        let prefix_word = prefix.map(|index| PredicateWord { index, part: VerbPart::Prefix });
        predicate.words = verb_words.chain(prefix_word).collect();
        predicate
    }

    /// Notes the voice or tense that follows when the verb `outer_lemma` governs the token `inner`.
    fn read_link(&mut self, tokens: &[Token], inner: usize, outer_lemma: u64) {
        let is_main = Some(inner) == self.main;
        let has_zu = tokens[inner].entry.has(Entry::ZU_INFINITIVE) || (inner > 0 && tokens[inner - 1].tag == Tag::Zu);
        let takes_only_haben = self.valency.as_ref().is_some_and(|valency| !valency.takes_sein);
        match tokens[inner].tag {
            // *wird verkauft*.
            Tag::Participle if is!(outer_lemma, "werden") => self.voice = Voice::Passive,
            // *ist geöffnet*.
            Tag::Participle if is!(outer_lemma, "sein") && is_main && takes_only_haben => self.voice = Voice::State,
            // *ist zu lösen*.
            Tag::Infinitive if is!(outer_lemma, "sein") && has_zu => self.voice = Voice::State,
            // *hat gelesen*, but not *hat zu lesen*.
            _ if is!(outer_lemma, "haben" | "sein") => self.is_perfect |= !has_zu,
            // *wird lesen*.
            _ if is!(outer_lemma, "werden") => self.is_future = true,
            _ => self.has_second_verb |= !is_modal(outer_lemma),
        }
    }

    /// The numbers in which a subject agrees with this verb.
    pub fn subject_cells(&self) -> Cells {
        // The form for *ihr* does not count: *spielt* has no noun in the plural as its subject.
        let plural = Persons::FIRST_PLURAL | Persons::THIRD_PLURAL;
        let mut cells = Cells::empty();
        cells.set(Cells::SINGULAR, self.persons.intersects(Persons::SINGULAR));
        cells.set(Cells::PLURAL, self.persons.intersects(plural));
        cells
    }

    pub fn is_copula(&self) -> bool {
        is!(self.lemma, "sein" | "werden" | "bleiben" | "heissen")
    }

    /// The mood by the finite verb's form alone, which does not show a command.
    pub fn mood(&self, tokens: &[Token]) -> Mood {
        let Some(finite) = self.finite else { return Mood::Indicative };
        let entry = tokens[finite].entry;
        let is_only_subjunctive = !entry.persons().is_empty() && !entry.has(Entry::PRESENT | Entry::PAST);
        if is_only_subjunctive { Mood::Subjunctive } else { Mood::Indicative }
    }

    /// The tense as an indicative. `None` without a finite verb.
    pub fn tense(&self, tokens: &[Token]) -> Option<Tense> {
        let entry = tokens[self.finite?].entry;
        let is_past = entry.has(Entry::PAST) && !entry.has(Entry::PRESENT);
        let tense = if self.is_future {
            if self.is_perfect { Tense::FuturePerfect } else { Tense::FutureSimple }
        } else if is_past {
            if self.is_perfect { Tense::PastPerfect } else { Tense::SimplePast }
        } else if self.is_perfect {
            Tense::PresentPerfect
        } else {
            Tense::Present
        };
        Some(tense)
    }
}

/// The part that the verb at `index` plays. *haben* or *können* is a full verb where it is the main one.
fn part_of(tokens: &[Token], index: usize, main: usize, word_forms: &WordForms) -> VerbPart {
    let verb = &tokens[index];
    let helper_lemma = (index != main).then(|| lemma_hash(None, verb, word_forms));
    match verb.tag {
        _ if helper_lemma.is_some_and(is_modal) => VerbPart::Modal,
        _ if helper_lemma.is_some_and(is_auxiliary) => VerbPart::Auxiliary,
        Tag::Participle => VerbPart::Participle,
        Tag::Infinitive => VerbPart::Infinitive,
        _ => VerbPart::Finite,
    }
}
