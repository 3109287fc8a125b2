//! The ways into an account. All end in [`Identity::enter`], which asks for the second factor.

mod password;
pub mod proof;
pub mod provider;
pub mod second_factor;

use fallweise_proto::identity::internal::v1::{Entry, entry};
use fallweise_runtime::Result;
use sqlx::PgTransaction;
use uuid::Uuid;

use crate::links::{self, NewLink, Purpose};
use crate::sign_ins::{self, Stale, Visitor};
use crate::{Identity, accounts};

/// Someone who has passed the first check.
pub struct Arrival<'a> {
    pub account_id: Uuid,
    pub visitor: &'a Visitor,
    /// Replaces the password, and ends every other sign-in, once they are in.
    pub new_password_hash: Option<&'a str>,
    pub stale: Stale,
}

impl<'a> Arrival<'a> {
    pub fn new(account_id: Uuid, visitor: &'a Visitor) -> Self {
        Self { account_id, visitor, new_password_hash: None, stale: Stale::new() }
    }
}

impl Identity {
    async fn enter(&self, mut transaction: PgTransaction<'_>, arrival: Arrival<'_>) -> Result<Entry> {
        if accounts::credential(&mut *transaction, arrival.account_id, "totp").await?.is_none() {
            return self.let_in(transaction, arrival).await;
        }
        let link = NewLink {
            password_hash: arrival.new_password_hash,
            ..NewLink::new(Purpose::SecondFactor, arrival.account_id)
        };
        let token = self.create_link(&mut transaction, link).await?.token;
        self.commit(transaction, arrival.stale).await?;
        Ok(Entry { result: Some(entry::Result::SecondFactorToken(token)) })
    }

    async fn let_in(&self, mut transaction: PgTransaction<'_>, mut arrival: Arrival<'_>) -> Result<Entry> {
        if let Some(hash) = arrival.new_password_hash {
            accounts::set_credential(&mut *transaction, arrival.account_id, "password", hash).await?;
            links::void_changes(&mut *transaction, arrival.account_id, None).await?;
            arrival.stale.extend(sign_ins::end_all(&mut transaction, arrival.account_id, None).await?);
        }
        let sign_in = sign_ins::begin(&mut transaction, arrival.account_id, arrival.visitor).await?;
        self.commit(transaction, arrival.stale).await?;
        Ok(Entry { result: Some(entry::Result::SignIn(sign_in)) })
    }
}
