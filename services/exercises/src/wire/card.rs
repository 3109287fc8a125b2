//! What is taught before a question.

use fallweise_german_wire::{text, wire_or_zero};
use fallweise_practice::card::{Card, Line, Translated};
use fallweise_proto::exercises::v1 as pb;
use fallweise_proto::exercises::v1::card::{Kind, Rule, Scene, Sentence, Word, rule};

pub fn card(card: Card) -> pb::Card {
    let kind = match card {
        Card::Word(word) => Kind::Word(Word {
            german: word.german,
            meaning: word.meaning,
            gender: wire_or_zero(word.gender),
            forms: word.forms,
            example: word.example.map(example),
            note: word.note.map(text),
        }),
        Card::Rule(piece) => Kind::Rule(Rule {
            title: Some(text(piece.title)),
            text: Some(text(piece.text)),
            rows: piece.rows.into_iter().map(|cells| rule::Row { cells }).collect(),
            examples: piece.examples.into_iter().map(example).collect(),
        }),
        Card::Scene(scene) => {
            let line = |Line { speaker, german, english }| Sentence { german, english, speaker };
            Kind::Scene(Scene { scene: Some(text(scene.scene)), lines: scene.lines.into_iter().map(line).collect() })
        }
    };
    pb::Card { kind: Some(kind) }
}

fn example(Translated { german, english }: Translated) -> Sentence {
    Sentence { german, english, speaker: String::new() }
}
