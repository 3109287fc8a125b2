//! A learner's data as one file, gathered from every service.

mod codec;
mod json_file;
mod spreadsheet;

use std::collections::HashMap;

use fallweise_proto::bff::v1::export_service_server::ExportService;
use fallweise_proto::bff::v1::{ExportDataRequest, ExportDataResponse, ExportFormat};
use fallweise_proto::common::v1::Locale;
use fallweise_proto::rpc;
use fallweise_runtime::peer::Peer;
use fallweise_runtime::{Failure, Reply, input};
use futures_util::{Stream, TryStreamExt};
use http::uri::PathAndQuery;
use prost_reflect::{DynamicMessage, SerializeOptions};
use serde_json::{Value, json};
use tonic::client::Grpc;
use tonic::codegen::BoxStream;
use tonic::{Code, Request, Status};

use self::codec::DynamicCodec;
use self::json_file::JsonFile;
use crate::session::{SessionSecret, Sessions};

/// A field of the JSON file, and the RPC whose reply it holds.
struct Section {
    field: &'static str,
    rpc_name: &'static str,
}

const SECTIONS: [Section; 9] = [
    Section { field: "account", rpc_name: "identity.v1.AccountService/GetProfile" },
    Section { field: "security", rpc_name: "identity.v1.SecurityService/GetSecurity" },
    Section { field: "reminder", rpc_name: "identity.v1.ReminderService/GetReminder" },
    Section { field: "support", rpc_name: "identity.v1.SiteService/ListOwnSupportRequests" },
    Section { field: "plan", rpc_name: "billing.v1.PlanService/GetPlan" },
    Section { field: "statistics", rpc_name: "statistics.v1.StatisticsService/GetSummary" },
    Section { field: "learning", rpc_name: "exercises.v1.LearnerService/GetPreferences" },
    Section { field: "records", rpc_name: "exercises.v1.LearnerService/GetRecords" },
    Section { field: "library", rpc_name: "exercises.v1.LibraryService/ListMaterials" },
];

/// A paged RPC, and the field of its reply that holds the items.
#[derive(Clone, Copy)]
struct List {
    rpc_name: &'static str,
    field: &'static str,
}

const ATTEMPTS: List = List { rpc_name: "exercises.v1.LearnerService/ListAttempts", field: "attempts" };
const WRITINGS: List = List { rpc_name: "exercises.v1.WritingService/ListWritings", field: "writings" };
const SAVED_WORDS: List = List { rpc_name: "exercises.v1.SavedWordService/ListSavedWords", field: "words" };
const PAGE_SIZE: u32 = 1_000;

#[derive(Clone)]
pub struct Export {
    pub services: HashMap<&'static str, Peer>,
    pub sessions: Sessions,
}

/// One export, for the sign-in with this secret.
struct Job {
    export: Export,
    secret: Option<String>,
}

#[tonic::async_trait]
impl ExportService for Export {
    type ExportDataStream = BoxStream<ExportDataResponse>;

    async fn export_data(&self, request: Request<ExportDataRequest>) -> Reply<Self::ExportDataStream> {
        let job = Job { export: self.clone(), secret: SessionSecret::of(&request) };
        let pieces: BoxStream<Vec<u8>> = match request.get_ref().format() {
            ExportFormat::Json => Box::pin(job.everything_as_json()),
            ExportFormat::Csv => Box::pin(job.attempts_as_csv(request.get_ref().locale())),
            ExportFormat::Unspecified => return Err(input::invalid("format").into()),
        };
        let replies: Self::ExportDataStream = Box::pin(pieces.map_ok(|piece| ExportDataResponse { piece }));
        Ok(replies.into())
    }
}

impl Job {
    /// Messages go in and out as JSON, by the protos that this BFF was built with. A newer field is left out.
    async fn call(&self, name: &str, message: Value) -> Result<Value, Status> {
        let rpc = rpc::find(&format!("/fallweise.{name}")).ok_or_else(|| Failure::internal(name))?;
        let message = DynamicMessage::deserialize(rpc.descriptor.input(), message).map_err(Failure::internal)?;
        // A long export outlasts a token.
        let request = self.export.sessions.request(self.secret.as_deref(), message).await?;
        let service = self.export.services[rpc.owner.as_str()].clone();
        let mut client = Grpc::new(service).max_decoding_message_size(usize::MAX);
        let path = rpc.path.parse::<PathAndQuery>().map_err(Failure::internal)?;
        let codec = DynamicCodec { reply_type: rpc.descriptor.output() };
        let reply = client.unary(request, path, codec).await?;
        let options = SerializeOptions::new().skip_default_fields(false);
        let serialized = reply.get_ref().serialize_with_options(serde_json::value::Serializer, &options);
        Ok(serialized.map_err(Failure::internal)?)
    }

    fn pages(&self, list: List) -> impl Stream<Item = Result<Vec<Value>, Status>> {
        // The state is the next page's token: empty for the first page, and `None` after the last.
        futures_util::stream::try_unfold(Some(json!("")), move |token| async move {
            let Some(token) = token else { return Ok(None) };
            let request = json!({ "pageSize": PAGE_SIZE, "pageToken": token });
            let mut page = match self.call(list.rpc_name, request).await {
                // During an upgrade, a service may be older than the list.
                Err(status) if status.code() == Code::Unimplemented => return Ok(None),
                page => page?,
            };
            let items = page[list.field].as_array_mut().map(std::mem::take).unwrap_or_default();
            let next_token = Some(page["nextPageToken"].take()).filter(|token| token != "");
            Ok(Some((items, next_token)))
        })
    }

    /// The parts that are small enough to hold in memory, as one JSON object.
    async fn sections(&self) -> Result<Value, Status> {
        let mut sections = json!({});
        for Section { field, rpc_name } in SECTIONS {
            sections[field] = match self.call(rpc_name, json!({})).await {
                // During an upgrade, a service may be older than the section.
                Err(status) if status.code() == Code::Unimplemented => Value::Null,
                reply => reply?,
            };
        }
        let avatar_id = sections["account"]["profile"]["avatarId"].as_str().unwrap_or_default();
        if !avatar_id.is_empty() {
            let avatar = self.avatar(avatar_id).await?;
            sections["avatar"] = avatar;
        }
        Ok(sections)
    }

    /// `null` if the picture is gone.
    async fn avatar(&self, avatar_id: &str) -> Result<Value, Status> {
        let request = json!({ "avatarId": avatar_id });
        match self.call("identity.v1.AccountService/GetAvatar", request).await {
            Err(status) if status.code() == Code::NotFound => Ok(Value::Null),
            reply => reply,
        }
    }

    /// One JSON object, written piece by piece, since materials, texts and attempts may be too many to hold in memory.
    fn everything_as_json(self) -> impl Stream<Item = Result<Vec<u8>, Status>> {
        async_stream::try_stream! {
            let sections = self.sections().await?;
            let mut file = JsonFile::begin()?;
            for (name, section) in sections.as_object().into_iter().flatten() {
                file.add_field(name, section)?;
            }
            file.begin_list("materials")?;
            for id in material_ids(&sections) {
                let material = self.call("exercises.v1.LibraryService/GetMaterial", json!({ "id": id })).await?;
                file.add_items(&[material])?;
                yield file.take_piece();
            }
            file.end_list()?;
            file.begin_list("writings")?;
            for await page in self.pages(WRITINGS) {
                for summary in page? {
                    let reply = self.call("exercises.v1.WritingService/GetWriting", json!({ "id": summary["id"] })).await?;
                    file.add_items(&[reply["writing"].clone()])?;
                    yield file.take_piece();
                }
            }
            file.end_list()?;
            file.begin_list("savedWords")?;
            for await page in self.pages(SAVED_WORDS) {
                file.add_items(&page?)?;
                yield file.take_piece();
            }
            file.end_list()?;
            file.begin_list("attempts")?;
            for await page in self.pages(ATTEMPTS) {
                file.add_items(&page?)?;
                yield file.take_piece();
            }
            file.end_list()?;
            yield file.end()?;
        }
    }

    fn attempts_as_csv(self, locale: Locale) -> impl Stream<Item = Result<Vec<u8>, Status>> {
        async_stream::try_stream! {
            yield spreadsheet::header(locale)?.into_bytes();
            for await page in self.pages(ATTEMPTS) {
                yield spreadsheet::rows(&page?, locale)?.into_bytes();
            }
        }
    }
}

fn material_ids(sections: &Value) -> Vec<Value> {
    let Some(materials) = sections["library"]["materials"].as_array() else { return Vec::new() };
    materials.iter().map(|material| material["id"].clone()).collect()
}
