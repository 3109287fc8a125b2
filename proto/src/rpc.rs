//! Every RPC as the protos declare it, so that shared layers and tests need no list of their own.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use prost_reflect::{DescriptorPool, DynamicMessage, ExtensionDescriptor, MethodDescriptor};

use crate::common::v1::Access;

/// The largest request, unless an RPC's `max_request_bytes` option allows more.
pub const MAX_REQUEST_BYTES: usize = 1024 * 1024;

pub struct Rpc {
    /// `/fallweise.billing.v1.PlanService/GetPlan`
    pub path: String,
    /// The process that serves it: `billing`.
    pub owner: String,
    /// Only services call it, and the BFF never forwards it.
    pub internal: bool,
    pub access: Option<Access>,
    pub max_request_bytes: usize,
    pub descriptor: MethodDescriptor,
}

static RPCS: LazyLock<BTreeMap<String, Rpc>> = LazyLock::new(read_descriptors);

fn read_descriptors() -> BTreeMap<String, Rpc> {
    let pool = DescriptorPool::decode(crate::DESCRIPTORS).expect("the build script wrote valid descriptors");
    let option_named = |name| pool.get_extension_by_name(name).expect("access.proto declares the option");
    let access_option = option_named("fallweise.common.v1.access");
    let size_option = option_named("fallweise.common.v1.max_request_bytes");
    let mut rpcs = BTreeMap::new();
    for service in pool.services() {
        // A package is `fallweise.<owner>.v1` or `fallweise.<owner>.internal.v1`.
        let package: Vec<&str> = service.package_name().split('.').collect();
        for descriptor in service.methods() {
            let options = descriptor.options();
            let own_limit = options.get_extension(&size_option).as_u32().unwrap_or_default() as usize;
            let rpc = Rpc {
                path: format!("/{}/{}", service.full_name(), descriptor.name()),
                owner: package[1].to_owned(),
                internal: package.contains(&"internal"),
                access: declared_access(&options, &access_option),
                max_request_bytes: own_limit.max(MAX_REQUEST_BYTES),
                descriptor,
            };
            rpcs.insert(rpc.path.clone(), rpc);
        }
    }
    rpcs
}

fn declared_access(options: &DynamicMessage, access_option: &ExtensionDescriptor) -> Option<Access> {
    if !options.has_extension(access_option) {
        return None;
    }
    let value = options.get_extension(access_option);
    value.as_message()?.transcode_to().ok()
}

pub fn all() -> impl Iterator<Item = &'static Rpc> {
    RPCS.values()
}

pub fn find(path: &str) -> Option<&'static Rpc> {
    RPCS.get(path)
}
