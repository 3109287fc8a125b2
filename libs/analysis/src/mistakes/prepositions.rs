//! The case that a preposition demands of its phrase.

use crate::cells::Cases;
use crate::entry::Entry;
use crate::hash::is;
use crate::parse::Parse;
use crate::phrases::Phrase;
use crate::roles::Label;
use crate::tag::Tag;
use crate::tokens::Token;

/// The label that the phrase should have, if none of its `cases` suits its preposition: *mit die Frau*.
pub fn label_after_preposition(parse: &Parse, phrase: &Phrase, cases: Cases, model_label: Label) -> Option<Label> {
    let preposition_index = phrase.preposition.filter(|index| *index < phrase.head)?;
    let preposition = &parse.tokens[preposition_index];
    let governed = preposition.function.preposition;
    // The dative after *wegen* is colloquial, not wrong.
    let tolerated = if governed.contains(Cases::GENITIVE) { governed | Cases::DATIVE } else { governed };
    let is_adjacent = phrase.determiner.unwrap_or(phrase.head) <= phrase.start + 1;
    if !is_adjacent || cases.intersects(tolerated) || may_govern_nothing(parse, phrase, preposition, cases) {
        return None;
    }
    // The model's choice comes first, since it decides between the cases of a two-way preposition.
    let candidates = [model_label, Label::PrepositionGenitive, Label::PrepositionDative, Label::PrepositionAccusative];
    candidates.into_iter().find(|label| label.is_prepositional() && label.case().is_some_and(|case| governed.has(case)))
}

/// Whether the seeming preposition may be a conjunction, a postposition or an adverb here.
fn may_govern_nothing(parse: &Parse, phrase: &Phrase, preposition: &Token, cases: Cases) -> bool {
    let word = preposition.word;
    let clause = &parse.clauses[phrase.clause];
    if is!(word, "fuer") {
        // *Was für ein Mann ist das?*
        clause.phrases.iter().any(|other| is!(parse.head_of(*other).word, "was"))
    } else if is!(word, "um" | "ohne" | "statt" | "anstatt") {
        // *Er ging, ohne dem Chef zu danken.*
        parse.tokens[phrase.head..].iter().any(|token| token.tag == Tag::Zu || token.entry.has(Entry::ZU_INFINITIVE))
    } else if is!(word, "seit") {
        // *Seit der Bus fährt, komme ich pünktlich.*
        let opens_clause = phrase.start <= clause.start() + 1;
        opens_clause && cases.contains(Cases::NOMINATIVE) && parse.clauses.len() > 1
    } else if is!(word, "mit") {
        // *Sprich den Chef mit Sie an.*
        is!(clause.predicate.lemma, "ansprechen" | "anreden") && is!(parse.tokens[phrase.head].word, "sie" | "du")
    } else if is!(word, "nach") {
        // *Er ist meiner Meinung nach ein guter Lehrer.*
        phrase.start > 0 && is!(parse.tokens[phrase.start - 1].word, "meinung" | "ansicht")
    } else {
        is!(
            word,
            "bis" | "ausser" | "waehrend" | "je" | "pro" | "gegenueber" | "entlang" | "nahe" | "entgegen" | "voller"
        )
    }
}
