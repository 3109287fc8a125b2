//! The RPCs for saved words.

use fallweise_german::grading::normalise;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::saved_word_service_server::SavedWordService;
use fallweise_proto::exercises::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::page::{Page, Paged};
use fallweise_runtime::{Failure, Reply, Result, input};
use fallweise_word_list::Phrase;
use sqlx::PgPool;
use tonic::Request;

use super::anki;
use super::store::{self, MAX_SAVED_WORDS, NewWord};
use crate::{library, wire};

const MAX_FIELD: usize = 200;
const MAX_SENTENCE: usize = 300;
const MAX_FILTERS: usize = 20;

pub struct SavedWordHandler {
    pub pool: PgPool,
    pub clock: Clock,
}

#[tonic::async_trait]
impl SavedWordService for SavedWordHandler {
    async fn save_word(&self, request: Request<SaveWordRequest>) -> Reply<SaveWordResponse> {
        let learner = Learner::of(&request)?;
        let new = [new_word(request.get_ref())?];
        store::add(&self.pool, learner.id, &new, self.clock.now()).await?;
        let [NewWord { german, meaning, .. }] = new;
        let alike = store::list(&self.pool, learner.id, &[german], 0, MAX_SAVED_WORDS as i64).await?;
        let stored = alike.into_iter().find(|stored| stored.word.meaning == meaning);
        Ok(SaveWordResponse { word: stored.map(wire::saved_word::saved_word) }.into())
    }

    async fn save_list(&self, request: Request<SaveListRequest>) -> Reply<SaveListResponse> {
        let learner = Learner::of(&request)?;
        let id = input::uuid("material_id", &request.get_ref().material_id)?;
        let material =
            library::store::get(&self.pool, learner.id, id).await?.ok_or(Failure::from(ErrorReason::NotFound))?;
        let (unusable, rows): (Vec<_>, Vec<_>) =
            material.content.rows().into_iter().partition(|row| row.meaning.is_empty());
        let words: Vec<NewWord> = rows.iter().map(of_row).collect();
        store::add(&self.pool, learner.id, &words, self.clock.now()).await?;
        Ok(SaveListResponse { saved_count: words.len() as u32, without_meaning_count: unusable.len() as u32 }.into())
    }

    async fn remove_saved_word(&self, request: Request<RemoveSavedWordRequest>) -> Reply<RemoveSavedWordResponse> {
        let learner = Learner::of(&request)?;
        store::remove(&self.pool, learner.id, input::uuid("id", &request.get_ref().id)?).await?;
        Ok(RemoveSavedWordResponse {}.into())
    }

    async fn list_saved_words(&self, request: Request<ListSavedWordsRequest>) -> Reply<ListSavedWordsResponse> {
        let learner = Learner::of(&request)?;
        let ListSavedWordsRequest { page_size, page_token, german } = request.get_ref();
        let page = Page::parse(*page_size, page_token)?;
        if german.len() > MAX_FILTERS {
            return Err(input::invalid("german").with_limit(MAX_FILTERS).into());
        }
        let (fetched, counts) = tokio::try_join!(
            store::list(&self.pool, learner.id, german, page.offset, page.limit()),
            store::counts(&self.pool, learner.id, self.clock.now()),
        )?;
        let Paged { items, next_page_token } = page.cut(fetched);
        Ok(ListSavedWordsResponse {
            words: items.into_iter().map(wire::saved_word::saved_word).collect(),
            next_page_token,
            total_count: counts.total,
            due_count: counts.due,
            new_count: counts.new,
        }
        .into())
    }

    async fn export_for_anki(&self, request: Request<ExportForAnkiRequest>) -> Reply<ExportForAnkiResponse> {
        let learner = Learner::of(&request)?;
        let stored = store::list(&self.pool, learner.id, &[], 0, MAX_SAVED_WORDS as i64).await?;
        let file = anki::file(stored.iter().rev().map(|stored| &stored.word)).map_err(Failure::internal)?;
        Ok(ExportForAnkiResponse { file }.into())
    }
}

fn new_word(request: &SaveWordRequest) -> Result<NewWord> {
    // Invisible characters go first, so that a word of nothing else is refused.
    let required = |field, text: &str| input::required(field, &normalise(text), MAX_FIELD).map(String::from);
    Ok(NewWord {
        german: required("german", &request.german)?,
        meaning: required("meaning", &request.meaning)?,
        sentence: normalise(input::at_most("sentence", &request.sentence, MAX_SENTENCE)?),
        form: normalise(input::at_most("form", &request.form, MAX_FIELD)?),
    })
}

/// The meanings of several columns together may pass the limit of one.
fn of_row(row: &Phrase) -> NewWord {
    let cut = |text: &str| normalise(text).chars().take(MAX_FIELD).collect();
    NewWord { german: cut(&row.german), meaning: cut(&row.meaning), sentence: String::new(), form: String::new() }
}
