//! A learner's saved words.

use fallweise_content::saved::Stage;
use fallweise_german::dictionary::Entry;
use fallweise_german_wire::{same_variant, wire_or_zero};
use fallweise_proto::exercises::v1 as pb;
use fallweise_runtime::clock;

use crate::saved_words::store::StoredWord;

pub fn saved_word(StoredWord { word, due_at }: StoredWord) -> pb::SavedWord {
    pb::SavedWord {
        id: word.id.to_string(),
        stage: same_variant!(word.stage(), Stage => pb::WordStage: Recognise Recall Hear Use),
        gender: wire_or_zero(word.entry().and_then(Entry::gender)),
        sentence: word.sentence.map(|sentence| sentence.text()).unwrap_or_default(),
        german: word.german,
        meaning: word.meaning,
        due_time: due_at.and_then(clock::to_proto),
    }
}
