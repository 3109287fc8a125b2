//! What is taught before a question.

use fallweise_german_wire::{Wire, wire_or_zero};
use fallweise_practice::card::{Card, Line, RuleCard, SceneCard, Translated, WordCard};

use super::codec::each;
use super::explanation::bilingual;
use super::stored;
use super::stored::card::Kind;

impl From<Card> for stored::Card {
    fn from(card: Card) -> Self {
        let kind = match card {
            Card::Word(word) => Kind::Word(stored::WordCard {
                german: word.german,
                meaning: word.meaning,
                gender: wire_or_zero(word.gender),
                forms: word.forms,
                example: word.example.map(Into::into),
                note: word.note.as_ref().map(Into::into),
            }),
            Card::Rule(rule) => Kind::Rule(stored::RuleCard {
                title: Some((&rule.title).into()),
                text: Some((&rule.text).into()),
                rows: rule.rows.into_iter().map(|cells| stored::RuleRow { cells }).collect(),
                examples: each(rule.examples),
            }),
            Card::Scene(SceneCard { scene, lines }) => {
                let line = |Line { speaker, german, english }| stored::Line { speaker, german, english };
                Kind::Scene(stored::SceneCard {
                    scene: Some((&scene).into()),
                    lines: lines.into_iter().map(line).collect(),
                })
            }
        };
        Self { kind: Some(kind) }
    }
}

/// `None` for a kind that only a later release knows.
pub fn card(card: stored::Card) -> Option<Card> {
    Some(match card.kind? {
        Kind::Word(word) => Card::Word(WordCard {
            german: word.german,
            meaning: word.meaning,
            gender: Wire::from_wire(word.gender),
            forms: word.forms,
            example: word.example.map(Into::into),
            note: word.note.map(|note| bilingual(Some(note))),
        }),
        Kind::Rule(rule) => Card::Rule(RuleCard {
            title: bilingual(rule.title),
            text: bilingual(rule.text),
            rows: rule.rows.into_iter().map(|row| row.cells).collect(),
            examples: each(rule.examples),
        }),
        Kind::Scene(stored::SceneCard { scene, lines }) => {
            let line = |stored::Line { speaker, german, english }| Line { speaker, german, english };
            Card::Scene(SceneCard { scene: bilingual(scene), lines: lines.into_iter().map(line).collect() })
        }
    })
}

impl From<Translated> for stored::Translated {
    fn from(Translated { german, english }: Translated) -> Self {
        Self { german, english }
    }
}

impl From<stored::Translated> for Translated {
    fn from(stored::Translated { german, english }: stored::Translated) -> Self {
        Self { german, english }
    }
}
