//! The RPCs of the dictionary.

use fallweise_german::dictionary;
use fallweise_german::grading::normalise;
use fallweise_german::readings::look_up;
use fallweise_lookup::search::{Match, search};
use fallweise_proto::analyzer::v1::dictionary_service_server::DictionaryService;
use fallweise_proto::analyzer::v1::*;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Reply, Result, input};
use tonic::Request;

use super::outside::Outside;
use super::wire;
use crate::limits::MAX_WORD_LENGTH;

const MAX_HITS: usize = 30;

pub struct DictionaryHandler {
    pub outside: Outside,
}

#[tonic::async_trait]
impl DictionaryService for DictionaryHandler {
    async fn search_words(&self, request: Request<SearchWordsRequest>) -> Reply<SearchWordsResponse> {
        let query = input::required("query", &request.get_ref().query, MAX_WORD_LENGTH)?;
        let hits = search(query, MAX_HITS);
        let is_answered = hits.first().is_some_and(|best| best.by <= Match::Form);
        let without_entry = if is_answered { GetWordResponse::default() } else { self.without_entry(query).await? };
        let GetWordResponse { readings, meanings, .. } = without_entry;
        Ok(SearchWordsResponse { hits: hits.into_iter().map(wire::hit).collect(), readings, meanings }.into())
    }

    async fn get_word(&self, request: Request<GetWordRequest>) -> Reply<GetWordResponse> {
        let word = normalise(input::required("word", &request.get_ref().word, MAX_WORD_LENGTH)?);
        let entries: Vec<_> = dictionary::named(&word).iter().copied().map(wire::entry).collect();
        if !entries.is_empty() {
            return Ok(GetWordResponse { entries, ..GetWordResponse::default() }.into());
        }
        let reply = self.without_entry(&word).await?;
        let is_unknown = reply.readings.is_empty() && reply.meanings.is_empty();
        if is_unknown { Err(Failure::from(ErrorReason::NotFound).into()) } else { Ok(reply.into()) }
    }

    async fn list_words(&self, _: Request<ListWordsRequest>) -> Reply<ListWordsResponse> {
        let mut words: Vec<String> = dictionary::entries().iter().map(|entry| entry.word().to_owned()).collect();
        words.dedup();
        Ok(ListWordsResponse { words }.into())
    }
}

impl DictionaryHandler {
    async fn without_entry(&self, word: &str) -> Result<GetWordResponse> {
        let readings: Vec<_> = look_up(word, "").into_iter().map(wire::reading).collect();
        let meanings = if readings.is_empty() { self.outside.meanings(word).await? } else { Vec::new() };
        Ok(GetWordResponse { readings, meanings, entries: Vec::new() })
    }
}
