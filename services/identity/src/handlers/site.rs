//! The handlers of `SiteService`: what this installation offers, captchas and the contact page.

use std::sync::Arc;

use fallweise_proto::identity::v1::site_service_server::SiteService;
use fallweise_proto::identity::v1::*;
use fallweise_runtime::Reply;
use fallweise_runtime::access::{Learner, client_network};
use tonic::Request;

use crate::captcha::Captcha;
use crate::mail::Channels;
use crate::maintenance::MaintenanceSwitch;
use crate::oidc::{self, Providers};
use crate::support::Support;

pub struct SiteHandler {
    pub operator: Operator,
    pub channels: Channels,
    pub providers: Arc<Providers>,
    pub captcha: Captcha,
    pub maintenance: MaintenanceSwitch,
    pub support: Support,
}

#[tonic::async_trait]
impl SiteService for SiteHandler {
    async fn get_site(&self, _: Request<GetSiteRequest>) -> Reply<GetSiteResponse> {
        let providers = self.providers.all.iter().map(public_provider).collect();
        let site = GetSiteResponse {
            operator: Some(self.operator.clone()),
            sends_mail: self.channels.sends_mail,
            sends_sms: self.channels.sends_sms,
            providers,
            captcha: self.captcha.signing_secret.is_some(),
            maintenance: self.maintenance.is_on().await?,
        };
        Ok(site.into())
    }

    async fn get_captcha(&self, _: Request<GetCaptchaRequest>) -> Reply<GetCaptchaResponse> {
        Ok(GetCaptchaResponse { challenge: self.captcha.challenge()? }.into())
    }

    async fn send_support_request(
        &self,
        request: Request<SendSupportRequestRequest>,
    ) -> Reply<SendSupportRequestResponse> {
        let account_id = Learner::of(&request).ok().map(|learner| learner.id);
        self.support.receive(request.get_ref(), account_id, &client_network(&request)).await?;
        Ok(SendSupportRequestResponse {}.into())
    }

    async fn list_own_support_requests(
        &self,
        request: Request<ListOwnSupportRequestsRequest>,
    ) -> Reply<ListOwnSupportRequestsResponse> {
        let learner = Learner::of(&request)?;
        let requests = self.support.requests_of(learner.id).await?;
        Ok(ListOwnSupportRequestsResponse { requests }.into())
    }
}

/// What a visitor may know about a provider.
fn public_provider(provider: &oidc::Provider) -> Provider {
    Provider { id: provider.id.clone(), name: provider.name.clone() }
}
