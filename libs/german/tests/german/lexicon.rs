//! The lexicon's size and consistency, the forms of nouns, and the readings of words.

use fallweise_german::gender_rule::GenderRule;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::readings::look_up;
use fallweise_german::verb::Government;
use fallweise_german::{Case, Gender, Number, Topic};

use crate::noun;

#[test]
fn it_is_large_enough_in_every_topic() {
    let lexicon = Lexicon::get();
    assert!(lexicon.nouns.len() >= 2000);
    assert!(lexicon.verbs.len() >= 600);
    assert!(lexicon.adjectives.len() >= 250);
    for topic in Topic::all() {
        assert!(lexicon.nouns.values().filter(|noun| noun.topic == Some(topic)).count() >= 120, "{topic}");
    }
}

#[test]
fn gender_and_plural_belong_to_a_meaning() {
    assert_eq!(noun("See (Binnengewässer)").genders, [Gender::Masculine]);
    assert_eq!(noun("See (Meer)").genders, [Gender::Feminine]);
    assert_eq!(noun("Bank (Geldinstitut)").plurals, ["Banken"]);
    assert_eq!(noun("Bank (Sitzmöbel)").plurals, ["Bänke"]);
    for id in ["Teil (Abschnitt)", "Band (Buch)", "Wort (Vokabel)"] {
        assert!(Lexicon::get().homonyms(noun(id)).next().is_some(), "{id}");
    }
    for noun in Lexicon::get().nouns.values() {
        let has_homonym = Lexicon::get().homonyms(noun).next().is_some();
        assert!(noun.sense.is_some() || !has_homonym, "{} needs a bracket", noun.id);
    }
}

#[test]
fn nouns_decline() {
    let forms = |id, case, number| noun(id).forms(case, number).join("/");
    assert_eq!(forms("Student", Case::Dative, Number::Singular), "Studenten");
    assert_eq!(forms("Name", Case::Genitive, Number::Singular), "Namens");
    assert_eq!(forms("Name", Case::Accusative, Number::Singular), "Namen");
    assert_eq!(forms("Herz", Case::Genitive, Number::Singular), "Herzens");
    assert_eq!(forms("Herz", Case::Accusative, Number::Singular), "Herz");
    assert_eq!(forms("Tag", Case::Genitive, Number::Singular), "Tages/Tags");
    assert_eq!(forms("Kind", Case::Dative, Number::Plural), "Kindern");
    assert_eq!(forms("Auto", Case::Dative, Number::Plural), "Autos");
    assert_eq!(forms("Milch", Case::Nominative, Number::Plural), "");
    assert_eq!(forms("Eltern", Case::Nominative, Number::Singular), "");
}

#[test]
fn a_gender_rule_is_given_only_where_it_is_true() {
    assert_eq!(noun("Mädchen").gender_rule, GenderRule::Diminutive);
    for id in ["Baum", "Idee", "Papier"] {
        assert_eq!(noun(id).gender_rule, GenderRule::None, "{id}");
    }
    assert!(matches!(noun("Kuchen").gender_rule, GenderRule::Suffix(_)));
    assert!(matches!(noun("Museum").gender_rule, GenderRule::Suffix(_)));
    assert!(matches!(noun("Auge").gender_rule, GenderRule::Exception(_)));
    for noun in Lexicon::get().nouns.values() {
        let GenderRule::Compound { head } = &noun.gender_rule else { continue };
        if let Some(head) = Lexicon::get().nouns.get(head) {
            assert!(head.genders.contains(&noun.gender()), "{} is unlike {}", noun.id, head.id);
        }
    }
}

#[test]
fn verbs_govern_known_prepositions_in_their_cases() {
    for verb in Lexicon::get().verbs.values() {
        for pattern in &verb.governs {
            let Government::Preposition(word, case) = pattern else { continue };
            let known = Lexicon::get().prepositions.get(word).is_some_and(|entry| entry.cases.contains(case));
            assert!(known || word == "als", "{}: {word}", verb.id);
        }
    }
}

#[test]
fn a_word_has_the_readings_that_fit_its_sentence() {
    let lemmas =
        |word, sentence| look_up(word, sentence).iter().map(|reading| reading.lemma.as_str()).collect::<Vec<_>>();
    assert_eq!(lemmas("holt", "Sie holt uns um acht ab."), ["abholen", "holen"]);
    assert_eq!(lemmas("holt", "Sie holt Brot."), ["holen"]);
    assert_eq!(lemmas("kaufe", "Ich kaufe ein Brot."), ["kaufen", "sich kaufen"]);
    assert_eq!(lemmas("ein", "Ich kaufe ein Brot.")[0], "ein");
    assert_eq!(lemmas("ein", "Ich kaufe heute ein.")[0], "einkaufen");
    assert_eq!(lemmas("Essen", "Das Essen ist gut."), ["das Essen"]);
    assert_eq!(lemmas("Zum", "Zum Glück regnet es."), ["zu + dem"]);
    assert_eq!(lemmas("Mu\u{308}ttern", ""), ["die Mutter"]);
    assert!(lemmas("glorp", "").is_empty());
}
