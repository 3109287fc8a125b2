//! What a visitor types into the sign-up and login forms, checked and normalised.

use email_address::{EmailAddress, Options};
use fallweise_proto::common::v1::ErrorReason;
use fallweise_proto::identity::v1 as pb;
use fallweise_runtime::{Failure, Result, input};
use unicode_normalization::UnicodeNormalization;

use crate::phone;

const MAX_EMAIL_CHARACTERS: usize = 254;
const MAX_PHONE_CHARACTERS: usize = 40;
const MIN_PASSWORD_CHARACTERS: usize = 8;
const MAX_PASSWORD_CHARACTERS: usize = 256;
const MAX_NAME_CHARACTERS: usize = 100;

pub const EMAIL: &str = "email";
pub const PHONE: &str = "phone";
const PROVIDER_KIND_PREFIX: &str = "oidc/";

/// The kind of the identifiers that this OpenID Connect provider gives.
pub fn provider_kind(provider_id: &str) -> String {
    format!("{PROVIDER_KIND_PREFIX}{provider_id}")
}

/// `None` for the kind of an email address or a phone number.
pub fn provider_id_of(kind: &str) -> Option<&str> {
    kind.strip_prefix(PROVIDER_KIND_PREFIX)
}

/// What an account is found by.
#[derive(Clone, Debug)]
pub struct Identifier {
    /// [`EMAIL`], [`PHONE`] or a [`provider_kind`].
    pub kind: String,
    /// The form in which it is compared.
    pub key: String,
    /// The form in which it is shown and written to.
    pub typed: String,
}

impl Identifier {
    pub fn email(typed: &str) -> Result<Self> {
        let typed: String = input::required("email", typed, MAX_EMAIL_CHARACTERS)?.nfc().collect();
        if !is_valid_email(&typed) {
            return Err(Failure::of_field(ErrorReason::EmailInvalid, "email"));
        }
        Ok(Self { kind: EMAIL.to_owned(), key: typed.to_lowercase(), typed })
    }

    /// From `+49 (0) 30 / 123-45` or `0049 …`. Its key has the E.164 form.
    pub fn phone(typed: &str) -> Result<Self> {
        let typed = input::required("phone", typed, MAX_PHONE_CHARACTERS)?;
        phone::parse(typed)
            .map(|number| Self { kind: PHONE.to_owned(), key: number.e164, typed: number.as_dialled })
            .ok_or(Failure::of_field(ErrorReason::PhoneInvalid, "phone"))
    }

    /// An email address or a phone number.
    pub fn address(typed: &str) -> Result<Self> {
        let parsed = if looks_like_phone_number(typed) { Self::phone(typed) } else { Self::email(typed) };
        parsed.map_err(|failure| Failure { field: Some("address"), ..failure })
    }

    pub fn is_phone(&self) -> bool {
        self.kind == PHONE
    }
}

/// The mail library must accept it too, or no mail could be sent to it.
fn is_valid_email(address: &str) -> bool {
    let options = Options::default().with_required_tld().without_display_text().without_domain_literal();
    EmailAddress::parse_with_options(address, options).is_ok() && address.parse::<lettre::Address>().is_ok()
}

fn looks_like_phone_number(typed: &str) -> bool {
    let has_digit = typed.contains(|character: char| character.is_ascii_digit());
    let has_letter_or_at_sign = typed.contains(|character: char| character.is_alphabetic() || character == '@');
    has_digit && !has_letter_or_at_sign
}

#[derive(Clone)]
pub struct Password(String);

impl Password {
    pub fn parse(typed: &str) -> Result<Self> {
        let password: String = typed.nfc().collect();
        input::at_most("password", &password, MAX_PASSWORD_CHARACTERS)?;
        if password.chars().count() < MIN_PASSWORD_CHARACTERS {
            return Err(
                Failure::of_field(ErrorReason::PasswordTooShort, "password").with_limit(MIN_PASSWORD_CHARACTERS)
            );
        }
        Ok(Self(password))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

pub struct AddressAndPassword {
    pub address: Identifier,
    pub password: Password,
}

pub fn parse(credentials: Option<&pb::Credentials>) -> Result<AddressAndPassword> {
    use pb::credentials::Identifier::{Email, Phone};
    let form = credentials.filter(|form| !form.password.is_empty()).ok_or(ErrorReason::CredentialsMissing)?;
    let address = match &form.identifier {
        Some(Email(email)) if !email.trim().is_empty() => Identifier::email(email)?,
        Some(Phone(phone)) if !phone.trim().is_empty() => Identifier::phone(phone)?,
        _ => return Err(ErrorReason::CredentialsMissing.into()),
    };
    let password = Password::parse(&form.password)?;
    Ok(AddressAndPassword { address, password })
}

/// A name on one line, with single spaces.
pub fn parse_name(field: &'static str, typed: &str) -> Result<String> {
    let is_separator = |character: char| character.is_whitespace() || character.is_control();
    let words: Vec<&str> = typed.split(is_separator).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").nfc().collect();
    input::at_most(field, &name, MAX_NAME_CHARACTERS)?;
    Ok(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_trimmed_and_compared_without_case() {
        assert_eq!(Identifier::email(" Anna.B+de@Example.ORG\u{a0}").unwrap().key, "anna.b+de@example.org");
        for typed in
            ["anna", "anna@", "anna@localhost", "a b@example.org", "A <a@example.org>", "a@example.org\nBcc: b"]
        {
            assert_eq!(Identifier::email(typed).unwrap_err().reason, ErrorReason::EmailInvalid, "{typed}");
        }
    }

    #[test]
    fn phone_numbers_need_their_country_code() {
        for typed in [
            "+49 (0) 151 / 234-5678",
            "0049 151 2345678",
            "+49 0151 2345678",
            "(+49) 151–2345678",
            "\u{202a}+491512345678\u{202c}",
        ] {
            assert_eq!(Identifier::address(typed).unwrap().key, "+491512345678");
        }
        for typed in
            ["0151 2345678", "+49", "+0123456789", "+4915123456789012345", "+999 1234567", "+49 151 2345678 #9"]
        {
            assert_eq!(Identifier::address(typed).unwrap_err().reason, ErrorReason::PhoneInvalid, "{typed}");
        }
    }

    #[test]
    fn passwords_are_counted_in_composed_characters() {
        let reason = |typed: &str| Password::parse(typed).err().map(|failure| failure.reason);
        assert_eq!(reason("Tu\u{308}ren12"), Some(ErrorReason::PasswordTooShort));
        assert_eq!(reason(&"ü".repeat(256)), None);
        assert_eq!(reason(&"a".repeat(257)), Some(ErrorReason::FieldTooLong));
        assert_eq!(Password::parse("Tu\u{308}ren123").unwrap().as_str(), "Türen123");
    }

    #[test]
    fn a_name_loses_its_line_breaks() {
        assert_eq!(parse_name("name", " Anna\r\n Lena ").unwrap(), "Anna Lena");
    }
}
