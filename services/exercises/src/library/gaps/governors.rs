//! The preposition or verb that decides a phrase's case, where there is no doubt about it.

use fallweise_german::Case;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::governor::{Governor, GovernorKind};
use fallweise_german::lexicon::Lexicon;
use fallweise_proto::analyzer::v1::{self as analysis, ClauseKind, Rule, Sentence, VerbPartKind};

use super::split_sentence::SplitSentence;

/// These also open clauses, or mostly stand before another preposition.
const UNSURE_PREPOSITIONS: [&str; 9] = ["um", "ohne", "statt", "anstatt", "bis", "außer", "gegenüber", "entlang", "ab"];
/// Their second noun is a nominative too, or they carry another verb.
const UNSURE_VERBS: [&str; 8] = ["sein", "werden", "bleiben", "heißen", "scheinen", "lassen", "haben", "geben"];
/// The analyzer knows few of the spoken verbs that these begin, and would name the bare verb.
const SPOKEN_PREFIXES: [&str; 8] = ["rein", "raus", "rauf", "runter", "rüber", "ran", "rum", "drauf"];

/// Only for a preposition with a single case, so that no other case could be right. `before` ends with it.
pub fn by_preposition(word: &str, before: &str, case: Case) -> Option<Governor> {
    let takes_only_this_case = Lexicon::get().prepositions.get(word)?.cases == [case];
    let lowercase = before.to_lowercase();
    let earlier = lowercase.strip_suffix(&format!("{word} "))?;
    if !takes_only_this_case || UNSURE_PREPOSITIONS.contains(&word) || may_have_other_use(word, earlier) {
        return None;
    }
    Some(Governor { kind: GovernorKind::Preposition, word: word.to_owned(), case })
}

/// `earlier` is the text before the preposition, in lower case.
fn may_have_other_use(preposition: &str, earlier: &str) -> bool {
    // In *…, mit der Frau Berg spricht*, *der* is a relative pronoun.
    let may_open_relative_clause = earlier.trim_end().ends_with(',');
    // *was für ein* and *meiner Meinung nach* do not govern what follows.
    let is_was_fuer = preposition == "für" && earlier.contains("was ");
    let follows_its_noun = preposition == "nach" && ["meinung ", "ansicht "].iter().any(|noun| earlier.ends_with(noun));
    may_open_relative_clause || is_was_fuer || follows_its_noun
}

/// `found` is the phrase as the analyzer reads it, and `phrase` as the lexicon does.
pub fn by_verb(
    sentence: &Sentence,
    found: &analysis::Phrase,
    split: &SplitSentence,
    phrase: &Phrase,
) -> Option<Governor> {
    let verb = sure_verb(sentence, found.clause)?;
    let in_clause = || sentence.phrases.iter().filter(|other| other.clause == found.clause);
    let is_alone_in_role = in_clause().filter(|other| other.role == found.role).count() == 1;
    // In *Der Hund und die Katze schlafen*, *der Hund* is only half of the subject.
    let may_be_part_of_subject = found.rule() == Rule::Subject && has_any_word(&split.after, &["und", "sowie"]);
    let has_spoken_prefix = has_any_word(&split.after, &SPOKEN_PREFIXES);
    if !is_alone_in_role || may_be_part_of_subject || has_spoken_prefix || may_belong_to_earlier_words(&split.before) {
        return None;
    }

    let is_reflexive = in_clause().any(|other| other.rule() == Rule::Reflexive);
    let takes = |case: Case| !is_reflexive && always_takes(&verb.lemma, case);
    let kind = match found.rule() {
        Rule::Subject => GovernorKind::Subject,
        Rule::DirectObject if takes(Case::Accusative) && !phrase.noun.can_be_time() => GovernorKind::DirectObject,
        Rule::Verb if phrase.case == Case::Dative && takes(Case::Dative) => GovernorKind::Verb,
        _ => return None,
    };
    // A modal verb by itself stands for one that is left out: *Ich muss nach Hause*.
    let is_modal = Lexicon::get().verbs_named(&verb.lemma).next()?.modal;
    (!is_modal).then(|| Governor { kind, word: verb.lemma.clone(), case: phrase.case })
}

/// The verb of a main clause, if it is known, active and the only full verb there.
fn sure_verb(sentence: &Sentence, clause_index: u32) -> Option<&analysis::Verb> {
    let clause = sentence.clauses.get(clause_index as usize).filter(|clause| clause.kind() == ClauseKind::Main)?;
    let verb = clause.verb.as_ref()?;
    let full_verbs = verb.parts.iter().filter(|part| {
        matches!(part.kind(), VerbPartKind::Finite | VerbPartKind::Participle | VerbPartKind::Infinitive)
    });
    let is_unsure = verb.guessed || verb.passive || UNSURE_VERBS.contains(&verb.lemma.as_str());
    (!is_unsure && full_verbs.count() == 1).then_some(verb)
}

/// After a comma, a conjunction or a preposition, the case need not come from the verb: *größer als der Hund*.
fn may_belong_to_earlier_words(before: &str) -> bool {
    let last_word = before.split_whitespace().next_back().unwrap_or_default().to_lowercase();
    before.trim_end().ends_with([',', ':'])
        || ["als", "wie", "und", "oder"].contains(&last_word.as_str())
        || Lexicon::get().prepositions.contains_key(&last_word)
}

/// Whether the verb has a meaning without *sich*, and each such meaning takes this case.
fn always_takes(infinitive: &str, case: Case) -> bool {
    let meanings: Vec<_> = Lexicon::get().verbs_named(infinitive).filter(|entry| entry.reflexive.is_none()).collect();
    !meanings.is_empty() && meanings.iter().all(|entry| entry.takes(case))
}

fn has_any_word(text: &str, words: &[&str]) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| words.contains(&word))
}
