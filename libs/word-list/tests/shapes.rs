//! A small file of each shape that lists have, against the reading in `shapes/expected.json`.

use std::collections::BTreeMap;
use std::fs;

use fallweise_word_list::{Row, read};
use serde_json::{Map, Value};

/// The fields that one word must have. With `optional`, the word may be missing.
type Expected = Map<String, Value>;

fn check(name: &str, expected: &[Expected]) {
    let rows = read(&fs::read(format!("tests/shapes/{name}")).unwrap()).unwrap();
    let mut words: Vec<Value> =
        rows.iter().filter(|row| matches!(row, Row::Word(_))).map(|row| serde_json::to_value(row).unwrap()).collect();
    for wanted in expected {
        let Some(place) = words.iter().position(|word| word["lemma"] == wanted["lemma"]) else {
            assert!(wanted.contains_key("optional"), "{name} lacks {wanted:?}: {rows:?}");
            continue;
        };
        let word = words.remove(place);
        for (field, value) in wanted.iter().filter(|(field, _)| *field != "optional") {
            let is_rightly_absent = word[field].is_null() && (value == "" || value == false);
            assert!(word[field] == *value || is_rightly_absent, "{name}: {field} of {word} is not {value}");
        }
    }
    assert!(words.is_empty(), "{name} also gives {words:?}");
}

#[test]
fn every_shape_is_read_rightly() {
    let files: BTreeMap<String, Vec<Expected>> = serde_json::from_str(include_str!("shapes/expected.json")).unwrap();
    // The folder also holds `expected.json` itself.
    assert_eq!(files.len() + 1, fs::read_dir("tests/shapes").unwrap().count());
    for (name, expected) in &files {
        check(name, expected);
    }
}
