//! Puts the features together, and gives each the little that it depends on.

use std::sync::Arc;

use fallweise_runtime::cache::Cache;
use fallweise_runtime::clock::Clock;
use fallweise_runtime::objects::Objects;
use fallweise_runtime::peer::Peer;
use sqlx::PgPool;

use crate::admin::Admin;
use crate::authentication::provider::{ProviderLinks, ProviderLogin, ProviderVisits};
use crate::authentication::second_factor::{SecondFactorLogin, SecondFactorSetup};
use crate::authentication::{Logins, PasswordLogin, ProofLogin, Reauthentication, SignUp};
use crate::avatars::Avatars;
use crate::captcha::Captcha;
use crate::config::Settings;
use crate::erasure::Erasure;
use crate::handlers::{AccountHandler, AdminHandler, Handlers, SecurityHandler, SignInHandler, SiteHandler};
use crate::links::{LinkSender, Links};
use crate::mail::{Channels, Mailer};
use crate::maintenance::MaintenanceSwitch;
use crate::oidc::Providers;
use crate::passwords::Passwords;
use crate::profile::{AddressChange, PasswordChange, Profiles};
use crate::reminders::Reminders;
use crate::sign_ins::SignIns;
use crate::support::Support;
use crate::throttle::Throttle;

/// What the features are built from. Each is a cheap handle, so every feature gets a copy of those that it uses.
pub struct Dependencies {
    pub settings: Settings,
    pub pool: PgPool,
    pub clock: Clock,
    pub cache: Cache,
    pub objects: Objects,
    pub billing: Peer,
    pub channels: Channels,
    pub mailer: Mailer,
    pub passwords: Passwords,
    pub providers: Arc<Providers>,
}

impl Dependencies {
    pub fn handlers(&self) -> Handlers {
        Handlers {
            account: self.account_handler(),
            admin: self.admin_handler(),
            reminders: Reminders { pool: self.pool.clone(), clock: self.clock.clone(), channels: self.channels },
            security: self.security_handler(),
            sign_in: self.sign_in_handler(),
            site: self.site_handler(),
        }
    }

    fn account_handler(&self) -> AccountHandler {
        let address_change = AddressChange {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            channels: self.channels,
            link_sender: self.link_sender(),
            links: self.links(),
            mailer: self.mailer.clone(),
            reauthentication: self.reauthentication(),
            sign_ins: self.sign_ins(),
            throttle: self.throttle(),
        };
        AccountHandler {
            address_change,
            avatars: Avatars { pool: self.pool.clone(), objects: self.objects.clone() },
            erasure: self.erasure(),
            link_sender: self.link_sender(),
            profiles: Profiles { pool: self.pool.clone(), sign_ins: self.sign_ins() },
            reauthentication: self.reauthentication(),
        }
    }

    fn admin_handler(&self) -> AdminHandler {
        AdminHandler {
            admin: Admin { pool: self.pool.clone(), mailer: self.mailer.clone(), sign_ins: self.sign_ins() },
            erasure: self.erasure(),
            maintenance: MaintenanceSwitch { pool: self.pool.clone() },
            support: self.support(),
        }
    }

    fn security_handler(&self) -> SecurityHandler {
        let password_change = PasswordChange {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            passwords: self.passwords.clone(),
            reauthentication: self.reauthentication(),
            sign_ins: self.sign_ins(),
        };
        let second_factor = SecondFactorSetup {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            reauthentication: self.reauthentication(),
            sign_ins: self.sign_ins(),
            throttle: self.throttle(),
        };
        SecurityHandler {
            links: self.links(),
            password_change,
            provider_links: self.provider_links(),
            second_factor,
            sign_ins: self.sign_ins(),
        }
    }

    fn sign_in_handler(&self) -> SignInHandler {
        let sign_up = SignUp {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            captcha: self.captcha(),
            channels: self.channels,
            link_sender: self.link_sender(),
            logins: self.logins(),
            password_login: self.password_login(),
            passwords: self.passwords.clone(),
            throttle: self.throttle(),
        };
        let proof_login = ProofLogin {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            channels: self.channels,
            links: self.links(),
            logins: self.logins(),
            passwords: self.passwords.clone(),
        };
        let second_factor_login = SecondFactorLogin {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            links: self.links(),
            logins: self.logins(),
            throttle: self.throttle(),
        };
        SignInHandler {
            sign_up,
            password_login: self.password_login(),
            proof_login,
            second_factor_login,
            provider_visits: self.provider_visits(),
            sign_ins: self.sign_ins(),
        }
    }

    fn site_handler(&self) -> SiteHandler {
        SiteHandler {
            operator: self.settings.operator(),
            channels: self.channels,
            providers: self.providers.clone(),
            captcha: self.captcha(),
            maintenance: MaintenanceSwitch { pool: self.pool.clone() },
            support: self.support(),
        }
    }

    fn captcha(&self) -> Captcha {
        let signing_secret = self.settings.captcha.then(|| self.settings.signing_key.derive("captcha"));
        Captcha { pool: self.pool.clone(), clock: self.clock.clone(), signing_secret }
    }

    fn erasure(&self) -> Erasure {
        Erasure { pool: self.pool.clone(), sign_ins: self.sign_ins() }
    }

    fn link_sender(&self) -> LinkSender {
        LinkSender {
            pool: self.pool.clone(),
            channels: self.channels,
            links: self.links(),
            mailer: self.mailer.clone(),
            passwords: self.passwords.clone(),
            throttle: self.throttle(),
        }
    }

    fn links(&self) -> Links {
        Links {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            throttle: self.throttle(),
            code_secret: self.settings.signing_key.derive("codes"),
        }
    }

    fn logins(&self) -> Logins {
        Logins { links: self.links(), sign_ins: self.sign_ins() }
    }

    fn password_login(&self) -> PasswordLogin {
        PasswordLogin {
            pool: self.pool.clone(),
            channels: self.channels,
            logins: self.logins(),
            passwords: self.passwords.clone(),
            throttle: self.throttle(),
        }
    }

    fn provider_links(&self) -> ProviderLinks {
        ProviderLinks {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            channels: self.channels,
            providers: self.providers.clone(),
        }
    }

    fn provider_login(&self) -> ProviderLogin {
        ProviderLogin { pool: self.pool.clone(), clock: self.clock.clone(), logins: self.logins() }
    }

    fn provider_visits(&self) -> ProviderVisits {
        ProviderVisits {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            providers: self.providers.clone(),
            provider_links: self.provider_links(),
            provider_login: self.provider_login(),
            reauthentication: self.reauthentication(),
            throttle: self.throttle(),
        }
    }

    fn reauthentication(&self) -> Reauthentication {
        Reauthentication {
            pool: self.pool.clone(),
            passwords: self.passwords.clone(),
            sign_ins: self.sign_ins(),
            throttle: self.throttle(),
        }
    }

    fn sign_ins(&self) -> SignIns {
        SignIns {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            cache: self.cache.clone(),
            signer: self.settings.signing_key.clone(),
        }
    }

    fn support(&self) -> Support {
        Support {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            billing: self.billing.clone(),
            captcha: self.captcha(),
            channels: self.channels,
            mailer: self.mailer.clone(),
            throttle: self.throttle(),
            operator_email: self.settings.operator_email.clone(),
        }
    }

    fn throttle(&self) -> Throttle {
        Throttle {
            pool: self.pool.clone(),
            clock: self.clock.clone(),
            sign_ups_per_hour: self.settings.sign_ups_per_hour,
        }
    }
}
