//! The handlers of `SignInService`, which only the BFF calls: signing up, logging in and out, and tokens.

use fallweise_proto::identity::internal::v1::sign_in_service_server::SignInService;
use fallweise_proto::identity::internal::v1::*;
use fallweise_proto::identity::v1::Proof;
use fallweise_runtime::Reply;
use fallweise_runtime::access::{Learner, client_network};
use tonic::Request;

use crate::authentication::provider::ProviderVisits;
use crate::authentication::second_factor::SecondFactorLogin;
use crate::authentication::{PasswordLogin, ProofLogin, SignUp};
use crate::credentials::{self, AddressAndPassword, Password};
use crate::sign_ins::{SignIns, Visitor};

pub struct SignInHandler {
    pub sign_up: SignUp,
    pub password_login: PasswordLogin,
    pub proof_login: ProofLogin,
    pub second_factor_login: SecondFactorLogin,
    pub provider_visits: ProviderVisits,
    pub sign_ins: SignIns,
}

#[tonic::async_trait]
impl SignInService for SignInHandler {
    async fn sign_up(&self, request: Request<SignUpRequest>) -> Reply<SignUpResponse> {
        let account = request.get_ref().account.clone().unwrap_or_default();
        let entry = self.sign_up.register(&account, &Visitor::of(&request)).await?;
        Ok(SignUpResponse { entry: Some(entry) }.into())
    }

    async fn log_in(&self, request: Request<LogInRequest>) -> Reply<LogInResponse> {
        let form = request.get_ref();
        let AddressAndPassword { address, password } = credentials::parse(form.credentials.as_ref())?;
        let entry = self.password_login.log_in(&address, password, &Visitor::of(&request)).await?;
        Ok(LogInResponse { entry: Some(entry) }.into())
    }

    async fn confirm_address(&self, request: Request<ConfirmAddressRequest>) -> Reply<ConfirmAddressResponse> {
        let form = request.get_ref();
        let entry =
            self.proof_login.confirm_sign_up(form.proof.as_ref(), &form.password, &Visitor::of(&request)).await?;
        Ok(ConfirmAddressResponse { entry: Some(entry) }.into())
    }

    async fn reset_password(&self, request: Request<ResetPasswordRequest>) -> Reply<ResetPasswordResponse> {
        let form = request.get_ref();
        let new_password = Password::parse(&form.password)?;
        let entry = self.proof_login.recover_account(form.proof.as_ref(), new_password, &Visitor::of(&request)).await?;
        Ok(ResetPasswordResponse { entry: Some(entry) }.into())
    }

    async fn log_in_with_code(&self, request: Request<LogInWithCodeRequest>) -> Reply<LogInWithCodeResponse> {
        let form = request.get_ref();
        let entry = self.proof_login.log_in_by_code(form.proof.as_ref(), &Visitor::of(&request)).await?;
        Ok(LogInWithCodeResponse { entry: Some(entry) }.into())
    }

    async fn pass_second_factor(&self, request: Request<PassSecondFactorRequest>) -> Reply<PassSecondFactorResponse> {
        let PassSecondFactorRequest { token, code, attempt_id } = request.get_ref().clone();
        let proof = Proof { token, code, attempt_id, address: String::new() };
        let entry = self.second_factor_login.log_in(&proof, &Visitor::of(&request)).await?;
        Ok(PassSecondFactorResponse { entry: Some(entry) }.into())
    }

    async fn begin_provider_sign_in(
        &self,
        request: Request<BeginProviderSignInRequest>,
    ) -> Reply<BeginProviderSignInResponse> {
        let learner = Learner::of(&request).ok();
        let redirect = self.provider_visits.begin(request.get_ref(), learner, &client_network(&request)).await?;
        Ok(redirect.into())
    }

    async fn finish_provider_sign_in(
        &self,
        request: Request<FinishProviderSignInRequest>,
    ) -> Reply<FinishProviderSignInResponse> {
        let form = request.get_ref();
        let outcome = self.provider_visits.finish(&form.state, &form.code, &Visitor::of(&request)).await?;
        Ok(outcome.into())
    }

    async fn log_out(&self, request: Request<LogOutRequest>) -> Reply<LogOutResponse> {
        self.sign_ins.log_out(&request.get_ref().secret).await?;
        Ok(LogOutResponse {}.into())
    }

    async fn issue_token(&self, request: Request<IssueTokenRequest>) -> Reply<IssueTokenResponse> {
        let token = self.sign_ins.access_token_for(&request.get_ref().secret).await?;
        Ok(IssueTokenResponse { token }.into())
    }
}
