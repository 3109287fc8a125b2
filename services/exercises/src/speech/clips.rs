//! Finds a clip in the object store, or has it spoken and stores it.

use bytes::Bytes;
use fallweise_content::material::MaterialContent;
use fallweise_german::spoken::spell_out;
use fallweise_practice::setting::{Clip, Setting};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::objects::Objects;
use fallweise_runtime::{Failure, Result, secret};
use sqlx::PgPool;
use uuid::Uuid;

use super::cast::Cast;
use super::folders;
use super::sayings::{Listener, Sayings};
use crate::{library, rounds};

pub struct Clips {
    pub pool: PgPool,
    pub objects: Objects,
    pub cast: Cast,
    pub sayings: Sayings,
}

impl Clips {
    /// `source_id` is one of the learner's rounds or materials.
    pub(super) async fn mp3(&self, learner_id: Uuid, source_id: Uuid, number: u32) -> Result<Bytes> {
        let setting = self.setting(learner_id, source_id).await?;
        let clip = Clip::new(number).ok_or(ErrorReason::NotFound)?;
        let written = setting.text_of(clip).ok_or(ErrorReason::NotFound)?;
        let speaker = self.cast.speaker(setting.voice_of(clip));
        if setting.is_private {
            return self.sayings.mp3(speaker, written, Listener::Learner(learner_id)).await;
        }
        let text = spell_out(written);
        let material_id: Option<Uuid> = setting.material_id.and_then(|id| id.parse().ok());
        let folder = match material_id {
            Some(material_id) => folders::of_material(learner_id, material_id),
            None => folders::OF_CONTENT.to_owned(),
        };
        let text_hash = secret::encode(&secret::hash(&text));
        let key = |voice: &str| format!("{folder}/{voice}/{text_hash}.mp3");
        for voice in speaker.stored_voices() {
            if let Some(stored) = self.objects.get(&key(&voice)).await? {
                return Ok(stored);
            }
        }
        let spoken = speaker.speak(text).await?;
        self.store(key(&spoken.voice), spoken.mp3.clone(), learner_id, material_id).await?;
        Ok(spoken.mp3)
    }

    /// Stores a clip, and removes it again if its material was deleted while it was being spoken.
    async fn store(&self, key: String, mp3: Bytes, learner_id: Uuid, material_id: Option<Uuid>) -> Result<()> {
        let pool = self.pool.clone();
        let objects = self.objects.clone();
        // In a task of its own, so that a caller who gives up cannot stop it between the two steps.
        let storing = tokio::spawn(async move {
            objects.put(&key, mp3).await?;
            let Some(material_id) = material_id else { return Ok(()) };
            match library::store::exists(&pool, learner_id, material_id).await {
                Ok(true) => Ok(()),
                gone_or_unknown => {
                    objects.delete(&key).await?;
                    gone_or_unknown.and(Err(ErrorReason::NotFound.into()))
                }
            }
        });
        storing.await.map_err(Failure::internal)?
    }

    async fn setting(&self, learner_id: Uuid, source_id: Uuid) -> Result<Setting> {
        if let Some(of_round) = rounds::store::setting(&self.pool, learner_id, source_id).await? {
            return Ok(of_round);
        }
        let material = library::store::get(&self.pool, learner_id, source_id).await?;
        match material.map(|stored| stored.content) {
            Some(MaterialContent::Text { setting, .. }) => Ok(*setting),
            Some(MaterialContent::WordList { .. }) | None => Err(ErrorReason::NotFound.into()),
        }
    }
}
