//! The causes that are given for wrong articles, nouns and verb forms.

use fallweise_german::conjugation::Order;
use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::CauseKind::{self, *};
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::diagnosis::verb::Predicate;
use fallweise_german::diagnosis::{Answers, Plausibility, gender, plural, unforeseen};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::verb::Auxiliary;
use fallweise_german::{Case, Number, Person, Tense};

use crate::noun;

#[track_caller]
fn check(answers: &Answers, given: &str, expected: &[CauseKind]) {
    let mistake = answers.mistakes.iter().find(|mistake| mistake.form == given).expect("the mistake is foreseen");
    assert_eq!(mistake.causes.iter().map(|cause| cause.kind).collect::<Vec<_>>(), expected, "{given}");
}

fn phrase(id: &str, case: Case, number: Number) -> Phrase<'static> {
    Phrase { determiner: Determiner::Definite, noun: noun(id), case, number }
}

fn predicate(id: &str, tense: Tense, person: Person) -> Predicate<'static> {
    let verb = &Lexicon::get().verbs[id];
    Predicate { verb, tense, person, auxiliaries: &verb.auxiliaries, order: Order::Main }
}

#[test]
fn case_and_gender_are_told_apart() {
    let frau = phrase("Frau", Case::Dative, Number::Singular);
    check(&frau.article_answers(), "die", &[WrongCase]);
    check(&frau.article_answers(), "dem", &[WrongGender]);
    check(&frau.article_answers(), "einer", &[WrongArticleKind]);
    check(&frau.article_answers(), "eine", &[WrongArticleKind, WrongCase]);
    check(&phrase("Bahnhof", Case::Dative, Number::Singular).contraction_answers("zu"), "zur", &[WrongGender]);
    check(&frau.contraction_answers("zu"), "zum", &[WrongGender]);
    check(&frau.contraction_answers("zu"), "zu der", &[NotContracted]);
}

#[test]
fn two_possible_causes_are_both_named() {
    check(&phrase("Mann", Case::Dative, Number::Singular).article_answers(), "der", &[WrongCase, WrongGender]);
    check(
        &predicate("fahren", Tense::Present, Person::ThirdSingular).answers(),
        "fahrt",
        &[StemChangeMissing, WrongPerson],
    );
}

#[test]
fn a_nouns_own_ending_is_diagnosed() {
    check(&phrase("Student", Case::Dative, Number::Singular).phrase_answers(), "dem Student", &[WeakEndingMissing]);
    check(&phrase("Kind", Case::Dative, Number::Plural).phrase_answers(), "den Kinder", &[DativePluralEndingMissing]);
    check(
        &phrase("Gewitter", Case::Genitive, Number::Singular).phrase_answers(),
        "des Gewitter",
        &[GenitiveEndingMissing],
    );
    check(&phrase("Tag", Case::Genitive, Number::Singular).phrase_answers(), "des Tag", &[GenitiveEndingMissing]);
}

#[test]
fn a_form_that_makes_good_german_is_never_offered() {
    let answers = phrase("Mädchen", Case::Dative, Number::Singular).article_answers();
    let dative_plural = answers.mistakes.iter().find(|mistake| mistake.form == "den").unwrap();
    assert_eq!(dative_plural.plausibility, Plausibility::NotOffered);
}

#[test]
fn genders_and_plurals_are_diagnosed() {
    check(&gender::answers(noun("Mädchen")), "der", &[OtherGender]);
    check(&gender::answers(noun("Name")), "die", &[MisleadingEnding]);
    check(&gender::answers(noun("See (Meer)")), "der", &[OtherMeaning]);
    check(&plural::answers(noun("Mutter")), "Mutter", &[StillSingular]);
    check(&plural::answers(noun("Bus")), "Buse", &[ConsonantNotDoubled]);
    check(&plural::answers(noun("Stuhl")), "Stuhle", &[PluralUmlautMissing]);
    check(&plural::answers(noun("Bank (Geldinstitut)")), "Bänke", &[OtherMeaning]);
    assert_eq!(gender::answers(noun("Joghurt")).accepted, ["der", "das"]);
    assert_eq!(plural::answers(noun("Pizza")).accepted.len(), 2);
}

#[test]
fn verb_forms_are_diagnosed() {
    let gehen = predicate("gehen", Tense::PresentPerfect, Person::FirstSingular).answers();
    check(&gehen, "habe gegangen", &[WrongAuxiliary]);
    check(&gehen, "habe gegeht", &[WrongAuxiliary, TreatedAsRegular]);
    check(&gehen, "war gegangen", &[WrongTense]);
    check(&predicate("anrufen", Tense::Present, Person::FirstSingular).answers(), "anrufe", &[PrefixNotSeparated]);
    check(
        &predicate("besuchen", Tense::PresentPerfect, Person::FirstSingular).answers(),
        "habe gebesucht",
        &[GeMisplaced],
    );
    check(&predicate("arbeiten", Tense::Present, Person::SecondSingular).answers(), "arbeitst", &[LinkingEMissing]);
}

#[test]
fn the_frame_decides_between_two_auxiliaries() {
    let fahren = predicate("fahren", Tense::PresentPerfect, Person::FirstSingular);
    assert_eq!(Predicate { auxiliaries: &[Auxiliary::Sein], ..fahren }.answers().accepted, ["bin gefahren"]);
    assert_eq!(Predicate { auxiliaries: &[Auxiliary::Haben], ..fahren }.answers().accepted, ["habe gefahren"]);
}

#[test]
fn an_unforeseen_answer_is_called_close_only_if_it_is() {
    assert_eq!(unforeseen(["kommt"], "komt"), Spelling);
    assert_eq!(unforeseen(["hört"], "hort"), Umlaut);
    assert_eq!(unforeseen(["zweiunddreißig"], "zwei und dreißig"), OneWord);
    assert_eq!(unforeseen(["bin"], "bi"), Spelling);
    assert_eq!(unforeseen(["bin"], "bis"), UnknownForm);
    assert_eq!(unforeseen(["dem"], "Hut"), UnknownForm);
}
