//! Search, a word's tables, its reading in a sentence, and meanings beyond the lexicon.

use fallweise_german::Gender;
use fallweise_german::dictionary::{self, Entry};
use fallweise_german::readings::of_spelling;
use fallweise_lookup::beyond::explain;
use fallweise_lookup::context::readings_in;
use fallweise_lookup::ding::Ding;
use fallweise_lookup::notes::notes;
use fallweise_lookup::paradigms::paradigms;
use fallweise_lookup::search::search;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// Our own lines, in the notation of the Ding dictionary.
const OUTSIDE: &str = "# a comment :: that is no entry
Amboss {m} [anat.] :: incus
Amboss {m} (Schmiede; Werkstatt) | Ambosse {pl} :: anvil | anvils
jdn./etw. bezirzen; becircen {vt} [ugs.] | bezirzt :: to charm sb./sth. | charmed
schrullig {adj} :: quirky; cranky <crankey>; odd
Kiefer {m} :: jaw
Kiefer {f} :: pine
und so weiter /usw./ :: and so on
die Gegenwehr {f} :: resistance
Au-pair {n} :: au pair
Kente {m} :: kente
Nisse {f} :: nit
Liebling {m} :: favourite
auf die lange Bank schieben :: to put off";

fn explained(word: &str) -> Vec<String> {
    let meanings = explain(word, &Ding::parse(OUTSIDE));
    meanings.into_iter().map(|meaning| format!("{}: {}", meaning.word, meaning.english)).collect()
}

fn first_hit(query: &str) -> String {
    search(query, 1).first().map(|hit| hit.entry.headword()).unwrap_or_default()
}

fn cells(word: &str, table: usize, row: usize) -> Vec<String> {
    paradigms(dictionary::named(word)[0]).swap_remove(table).rows.swap_remove(row).cells
}

#[test]
fn search_takes_any_form_or_the_english() {
    for (query, wanted) in [
        ("Häusern", "das Haus"),
        ("haeuser", "das Haus"),
        ("ist gegangen", "gehen"),
        ("ruft an", "anrufen"),
        ("DER LÖFFEL", "der Löffel"),
        ("loffel", "der Löffel"),
        ("schon", "schon"),
        ("schön", "schön"),
        ("a spoon", "der Löffel"),
        ("Angestellter", "der Angestellte"),
        ("Schweiz", "die Schweiz"),
        ("I", "ich"),
        ("mich", "ich"),
        ("children", "das Kind"),
        ("look forward to", "sich freuen"),
        ("den Kindern", "das Kind"),
        ("guten Morgen", ""),
        ("xqzv", ""),
    ] {
        assert_eq!(first_hit(query), wanted, "{query}");
    }
}

#[test]
fn every_entry_has_its_page_and_an_example_with_one_of_its_forms() {
    let mut faults = Vec::new();
    for entry in dictionary::entries().iter().copied() {
        assert!(notes(entry).iter().all(|note| !note.en.is_empty() && !note.de.is_empty()));
        let tables = paradigms(entry);
        let cells = || tables.iter().flat_map(|table| &table.rows).flat_map(|row| &row.cells);
        assert!(cells().all(|cell| !cell.is_empty()), "{}", entry.word());
        if matches!(entry, Entry::Place(_)) {
            continue;
        }
        let is_form = |written: &str| {
            let readings = [written.to_owned(), written.to_lowercase()].map(|spelling| of_spelling(&spelling));
            let is_read_so =
                readings.concat().iter().any(|reading| dictionary::word_of(&reading.lemma) == entry.word());
            let is_listed = |text: &String| text.to_lowercase().contains(&written.to_lowercase());
            is_read_so
                || cells().any(is_listed)
                || entry.principal_forms().iter().any(is_listed)
                || is_listed(&entry.headword())
        };
        match entry.example() {
            Some(example) if !example.english.is_empty() && example.forms.first().is_some_and(|form| is_form(form)) => {
            }
            other => faults.push(format!("{}: {other:?}", entry.headword())),
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn tables_have_the_right_forms() {
    assert_eq!(cells("Student", 0, 2), ["dem Studenten", "den Studenten"]);
    assert_eq!(cells("Angestellte", 0, 0), ["der Angestellte", "die Angestellte", "die Angestellten"]);
    assert_eq!(cells("Angestellte", 1, 0), ["ein Angestellter", "eine Angestellte", "Angestellte"]);
    assert_eq!(cells("Angestellte", 2, 2), ["Angestelltem", "Angestellter", "Angestellten"]);
    assert_eq!(cells("teuer", 1, 0), ["ein teurer", "eine teure", "ein teures", "teure"]);
    assert_eq!(cells("anrufen", 0, 1), ["rufst an", "riefst an"]);
    assert_eq!(cells("beeilen", 1, 0)[0], "habe mich beeilt");
    assert_eq!(cells("sein", 3, 2), ["sei, seid, seien Sie"]);
}

#[test]
fn the_reading_that_fits_the_sentence_comes_first() {
    for (word, sentence, wanted) in [
        ("Liebe", "Liebe Samira,", "lieb"),
        ("Liebe", "Liebe Grüße", "lieb"),
        ("Liebe", "Liebe Kollegen, wir ziehen um.", "lieb"),
        ("Liebe", "Die Liebe ist schön.", "die Liebe"),
        ("liebe", "Ich liebe dich.", "lieben"),
        ("meinen", "Ich suche meinen Schlüssel.", "mein"),
        ("meinen", "Was meinen Sie?", "meinen"),
        ("weiß", "Ich weiß es nicht.", "wissen"),
        ("weiß", "Die Wand ist weiß.", "weiß"),
        ("holt", "Sie holt uns ab.", "abholen"),
    ] {
        assert_eq!(readings_in(word, sentence)[0].lemma, wanted, "{sentence}");
    }
}

#[test]
fn the_outside_dictionary_gives_the_everyday_sense_first() {
    assert_eq!(explained("Amboss"), ["Amboss: anvil, incus"]);
    assert_eq!(explained("bezirzen"), ["bezirzen: to charm"]);
    assert_eq!(explained("schrulligen"), ["schrullig: quirky, cranky"]);
    let ding = Ding::parse(OUTSIDE);
    assert_eq!(ding.meaning("Amboss").unwrap().gender, Some(Gender::Masculine));
    assert_eq!(ding.meaning("Kiefer").unwrap().gender, None);
    assert_eq!(ding.meaning("schieben"), None);
}

#[test]
fn a_compound_is_explained_by_its_parts() {
    assert_eq!(explained("Küchenlöffel"), ["Küche: kitchen, cuisine", "Löffel: spoon"]);
    assert_eq!(explained("Lieblingsamboss").last().unwrap(), "Amboss: anvil, incus");
    assert_eq!(explained("Suppen-Löffel"), ["Suppe: soup", "Löffel: spoon"]);
    assert_eq!(explained("Au-pair-Küchenlöffel"), ["Au-pair: au pair", "Küche: kitchen, cuisine", "Löffel: spoon"]);
    assert!(explained("Glorpfel").is_empty());
    assert!(explained("Kentnisse").is_empty());
}

#[test]
fn other_ways_of_writing_a_word_find_it() {
    for (written, wanted) in [
        ("usw", "usw"),
        ("Gegenwehr", "Gegenwehr"),
        ("LÖFFEL", "Löffel"),
        ("grosse", "groß"),
        ("LehrerInnen", "Lehrerin"),
    ] {
        assert!(explained(written)[0].starts_with(&format!("{wanted}: ")), "{written}");
    }
}

#[test]
fn no_text_makes_it_panic() {
    let mut rng = StdRng::seed_from_u64(1);
    let pieces =
        ["Haus", "ä", "ß", "İ", "-", " ", "s", "{", "}", "(", "|", " :: ", ";", "/", "😀", "\u{308}", "\n", "er"];
    for _ in 0..500 {
        let length = rng.random_range(0..12);
        let text: String = (0..length).map(|_| *pieces.choose(&mut rng).unwrap()).collect();
        assert!(explain(&text, &Ding::parse(&text)).len() <= text.len());
        assert!(search(&text, 3).len() <= 3);
        readings_in(&text, &text);
    }
}
