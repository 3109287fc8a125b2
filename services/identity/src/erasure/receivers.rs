//! The outbox's receivers that erase a learner in the other services and in the object store.

use fallweise_proto::{billing, exercises, statistics};
use fallweise_runtime::objects::Objects;
use fallweise_runtime::outbox::{Receiver, Undelivered};
use fallweise_runtime::peer::Peer;

use crate::avatars;

/// A macro, since each service has a generated client type of its own.
macro_rules! service_eraser {
    ($name:ident, $service:ident) => {
        pub struct $name {
            pub peer: Peer,
        }

        impl Receiver for $name {
            type Message = String;
            const DESTINATION: &'static str = concat!("erasure/", stringify!($service));
            // One at a time, so that an erasure which fails, as at Stripe, holds up no other learner's.
            const BATCH_SIZE: i64 = 1;

            async fn deliver(&self, learner_ids: Vec<String>) -> Result<(), Undelivered> {
                use $service::internal::v1::{EraseLearnerRequest, erasure_service_client::ErasureServiceClient};
                for learner_id in learner_ids {
                    let mut client = ErasureServiceClient::new(self.peer.clone());
                    client.erase_learner(EraseLearnerRequest { learner_id }).await?;
                }
                Ok(())
            }
        }
    };
}

service_eraser!(ExercisesEraser, exercises);
service_eraser!(StatisticsEraser, statistics);
service_eraser!(BillingEraser, billing);

pub struct AvatarEraser {
    pub objects: Objects,
}

impl Receiver for AvatarEraser {
    type Message = String;
    const DESTINATION: &'static str = "erasure/objects";
    const BATCH_SIZE: i64 = 10;

    async fn deliver(&self, learner_ids: Vec<String>) -> Result<(), Undelivered> {
        for account_id in learner_ids.iter().filter_map(|id| id.parse().ok()) {
            self.objects.delete_folder(&avatars::folder(account_id)).await.map_err(tonic::Status::from)?;
        }
        Ok(())
    }
}
