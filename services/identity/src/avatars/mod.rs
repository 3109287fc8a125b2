//! Avatars. An upload is decoded and drawn anew, so nothing of the file itself is ever served.

mod decoding;
mod drawing;
mod store;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::access::Learner;
use fallweise_runtime::objects::Objects;
use fallweise_runtime::{Failure, Result};
use sqlx::PgPool;
use tokio::sync::Semaphore;
use uuid::Uuid;

/// One upload is decoded at a time, since each may take hundreds of megabytes.
static DECODING_PERMIT: Semaphore = Semaphore::const_new(1);

pub fn folder(account_id: Uuid) -> String {
    format!("avatars/{account_id}")
}

fn object_key(account_id: Uuid, avatar_id: Uuid) -> String {
    format!("{}/{avatar_id}.jpg", folder(account_id))
}

pub struct Avatars {
    pub pool: PgPool,
    pub objects: Objects,
}

impl Avatars {
    pub async fn upload(&self, learner: &Learner, upload: Vec<u8>) -> Result<()> {
        let avatar_id = Uuid::new_v4();
        let jpeg = redraw_in_background(upload).await?;
        self.objects.put(&object_key(learner.id, avatar_id), jpeg.into()).await?;
        self.swap_avatar(learner.id, Some(avatar_id)).await
    }

    pub async fn remove(&self, learner: &Learner) -> Result<()> {
        self.swap_avatar(learner.id, None).await
    }

    /// Also deletes the picture that is no longer used.
    async fn swap_avatar(&self, account_id: Uuid, new_avatar_id: Option<Uuid>) -> Result<()> {
        let unused_avatar_id = match store::swap_avatar_id(&self.pool, account_id, new_avatar_id).await? {
            Some(before) => before.avatar_id,
            // The account is gone by now, so it is the new picture that must not stay.
            None => new_avatar_id,
        };
        if let Some(avatar_id) = unused_avatar_id {
            self.objects.delete(&object_key(account_id, avatar_id)).await?;
        }
        Ok(())
    }

    pub async fn jpeg(&self, learner: &Learner, avatar_id: Uuid) -> Result<Vec<u8>> {
        let jpeg = self.objects.get(&object_key(learner.id, avatar_id)).await?.ok_or(ErrorReason::NotFound)?;
        Ok(jpeg.into())
    }
}

/// A panic of the decoder counts as an unreadable picture.
async fn redraw_in_background(upload: Vec<u8>) -> Result<Vec<u8>> {
    let permit = DECODING_PERMIT.acquire().await.map_err(Failure::internal)?;
    let task = tokio::task::spawn_blocking(move || {
        // The task holds the permit, since it runs on even if its caller gives up.
        let _permit = permit;
        drawing::redraw(&upload)
    });
    task.await.map_err(|_| decoding::unreadable())?
}
