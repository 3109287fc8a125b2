//! The gRPC handlers. Each converts, delegates and converts back.

mod account;
mod admin;
mod reminder;
mod security;
mod sign_in;
mod site;

use fallweise_proto::identity::internal::v1::sign_in_service_server::SignInServiceServer;
use fallweise_proto::identity::v1::account_service_server::AccountServiceServer;
use fallweise_proto::identity::v1::admin_service_server::AdminServiceServer;
use fallweise_proto::identity::v1::reminder_service_server::ReminderServiceServer;
use fallweise_proto::identity::v1::security_service_server::SecurityServiceServer;
use fallweise_proto::identity::v1::site_service_server::SiteServiceServer;
use tonic::service::Routes;

pub use self::account::AccountHandler;
pub use self::admin::AdminHandler;
pub use self::security::SecurityHandler;
pub use self::sign_in::SignInHandler;
pub use self::site::SiteHandler;
use crate::reminders::Reminders;

pub struct Handlers {
    pub account: AccountHandler,
    pub admin: AdminHandler,
    pub reminders: Reminders,
    pub security: SecurityHandler,
    pub sign_in: SignInHandler,
    pub site: SiteHandler,
}

impl Handlers {
    pub fn into_routes(self) -> Routes {
        Routes::new(SignInServiceServer::new(self.sign_in))
            // The gate holds each RPC to its own limit.
            .add_service(AccountServiceServer::new(self.account).max_decoding_message_size(usize::MAX))
            .add_service(AdminServiceServer::new(self.admin))
            .add_service(ReminderServiceServer::new(self.reminders))
            .add_service(SecurityServiceServer::new(self.security))
            .add_service(SiteServiceServer::new(self.site))
    }
}
