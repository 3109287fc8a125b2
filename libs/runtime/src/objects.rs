//! Uploads and audio: a folder, or an S3 bucket.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use bytes::Bytes;
use clap::Args;
use futures_util::{StreamExt, TryStreamExt};
use object_store::local::LocalFileSystem;
use object_store::prefix::PrefixStore;
use object_store::{ObjectStore, ObjectStoreExt};
use url::Url;

use crate::{Failure, Result, production};

const CONCURRENT_DELETIONS: usize = 8;

#[derive(Args)]
pub struct ObjectsConfig {
    /// `file:///folder`, or `s3://bucket/prefix` with the usual AWS_* variables
    #[arg(long, env = "FALLWEISE_OBJECT_STORE_URL")]
    pub object_store_url: Url,
}

#[derive(Clone)]
pub struct Objects(Arc<dyn ObjectStore>);

impl Objects {
    pub fn open(url: &Url) -> anyhow::Result<Self> {
        let allows_http = std::env::var("AWS_ALLOW_HTTP").is_ok_and(|allowed| allowed != "false");
        let is_secure = url.scheme() == "s3" && !allows_http;
        production::require(is_secure, "FALLWEISE_OBJECT_STORE_URL must name an S3 bucket, reached over HTTPS")?;
        if url.scheme() == "file" {
            let folder = url.to_file_path().ok().context("the object store's folder is no absolute path")?;
            return Self::in_folder(&folder);
        }
        let aws_variables = std::env::vars().filter(|(name, _)| name.starts_with("AWS_"));
        let options = aws_variables.map(|(name, value)| (name.to_lowercase(), value));
        let (store, prefix) = object_store::parse_url_opts(url, options)?;
        Ok(Self(Arc::new(PrefixStore::new(store, prefix))))
    }

    pub fn in_folder(folder: &Path) -> anyhow::Result<Self> {
        std::fs::create_dir_all(folder)?;
        let store = LocalFileSystem::new_with_prefix(folder)?.with_automatic_cleanup(true).with_fsync(true);
        Ok(Self(Arc::new(store)))
    }

    pub async fn get(&self, key: &str) -> Result<Option<Bytes>> {
        match self.0.get(&key.into()).await {
            Err(object_store::Error::NotFound { .. }) => Ok(None),
            // To a caller who may not list the bucket, S3 gives this for a missing object.
            Err(object_store::Error::PermissionDenied { .. }) => {
                tracing::warn!("the object store refused a read; without s3:ListBucket, erasure and backup fail");
                Ok(None)
            }
            Err(error) => Err(Failure::unavailable(error)),
            Ok(object) => object.bytes().await.map(Some).map_err(Failure::unavailable),
        }
    }

    pub async fn put(&self, key: &str, content: Bytes) -> Result<()> {
        self.0.put(&key.into(), content.into()).await.map(drop).map_err(Failure::unavailable)
    }

    pub async fn keys(&self, folder: &str) -> Result<Vec<String>> {
        let listed = self.0.list(Some(&folder.into())).map_ok(|object| object.location.to_string());
        listed.try_collect().await.map_err(Failure::unavailable)
    }

    pub async fn delete(&self, key: &str) -> Result<()> {
        match self.0.delete(&key.into()).await {
            Err(object_store::Error::NotFound { .. }) => Ok(()),
            deleted => deleted.map_err(Failure::unavailable),
        }
    }

    pub async fn delete_folder(&self, folder: &str) -> Result<()> {
        let keys = self.keys(folder).await?;
        let deletions = futures_util::stream::iter(keys).map(|key| async move { self.delete(&key).await });
        deletions.buffer_unordered(CONCURRENT_DELETIONS).try_collect().await
    }
}
