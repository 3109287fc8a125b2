//! Linking, listing and unlinking the identities that an account has at providers.

use std::sync::Arc;

use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1::LinkedIdentity;
use fallweise_runtime::Result;
use fallweise_runtime::access::Learner;
use fallweise_runtime::clock::Clock;
use sqlx::PgPool;
use uuid::Uuid;

use super::store::{self, IdentifierRow};
use crate::accounts::{self, CredentialKind};
use crate::credentials::{self, Identifier};
use crate::mail::Channels;
use crate::oidc::Providers;

#[derive(Clone)]
pub struct ProviderLinks {
    pub pool: PgPool,
    pub clock: Clock,
    pub channels: Channels,
    pub providers: Arc<Providers>,
}

impl ProviderLinks {
    pub async fn link(&self, account_id: Uuid, identity: &Identifier) -> Result<()> {
        let mut connection = self.pool.acquire().await?;
        if let Some(holder) = accounts::find(&mut *connection, identity).await? {
            let is_own = holder.id == account_id;
            let reason = if is_own { ErrorReason::IdentityAlreadyLinked } else { ErrorReason::IdentityLinkedToAnother };
            return Err(reason.into());
        }
        let is_attached = accounts::attach_identifier(&mut connection, account_id, identity, self.clock.now()).await?;
        if is_attached { Ok(()) } else { Err(ErrorReason::IdentityLinkedToAnother.into()) }
    }

    pub async fn list(&self, learner: &Learner) -> Result<Vec<LinkedIdentity>> {
        let identifiers = store::find_identifiers(&self.pool, learner.id).await?;
        Ok(identifiers.into_iter().filter_map(linked_identity_of).collect())
    }

    /// Refuses to remove the learner's last way to log in.
    pub async fn unlink(&self, learner: &Learner, provider_id: &str) -> Result<()> {
        let unlinked_kind = credentials::provider_kind(provider_id);
        let mut transaction = self.pool.begin().await?;
        // Locked, so that two calls cannot each remove the identity that the other relies on.
        let kinds = store::lock_identifier_kinds(&mut *transaction, learner.id).await?;
        let password_hash = accounts::find_credential(&mut *transaction, learner.id, CredentialKind::Password).await?;
        let methods =
            LoginMethods { providers: &self.providers, has_password: password_hash.is_some(), channels: self.channels };
        if methods.is_last_way_in(&unlinked_kind, &kinds) {
            return Err(ErrorReason::LastWayIn.into());
        }
        store::delete_identifier(&mut *transaction, learner.id, &unlinked_kind).await?;
        Ok(transaction.commit().await?)
    }
}

/// `None` for an email address or a phone number.
fn linked_identity_of(identifier: IdentifierRow) -> Option<LinkedIdentity> {
    let provider_id = credentials::provider_id_of(&identifier.kind)?.to_owned();
    Some(LinkedIdentity { provider_id, label: identifier.value })
}

/// What decides which of an account's identifiers it can log in with.
struct LoginMethods<'a> {
    providers: &'a Providers,
    has_password: bool,
    channels: Channels,
}

impl LoginMethods<'_> {
    /// Whether the account has an identifier of this kind, and can log in with none of its others.
    fn is_last_way_in(&self, kind: &str, own_kinds: &[String]) -> bool {
        let is_own = own_kinds.iter().any(|own_kind| own_kind == kind);
        let has_another = own_kinds.iter().any(|own_kind| own_kind != kind && self.can_log_in_with(own_kind));
        is_own && !has_another
    }

    fn can_log_in_with(&self, kind: &str) -> bool {
        if let Some(provider_id) = credentials::provider_id_of(kind) {
            return self.providers.get(provider_id).is_some();
        }
        let can_get_code = if kind == credentials::PHONE { self.channels.sends_sms } else { self.channels.sends_mail };
        self.has_password || can_get_code
    }
}
