//! The handlers of `SecurityService`: the password, devices, linked identities and the second factor.

use fallweise_proto::identity::v1::security_service_server::SecurityService;
use fallweise_proto::identity::v1::*;
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Reply, Result, input};
use tonic::Request;

use crate::authentication::provider::ProviderLinks;
use crate::authentication::second_factor::SecondFactorSetup;
use crate::credentials::Password;
use crate::links::Links;
use crate::profile::PasswordChange;
use crate::sign_ins::{DeviceChoice, SignIns};

pub struct SecurityHandler {
    pub links: Links,
    pub password_change: PasswordChange,
    pub provider_links: ProviderLinks,
    pub second_factor: SecondFactorSetup,
    pub sign_ins: SignIns,
}

#[tonic::async_trait]
impl SecurityService for SecurityHandler {
    async fn get_security(&self, request: Request<GetSecurityRequest>) -> Reply<GetSecurityResponse> {
        let learner = Learner::of(&request)?;
        let devices = self.sign_ins.devices(&learner).await?;
        let identities = self.provider_links.list(&learner).await?;
        let recovery_codes_left = self.second_factor.recovery_codes_left(&learner).await?;
        let pending_addresses = self.links.pending_addresses(learner.id).await?;
        let security = GetSecurityResponse {
            devices,
            identities,
            second_factor: recovery_codes_left.is_some(),
            recovery_codes_left: recovery_codes_left.unwrap_or_default(),
            pending_addresses,
        };
        Ok(security.into())
    }

    async fn change_password(&self, request: Request<ChangePasswordRequest>) -> Reply<ChangePasswordResponse> {
        let form = request.get_ref();
        let learner = Learner::of(&request)?;
        let new_password = Password::parse(&form.password)?;
        self.password_change.replace(&learner, &form.current_password, new_password).await?;
        Ok(ChangePasswordResponse {}.into())
    }

    async fn end_sign_ins(&self, request: Request<EndSignInsRequest>) -> Reply<EndSignInsResponse> {
        let learner = Learner::of(&request)?;
        let choice = device_choice(request.get_ref())?;
        self.sign_ins.sign_out_devices(&learner, choice).await?;
        Ok(EndSignInsResponse {}.into())
    }

    async fn unlink_identity(&self, request: Request<UnlinkIdentityRequest>) -> Reply<UnlinkIdentityResponse> {
        let learner = Learner::of(&request)?;
        self.provider_links.unlink(&learner, &request.get_ref().provider_id).await?;
        Ok(UnlinkIdentityResponse {}.into())
    }

    async fn begin_second_factor(
        &self,
        request: Request<BeginSecondFactorRequest>,
    ) -> Reply<BeginSecondFactorResponse> {
        let learner = Learner::of(&request)?;
        let offer = self.second_factor.offer_totp_secret(&learner, &request.get_ref().current_password).await?;
        Ok(offer.into())
    }

    async fn enable_second_factor(
        &self,
        request: Request<EnableSecondFactorRequest>,
    ) -> Reply<EnableSecondFactorResponse> {
        let learner = Learner::of(&request)?;
        let recovery_codes = self.second_factor.enable_totp(&learner, &request.get_ref().code).await?;
        Ok(EnableSecondFactorResponse { recovery_codes }.into())
    }

    async fn renew_recovery_codes(
        &self,
        request: Request<RenewRecoveryCodesRequest>,
    ) -> Reply<RenewRecoveryCodesResponse> {
        let learner = Learner::of(&request)?;
        let recovery_codes = self.second_factor.reissue_recovery_codes(&learner, &request.get_ref().code).await?;
        Ok(RenewRecoveryCodesResponse { recovery_codes }.into())
    }

    async fn disable_second_factor(
        &self,
        request: Request<DisableSecondFactorRequest>,
    ) -> Reply<DisableSecondFactorResponse> {
        let learner = Learner::of(&request)?;
        self.second_factor.disable_totp(&learner, &request.get_ref().code).await?;
        Ok(DisableSecondFactorResponse {}.into())
    }
}

fn device_choice(form: &EndSignInsRequest) -> Result<DeviceChoice> {
    if !form.device_id.is_empty() {
        return input::uuid("device_id", &form.device_id).map(DeviceChoice::One);
    }
    Ok(if form.everywhere { DeviceChoice::All } else { DeviceChoice::Others })
}
