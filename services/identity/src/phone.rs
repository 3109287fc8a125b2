//! Phone numbers with their country code.

use phonenumber::Mode;

/// E.164 allows this many, with the country code.
const MAX_DIGITS: usize = 15;
const MIN_DIGITS: usize = 7;

pub struct PhoneNumber {
    /// Such as `+491512345678`.
    pub e164: String,
    /// The same, but with a trunk prefix if one was typed: `+4901512345678`.
    pub as_dialled: String,
}

/// `None` without a country code after `+` or `00`. An unassigned number passes, since the library's list ages.
pub fn parse(typed: &str) -> Option<PhoneNumber> {
    let is_dialled = |character: &char| character.is_alphanumeric() || matches!(character, '+' | '#' | '*');
    let dialled: String = typed.replace("(0)", "").chars().filter(is_dialled).collect();
    let digits = dialled.strip_prefix('+').or(dialled.strip_prefix("00"))?;
    let is_plain_number = digits.bytes().all(|byte| byte.is_ascii_digit());
    if !is_plain_number || !(MIN_DIGITS..=MAX_DIGITS).contains(&digits.len()) {
        return None;
    }
    let as_dialled = format!("+{digits}");
    let number = phonenumber::parse(None, &as_dialled).ok()?;
    Some(PhoneNumber { e164: number.format().mode(Mode::E164).to_string(), as_dialled })
}
