//! Clauses, found from punctuation, conjunctions and the places of the verbs.

use std::ops::Range;

use crate::analysis::ClauseKind;
use crate::hash::is;
use crate::phrases::Phrase;
use crate::predicate::Predicate;
use crate::segments::{self, Segment};
use crate::tag::Tag;
use crate::tokens::{Token, ends_with_question_mark};
use crate::word_forms::WordForms;

pub struct Clause {
    pub kind: ClauseKind,
    /// Ranges of tokens; several where another clause interrupts it.
    pub segments: Vec<Range<usize>>,
    /// It follows *und*, *oder* or a comma, and so may share the subject of the clause before.
    pub coordinated: bool,
    pub predicate: Predicate,
    /// Indexes of the sentence's phrases.
    pub phrases: Vec<usize>,
    has_finite: bool,
    has_verb: bool,
}

impl Clause {
    /// The index of its first token.
    pub fn start(&self) -> usize {
        self.segments[0].start
    }

    pub fn token_indexes(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.segments.iter().cloned().flatten()
    }

    /// Whether it has the verb that its kind needs.
    fn is_complete(&self) -> bool {
        if self.kind == ClauseKind::Infinitive { self.has_verb } else { self.has_finite }
    }

    /// Any clause but a main clause ends with its verb.
    fn is_closed_by_verb(&self) -> bool {
        self.kind != ClauseKind::Main && self.is_complete()
    }
}

pub fn find(tokens: &[Token], phrases: &mut [Phrase], word_forms: &WordForms) -> Vec<Clause> {
    let mut builder = ClauseBuilder { tokens, clauses: Vec::new(), open: Vec::new() };
    for range in segments::split(tokens, phrases) {
        builder.add_segment(Segment::new(tokens, range), phrases);
    }
    for clause in &mut builder.clauses {
        clause.predicate = Predicate::of(tokens, &clause.segments, word_forms);
    }
    builder.clauses
}

/// Which clause a segment belongs to.
enum Placement {
    /// The clause with this index.
    Continues(usize),
    New {
        kind: ClauseKind,
        coordinated: bool,
    },
}

struct ClauseBuilder<'a> {
    tokens: &'a [Token],
    clauses: Vec<Clause>,
    /// The clauses that are not yet known to be over, the innermost last.
    open: Vec<usize>,
}

impl ClauseBuilder<'_> {
    fn add_segment(&mut self, segment: Segment, phrases: &mut [Phrase]) {
        let clause_index = match self.place(&segment) {
            Placement::Continues(index) => index,
            Placement::New { kind, coordinated } => {
                let index = self.clauses.len();
                self.clauses.push(Clause {
                    kind,
                    segments: Vec::new(),
                    coordinated,
                    predicate: Predicate::default(),
                    phrases: Vec::new(),
                    has_finite: false,
                    has_verb: false,
                });
                self.open.push(index);
                index
            }
        };
        let clause = &mut self.clauses[clause_index];
        clause.has_finite |= segment.finite.is_some();
        clause.has_verb |= segment.has_verb;
        for (phrase_index, phrase) in phrases.iter_mut().enumerate() {
            if segment.range.contains(&phrase.head) {
                phrase.clause = clause_index;
                clause.phrases.push(phrase_index);
            }
        }
        clause.segments.push(segment.range);
    }

    /// Also takes the clauses that this segment ends off the open ones.
    fn place(&mut self, segment: &Segment) -> Placement {
        if let Some(kind) = self.kind_by_first_word(segment) {
            return Placement::New { kind, coordinated: false };
        }
        let Some(&current) = self.open.last() else {
            let is_infinitive = segment.finite.is_none() && segment.has_zu_infinitive;
            let kind = if is_infinitive { ClauseKind::Infinitive } else { ClauseKind::Main };
            return Placement::New { kind, coordinated: false };
        };
        if segment.finite.is_some() {
            self.place_with_finite_verb(segment, current)
        } else {
            self.place_without_finite_verb(segment, current)
        }
    }

    /// The clause that a word such as *weil* opens. A preposition may stand before it: *mit dem ich spreche*.
    fn kind_by_first_word(&self, segment: &Segment) -> Option<ClauseKind> {
        let opener = segment.content.iter().take(2).find(|token| token.tag != Tag::Preposition)?;
        match opener.tag {
            Tag::Subjunction if is!(opener.word, "um" | "ohne" | "statt" | "anstatt") => Some(ClauseKind::Infinitive),
            Tag::Subjunction => Some(ClauseKind::Subordinate),
            Tag::Relative | Tag::RelativeDeterminer if !self.open.is_empty() => Some(ClauseKind::Relative),
            _ if is_question_word(opener) && self.is_indirect_question(segment) => Some(ClauseKind::Subordinate),
            _ => None,
        }
    }

    /// *Ich weiß, wo er wohnt*, but not *Wer kommt?*
    fn is_indirect_question(&self, segment: &Segment) -> bool {
        if self.open.is_empty() {
            let is_direct_question = segment.finite == Some(1) || ends_with_question_mark(self.tokens);
            segment.is_verb_last && !is_direct_question
        } else {
            let verb_may_follow = segment.finite.is_none() && segment.content.len() > 1;
            segment.is_verb_last || verb_may_follow
        }
    }

    fn place_with_finite_verb(&mut self, segment: &Segment, current: usize) -> Placement {
        let current_kind = self.clauses[current].kind;
        // *…, weil es regnet und wir müde sind.*
        let is_verb_last_conjunct = segment.after_conjunction && segment.is_verb_last && !segment.begins_with_finite();
        if is_verb_last_conjunct && self.clauses[current].is_closed_by_verb() {
            self.open.pop();
            return Placement::New { kind: current_kind, coordinated: true };
        }
        if let Some(depth) = self.depth_of_clause_awaiting_verb(segment) {
            self.open.truncate(depth + 1);
            return Placement::Continues(self.open[depth]);
        }
        self.open.clear();
        let coordinated = segment.after_conjunction || current_kind == ClauseKind::Main;
        Placement::New { kind: ClauseKind::Main, coordinated }
    }

    /// The place among the open clauses of the one that gets this verb: *Der Mann, dem wir helfen, hofft.*
    fn depth_of_clause_awaiting_verb(&self, segment: &Segment) -> Option<usize> {
        let depth = self.open.iter().rposition(|index| !self.clauses[*index].is_complete())?;
        // *Achtung: Der Zug fährt ab.*
        let follows_colon = is!(self.tokens[segment.range.start].word, ":" | ";");
        let was_interrupted = depth + 1 < self.open.len();
        (!follows_colon || was_interrupted || segment.begins_with_finite()).then_some(depth)
    }

    fn place_without_finite_verb(&mut self, segment: &Segment, current: usize) -> Placement {
        let clause = &self.clauses[current];
        if self.begins_zu_clause(segment, clause) {
            return Placement::New { kind: ClauseKind::Infinitive, coordinated: false };
        }
        // *Er hat eingekauft und das Essen gekocht.*
        if segment.after_conjunction && segment.has_verb && self.has_non_finite_verb_last(clause) {
            return Placement::New { kind: ClauseKind::Infinitive, coordinated: true };
        }
        // *…, weil es regnet, und der Mann, der dort steht, wartet.*
        let verb_may_follow = !segment.has_verb && segment.range.end < self.tokens.len();
        if segment.after_conjunction && verb_may_follow && clause.is_closed_by_verb() {
            return Placement::New { kind: ClauseKind::Main, coordinated: true };
        }
        while self.open.len() > 1 && self.open.last().is_some_and(|index| self.clauses[*index].is_closed_by_verb()) {
            self.open.pop();
        }
        Placement::Continues(self.open[self.open.len() - 1])
    }

    /// *Er hofft, bald zu genesen.*
    fn begins_zu_clause(&self, segment: &Segment, current: &Clause) -> bool {
        let interrupts_main = current.kind == ClauseKind::Main && self.tokens[segment.range.start].tag == Tag::Comma;
        let may_follow = current.is_complete() || interrupts_main;
        let joins_other_kind = segment.after_conjunction && current.kind != ClauseKind::Infinitive;
        segment.has_zu_infinitive && may_follow && !joins_other_kind
    }

    /// Whether one of the clause's segments ends with a participle or an infinitive.
    fn has_non_finite_verb_last(&self, clause: &Clause) -> bool {
        let mut last_tags = clause.segments.iter().map(|range| self.tokens[range.end - 1].tag);
        last_tags.any(|tag| matches!(tag, Tag::Infinitive | Tag::Participle))
    }
}

/// *wer*, *wo* or *welche*, and the *je* of *je mehr er liest*, which also sends the verb to the end.
fn is_question_word(token: &Token) -> bool {
    matches!(token.tag, Tag::Interrogative | Tag::QuestionAdverb | Tag::Relative)
        || is!(token.word, "je" | "welche" | "welcher" | "welches" | "welchen" | "welchem")
}
