//! The analyzer's view of a sentence, by the indexes of its words. Nothing changes it once it is made.

use std::ops::Range;

use fallweise_analysis::Analyzer;
use fallweise_analysis::analysis::{self, ClauseKind, Role, Span, VerbPart};
use fallweise_analysis::tag::Tag;
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::{Gender, Number};

use crate::words::{clings_to_previous, is_punctuation, with_small_initial};

pub struct Parse {
    pub words: Vec<String>,
    /// One for each word.
    pub tags: Vec<Tag>,
    pub clauses: Vec<Clause>,
    pub phrases: Vec<Phrase>,
    /// The phrases that the analyzer finds wrongly declined.
    pub wrong_phrases: Vec<WrongPhrase>,
}

pub struct Clause {
    pub kind: ClauseKind,
    pub words: Vec<usize>,
    pub finite: Option<usize>,
    /// Its participles and infinitives.
    pub non_finite: Vec<usize>,
    /// A separated prefix.
    pub prefix: Option<usize>,
    /// Of the main verb, with its prefix and *sich*. Empty without a verb.
    pub lemma: String,
    pub is_passive: bool,
}

pub struct Phrase {
    /// With its preposition.
    pub words: Range<usize>,
    pub head: usize,
    pub clause: usize,
    pub role: Option<Role>,
    pub governor: Governor,
    pub gender: Option<Gender>,
    pub number: Option<Number>,
}

pub struct WrongPhrase {
    pub words: Range<usize>,
    pub correction: String,
}

/// The words as one text, and where each stands in it.
struct Layout {
    text: String,
    spans: Vec<Span>,
}

impl Layout {
    fn of(words: &[String]) -> Self {
        let mut layout = Self { text: String::new(), spans: Vec::new() };
        let mut end = 0;
        for word in words {
            let has_space = end > 0 && !clings_to_previous(word);
            let start = end + u32::from(has_space);
            end = start + word.chars().count() as u32;
            layout.text.extend([if has_space { " " } else { "" }, word]);
            layout.spans.push(Span { start, end });
        }
        layout
    }

    fn word_at(&self, span: Span) -> usize {
        self.spans.partition_point(|word| word.end <= span.start)
    }

    fn words_in(&self, span: Span) -> Range<usize> {
        self.word_at(span)..self.spans.partition_point(|word| word.start < span.end)
    }
}

impl Parse {
    pub fn of(words: Vec<String>) -> Self {
        let layout = Layout::of(&words);
        let tagged = Analyzer::get().analyze_with_tags(&layout.text);
        let mut tags = vec![Tag::Other; words.len()];
        // Backwards, so that *geht's* keeps the tag of *geht*.
        for word in tagged.words.iter().rev() {
            tags[layout.word_at(word.span)] = word.tag;
        }
        let mut parse = Self { words, tags, clauses: Vec::new(), phrases: Vec::new(), wrong_phrases: Vec::new() };
        for sentence in tagged.sentences {
            parse.add_sentence(sentence, &layout);
        }
        parse
    }

    fn add_sentence(&mut self, sentence: analysis::Sentence, layout: &Layout) {
        let clauses_before = self.clauses.len();
        for clause in sentence.clauses {
            self.clauses.push(clause_of(clause, layout, &self.tags));
        }
        self.phrases.extend(sentence.phrases.into_iter().map(|phrase| Phrase {
            words: layout.words_in(phrase.span),
            head: layout.word_at(phrase.head),
            clause: clauses_before + phrase.clause,
            role: phrase.role,
            governor: phrase.governor,
            gender: phrase.gender,
            number: phrase.number,
        }));
        let wrong_phrase = |mistake: analysis::Mistake| WrongPhrase {
            words: layout.words_in(mistake.span),
            correction: mistake.correction,
        };
        self.wrong_phrases.extend(sentence.mistakes.into_iter().map(wrong_phrase));
    }

    /// The word with no capital at its start. Empty outside the sentence.
    pub fn small(&self, index: usize) -> String {
        self.words.get(index).map(|word| with_small_initial(word)).unwrap_or_default()
    }

    /// [`Tag::Stop`] outside the sentence.
    pub fn tag(&self, index: usize) -> Tag {
        self.tags.get(index).copied().unwrap_or(Tag::Stop)
    }

    /// [`Tag::Stop`] before the first word.
    pub fn tag_before(&self, index: usize) -> Tag {
        self.tag(index.wrapping_sub(1))
    }

    pub fn indexes_tagged(&self, tag: Tag) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(move |index| self.tags[*index] == tag)
    }

    pub fn clause_at(&self, index: usize) -> Option<&Clause> {
        self.clauses.iter().find(|clause| clause.words.contains(&index))
    }

    /// The innermost one.
    pub fn phrase_at(&self, index: usize) -> Option<&Phrase> {
        self.phrases.iter().filter(|phrase| phrase.words.contains(&index)).min_by_key(|phrase| phrase.words.len())
    }

    pub fn phrases_in<'a>(&'a self, clause: &'a Clause) -> impl Iterator<Item = &'a Phrase> {
        self.phrases.iter().filter(move |phrase| std::ptr::eq(&self.clauses[phrase.clause], clause))
    }

    /// What a learner must know to get the phrase's case right. After *mit* that is *mit*, whichever verb has chosen it.
    pub fn reason_for_case(&self, phrase: &Phrase) -> Governor {
        let governor = phrase.governor.clone();
        let last_word = governor.word.rsplit(' ').next().unwrap_or_default();
        let has_one_case =
            Lexicon::get().prepositions.get(last_word).is_some_and(|preposition| preposition.cases.len() == 1);
        let is_moechten =
            governor.word == "mögen" && self.words.iter().any(|word| with_small_initial(word).starts_with("möcht"));
        match governor.kind {
            GovernorKind::FixedPreposition if has_one_case => {
                Governor { kind: GovernorKind::Preposition, word: last_word.to_owned(), ..governor }
            }
            _ if is_moechten => Governor { word: "möchten".to_owned(), ..governor },
            _ => governor,
        }
    }

    pub fn subject_of<'a>(&'a self, clause: &'a Clause) -> Option<&'a Phrase> {
        self.phrases_in(clause).find(|phrase| phrase.role == Some(Role::Subject))
    }

    /// The index after the last word of the run of the clause's words that begins here.
    pub fn end_of_run(&self, clause: &Clause, start: usize) -> usize {
        let goes_on = |index: &usize| clause.words.contains(index) && !is_punctuation(&self.words[*index]);
        (start..self.words.len()).find(|index| !goes_on(index)).unwrap_or(self.words.len())
    }
}

fn clause_of(clause: analysis::Clause, layout: &Layout, tags: &[Tag]) -> Clause {
    let parts = clause.verb.as_ref().map_or(&[][..], |verb| &verb.parts);
    let verbs = || parts.iter().filter(|word| word.part != VerbPart::Prefix).map(|word| layout.word_at(word.span));
    Clause {
        kind: clause.kind,
        words: clause.spans.iter().flat_map(|span| layout.words_in(*span)).collect(),
        finite: verbs().find(|index| tags[*index] == Tag::Finite),
        non_finite: verbs().filter(|index| tags[*index] != Tag::Finite).collect(),
        prefix: parts.iter().find(|word| word.part == VerbPart::Prefix).map(|word| layout.word_at(word.span)),
        is_passive: clause.verb.as_ref().is_some_and(|verb| verb.passive),
        lemma: clause.verb.map(|verb| verb.lemma).unwrap_or_default(),
    }
}
