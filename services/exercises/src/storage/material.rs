//! A learner's own texts and word lists.

use fallweise_content::material::{DrillOffer, Gap, Material, MaterialContent, MaterialDrill, MaterialKind};
use fallweise_german::Number;
use fallweise_german::determiner::Determiner;
use fallweise_german::governor::Governor;
use fallweise_german_wire::Wire;
use fallweise_practice::setting::Setting;
use fallweise_word_list::{Disagreement, Phrase, Word};
use jiff::Timestamp;

use super::codec::{Damaged, Storable, each, required, stored_enum, try_each};
use super::stored;

stored_enum!(MaterialKind: Text, WordList);
stored_enum!(MaterialDrill: Cases, Dictation, Genders, Plurals, Conjugation);

pub fn material_drill_number(drill: MaterialDrill) -> i32 {
    stored::MaterialDrill::from(drill).into()
}

pub fn material_drill(number: i32) -> Option<MaterialDrill> {
    stored::MaterialDrill::try_from(number).ok()?.try_into().ok()
}

impl Storable for Material {
    type Message = stored::Material;

    fn to_message(&self) -> stored::Material {
        let offer = |offer: &DrillOffer| stored::DrillOffer {
            drill: material_drill_number(offer.drill),
            question_count: offer.question_count as u32,
        };
        stored::Material {
            id: self.id.to_string(),
            kind: stored::MaterialKind::from(self.kind).into(),
            title: self.title.clone(),
            creator_id: self.creator_id.to_string(),
            create_time: Some(stored::Time { seconds: self.created_at.as_second() }),
            drills: self.drills.iter().map(offer).collect(),
        }
    }

    fn from_message(message: stored::Material) -> Result<Self, Damaged> {
        let offer = |offer: &stored::DrillOffer| {
            Some(DrillOffer { drill: material_drill(offer.drill)?, question_count: offer.question_count as usize })
        };
        let created_at = message.create_time.and_then(|time| Timestamp::from_second(time.seconds).ok());
        Ok(Self {
            id: required("id", message.id.parse().ok())?,
            kind: message.kind().try_into()?,
            creator_id: required("creator", message.creator_id.parse().ok())?,
            created_at: required("time", created_at)?,
            drills: message.drills.iter().filter_map(offer).collect(),
            title: message.title,
        })
    }
}

impl Storable for MaterialContent {
    type Message = stored::MaterialContent;

    fn to_message(&self) -> stored::MaterialContent {
        let blank = stored::MaterialContent::default();
        match self {
            Self::Text { text, setting, gaps } => stored::MaterialContent {
                text: text.clone(),
                setting: Some(setting.to_message()),
                gaps: each(gaps),
                ..blank
            },
            Self::WordList { words, phrases } => {
                let phrase = |Phrase { german, meaning }| stored::Phrase { german, meaning };
                stored::MaterialContent {
                    words: each(words.clone()),
                    phrases: phrases.iter().cloned().map(phrase).collect(),
                    ..blank
                }
            }
        }
    }

    fn from_message(message: stored::MaterialContent) -> Result<Self, Damaged> {
        let Some(setting) = message.setting else {
            let phrase = |stored::Phrase { german, meaning }| Phrase { german, meaning };
            return Ok(Self::WordList {
                words: each(message.words),
                phrases: message.phrases.into_iter().map(phrase).collect(),
            });
        };
        let setting = Box::new(Setting::from_message(setting)?);
        Ok(Self::Text { text: message.text, setting, gaps: try_each(message.gaps)? })
    }
}

impl From<&Gap> for stored::Gap {
    fn from(gap: &Gap) -> Self {
        let Gap { before, phrase, after, noun_id, number, determiner, governor } = gap.clone();
        Self {
            before,
            phrase,
            after,
            noun_id,
            plural: number == Number::Plural,
            definite: determiner == Determiner::Definite,
            case: governor.case.wire(),
            why: governor.to_string(),
        }
    }
}

impl TryFrom<stored::Gap> for Gap {
    type Error = Damaged;

    fn try_from(gap: stored::Gap) -> Result<Self, Damaged> {
        let case = required("case", Wire::from_wire(gap.case))?;
        Ok(Self {
            before: gap.before,
            phrase: gap.phrase,
            after: gap.after,
            noun_id: gap.noun_id,
            number: if gap.plural { Number::Plural } else { Number::Singular },
            determiner: if gap.definite { Determiner::Definite } else { Determiner::Indefinite },
            governor: required("governor", Governor::read(&gap.why, case).ok())?,
        })
    }
}

impl From<Word> for stored::Word {
    fn from(word: Word) -> Self {
        let disagreement = |Disagreement { listed, lexicon }| stored::Disagreement { listed, lexicon };
        Self {
            lemma: word.lemma,
            verb: word.verb,
            lexicon_id: word.lexicon_id,
            meaning: word.meaning,
            article: word.article,
            other_articles: word.other_articles,
            plural: word.plural,
            other_plurals: word.other_plurals,
            plural_only: word.plural_only,
            present: word.present,
            past: word.past,
            perfect: word.perfect,
            unconfirmed: word.unconfirmed,
            disagreements: word.disagreements.into_iter().map(disagreement).collect(),
        }
    }
}

impl From<stored::Word> for Word {
    fn from(word: stored::Word) -> Self {
        let disagreement = |stored::Disagreement { listed, lexicon }| Disagreement { listed, lexicon };
        Self {
            lemma: word.lemma,
            verb: word.verb,
            lexicon_id: word.lexicon_id,
            meaning: word.meaning,
            article: word.article,
            other_articles: word.other_articles,
            plural: word.plural,
            other_plurals: word.other_plurals,
            plural_only: word.plural_only,
            present: word.present,
            past: word.past,
            perfect: word.perfect,
            unconfirmed: word.unconfirmed,
            disagreements: word.disagreements.into_iter().map(disagreement).collect(),
        }
    }
}
