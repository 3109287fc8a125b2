//! Reasons that were once untrue, and forms that are accepted with a remark.

use fallweise_german::determiner::Determiner;
use fallweise_german::diagnosis::adjective::Degree;
use fallweise_german::diagnosis::command::Addressee;
use fallweise_german::diagnosis::phrase::Phrase;
use fallweise_german::explanation::{gender, verb};
use fallweise_german::gender_rule::{GenderRule, Group, SUFFIXES};
use fallweise_german::lexicon::Lexicon;
use fallweise_german::noun::Noun;
use fallweise_german::plural::Pattern;
use fallweise_german::reason::ReasonKind;
use fallweise_german::{Case, Number, diagnosis, gender_reliability, learner_mistakes};
use strum::VariantArray;

fn noun(id: &str) -> &'static Noun {
    &Lexicon::get().nouns[id]
}

#[test]
fn a_rule_about_gender_holds_as_often_as_its_wording_says() {
    for suffix in SUFFIXES {
        let share = gender_reliability::of_suffix(suffix);
        assert!(share.percent() > if suffix.reliable { 85 } else { 50 }, "{suffix:?}: {share:?}");
    }
    for group in Group::VARIANTS {
        let share = gender_reliability::of_group(*group);
        assert!(share.percent() > 50, "{group}: {share:?}");
    }
}

#[test]
fn weather_drinks_stems_and_more_endings_have_their_rule_with_its_reliability() {
    for id in ["Regen", "Abend", "Wein", "Gold", "Auto", "Ergebnis", "Honig", "Training", "Besuch", "Fahrt"] {
        let kinds: Vec<_> = gender::all_reasons(noun(id)).iter().map(|reason| reason.kind).collect();
        assert!(matches!(kinds[0], ReasonKind::GenderByGroup | ReasonKind::GenderByTendency), "{id}");
        assert_eq!(kinds[1], ReasonKind::RuleReliability, "{id}");
    }
    assert_eq!(noun("Bier").gender_rule, GenderRule::AgainstGroup(Group::Drink));
    assert_ne!(noun("Gegenteil").gender_rule, GenderRule::PrefixGe);
}

#[test]
fn a_verb_with_sein_and_an_object_is_not_said_to_have_none() {
    let loswerden = &Lexicon::get().verbs["loswerden"];
    assert_eq!(verb::auxiliary_reason(loswerden, &loswerden.auxiliaries).kind, ReasonKind::SeinWithObject);
}

#[test]
fn a_double_a_takes_an_umlaut() {
    assert_eq!(Pattern::of("Hörsaal", "Hörsäle"), Some(Pattern { ending: "e", umlaut: true }));
    assert_eq!(Pattern::of("Haar", "Haare"), Some(Pattern { ending: "e", umlaut: false }));
}

#[test]
fn a_rare_form_is_accepted_and_marked() {
    let lexicon = Lexicon::get();
    let foto = Phrase {
        determiner: Determiner::Indefinite,
        noun: noun("Foto"),
        case: Case::Accusative,
        number: Number::Singular,
    };
    assert_eq!(foto.article_answers().rare, ["eine"]);
    assert_eq!(diagnosis::gender::answers(noun("Taxi")).rare, ["der"]);
    assert_eq!(diagnosis::plural::answers(noun("Test")).rare, ["Teste"]);
    assert_eq!(Degree::Comparative.answers(&lexicon.adjectives["teuer"]).rare, ["teuerer"]);
    assert_eq!(Addressee::Du.answers(&lexicon.verbs["einschalten"]).rare, ["schalt ein"]);
    assert!(diagnosis::plural::answers(noun("Pizza")).rare.is_empty());
}

#[test]
fn kennenlernen_may_be_written_apart() {
    let answers = diagnosis::infinitive::answers(&Lexicon::get().verbs["kennenlernen"], true);
    assert_eq!(answers.accepted, ["kennenzulernen", "kennen zu lernen"]);
}

#[test]
fn learners_mistakes_are_found_by_word_and_by_ending() {
    assert!(learner_mistakes::count("einen", "ein") > 10 * learner_mistakes::count("einen", "eines"));
    assert!(learner_mistakes::count("den kalten", "den kalte") > 10 * learner_mistakes::count("kalten", "kaltem"));
    assert_eq!(learner_mistakes::count("Tisch", "Stuhl"), 0);
}
