//! A learner's own texts and word lists.

use fallweise_content::material::{DrillOffer, Material, MaterialContent, MaterialDrill, MaterialKind};
use fallweise_german_wire::same_variant;
use fallweise_proto::exercises::v1 as pb;
use fallweise_runtime::clock;

use super::question::passage;
use super::word_list::{listed_phrase, listed_word};

pub fn material(material: Material) -> pb::Material {
    let offer = |offer: DrillOffer| pb::material::Drill {
        drill: drill_number(offer.drill),
        question_count: offer.question_count as u32,
    };
    pb::Material {
        id: material.id.to_string(),
        kind: same_variant!(material.kind, MaterialKind => pb::MaterialKind: Text WordList),
        title: material.title,
        creator_id: material.creator_id.to_string(),
        create_time: clock::to_proto(material.created_at),
        drills: material.drills.into_iter().map(offer).collect(),
    }
}

pub fn with_content(summary: Material, content: MaterialContent) -> pb::GetMaterialResponse {
    let reply = pb::GetMaterialResponse { material: Some(material(summary)), ..pb::GetMaterialResponse::default() };
    match content {
        MaterialContent::Text { text, setting, .. } => {
            pb::GetMaterialResponse { text, passage: setting.passage.map(passage), ..reply }
        }
        MaterialContent::WordList { words, phrases } => pb::GetMaterialResponse {
            words: words.into_iter().map(listed_word).collect(),
            phrases: phrases.into_iter().map(listed_phrase).collect(),
            ..reply
        },
    }
}

pub fn drill_number(drill: MaterialDrill) -> i32 {
    same_variant!(drill, MaterialDrill => pb::MaterialDrill: Cases Dictation Genders Plurals Conjugation)
}
