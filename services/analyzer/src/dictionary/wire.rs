//! The dictionary's entries as messages.

use fallweise_german::dictionary::Entry;
use fallweise_german::example::Example;
use fallweise_german::readings::Reading;
use fallweise_german::verb::Government;
use fallweise_german_wire::{Wire, readings, text, wire_list, wire_or_zero};
use fallweise_lookup::beyond::Meaning;
use fallweise_lookup::notes;
use fallweise_lookup::paradigms::{Paradigm, Row, paradigms};
use fallweise_lookup::search::{Hit, Match};
use fallweise_proto::analyzer::v1 as pb;

pub fn reading(found: &Reading) -> pb::Reading {
    readings::reading(&found.lemma, found.part_of_speech, &found.gloss, &found.forms)
}

pub fn meaning(Meaning { word, english, gender, is_outside }: Meaning) -> pb::Meaning {
    pb::Meaning { word, gloss: english, gender: wire_or_zero(gender), from_ding: is_outside }
}

pub fn hit(hit: Hit) -> pb::search_words_response::Hit {
    pb::search_words_response::Hit { headword: Some(headword(hit.entry)), by_form: hit.by == Match::Form }
}

pub fn entry(entry: Entry) -> pb::Entry {
    let example = |example: Example| pb::entry::Example { german: example.text(), english: example.english };
    pb::Entry {
        headword: Some(headword(entry)),
        notes: notes::notes(entry).into_iter().map(text).collect(),
        government: notes::government(entry).into_iter().map(government).collect(),
        examples: entry.example().into_iter().map(example).collect(),
        paradigms: paradigms(entry).into_iter().map(paradigm).collect(),
    }
}

fn headword(entry: Entry) -> pb::Headword {
    pb::Headword {
        word: entry.word().to_owned(),
        lemma: entry.headword(),
        part_of_speech: readings::part_of_speech(entry.part_of_speech()).into(),
        gloss: entry.gloss().to_owned(),
        level: wire_or_zero(entry.level()),
        gender: wire_or_zero(entry.gender()),
        principal_forms: entry.principal_forms(),
    }
}

fn government(pattern: Government) -> pb::entry::Government {
    match pattern {
        Government::Cases(cases) => pb::entry::Government { preposition: String::new(), cases: wire_list(&cases) },
        Government::Preposition(preposition, case) => pb::entry::Government { preposition, cases: vec![case.wire()] },
    }
}

fn paradigm(Paradigm { title, columns, rows }: Paradigm) -> pb::Paradigm {
    let row =
        |Row { label, case, cells }| pb::paradigm::Row { label: Some(text(label)), case: wire_or_zero(case), cells };
    pb::Paradigm {
        title: Some(text(title)),
        columns: columns.into_iter().map(text).collect(),
        rows: rows.into_iter().map(row).collect(),
    }
}
