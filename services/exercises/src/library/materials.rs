//! Adding and deleting a learner's materials.

use fallweise_content::exercise::Access;
use fallweise_content::material::{Material, MaterialContent};
use fallweise_german::grading::normalise;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::objects::Objects;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Failure, Result, input};
use fallweise_word_list::{Choices, List, Row};
use sqlx::PgPool;
use uuid::Uuid;

use super::{gaps, passage, store, word_lists};
use crate::allowance::Allowance;
use crate::analyzer::Analyzer;
use crate::speech::folders;

const MAX_MATERIALS: usize = 100;
const MAX_TITLE: usize = 100;
const MAX_TEXT: usize = 20_000;

pub struct Library {
    pub pool: PgPool,
    pub clock: Clock,
    pub allowance: Allowance,
    pub analyzer: Peer,
    pub objects: Objects,
}

/// What a request to add a text or a word list says of it.
pub(super) struct NewMaterial<'a> {
    learner_id: Uuid,
    /// The caller chooses it, so that a repeated call adds the material once.
    id: Uuid,
    title: &'a str,
}

impl<'a> NewMaterial<'a> {
    pub fn parse(learner_id: Uuid, id: &str, title: &'a str) -> Result<Self> {
        Ok(Self { learner_id, id: input::uuid("id", id)?, title: input::required("title", title, MAX_TITLE)? })
    }
}

impl Library {
    pub(super) async fn add_pasted_text(
        &self,
        new: NewMaterial<'_>,
        text: &str,
        analyzer: &Analyzer,
    ) -> Result<Material> {
        // The text is stored untrimmed, so its spaces count toward the limit.
        input::at_most("text", text, MAX_TEXT)?;
        input::required("text", text, MAX_TEXT)?;
        self.require_premium(new.learner_id).await?;

        let tidy = passage::tidy(text);
        let sentences = analyzer.analyze(&tidy).await?;
        let letters: Vec<char> = tidy.chars().collect();
        let setting = Box::new(passage::setting(new.id, &letters, &sentences));
        let gaps = gaps::find(&letters, &sentences);
        self.add(new, MaterialContent::Text { text: text.to_owned(), setting, gaps }).await
    }

    pub(super) async fn read_list(&self, learner_id: Uuid, file: Vec<u8>, choices: Choices) -> Result<List> {
        self.require_premium(learner_id).await?;
        word_lists::read(file, choices).await
    }

    pub(super) async fn add_list(&self, new: NewMaterial<'_>, file: Vec<u8>, choices: Choices) -> Result<Material> {
        let list = self.read_list(new.learner_id, file, choices).await?;
        let mut words = Vec::new();
        let mut phrases = Vec::new();
        for row in list.rows {
            match row {
                Row::Word(word) => words.push(word),
                Row::Skipped { phrase, .. } => phrases.extend(phrase),
            }
        }
        if words.is_empty() && phrases.is_empty() {
            return Err(Failure::of_field(ErrorReason::NoWords, "file"));
        }
        self.add(new, MaterialContent::WordList { words, phrases }).await
    }

    pub(super) async fn delete(&self, learner_id: Uuid, id: Uuid) -> Result<()> {
        store::delete(&self.pool, learner_id, id).await?;
        self.objects.delete_folder(&folders::of_material(learner_id, id)).await
    }

    async fn require_premium(&self, learner_id: Uuid) -> Result<()> {
        self.allowance.entitlements(learner_id).await?.require(Access::Premium)
    }

    async fn add(&self, new: NewMaterial<'_>, content: MaterialContent) -> Result<Material> {
        let NewMaterial { learner_id, id, title } = new;
        let title = normalise(title);
        if let Some(stored) = store::get(&self.pool, learner_id, id).await? {
            if stored.summary.title == title && stored.content == content {
                return Ok(stored.summary);
            }
            // The reply to an earlier call was lost, and the learner has made changes since.
            self.delete(learner_id, id).await?;
        }
        let summary = Material {
            id,
            kind: content.kind(),
            title,
            creator_id: learner_id,
            created_at: self.clock.now(),
            drills: content.offers(),
        };
        store::add_if_room(&self.pool, &summary, &content, MAX_MATERIALS).await?;

        // What is stored now tells whether this call, or a twin of it, has added the material.
        let own = store::list(&self.pool, learner_id).await?;
        let is_full = own.len() >= MAX_MATERIALS;
        match own.into_iter().find(|material| material.id == id) {
            Some(material) => Ok(material),
            None if is_full => Err(Failure::from(ErrorReason::LibraryFull).with_limit(MAX_MATERIALS)),
            // Another learner has that id.
            None => Err(input::invalid("id")),
        }
    }
}
