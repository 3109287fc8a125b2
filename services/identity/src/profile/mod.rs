//! What a signed-in learner changes about their account.

mod address;
mod password;
mod store;

use fallweise_proto::common::v1::Locale;
use fallweise_proto::identity::v1::{Profile, Theme, UpdateProfileRequest};
use fallweise_runtime::access::Learner;
use fallweise_runtime::{Result, input};
use sqlx::PgPool;

pub use self::address::AddressChange;
pub use self::password::PasswordChange;
use self::store::ProfileChange;
use crate::sign_ins::SignIns;
use crate::{accounts, credentials, localization};

pub struct Profiles {
    pub pool: PgPool,
    pub sign_ins: SignIns,
}

impl Profiles {
    pub async fn get(&self, learner: &Learner) -> Result<Profile> {
        accounts::profile(&self.pool, learner.id).await
    }

    pub async fn update(&self, learner: &Learner, form: &UpdateProfileRequest) -> Result<Profile> {
        let time_zone = form.time_zone.as_deref().map(parse_time_zone).transpose()?;
        let mut transaction = self.pool.begin().await?;
        let change = ProfileChange {
            first_name: parse_optional_name("first_name", form.first_name.as_deref())?,
            last_name: parse_optional_name("last_name", form.last_name.as_deref())?,
            language_code: chosen_language_code(form.locale()),
            time_zone,
            theme: chosen_theme(form.theme()),
        };
        let stale_tokens = store::update_profile(&mut *transaction, learner.id, &change).await?;
        self.sign_ins.commit_and_drop_tokens(transaction, stale_tokens).await?;
        self.get(learner).await
    }
}

fn parse_time_zone(name: &str) -> Result<String> {
    localization::known_time_zone(name).ok_or(input::invalid("time_zone"))
}

fn parse_optional_name(field: &'static str, typed: Option<&str>) -> Result<Option<String>> {
    typed.map(|name| credentials::parse_name(field, name)).transpose()
}

fn chosen_language_code(locale: Locale) -> Option<&'static str> {
    (locale != Locale::Unspecified).then(|| localization::language_code(locale))
}

fn chosen_theme(theme: Theme) -> Option<i16> {
    (theme != Theme::Unspecified).then_some(theme as i16)
}
