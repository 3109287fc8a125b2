//! The wording of mails and text messages, filled in from `content/mail.toml`.

use std::collections::HashMap;

use fallweise_proto::common::v1::Locale;
use fallweise_proto::identity::internal::v1::{Mail, Sms};
use serde::Deserialize;
use strum::VariantArray;
use url::Url;
use uuid::Uuid;

/// The subject of the operator's copy of a support request. The request's id follows it.
pub const OPERATOR_SUBJECT: &str = "Fallweise support request";

const UNSUBSCRIBE_PAGE: &str = "unsubscribe";
/// A route of the BFF, which has no German twin.
const ONE_CLICK_ROUTE: &str = "reminders/stop";

/// Names a template in `mail.toml`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Template {
    Confirm,
    Reset,
    /// For a sign-up with an address that already has an account.
    Known,
    Login,
    /// To the address that an account is to have.
    Change,
    /// To the address that an account had before.
    Changed,
    /// The answer to a support request.
    Answer,
    SecondFactorReset,
    Reminder,
    Sms,
}

impl Template {
    /// The page that the template's link leads to.
    fn page(self) -> &'static str {
        match self {
            Self::Confirm => "confirm",
            Self::Reset => "reset-password",
            Self::Login => "login/code",
            Self::Change => "confirm-change",
            Self::Changed | Self::Answer | Self::SecondFactorReset => "contact",
            Self::Reminder => "home",
            Self::Known | Self::Sms => "login",
        }
    }
}

#[derive(Deserialize)]
struct Wording {
    subject: String,
    body: String,
}

#[derive(Deserialize)]
struct Translations {
    en: Wording,
    de: Wording,
}

/// What goes into a template.
#[derive(Default)]
struct Placeholders<'a> {
    /// Becomes part of `{link}`.
    token: Option<&'a str>,
    code: Option<&'a str>,
    answer: Option<&'a str>,
}

pub struct Templates {
    by_name: HashMap<Template, Translations>,
    origin: String,
}

impl Templates {
    pub fn load(public_url: &Url) -> anyhow::Result<Self> {
        let templates: HashMap<_, _> = toml::from_str(include_str!("../../content/mail.toml"))?;
        anyhow::ensure!(templates.len() == Template::VARIANTS.len(), "mail.toml lacks a template");
        Ok(Self { by_name: templates, origin: public_url.origin().ascii_serialization() })
    }

    /// A mail that holds no secret.
    pub fn notice(&self, template: Template, to: &str, locale: Locale) -> Mail {
        self.write(template, to, &Placeholders::default(), locale)
    }

    /// A mail whose link carries the token. It shows the code only if its template has a place for one.
    pub fn link_mail(&self, template: Template, to: &str, token: &str, code: &str, locale: Locale) -> Mail {
        let placeholders = Placeholders { token: Some(token), code: Some(code), answer: None };
        self.write(template, to, &placeholders, locale)
    }

    pub fn support_answer(&self, to: &str, answer: &str, locale: Locale) -> Mail {
        let placeholders = Placeholders { answer: Some(answer), ..Placeholders::default() };
        self.write(Template::Answer, to, &placeholders, locale)
    }

    /// The token turns the reminder off.
    pub fn reminder(&self, to: &str, token: &str, locale: Locale) -> Mail {
        let mail = self.notice(Template::Reminder, to, locale);
        Mail {
            body: mail.body.replace("{stop}", &self.link(UNSUBSCRIBE_PAGE, Some(token), locale)),
            unsubscribe_url: self.link(ONE_CLICK_ROUTE, Some(token), Locale::En),
            ..mail
        }
    }

    pub fn text_message(&self, account_id: Uuid, to: &str, code: &str, locale: Locale) -> Sms {
        Sms {
            to: to.to_owned(),
            text: self.wording(Template::Sms, locale).body.trim().replace("{code}", code),
            account_id: account_id.to_string(),
        }
    }

    fn write(&self, template: Template, to: &str, placeholders: &Placeholders<'_>, locale: Locale) -> Mail {
        let wording = self.wording(template, locale);
        let link = self.link(template.page(), placeholders.token, locale);
        let body = wording
            .body
            .replace("{link}", &link)
            .replace("{code}", placeholders.code.unwrap_or_default())
            .replace("{answer}", placeholders.answer.unwrap_or_default());
        Mail { to: to.to_owned(), subject: wording.subject.clone(), body, link, ..Mail::default() }
    }

    fn wording(&self, template: Template, locale: Locale) -> &Wording {
        let translations = &self.by_name[&template];
        if locale == Locale::De { &translations.de } else { &translations.en }
    }

    fn link(&self, page: &str, token: Option<&str>, locale: Locale) -> String {
        let language_prefix = if locale == Locale::De { "/de" } else { "" };
        let query = token.map(|token| format!("?token={token}")).unwrap_or_default();
        format!("{}{language_prefix}/{page}{query}", self.origin)
    }
}

/// Marks a mail as one that is removed when this account is erased.
pub fn about_account(account_id: Uuid, mail: Mail) -> Mail {
    Mail { account_id: account_id.to_string(), ..mail }
}
