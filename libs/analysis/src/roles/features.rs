//! What the role model sees of a clause. A change to any value here needs new weights.

use bitflags::bitflags;

use super::labels::{Label, Labels};
use super::summary::{Claims, Summary};
use crate::cells::{Cases, Cells};
use crate::clauses::Clause;
use crate::entry::Entry;
use crate::hash::{features, is, mix};
use crate::parse::Parse;
use crate::persons::Persons;
use crate::phrases::Phrase;
use crate::tag::Tag;
use crate::tokens::{Token, ends_with_question_mark};
use crate::valency::Valency;

/// The tag of a token, or the link of a phrase, that is not there.
const ABSENT: u64 = 99;
/// Free phrases on either side are counted up to this number.
const MAX_COUNTED: usize = 2;

/// What the labels so far mean for those to come.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct State {
    /// The roles of the verb that are taken.
    taken: Labels,
    pub last: Label,
    /// The last label that a conjunct could repeat, passing over attributes.
    repeatable: Label,
}

impl State {
    pub fn after(self, label: Label) -> Self {
        Self {
            taken: self.taken | (Labels::of(label) & Labels::ARGUMENTS),
            last: label,
            repeatable: if matches!(label, Label::None | Label::Possessor) { self.repeatable } else { label },
        }
    }
}

bitflags! {
    #[derive(Clone, Copy)]
    struct ClauseTraits: u8 {
        const VERB_FIRST_IN_LATER_CLAUSE = 1;
        const VERB_FIRST_IN_QUESTION = 1 << 1;
        const MAY_BE_COMMAND = 1 << 2;
        const VERB_FIRST = 1 << 3;
        const HAS_MAIN_VERB = 1 << 4;
        const HAS_FINITE_VERB = 1 << 5;
        const COORDINATED = 1 << 6;
    }
}

/// The clause's [`ClauseTraits`] in the low bits, and its kind in the bits above them.
fn clause_shape(parse: &Parse, clause_index: usize) -> u64 {
    let tokens = parse.tokens;
    let clause = &parse.clauses[clause_index];
    let predicate = &clause.predicate;
    let first_word = clause.segments[0].clone().find(|index| !tokens[*index].tag.is_separator());
    let is_verb_first = predicate.finite.is_some() && first_word == predicate.finite;
    let has_command_form = predicate.persons.contains(Persons::SECOND_PLURAL)
        || predicate.finite.is_some_and(|finite| tokens[finite].entry.has(Entry::IMPERATIVE));

    let mut traits = ClauseTraits::empty();
    traits.set(ClauseTraits::COORDINATED, clause.coordinated);
    traits.set(ClauseTraits::HAS_FINITE_VERB, predicate.finite.is_some());
    traits.set(ClauseTraits::HAS_MAIN_VERB, predicate.main.is_some());
    traits.set(ClauseTraits::VERB_FIRST, is_verb_first);
    traits.set(ClauseTraits::MAY_BE_COMMAND, is_verb_first && has_command_form);
    traits.set(ClauseTraits::VERB_FIRST_IN_QUESTION, is_verb_first && ends_with_question_mark(tokens));
    traits.set(ClauseTraits::VERB_FIRST_IN_LATER_CLAUSE, is_verb_first && clause_index > 0);
    (clause.kind as u64) << 7 | u64::from(traits.bits())
}

/// A phrase's features, and the values that are later joined with a [`State`]. [`Summary`] explains those.
pub struct PhraseView {
    pub features: [u64; 45],
    link: u64,
    form: u64,
    kind: u64,
    next_link: u64,
}

pub struct ClauseView {
    pub phrases: Vec<PhraseView>,
    verb_and_voice: u64,
    /// The verb's valency and its voice.
    verb_class: u64,
    shape: u64,
}

impl ClauseView {
    pub fn new(parse: &Parse, clause_index: usize) -> Self {
        let clause = &parse.clauses[clause_index];
        let predicate = &clause.predicate;
        let voice = predicate.voice as u64 | u64::from(predicate.has_second_verb) << 2;
        let verb_and_voice = mix(predicate.lemma, voice);
        let verb_class = predicate.valency.as_ref().map_or(0, Valency::code) << 3 | voice;
        let shape = clause_shape(parse, clause_index);

        let phrases: Vec<&Phrase> = clause.phrases.iter().map(|index| &parse.phrases[*index]).collect();
        let summarise = |position: usize| {
            let previous = position.checked_sub(1).map(|previous| phrases[previous]);
            Summary::new(parse.tokens, clause, phrases[position], previous)
        };
        let summaries: Vec<Summary> = (0..phrases.len()).map(summarise).collect();
        let context = Context {
            tokens: parse.tokens,
            clause,
            phrases: &phrases,
            summaries: &summaries,
            verb_and_voice,
            verb_class,
            shape,
            next_clause: parse.clauses.get(clause_index + 1).map_or(0, |next| 1 + next.kind as u64),
            adjective: clause.token_indexes().rfind(|index| parse.tokens[*index].tag == Tag::BareAdjective),
            addresses_several: phrases.iter().any(|phrase| addresses_several(phrase, parse.tokens)),
        };
        let views = (0..phrases.len()).map(|position| context.view(position)).collect();
        Self { phrases: views, verb_and_voice, verb_class, shape }
    }

    /// The features of a phrase that depend on the labels before it.
    pub fn step_features(&self, position: usize, state: State) -> [u64; 6] {
        let PhraseView { link, form, kind, next_link, .. } = self.phrases[position];
        let taken = state.taken.bits();
        features![
            101: taken, link, form;
            102: state.last, state.repeatable, link;
            103: state.last, link, kind;
            104: taken, link, self.verb_class;
            105: state.last, state.repeatable, link, form;
            106: state.repeatable, link, next_link, taken;
        ]
    }

    /// The features of the clause once all of its phrases are labelled.
    pub fn final_features(&self, state: State) -> [u64; 3] {
        let taken = state.taken.bits();
        features![
            201: taken, self.verb_and_voice;
            202: taken, self.verb_class;
            203: taken, self.shape;
        ]
    }
}

/// *euch* or *eure Bücher*, which suggest that an *ihr* in the clause is its subject.
fn addresses_several(phrase: &Phrase, tokens: &[Token]) -> bool {
    let first = &tokens[phrase.determiner.unwrap_or(phrase.head)];
    is!(first.word, "euch" | "euer" | "eure" | "euren" | "eurem" | "eurer")
}

/// The other free phrases of a clause, as one phrase sees them.
struct Competitors {
    /// The nearest on either side.
    left: Summary,
    right: Summary,
    /// How many stand on either side, as one number.
    neighbour_counts: usize,
    claims: Claims,
}

impl Competitors {
    fn around(summaries: &[Summary], position: usize) -> Self {
        let before = summaries[..position].iter().rev().filter(|other| other.is_free);
        let after = summaries[position + 1..].iter().filter(|other| other.is_free);
        let count_before = before.clone().count().min(MAX_COUNTED);
        let count_after = after.clone().count().min(MAX_COUNTED);
        Self {
            left: before.clone().next().copied().unwrap_or_default(),
            right: after.clone().next().copied().unwrap_or_default(),
            neighbour_counts: count_before * (MAX_COUNTED + 1) + count_after,
            claims: before.chain(after).map(|other| other.claims).collect(),
        }
    }
}

/// Where a phrase stands, seen from the finite verb.
#[derive(Clone, Copy)]
enum Field {
    NoVerb = 0,
    Before = 1,
    Later = 2,
    DirectlyAfter = 3,
}

/// What the phrases of one clause share.
struct Context<'a> {
    tokens: &'a [Token],
    clause: &'a Clause,
    phrases: &'a [&'a Phrase],
    summaries: &'a [Summary],
    verb_and_voice: u64,
    verb_class: u64,
    shape: u64,
    /// 0 at the end of the sentence, and otherwise the kind of the next clause plus 1.
    next_clause: u64,
    /// The last adjective without an ending: *ähnlich* in *Sie ist ihm ähnlich.*
    adjective: Option<usize>,
    addresses_several: bool,
}

impl Context<'_> {
    fn view(&self, position: usize) -> PhraseView {
        let Self { tokens, summaries, verb_and_voice, verb_class, shape, .. } = *self;
        let predicate = &self.clause.predicate;
        let phrase = self.phrases[position];
        let head = &tokens[phrase.head];
        let Summary { form, kind, .. } = summaries[position];
        let link = summaries[position].link as u64;
        let next_link = summaries.get(position + 1).map_or(ABSENT, |next| next.link as u64);

        let before = phrase.start.checked_sub(1);
        let after = Some(phrase.head + 1);
        let previous = position.checked_sub(1);
        let previous_head = self.word(previous.map(|previous| self.phrases[previous].head));
        let previous_kind = previous.map_or(0, |previous| summaries[previous].kind);
        let Competitors { left, right, neighbour_counts, claims } = Competitors::around(summaries, position);
        let competitor_claims = claims.bits();

        let field = self.field(phrase) as u64;
        let field_in_clause = mix(field, self.clause.kind as u64);
        let determiner = self.word(phrase.determiner);
        let possible_numbers =
            u64::from(phrase.cells.intersects(Cells::PLURAL)) + 2 * u64::from(phrase.cells.intersects(Cells::SINGULAR));
        let preposition = self.word(phrase.preposition);
        let preposition_cases = tokens[phrase.preposition.unwrap_or(phrase.head)].function.preposition.bits();
        let governed = self.cases_fixed_by_verb(phrase).bits();
        let features = features![
            1: form, link;
            2: kind, link;
            3: head.word, phrase.preposition.is_some();
            4: head.suffix(3), form;
            5: preposition, form;
            6: preposition, verb_and_voice;
            7: preposition, head.word;
            8: preposition, governed, verb_class;
            9: determiner, head.tag, link, possible_numbers;
            10: self.word(before), kind;
            11: self.word(after), kind;
            12: self.tag(before), self.tag(after), form;
            13: verb_and_voice, form;
            14: verb_and_voice, kind;
            15: verb_and_voice, head.word;
            16: verb_and_voice, form, field, neighbour_counts;
            17: verb_class, form, neighbour_counts;
            18: verb_class, kind, field;
            19: verb_class, form, competitor_claims;
            20: form, competitor_claims, field_in_clause, link;
            21: kind, competitor_claims, field_in_clause;
            22: form, shape, field, neighbour_counts;
            23: kind, shape, field;
            24: form, left.form, right.form, field;
            25: kind, right.kind, field;
            26: kind, left.kind, link, field;
            27: previous_head, link, form;
            28: previous_kind, link, kind;
            29: previous_head, link, head.tag, phrase.determiner.is_some();
            30: self.word(self.adjective), form;
            31: kind, form, next_link, (predicate.persons & Persons::THIRD).bits();
            32: kind, self.next_clause, predicate.is_copula(), self.adjective.is_some(), competitor_claims;
            33: head.word, determiner, self.word(phrase.adjective);
            34: head.function.is_time, determiner, self.word(phrase.adjective), self.word(before), head.tag;
            35: head.word, link, phrase.determiner.is_some();
            36: predicate.finite_lemma, form, predicate.voice, neighbour_counts;
            37: verb_class, form, link, kind;
            38: predicate.is_copula(), kind, left.kind, right.kind;
            39: verb_and_voice, form, link, competitor_claims;
            40: governed, preposition_cases, form;
            41: preposition, determiner, possible_numbers, form;
            42: verb_and_voice, preposition_cases;
            43: kind, form, predicate.persons.bits(), self.addresses_several;
            44: kind, form, competitor_claims, field, left.form, link;
            45: self.word(predicate.finite), head.word, field;
        ];
        PhraseView { features, link, form, kind, next_link }
    }

    fn word(&self, index: Option<usize>) -> u64 {
        index.and_then(|index| self.tokens.get(index)).map_or(0, |token| token.word)
    }

    fn tag(&self, index: Option<usize>) -> u64 {
        index.and_then(|index| self.tokens.get(index)).map_or(ABSENT, |token| token.tag as u64)
    }

    fn field(&self, phrase: &Phrase) -> Field {
        match self.clause.predicate.finite {
            None => Field::NoVerb,
            Some(finite) if phrase.start == finite + 1 => Field::DirectlyAfter,
            Some(finite) if phrase.head > finite => Field::Later,
            Some(_) => Field::Before,
        }
    }

    /// The cases with which the verb governs this phrase's preposition: the accusative in *auf den Bus warten*.
    fn cases_fixed_by_verb(&self, phrase: &Phrase) -> Cases {
        let Some(valency) = &self.clause.predicate.valency else { return Cases::empty() };
        let preposition = phrase.preposition.and_then(|index| self.tokens[index].function.lemma);
        preposition.map_or(Cases::empty(), |preposition| valency.cases_after(preposition))
    }
}
