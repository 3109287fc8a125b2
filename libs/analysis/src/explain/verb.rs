//! A clause's verb as a learner reads it.

use crate::analysis::{ClauseKind, Mood, Verb, VerbWord};
use crate::clauses::Clause;
use crate::entry::Entry;
use crate::hash::is;
use crate::parse::Parse;
use crate::persons::Persons;
use crate::predicate::{Voice, is_reflexive, verb_number};
use crate::roles::Label;
use crate::tokens::{Token, ends_with_question_mark};
use crate::word_forms::WordForms;

pub fn describe(text: &str, parse: &Parse, clause: &Clause, labels: &[Label], word_forms: &WordForms) -> Option<Verb> {
    let tokens = parse.tokens;
    let predicate = &clause.predicate;
    let main = predicate.main?;
    let subject_index = clause.phrases.iter().find(|index| labels[**index] == Label::Subject);
    let subject = subject_index.map(|index| parse.head_of(*index));

    let lower_case = |index: usize| tokens[index].typed(text).to_lowercase();
    let number = verb_number(&tokens[main]);
    let infinitive = number.map_or_else(|| lower_case(main), |number| word_forms.verbs[number].infinitive.clone());
    let prefix = predicate.prefix.map(lower_case).unwrap_or_default();
    let sich = if is_used_reflexively(parse, clause, labels, subject) { "sich " } else { "" };

    let mood = if is_command(tokens, clause, subject) { Mood::Imperative } else { predicate.mood(tokens) };
    let parts = predicate.words.iter().map(|word| VerbWord { span: tokens[word.index].span, part: word.part });
    Some(Verb {
        lemma: format!("{sich}{prefix}{infinitive}"),
        tense: if mood == Mood::Indicative { predicate.tense(tokens) } else { None },
        mood,
        passive: predicate.voice != Voice::Active,
        parts: parts.collect(),
        guessed: number.is_none(),
    })
}

/// *Mach das Fenster zu!*, *Bitte wartet!*, *Kommen Sie herein!*
fn is_command(tokens: &[Token], clause: &Clause, subject: Option<&Token>) -> bool {
    let Some(finite) = clause.predicate.finite else { return false };
    let may_precede_command = |index: usize| tokens[index].tag.is_separator() || is!(tokens[index].word, "bitte");
    let is_verb_first = (clause.start()..finite).all(may_precede_command);
    let addresses_listener = match subject {
        Some(subject) => is!(subject.word, "sie") && subject.capital && clause.start() == 0,
        None => {
            // A coordinated clause may share an earlier subject: *Ihr kommt und bringt Brot mit.*
            let may_address_several = clause.predicate.persons.contains(Persons::SECOND_PLURAL) && !clause.coordinated;
            tokens[finite].entry.has(Entry::IMPERATIVE) || may_address_several
        }
    };
    clause.kind == ClauseKind::Main && is_verb_first && addresses_listener && !ends_with_question_mark(tokens)
}

/// Whether the clause has the *sich* that the lexicon lists with its verb: *Ich kümmere mich.*
fn is_used_reflexively(parse: &Parse, clause: &Clause, labels: &[Label], subject: Option<&Token>) -> bool {
    let Some(valency) = &clause.predicate.valency else { return false };
    clause.phrases.iter().any(|index| {
        let label = labels[*index];
        let is_object = matches!(label, Label::Direct | Label::Indirect);
        let has_case_of_sich = label.case().is_some_and(|case| valency.reflexive.has(case));
        is_object && has_case_of_sich && is_reflexive(parse.head_of(*index), subject)
    })
}
