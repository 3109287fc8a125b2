//! Text as people type it: odd spellings, sentence ends, other languages and nonsense.

use fallweise_analysis::Analyzer;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{check, text_at};

fn sentences(text: &str) -> Vec<String> {
    Analyzer::get().analyze(text).iter().map(|sentence| text_at(text, sentence.span)).collect()
}

#[test]
fn spelling_and_decoration_change_nothing() {
    check("🙂 „[Der Ba\u{308}cker|Subject] schließt [die Tu\u{308}r|DirectObject].“ 👩‍👩‍👧");
    check("[Der Baecker|Subject] schliesst [die Tuer|DirectObject].");
    check("[den bäcker|DirectObject] fragt [der junge|Subject] [nach dem weg|PrepositionalObject]");
    check("[Der\u{a0}Bä\u{ad}cker|Subject] hilft\r\n[dem Kind|IndirectObject].");
}

#[test]
fn sentences_end_where_a_reader_would_end_them() {
    assert_eq!(sentences("Dr. Weber kommt am 3. Mai. Er bringt z. B. Brot mit!").len(), 2);
    assert_eq!(sentences("„Kommst du?“, fragte sie.").len(), 1);
    assert_eq!(
        sentences("Ich kaufe frisches\nBrot\nDu kochst\n\nes regnet"),
        ["Ich kaufe frisches\nBrot", "Du kochst", "es regnet"]
    );
}

#[test]
fn a_text_without_full_stops_is_cut_into_bounded_sentences() {
    let text = "der hund sieht die katze und ".repeat(700);
    let longest = Analyzer::get().analyze(&text).iter().map(|sentence| sentence.span.end - sentence.span.start).max();
    assert!(longest < Some(1000));
}

#[test]
fn other_languages_are_told_apart() {
    for text in [
        "Hallo!",
        "wo ist anna",
        "Xiaoming wohnt in Ouagadougou.",
        "Ich gehe mit die Frau",
        "Die Donaudampfschifffahrt boomt.",
    ] {
        assert!(Analyzer::get().is_german(text), "{text}");
    }
    for text in [
        "The man was in the garden.",
        "I like my dog",
        "Je ne sais pas où il est.",
        "Me gusta el café.",
        "Ik heb een nieuwe fiets gekocht.",
        "Привет, мир",
        "123 🙂",
    ] {
        assert!(!Analyzer::get().is_german(text), "{text}");
    }
}

#[test]
fn any_jumble_gives_spans_within_the_text() {
    let pieces = [
        "der", "dem", "die", "im", "mit", "wegen", "ihr", "es", "dessen", "was", "Mann", "Annas", "große", "hilft",
        "hat", "ab", "zu", "gesehen", "und", "weil", "um", "3.", "1999", "Ein-", "geht's", ",", ".", "?", "(", "–",
        "„", "\n", "🙂", "\u{308}", "ẞ", "İ",
    ];
    let rng = &mut StdRng::seed_from_u64(5);
    for _ in 0..5000 {
        let word = |_| format!("{}{}", pieces.choose(rng).unwrap(), if rng.random_ratio(9, 10) { " " } else { "" });
        let text: String = (0..14).map(word).collect();
        for sentence in Analyzer::get().analyze(&text) {
            assert!(sentence.span.end as usize <= text.chars().count());
            let phrases = sentence.phrases.iter().chain(sentence.alternatives.iter().flatten());
            let phrase_spans = phrases.flat_map(|phrase| [phrase.span, phrase.head]);
            let mistake_spans = sentence.mistakes.iter().map(|mistake| mistake.span);
            for span in phrase_spans.chain(mistake_spans) {
                let is_in_sentence = sentence.span.start <= span.start && span.end <= sentence.span.end;
                assert!(is_in_sentence && span.start < span.end, "{text:?}");
            }
        }
    }
}
