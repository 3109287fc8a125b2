//! The RPC that lists the sentences to say aloud.

use fallweise_content::catalogue::Catalogue;
use fallweise_content::sayings::{SayingKind, SayingSet};
use fallweise_german_wire::{Wire, text};
use fallweise_proto::exercises::v1::saying_service_server::SayingService;
use fallweise_proto::exercises::v1::{self as pb, ListSayingSetsRequest, ListSayingSetsResponse};
use fallweise_runtime::Reply;
use tonic::Request;

pub struct SayingHandler {
    pub catalogue: &'static Catalogue,
}

#[tonic::async_trait]
impl SayingService for SayingHandler {
    async fn list_saying_sets(&self, _: Request<ListSayingSetsRequest>) -> Reply<ListSayingSetsResponse> {
        Ok(ListSayingSetsResponse { sets: self.catalogue.saying_sets.iter().map(message).collect() }.into())
    }
}

fn message(set: &SayingSet) -> pb::SayingSet {
    pb::SayingSet {
        id: set.id.clone(),
        level: set.level.wire(),
        title: Some(text(set.title.clone())),
        tip: Some(text(set.tip.clone())),
        sentences: set.sentences.iter().cloned().map(text).collect(),
        contrasts_sounds: set.kind == SayingKind::Sounds,
    }
}
