//! Argon2id with the crate's defaults (19 MiB, two passes, one lane), off the async threads and a few at a time.

use std::sync::Arc;
use std::thread::available_parallelism;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use fallweise_runtime::{Failure, Result};
use tokio::sync::Semaphore;

use crate::credentials::Password;
use crate::strength;

#[derive(Clone)]
pub struct Passwords {
    permits: Arc<Semaphore>,
}

impl Passwords {
    /// Hashing may take half of the cores, so a burst of logins leaves room for everything else.
    pub fn new() -> Self {
        let half_of_the_cores = available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self { permits: Arc::new(Semaphore::new(half_of_the_cores)) }
    }

    /// Refuses a password that is easy to guess, above all from these words about its owner.
    pub async fn hash_new(&self, password: Password, personal_words: &[&str]) -> Result<String> {
        let candidate = password.clone();
        let personal_text = personal_words.join(" ");
        self.run_blocking(move || strength::check(candidate.as_str(), &personal_text)).await??;
        self.hash(password).await
    }

    async fn hash(&self, password: Password) -> Result<String> {
        let hash = self.run_blocking(move || Argon2::default().hash_password(password.as_str().as_bytes())).await?;
        Ok(hash.map_err(Failure::internal)?.to_string())
    }

    /// Takes as long without a stored hash as with one, so the time tells nothing about the account.
    pub async fn verify(&self, password: Password, stored_hash: Option<&str>) -> Result<bool> {
        let Some(stored_hash) = stored_hash else {
            self.hash(password).await?;
            return Ok(false);
        };
        let hash = PasswordHash::new(stored_hash).map_err(Failure::internal)?;
        self.run_blocking(move || Argon2::default().verify_password(password.as_str().as_bytes(), &hash).is_ok()).await
    }

    async fn run_blocking<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        let permit = self.permits.clone().acquire_owned().await.map_err(Failure::internal)?;
        let task = tokio::task::spawn_blocking(move || {
            // The task holds the permit, since it runs on even if its caller gives up.
            let _permit = permit;
            work()
        });
        task.await.map_err(Failure::internal)
    }
}
