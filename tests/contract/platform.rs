//! Every service answers the standard health and reflection calls.

use std::collections::BTreeSet;

use fallweise_proto::rpc;
use fallweise_runtime::peer::{Peer, Target};
use tonic_health::pb::HealthCheckRequest;
use tonic_health::pb::health_check_response::ServingStatus;
use tonic_health::pb::health_client::HealthClient;
use tonic_reflection::pb::v1::ServerReflectionRequest;
use tonic_reflection::pb::v1::server_reflection_client::ServerReflectionClient;
use tonic_reflection::pb::v1::server_reflection_request::MessageRequest;
use tonic_reflection::pb::v1::server_reflection_response::MessageResponse;

use crate::deployment::setting;

#[tokio::test]
async fn every_service_reports_its_health_and_lists_its_own_rpcs() {
    let owners: BTreeSet<&str> = rpc::all().map(|rpc| rpc.owner.as_str()).filter(|owner| *owner != "bff").collect();
    assert_eq!(owners.len(), 5);
    for owner in owners.into_iter().filter(|owner| super::is_under_test(owner)) {
        let origin: Target = setting(&format!("{owner}_url")).parse().unwrap();
        let health = HealthClient::new(Peer::new(origin.clone())).check(HealthCheckRequest::default()).await.unwrap();
        assert_eq!(health.get_ref().status(), ServingStatus::Serving, "{owner}");

        let own_rpcs = rpc::all().filter(|rpc| rpc.owner == owner);
        let own_services: BTreeSet<String> =
            own_rpcs.map(|rpc| rpc.descriptor.parent_service().full_name().to_owned()).collect();
        assert_eq!(listed_services(owner, origin).await, own_services);
    }
}

async fn listed_services(owner: &str, origin: Target) -> BTreeSet<String> {
    let request = ServerReflectionRequest {
        message_request: Some(MessageRequest::ListServices(String::new())),
        ..Default::default()
    };
    let mut reflection = ServerReflectionClient::new(Peer::new(origin));
    let mut replies =
        reflection.server_reflection_info(futures_util::stream::iter([request])).await.unwrap().into_inner();
    let reply = replies.message().await.unwrap().unwrap();
    let Some(MessageResponse::ListServicesResponse(list)) = reply.message_response else {
        panic!("{owner} lists no services");
    };
    list.service.into_iter().map(|service| service.name).collect()
}
