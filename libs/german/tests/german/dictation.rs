//! The comparison of dictated sentences, and how texts are read aloud.

use fallweise_german::dictation::{Difference, compare, words};
use fallweise_german::spoken::spell_out;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

#[test]
fn the_recorded_cases_hold() {
    for line in include_str!("dictation.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let found = compare(case["target"].as_str().unwrap(), case["typed"].as_str().unwrap());
        assert!((found.score() - case["score"].as_f64().unwrap()).abs() < 0.001, "{}: {found:?}", case["why"]);
        assert_eq!(found.passes(), case["pass"], "{}", case["why"]);
    }
}

#[track_caller]
fn check(target: &str, typed: &str, edits: usize, differences: &[Difference]) {
    let found = compare(target, typed);
    let all_differences = found.pieces.iter().map(|piece| piece.difference);
    let seen: Vec<Difference> = all_differences.filter(|kind| *kind != Difference::None).collect();
    assert_eq!(found.edits, edits, "{typed}");
    assert_eq!(seen, differences, "{typed}");
}

#[test]
fn slips_are_told_apart() {
    use Difference::*;
    check("Die Haustür ist heute offen.", "Die Haus Tür ist heute offen", 1, &[Split]);
    check("Ich gebe dem Mann das Buch.", "Ich gebe den Mann das Buch", 1, &[Ending]);
    check("Wir gehen ins Kino.", "Wir gehen im kino", 1, &[Ending, Capital]);
    check("Er wohnt in einer kleinen Stadt.", "Er wohnen in einer kleine Stadt", 2, &[Ending, Ending]);
    check("Ich weiß, dass ihr müde seid.", "Ich weiß das ihr müde seit", 2, &[Spelling, Spelling]);
    check("Die Küche ist neu.", "Die Kirche ist neu", 1, &[Misheard]);
    check("Ich bleibe heute im Bett.", "Ich bleibe imBett", 2, &[Missing, Joined]);
    check("Er kommt am 3. Mai.", "Er kommt am dritte Mai", 1, &[Misheard]);
}

#[test]
fn other_ways_to_write_the_same_cost_nothing() {
    for (one, other) in [
        ("Es regnet, sodass wir zu Hause bleiben.", "Es regnet, so dass wir zuhause bleiben."),
        ("Sie ist selbstständige Fotografin.", "Sie ist selbständige Photografin."),
        ("Er kommt am 3. Mai.", "Er kommt am dritten Mai."),
        ("Der Zug fährt um 9:30 Uhr.", "Der Zug fährt um neun Uhr dreißig."),
        ("Das macht 3,50 €.", "Das macht drei Euro fünfzig."),
        ("Das kostet 1.200 Euro.", "Das kostet tausendzweihundert Euro."),
        ("Es sind 20 %.", "Es sind zwanzig Prozent."),
        ("Schreib mir eine E-Mail.", "Schreib mir eine E Mail"),
        ("Wie geht's, Anna?", "Wie gehts,Anna"),
    ] {
        assert_eq!(compare(one, other).edits, 0, "{one}");
        assert_eq!(compare(other, one).edits, 0, "{one}");
    }
}

#[test]
fn a_missing_comma_is_noted() {
    let found = compare("Ich weiß, dass er kommt.", "Ich weiß dass er kommt");
    assert_eq!(found.edits, 0);
    assert!(found.pieces[1].comma_expected);
    assert!(!found.pieces[1].comma_typed);
}

#[test]
fn random_edits_cost_no_more_than_their_number_and_lose_no_word() {
    let pool =
        ["der", "Hund", "läuft", "21", "3.", "über", "Straße,", "E-Mail", "zu", "Hause", "9:30", "€", "99999999999"];
    let rng = &mut StdRng::seed_from_u64(5);
    for _ in 0..300 {
        let target: Vec<&str> = (0..rng.random_range(4..12)).map(|_| *pool.choose(rng).unwrap()).collect();
        let mut typed = target.clone();
        let edits = rng.random_range(0..4);
        for _ in 0..edits {
            let place = rng.random_range(0..typed.len());
            if rng.random() {
                typed.insert(place, pool.choose(rng).unwrap());
            } else {
                typed.remove(place);
            }
        }
        let target = target.join(" ");
        let typed = typed.join(" ");
        let found = compare(&target, &typed);
        assert!(found.edits <= edits, "{target} / {typed}");
        let shown: Vec<_> = found.pieces.iter().flat_map(|piece| piece.typed.split_whitespace()).collect();
        assert_eq!(shown, words(&typed).iter().map(|word| word.text.as_str()).collect::<Vec<_>>());
    }
}

#[test]
fn digits_and_abbreviations_are_spoken_as_words() {
    for (written, said) in [
        ("am 3. Mai", "am dritten Mai"),
        ("Heute ist der 1. Juli.", "Heute ist der erste Juli."),
        ("in der 2. Etage", "in der zweiten Etage"),
        ("vom 7. bis 21. März", "vom siebten bis einundzwanzigsten März"),
        ("ihr 80. Geburtstag", "ihr achtzigster Geburtstag"),
        ("bis zum 03.05.1998", "bis zum dritten Mai neunzehnhundertachtundneunzig"),
        ("1 Katze und 1 Hund", "eine Katze und ein Hund"),
        ("Ich wohne in Nr. 21.", "Ich wohne in Nummer einundzwanzig."),
        ("um 1 Uhr, um 9.30 Uhr, um 08:05", "um ein Uhr, um neun Uhr dreißig, um acht Uhr fünf"),
        ("9–12 Uhr", "neun bis zwölf Uhr"),
        ("1.250 € oder 3,50 Euro", "eintausendzweihundertfünfzig Euro oder drei Euro fünfzig"),
        ("ca. 2,5 kg", "circa zwei Komma fünf Kilo"),
        ("Tel. 0301", "Telefon null drei null eins"),
        ("der Kurs B1", "der Kurs B eins"),
    ] {
        assert_eq!(spell_out(written), said);
    }
}

#[test]
fn an_abbreviation_is_a_whole_word_and_may_end_the_sentence() {
    assert_eq!(spell_out("Wir fliegen nach Mallorca."), "Wir fliegen nach Mallorca.");
    assert_eq!(spell_out("Ich kaufe Brot, Milch usw."), "Ich kaufe Brot, Milch und so weiter.");
}
