//! The handlers of `SiteService`: what this installation offers, captchas and the contact page.

use fallweise_proto::identity::v1::site_service_server::SiteService;
use fallweise_proto::identity::v1::*;
use fallweise_runtime::Reply;
use fallweise_runtime::access::{Learner, client_network};
use tonic::Request;

use crate::{Identity, oidc};

#[tonic::async_trait]
impl SiteService for Identity {
    async fn get_site(&self, _: Request<GetSiteRequest>) -> Reply<GetSiteResponse> {
        let operator = Operator {
            name: self.settings.operator_name.clone().unwrap_or_default(),
            address: self.settings.operator_address.clone().unwrap_or_default(),
            email: self.settings.operator_email.as_ref().map(ToString::to_string).unwrap_or_default(),
        };
        let providers = self.providers.all.iter().map(public_provider).collect();
        let site = GetSiteResponse {
            operator: Some(operator),
            sends_mail: self.sends_mail,
            sends_sms: self.sms_outbox.is_some(),
            providers,
            captcha: self.settings.captcha,
            maintenance: self.is_in_maintenance().await?,
        };
        Ok(site.into())
    }

    async fn get_captcha(&self, _: Request<GetCaptchaRequest>) -> Reply<GetCaptchaResponse> {
        Ok(GetCaptchaResponse { challenge: self.captcha_challenge()? }.into())
    }

    async fn send_support_request(
        &self,
        request: Request<SendSupportRequestRequest>,
    ) -> Reply<SendSupportRequestResponse> {
        let account_id = Learner::of(&request).ok().map(|learner| learner.id);
        self.receive_support_request(request.get_ref(), account_id, &client_network(&request)).await?;
        Ok(SendSupportRequestResponse {}.into())
    }

    async fn list_own_support_requests(
        &self,
        request: Request<ListOwnSupportRequestsRequest>,
    ) -> Reply<ListOwnSupportRequestsResponse> {
        let learner = Learner::of(&request)?;
        let requests = self.own_support_requests(learner.id).await?;
        Ok(ListOwnSupportRequestsResponse { requests }.into())
    }
}

/// What a visitor may know about a provider.
fn public_provider(provider: &oidc::Provider) -> Provider {
    Provider { id: provider.id.clone(), name: provider.name.clone() }
}
