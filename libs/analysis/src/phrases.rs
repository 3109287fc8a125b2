//! Noun phrases, each with one noun or pronoun, and the cells that all of its words agree on.

use crate::cells::Cells;
use crate::endings::{adjective_cells, noun_cells};
use crate::entry::Entry;
use crate::function_words::Paradigm;
use crate::hash::is;
use crate::persons::Persons;
use crate::scanner::Shape;
use crate::tag::Tag;
use crate::tokens::Token;

/// Indexes are of the sentence's tokens.
#[derive(Clone, Debug, Default)]
pub struct Phrase {
    /// Its first word, which may be the preposition.
    pub start: usize,
    pub head: usize,
    pub preposition: Option<usize>,
    /// An article, or a contraction.
    pub determiner: Option<usize>,
    /// The last of its adjectives.
    pub adjective: Option<usize>,
    /// A numeral: *drei Äpfel*.
    pub number: Option<usize>,
    /// It stands inside another: *die von ihm gebauten Häuser*.
    pub embedded: bool,
    /// A genitive before its noun: *Annas*, *dessen*.
    pub precedes_owned: bool,
    /// The cells that its article or pronoun leaves open. A role outside these is never given.
    pub marked: Cells,
    /// The same, narrowed by adjective and noun as far as they fit.
    pub cells: Cells,
    /// The index of its clause.
    pub clause: usize,
}

impl Phrase {
    fn starting_at(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    fn has_determiner_or_adjective(&self) -> bool {
        self.determiner.is_some() || self.adjective.is_some()
    }

    /// The persons that it agrees with as a subject.
    pub fn persons(&self, tokens: &[Token]) -> Persons {
        let head = &tokens[self.head];
        if head.tag.is_pronoun() && !head.function.persons.is_empty() {
            return head.function.persons;
        }
        let nominative = self.cells & Cells::NOMINATIVE;
        let mut persons = Persons::empty();
        persons.set(Persons::THIRD_SINGULAR, nominative.intersects(Cells::SINGULAR));
        persons.set(Persons::THIRD_PLURAL, nominative.intersects(Cells::PLURAL));
        persons
    }
}

pub fn find(tokens: &[Token]) -> Vec<Phrase> {
    let mut chunker = Chunker { tokens, phrases: Vec::new(), open: None, waiting: Vec::new() };
    for index in 0..tokens.len() {
        chunker.read(index);
    }
    chunker.close();
    chunker.phrases.sort_by_key(|phrase| phrase.head);
    chunker.phrases
}

/// A token with what the chunker knows of its surroundings.
struct Context<'a> {
    token: &'a Token,
    previous: Tag,
    next: Tag,
    /// The open phrase has a determiner or an adjective.
    expects_noun: bool,
}

impl Context<'_> {
    /// *seit 1999* has no noun.
    fn is_lone_year(&self) -> bool {
        self.token.shape == Shape::Year && !self.expects_noun
    }

    /// *drei Äpfel*, but not *drei der Äpfel*.
    fn may_count_noun(&self) -> bool {
        self.expects_noun || !matches!(self.next, Tag::Determiner | Tag::Preposition)
    }

    /// *Millionen* in *zwei Millionen Euro*.
    fn is_noun_used_as_number(&self) -> bool {
        self.next == Tag::Noun && is!(self.token.word, "million" | "millionen" | "milliarde" | "milliarden")
    }

    /// *Annas* in *Annas neues Auto*.
    fn is_genitive_before_noun(&self) -> bool {
        let token = self.token;
        let is_unknown_name_in_s = token.tag == Tag::Name && token.ends_with("s") && !token.entry.has(Entry::ANY_NAME);
        let is_genitive_name = token.entry.has(Entry::GENITIVE_NAME) || is_unknown_name_in_s;
        let begins_phrase = !self.expects_noun && self.previous != Tag::Name;
        is_genitive_name && begins_phrase && matches!(self.next, Tag::Noun | Tag::Adjective)
    }

    /// Whether the open phrase goes on after a word that has no place of its own in it.
    fn keeps_phrase_open(&self) -> bool {
        match self.token.tag {
            Tag::Adverb | Tag::BareAdjective | Tag::QuestionAdverb | Tag::Zu => {
                self.expects_noun || self.modifies_next()
            }
            Tag::Comma => self.joins_attributes(),
            Tag::Conjunction => {
                // *ein kleines, aber feines Haus*; *zwei oder drei Tage*.
                let follows_comma_in_phrase = self.previous == Tag::Comma && self.expects_noun;
                let joins_numbers = self.previous == Tag::Number && self.next == Tag::Number;
                self.joins_attributes() || follows_comma_in_phrase || joins_numbers
            }
            // *um wie viel Uhr*.
            Tag::Comparison | Tag::Subjunction => is!(self.token.word, "wie") && self.previous == Tag::Preposition,
            _ => false,
        }
    }

    /// *seit gestern Husten* has no phrase under its preposition, but *mit sehr viel Zucker* has.
    fn modifies_next(&self) -> bool {
        matches!(
            self.next,
            Tag::Adjective | Tag::Adverb | Tag::BareAdjective | Tag::Number | Tag::Determiner | Tag::Pronoun
        )
    }

    /// *Ein- und Ausgang*; *ein großes, helles Zimmer*.
    fn joins_attributes(&self) -> bool {
        let may_precede_attribute = self.next != Tag::Determiner && !self.next.is_verb();
        self.previous == Tag::Truncated || (self.previous == Tag::Adjective && may_precede_attribute)
    }
}

struct Chunker<'a> {
    tokens: &'a [Token],
    phrases: Vec<Phrase>,
    /// The phrase being read, which has no noun yet.
    open: Option<Phrase>,
    /// Phrases that wait for their noun behind an extended attribute.
    waiting: Vec<Phrase>,
}

impl<'a> Chunker<'a> {
    fn context(&self, index: usize) -> Context<'a> {
        let tokens = self.tokens;
        Context {
            token: &tokens[index],
            previous: index.checked_sub(1).map_or(Tag::Stop, |previous| tokens[previous].tag),
            next: tokens.get(index + 1).map_or(Tag::Stop, |next| next.tag),
            expects_noun: self.open.as_ref().is_some_and(Phrase::has_determiner_or_adjective),
        }
    }

    fn read(&mut self, index: usize) {
        let context = self.context(index);
        match context.token.tag {
            Tag::Preposition => self.read_preposition(index),
            Tag::Postposition => self.read_postposition(index),
            Tag::Determiner | Tag::RelativeDeterminer => self.read_determiner(index),
            Tag::Adjective => {
                self.resume();
                self.open_at(index).adjective = Some(index);
            }
            Tag::Number if context.is_lone_year() => self.open = None,
            Tag::Number if context.may_count_noun() => self.open_at(index).number = Some(index),
            Tag::Noun if context.is_noun_used_as_number() => self.open_at(index).number = Some(index),
            Tag::Noun | Tag::Name if context.is_genitive_before_noun() => self.add_genitive(index),
            Tag::Noun | Tag::Name => self.finish(index),
            pronoun if pronoun.is_pronoun() => {
                // *ihm* in *die ihm bekannte Frau* is a phrase of its own, but *andere* in *der andere* is the head.
                if context.expects_noun && pronoun != Tag::Pronoun {
                    self.suspend();
                }
                self.finish(index);
            }
            _ if context.keeps_phrase_open() => {}
            Tag::Truncated => {
                self.open_at(index);
            }
            Tag::Other if context.expects_noun => self.finish(index),
            Tag::Adverb | Tag::BareAdjective | Tag::Number | Tag::Comparison => {
                self.open = self.open.take().filter(Phrase::has_determiner_or_adjective);
            }
            _ => self.close(),
        }
    }

    fn read_preposition(&mut self, index: usize) {
        self.suspend();
        let is_contraction = !self.tokens[index].function.determiner.is_empty();
        let determiner = is_contraction.then_some(index);
        self.open = Some(Phrase { preposition: Some(index), determiner, ..Phrase::starting_at(index) });
    }

    /// *den Fluss entlang*.
    fn read_postposition(&mut self, index: usize) {
        let Some(last) = self.phrases.last_mut() else { return };
        if last.preposition.is_none() && last.head + 1 == index {
            last.preposition = Some(index);
        }
    }

    /// *die beiden*, *ein paar* and *all die* are one determiner; *die dem Mann gehörende* has two.
    fn read_determiner(&mut self, index: usize) {
        let tokens = self.tokens;
        let token = &tokens[index];
        if is!(token.word, "dessen" | "deren" | "wessen") {
            self.add_genitive(index);
            return;
        }
        let is_article = matches!(token.function.paradigm, Paradigm::Der | Paradigm::Ein(_));
        let earlier = self.open.as_ref().and_then(|open| open.determiner);
        let follows_article = earlier.is_some_and(|earlier| tokens[earlier].function.paradigm != Paradigm::Other);
        if is_article && follows_article {
            self.suspend();
        }
        if is_article || !follows_article || is!(token.word, "paar" | "bisschen" | "wenig") {
            self.open_at(index).determiner = Some(index);
        }
    }

    /// The open phrase, which begins here if there is none.
    fn open_at(&mut self, index: usize) -> &mut Phrase {
        self.open.get_or_insert_with(|| Phrase::starting_at(index))
    }

    /// Sets the open phrase aside, since another begins inside it: *die* in *die von ihm gebauten Häuser*.
    fn suspend(&mut self) {
        self.waiting.extend(self.open.take().filter(Phrase::has_determiner_or_adjective));
    }

    /// Takes up the phrase that was set aside last. Those that were read meanwhile stand inside it.
    fn resume(&mut self) {
        if self.open.is_some() {
            return;
        }
        let Some(outer) = self.waiting.pop() else { return };
        for inner in self.phrases.iter_mut().rev().take_while(|inner| inner.start > outer.start) {
            inner.embedded = true;
        }
        self.open = Some(outer);
    }

    fn add_genitive(&mut self, index: usize) {
        self.phrases.push(Phrase {
            head: index,
            precedes_owned: true,
            marked: Cells::all(),
            cells: Cells::GENITIVE,
            ..Phrase::starting_at(index)
        });
    }

    /// Ends every phrase that has found no noun.
    fn close(&mut self) {
        for unfinished in self.waiting.drain(..).chain(self.open.take()) {
            self.phrases.extend(headed_by_determiner(unfinished, self.tokens));
        }
    }

    /// Ends the open phrase with this noun or pronoun.
    fn finish(&mut self, head: usize) {
        let tokens = self.tokens;
        let open = self.open.take().unwrap_or_else(|| Phrase::starting_at(head));
        let noun = &tokens[head];
        let determiner = open.determiner.map(|index| &tokens[index]);
        let mut marked = Cells::all().narrowed(determiner.map_or(Cells::all(), |token| token.function.determiner));
        let mut cells = marked;
        let adjective = open.adjective.map(|index| &tokens[index]);
        if let Some(adjective) = adjective.filter(|adjective| !is_invariable(adjective)) {
            cells = cells.narrowed(adjective_cells(adjective, determiner));
        }
        if noun.tag.is_pronoun() {
            if determiner.is_none() {
                marked = marked.narrowed(noun.function.pronoun);
            }
            cells = cells.narrowed(marked);
        } else {
            cells = cells.narrowed(noun_cells(noun, determiner));
            // A common noun shows the genitive only with an article or adjective.
            let is_bare = !open.has_determiner_or_adjective() && open.preposition.is_none();
            if is_bare && noun.tag == Tag::Noun {
                cells = cells.narrowed(Cells::GENITIVE.complement());
            }
            let is_counted = open.number.is_some_and(|number| tokens[number].shape != Shape::Year);
            if is_counted && determiner.is_none() {
                cells = cells.narrowed(Cells::PLURAL);
            }
        }
        self.phrases.push(Phrase { head, marked, cells, ..open });
    }
}

/// A determiner that found no noun stands for one: *Die kenne ich.*
fn headed_by_determiner(unfinished: Phrase, tokens: &[Token]) -> Option<Phrase> {
    let head = unfinished.determiner?;
    let is_contraction = unfinished.preposition == Some(head);
    if is_contraction || unfinished.adjective.is_some() || unfinished.number.is_some() {
        return None;
    }
    let function = &tokens[head].function;
    let cells = Cells::all().narrowed(function.pronoun | function.determiner);
    Some(Phrase { head, determiner: None, marked: cells, cells, ..unfinished })
}

/// *Berliner* in *die Berliner Mauer* never changes.
fn is_invariable(adjective: &Token) -> bool {
    adjective.capital && adjective.ends_with("er")
}
