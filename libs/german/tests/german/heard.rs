use fallweise_german::heard::{has_other_words, nearest, words};

fn missed(sentence: &str, transcript: &str) -> Vec<String> {
    words(sentence, transcript).into_iter().filter(|word| !word.is_understood).map(|word| word.text).collect()
}

#[test]
fn endings_digits_and_spellings_of_one_sound_are_understood() {
    for (sentence, transcript) in [
        ("Ich gebe dem kleinen Kind einen Apfel.", "ich gebe den kleine Kind ein Apfel"),
        ("Ihr seid um acht Uhr da.", "Ihr seit um 8 Uhr da."),
        ("Er weiß, dass Frau Meier isst.", "Er weiß, das Frau Maier ist."),
        ("Ich habe es kennengelernt.", "Äh, ich habe es kennen gelernt."),
    ] {
        assert_eq!(missed(sentence, transcript), [""; 0], "{transcript}");
    }
}

#[test]
fn another_vowel_or_a_missing_word_is_not() {
    assert_eq!(missed("Der Staat ist groß.", "Der Stadt ist."), ["Staat", "groß"]);
    assert_eq!(missed("Wir verkaufen Küchen.", "Wir verkaufen Kuchen."), ["Küchen"]);
    assert_eq!(missed("Guten Tag!", "").len(), 2);
}

#[test]
fn an_added_or_similar_word_is_another_but_a_garbled_one_is_not() {
    assert!(!has_other_words("Ich komme am Sonntag.", "ich kommen am Sonntack"));
    for transcript in ["Ich komme am Montag.", "Ich komme am Sonntag nicht."] {
        assert!(has_other_words("Ich komme am Sonntag.", transcript), "{transcript}");
    }
}

#[test]
fn a_reply_is_chosen_only_by_more_than_an_ending() {
    let replies =
        ["Ich nehme einen Tee.", "Ich nehme ein Tee.", "Wo ist der Bahnhof?", "Wo der Bahnhof ist?"].map(String::from);
    assert_eq!(nearest(&replies, "Ich nehme einen Tee."), [0, 1]);
    assert_eq!(nearest(&replies, "Wo ist der Bahnhof"), [2]);
    assert_eq!(nearest(&replies, "Wo der Bahnhof ist"), [3]);
    assert_eq!(nearest(&replies, "Heute regnet es sehr."), [0; 0]);
    assert_eq!(nearest(&replies, ""), [0; 0]);
    assert_eq!(nearest(&["Du fährst gut.", "Du fahrst gut."].map(String::from), "Du fährst gut."), [0, 1]);
}
