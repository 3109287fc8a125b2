//! Every RPC refuses bad input with a reason, and never with an internal error.

use prost::Message;
use prost_reflect::{DynamicMessage, Kind, MessageDescriptor, Value};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tonic::Code;

use super::{browser, is_under_test, permitted_caller, rpcs};
use crate::deployment::{frame, reason};

const TRIES_PER_RPC: usize = 25;

#[tokio::test]
async fn a_broken_or_oversized_request_is_refused_clearly() {
    let empty = Vec::new();
    let not_protobuf = frame(&[0xff, 0xff, 0xff]);
    let two_messages = [frame(&[]), frame(&[])].concat();
    let marked_as_compressed = vec![1, 0, 0, 0, 0];
    let shorter_than_announced = vec![0, 0, 0, 0, 9, 1];
    let json = b"{\"json\": true}".to_vec();
    let broken = [empty, not_protobuf, two_messages, marked_as_compressed, shorter_than_announced, json];
    let learner = browser().await;
    for rpc in rpcs() {
        let direct = permitted_caller(rpc).await;
        let admits_learners = rpc.access.as_ref().is_some_and(|access| access.anyone || access.learner);
        let through_bff = (is_under_test("bff") && admits_learners).then_some(&learner);
        for caller in through_bff.into_iter().chain([&direct]) {
            for body in &broken {
                assert_eq!(reason(caller.send(rpc, body.clone()).await), "MALFORMED_REQUEST", "{}: {body:?}", rpc.path);
            }
            let oversized = frame(&vec![0; rpc.max_request_bytes + 1]);
            assert_eq!(reason(caller.send(rpc, oversized).await), "MESSAGE_TOO_LARGE", "{}", rpc.path);
        }
    }
}

#[tokio::test]
async fn nonsense_in_any_field_is_never_an_internal_error() {
    let rng = &mut StdRng::seed_from_u64(3);
    for rpc in rpcs() {
        let caller = permitted_caller(rpc).await;
        for _ in 0..TRIES_PER_RPC {
            let message = nonsense(&rpc.descriptor.input(), rng);
            if let Err(refusal) = caller.send(rpc, frame(&message.encode_to_vec())).await {
                let is_fault = matches!(refusal.code, Code::Internal | Code::Unknown | Code::Unavailable)
                    || refusal.reason.is_empty();
                assert!(!is_fault, "{}: {refusal:?} for {message}", rpc.path);
            }
        }
        // An empty request undoes what nonsense has switched on.
        let _ = caller.send(rpc, frame(&[])).await;
    }
}

fn nonsense(descriptor: &MessageDescriptor, rng: &mut StdRng) -> DynamicMessage {
    let long = "ß".repeat(30_000);
    let uuid = "00000000-0000-4000-8000-000000000001";
    let texts = [
        "",
        " ",
        "a\0b",
        "'; --",
        "<b>\r\n",
        "🙂",
        "-1",
        "-9999-01-01",
        "dative-a1",
        "x@example.org",
        uuid,
        uuid,
        &long,
    ];
    let mut message = DynamicMessage::new(descriptor.clone());
    for field in descriptor.fields().filter(|field| !field.is_map()) {
        let value = match field.kind() {
            _ if rng.random_ratio(1, 8) => continue,
            Kind::String => Value::String((*texts.choose(rng).unwrap()).to_owned()),
            Kind::Uint32 => Value::U32(*[0, 1, 2, 40_000, u32::MAX].choose(rng).unwrap()),
            Kind::Enum(_) => Value::EnumNumber(*[-1, 0, 1, 2, 99].choose(rng).unwrap()),
            Kind::Bool => Value::Bool(rng.random()),
            Kind::Bytes => Value::Bytes(rng.random::<[u8; 32]>().to_vec().into()),
            Kind::Message(inner) => Value::Message(nonsense(&inner, rng)),
            other => Value::default_value(&other),
        };
        message.set_field(&field, if field.is_list() { Value::List(vec![value]) } else { value });
    }
    message
}
