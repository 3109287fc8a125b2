//! The RPCs that sign a browser in and out. Identity does the work, and these set or clear the cookie.

use fallweise_proto::bff::v1::session_service_server::SessionService;
use fallweise_proto::bff::v1::*;
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::internal::v1 as identity;
use fallweise_proto::identity::v1::account_service_client::AccountServiceClient;
use fallweise_proto::identity::v1::{GetProfileRequest, Proof};
use fallweise_runtime::access::Learner;
use fallweise_runtime::failure::reason_of;
use fallweise_runtime::{Failure, Reply, secret};
use http::header::SET_COOKIE;
use http::{HeaderMap, HeaderValue};
use tonic::metadata::MetadataMap;
use tonic::{Request, Response};

use crate::forward::on_behalf_of;
use crate::session::{SessionSecret, Sessions};

#[tonic::async_trait]
impl SessionService for Sessions {
    async fn get_session(&self, request: Request<GetSessionRequest>) -> Reply<GetSessionResponse> {
        if Learner::of(&request).is_err() {
            return Ok(GetSessionResponse { profile: None }.into());
        }
        let mut accounts = AccountServiceClient::new(self.identity.clone());
        match accounts.get_profile(on_behalf_of(&request, GetProfileRequest {})).await {
            Err(status) if reason_of(&status) == Some(ErrorReason::SessionMissing) => {
                Ok(GetSessionResponse { profile: None }.into())
            }
            reply => Ok(GetSessionResponse { profile: reply?.into_inner().profile }.into()),
        }
    }

    async fn sign_up(&self, request: Request<SignUpRequest>) -> Reply<SignUpResponse> {
        let SignUpRequest { account } = request.get_ref().clone();
        let message = identity::SignUpRequest { account };
        let reply = self.sign_ins().sign_up(on_behalf_of(&request, message)).await?;
        self.entry_reply(reply.into_inner().entry, |entry| SignUpResponse { entry })
    }

    async fn log_in(&self, request: Request<LogInRequest>) -> Reply<LogInResponse> {
        let LogInRequest { credentials } = request.get_ref().clone();
        let message = identity::LogInRequest { credentials };
        let reply = self.sign_ins().log_in(on_behalf_of(&request, message)).await?;
        self.entry_reply(reply.into_inner().entry, |entry| LogInResponse { entry })
    }

    async fn confirm_address(&self, request: Request<ConfirmAddressRequest>) -> Reply<ConfirmAddressResponse> {
        let ConfirmAddressRequest { proof, password } = request.get_ref().clone();
        let message = identity::ConfirmAddressRequest { proof: with_attempt_id(proof), password };
        let reply = self.sign_ins().confirm_address(on_behalf_of(&request, message)).await?;
        self.entry_reply(reply.into_inner().entry, |entry| ConfirmAddressResponse { entry })
    }

    async fn reset_password(&self, request: Request<ResetPasswordRequest>) -> Reply<ResetPasswordResponse> {
        let ResetPasswordRequest { proof, password } = request.get_ref().clone();
        let message = identity::ResetPasswordRequest { proof: with_attempt_id(proof), password };
        let reply = self.sign_ins().reset_password(on_behalf_of(&request, message)).await?;
        self.entry_reply(reply.into_inner().entry, |entry| ResetPasswordResponse { entry })
    }

    async fn log_in_with_code(&self, request: Request<LogInWithCodeRequest>) -> Reply<LogInWithCodeResponse> {
        let LogInWithCodeRequest { proof } = request.get_ref().clone();
        let message = identity::LogInWithCodeRequest { proof: with_attempt_id(proof) };
        let reply = self.sign_ins().log_in_with_code(on_behalf_of(&request, message)).await?;
        self.entry_reply(reply.into_inner().entry, |entry| LogInWithCodeResponse { entry })
    }

    async fn pass_second_factor(&self, request: Request<PassSecondFactorRequest>) -> Reply<PassSecondFactorResponse> {
        let PassSecondFactorRequest { token, code, attempt_id } = request.get_ref().clone();
        let message = identity::PassSecondFactorRequest { token, code, attempt_id: attempt_id_or_new(attempt_id) };
        let reply = self.sign_ins().pass_second_factor(on_behalf_of(&request, message)).await?;
        self.entry_reply(reply.into_inner().entry, |entry| PassSecondFactorResponse { entry })
    }

    async fn begin_provider_sign_in(
        &self,
        request: Request<BeginProviderSignInRequest>,
    ) -> Reply<BeginProviderSignInResponse> {
        let BeginProviderSignInRequest { provider_id, link, next, locale, time_zone, current_password } =
            request.get_ref().clone();
        let message =
            identity::BeginProviderSignInRequest { provider_id, link, next, locale, time_zone, current_password };
        let visit = self.sign_ins().begin_provider_sign_in(on_behalf_of(&request, message)).await?.into_inner();
        Ok(with_cookie(BeginProviderSignInResponse { url: visit.url }, self.cookie.set_provider_state(&visit.state)))
    }

    async fn log_out(&self, request: Request<LogOutRequest>) -> Reply<LogOutResponse> {
        if let Some(secret) = SessionSecret::of(&request) {
            self.sign_ins().log_out(identity::LogOutRequest { secret }).await?;
        }
        Ok(with_cookie(LogOutResponse {}, self.cookie.clear()))
    }
}

impl Sessions {
    /// Turns identity's outcome into the browser's reply. A sign-in's secret goes into the cookie, never the message.
    fn entry_reply<T>(&self, outcome: Option<identity::Entry>, response: impl FnOnce(Option<Entry>) -> T) -> Reply<T> {
        use identity::entry::Result::*;
        let Some(outcome) = outcome.and_then(|outcome| outcome.result) else {
            return Err(Failure::internal("identity gave a result that this version lacks").into());
        };
        let message_with = |result| response(Some(Entry { result: Some(result) }));
        match outcome {
            SignIn(sign_in) => {
                let message = message_with(entry::Result::SignedIn(sign_in.profile.unwrap_or_default()));
                Ok(with_cookie(message, self.cookie.set(&sign_in.secret)))
            }
            SecondFactorToken(token) => Ok(Response::new(message_with(entry::Result::SecondFactorToken(token)))),
            ConfirmationRequired(_) => {
                Ok(Response::new(message_with(entry::Result::ConfirmationRequired(Default::default()))))
            }
        }
    }
}

/// The BFF repeats a call that a replica does not answer, so it needs an attempt id even where the caller gave none.
fn attempt_id_or_new(attempt_id: String) -> String {
    if attempt_id.is_empty() { secret::generate() } else { attempt_id }
}

fn with_attempt_id(proof: Option<Proof>) -> Option<Proof> {
    proof.map(|proof| Proof { attempt_id: attempt_id_or_new(proof.attempt_id), ..proof })
}

fn with_cookie<T>(message: T, cookie: HeaderValue) -> Response<T> {
    let headers = HeaderMap::from_iter([(SET_COOKIE, cookie)]);
    Response::from_parts(MetadataMap::from_headers(headers), message, Default::default())
}
