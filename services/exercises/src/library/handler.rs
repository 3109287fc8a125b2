//! The RPCs of the library.

use fallweise_content::exercise::Access;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::exercises::v1::library_service_server::LibraryService;
use fallweise_proto::exercises::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Failure, Reply, input};
use tonic::Request;

use super::materials::{Library, NewMaterial};
use super::store;
use crate::analyzer::Analyzer;
use crate::wire;

#[tonic::async_trait]
impl LibraryService for Library {
    async fn list_materials(&self, request: Request<ListMaterialsRequest>) -> Reply<ListMaterialsResponse> {
        let learner = Learner::of(&request)?;
        let locked = !self.allowance.entitlements(learner.id).await?.covers(Access::Premium);
        let materials = store::list(&self.pool, learner.id).await?.into_iter().map(wire::material::material).collect();
        Ok(ListMaterialsResponse { materials, locked }.into())
    }

    async fn get_material(&self, request: Request<GetMaterialRequest>) -> Reply<GetMaterialResponse> {
        let learner = Learner::of(&request)?;
        let id = input::uuid("id", &request.get_ref().id)?;
        let stored = store::get(&self.pool, learner.id, id).await?.ok_or(Failure::from(ErrorReason::NotFound))?;
        Ok(wire::material::with_content(stored.summary, stored.content).into())
    }

    async fn add_text(&self, request: Request<AddTextRequest>) -> Reply<AddTextResponse> {
        let learner = Learner::of(&request)?;
        let AddTextRequest { id, title, text } = request.get_ref();
        let new = NewMaterial::parse(learner.id, id, title)?;
        let material = self.add_pasted_text(new, text, &Analyzer::for_caller_of(&self.analyzer, &request)).await?;
        Ok(AddTextResponse { material: Some(wire::material::material(material)) }.into())
    }

    async fn preview_word_list(&self, request: Request<PreviewWordListRequest>) -> Reply<PreviewWordListResponse> {
        let learner = Learner::of(&request)?;
        let PreviewWordListRequest { file, choices } = request.into_inner();
        let list = self.read_list(learner.id, file, wire::word_list::choices(choices)?).await?;
        Ok(wire::word_list::preview(list).into())
    }

    async fn add_word_list(&self, request: Request<AddWordListRequest>) -> Reply<AddWordListResponse> {
        let learner = Learner::of(&request)?;
        let AddWordListRequest { id, title, file, choices } = request.into_inner();
        let new = NewMaterial::parse(learner.id, &id, &title)?;
        let material = self.add_list(new, file, wire::word_list::choices(choices)?).await?;
        Ok(AddWordListResponse { material: Some(wire::material::material(material)) }.into())
    }

    async fn delete_material(&self, request: Request<DeleteMaterialRequest>) -> Reply<DeleteMaterialResponse> {
        let learner = Learner::of(&request)?;
        let id = input::uuid("id", &request.get_ref().id)?;
        self.delete(learner.id, id).await?;
        Ok(DeleteMaterialResponse {}.into())
    }
}
