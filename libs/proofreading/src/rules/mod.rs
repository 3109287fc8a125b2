//! Mistakes that grammar can find. Each rule is one file, with sentences that it must and must not match.

mod auxiliary;
mod auxiliary_of_motion;
mod comma_before_clause;
mod comma_before_contrast;
mod comma_in_comparison;
mod command_stem;
mod comparison;
mod confused_letters;
mod declension;
#[cfg(test)]
mod examples;
mod kein;
mod made_up_verb_form;
mod noun_capital;
mod noun_subject;
mod prefix_after_infinitive;
mod prefix_too_early;
mod question_word_case;
mod reflexive_missing;
mod reflexive_person;
mod second_person_verb;
mod separable_verb;
mod two_words;
mod verb_agreement;
mod verb_last;
mod verb_second;
mod verb_second_in_question;
mod word_classes;
mod zu_after_modal;
mod zu_in_separable_verb;
mod zu_missing;

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

pub type Rule = fn(&Parse, Option<&Speller>) -> Vec<Edit>;

/// Words and commas come first, since the later rules need the sentence to be parsed right.
pub const ALL: [Rule; 23] = [
    two_words::mend,
    noun_capital::mend,
    made_up_verb_form::mend,
    confused_letters::mend,
    comma_before_clause::mend,
    comma_before_contrast::mend,
    verb_second::mend,
    verb_second_in_question::mend,
    verb_last::mend,
    separable_verb::mend,
    prefix_after_infinitive::mend,
    command_stem::mend,
    verb_agreement::mend,
    second_person_verb::mend,
    reflexive_person::mend,
    auxiliary::mend,
    zu_in_separable_verb::mend,
    zu_after_modal::mend,
    zu_missing::mend,
    comparison::mend,
    kein::mend,
    question_word_case::mend,
    declension::mend,
];

/// These match nothing that is right, and so hold even where the model sees no fault.
pub const WITHOUT_EXCEPTION: [Rule; 8] = [
    two_words::mend,
    command_stem::mend,
    prefix_after_infinitive::mend,
    comma_before_contrast::mend,
    verb_second::mend,
    second_person_verb::mend,
    zu_in_separable_verb::mend,
    question_word_case::mend,
];

/// These match right sentences too, and so hold only where the model has strong doubts.
pub const ONLY_WITH_MODEL: [Rule; 5] = [
    auxiliary_of_motion::mend,
    comma_in_comparison::mend,
    noun_subject::mend,
    prefix_too_early::mend,
    reflexive_missing::mend,
];
