//! The handlers of `AccountService`: the profile, its avatar and addresses, and requests for links.

use fallweise_proto::identity::v1::account_service_server::AccountService;
use fallweise_proto::identity::v1::*;
use fallweise_runtime::access::{Learner, client_network};
use fallweise_runtime::{Reply, input};
use tonic::Request;

use crate::authentication::Reauthentication;
use crate::avatars::Avatars;
use crate::credentials::{self, AddressAndPassword, Identifier};
use crate::erasure::Erasure;
use crate::links::{LinkSender, Purpose};
use crate::profile::{AddressChange, Profiles};

pub struct AccountHandler {
    pub address_change: AddressChange,
    pub avatars: Avatars,
    pub erasure: Erasure,
    pub link_sender: LinkSender,
    pub profiles: Profiles,
    pub reauthentication: Reauthentication,
}

#[tonic::async_trait]
impl AccountService for AccountHandler {
    async fn get_profile(&self, request: Request<GetProfileRequest>) -> Reply<GetProfileResponse> {
        let learner = Learner::of(&request)?;
        let profile = self.profiles.get(&learner).await?;
        Ok(GetProfileResponse { profile: Some(profile) }.into())
    }

    async fn update_profile(&self, request: Request<UpdateProfileRequest>) -> Reply<UpdateProfileResponse> {
        let learner = Learner::of(&request)?;
        let profile = self.profiles.update(&learner, request.get_ref()).await?;
        Ok(UpdateProfileResponse { profile: Some(profile) }.into())
    }

    async fn set_avatar(&self, request: Request<SetAvatarRequest>) -> Reply<SetAvatarResponse> {
        let learner = Learner::of(&request)?;
        self.avatars.upload(&learner, request.into_inner().image).await?;
        let profile = self.profiles.get(&learner).await?;
        Ok(SetAvatarResponse { profile: Some(profile) }.into())
    }

    async fn remove_avatar(&self, request: Request<RemoveAvatarRequest>) -> Reply<RemoveAvatarResponse> {
        let learner = Learner::of(&request)?;
        self.avatars.remove(&learner).await?;
        let profile = self.profiles.get(&learner).await?;
        Ok(RemoveAvatarResponse { profile: Some(profile) }.into())
    }

    async fn get_avatar(&self, request: Request<GetAvatarRequest>) -> Reply<GetAvatarResponse> {
        let learner = Learner::of(&request)?;
        let avatar_id = input::uuid("avatar_id", &request.get_ref().avatar_id)?;
        let jpeg = self.avatars.jpeg(&learner, avatar_id).await?;
        Ok(GetAvatarResponse { jpeg }.into())
    }

    async fn resend_confirmation(
        &self,
        request: Request<ResendConfirmationRequest>,
    ) -> Reply<ResendConfirmationResponse> {
        let form = request.get_ref();
        let AddressAndPassword { address, password } = credentials::parse(form.credentials.as_ref())?;
        self.link_sender.send_confirmation_again(&address, password, form.locale(), &client_network(&request)).await?;
        Ok(ResendConfirmationResponse {}.into())
    }

    async fn request_password_reset(
        &self,
        request: Request<RequestPasswordResetRequest>,
    ) -> Reply<RequestPasswordResetResponse> {
        let form = request.get_ref();
        let address = Identifier::address(&form.address)?;
        self.link_sender.send_access_link(Purpose::Reset, &address, form.locale(), &client_network(&request)).await?;
        Ok(RequestPasswordResetResponse {}.into())
    }

    async fn request_code(&self, request: Request<RequestCodeRequest>) -> Reply<RequestCodeResponse> {
        let form = request.get_ref();
        let address = Identifier::address(&form.address)?;
        self.link_sender.send_access_link(Purpose::Login, &address, form.locale(), &client_network(&request)).await?;
        Ok(RequestCodeResponse {}.into())
    }

    async fn change_address(&self, request: Request<ChangeAddressRequest>) -> Reply<ChangeAddressResponse> {
        let form = request.get_ref();
        let learner = Learner::of(&request)?;
        let address = Identifier::address(&form.address)?;
        self.address_change.begin(&learner, &address, &form.current_password).await?;
        Ok(ChangeAddressResponse {}.into())
    }

    async fn cancel_address_change(
        &self,
        request: Request<CancelAddressChangeRequest>,
    ) -> Reply<CancelAddressChangeResponse> {
        let learner = Learner::of(&request)?;
        self.address_change.cancel(&learner).await?;
        Ok(CancelAddressChangeResponse {}.into())
    }

    async fn confirm_address_change(
        &self,
        request: Request<ConfirmAddressChangeRequest>,
    ) -> Reply<ConfirmAddressChangeResponse> {
        let form = request.get_ref();
        self.address_change.finish(form.proof.as_ref(), &client_network(&request)).await?;
        Ok(ConfirmAddressChangeResponse {}.into())
    }

    async fn delete_account(&self, request: Request<DeleteAccountRequest>) -> Reply<DeleteAccountResponse> {
        let form = request.get_ref();
        let learner = Learner::of(&request)?;
        self.reauthentication.check(&learner, &form.current_password).await?;
        self.erasure.erase_account(learner.id).await?;
        Ok(DeleteAccountResponse {}.into())
    }
}
