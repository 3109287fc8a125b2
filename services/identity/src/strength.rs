//! Refuses a new password that is easy to guess, and says why.

use fallweise_proto::common::v1::ErrorReason;
use fallweise_runtime::{Failure, Result};
use zxcvbn::matching::patterns::MatchPattern;
use zxcvbn::{Score, zxcvbn};

/// The estimate takes time by the square of the length, and this much is enough to judge by.
const JUDGED_CHARACTERS: usize = 40;
const MIN_PERSONAL_WORD_CHARACTERS: usize = 3;

/// `personal_text` holds the owner's address and names, with spaces between them.
pub fn check(password: &str, personal_text: &str) -> Result<()> {
    let personal_text = personal_text.to_lowercase();
    let personal_words = personal_words(&personal_text);
    let judged_part: String = password.chars().take(JUDGED_CHARACTERS).collect();
    let estimate = zxcvbn(&judged_part, &personal_words);
    if estimate.score() >= Score::Two {
        return Ok(());
    }
    let pieces = estimate.sequence();
    let mut reasons: Vec<_> = pieces.iter().map(|piece| weakness_of(&piece.pattern, &personal_words)).collect();
    reasons.sort_unstable();
    reasons.dedup();
    Err(Failure { reasons, ..Failure::of_field(ErrorReason::PasswordWeak, "password") })
}

/// An address counts whole and in its parts: `mia@example.org`, `mia`, `example` and `org`. The site's name is added.
fn personal_words(personal_text: &str) -> Vec<&str> {
    let parts = personal_text.split(|character: char| !character.is_alphanumeric());
    let whole_words = personal_text.split(' ');
    let all_words = parts.chain(whole_words).chain(["fallweise"]);
    all_words.filter(|word| word.chars().count() >= MIN_PERSONAL_WORD_CHARACTERS).collect()
}

/// The reason that `web` words for one piece of a weak password.
fn weakness_of(pattern: &MatchPattern, personal_words: &[&str]) -> &'static str {
    match pattern {
        MatchPattern::Dictionary(found) if personal_words.contains(&found.matched_word.as_str()) => "PERSONAL",
        MatchPattern::Dictionary(_) => "COMMON",
        MatchPattern::Repeat(_) => "REPEATED",
        MatchPattern::Sequence(_) | MatchPattern::Spatial(_) => "SEQUENCE",
        MatchPattern::Date(_) | MatchPattern::Regex(_) => "DATE",
        _ => "SHORT",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weak_password_is_refused_with_its_reasons() {
        let reasons = |password| check(password, "mia.vogelsang@example.org Mia").err().map(|failure| failure.reasons);
        assert_eq!(reasons("password"), Some(vec!["COMMON"]));
        assert_eq!(reasons("aaaaaaaaaaaa"), Some(vec!["REPEATED"]));
        assert_eq!(reasons("Vogelsang1990"), Some(vec!["DATE", "PERSONAL"]));
        assert_eq!(reasons("ein gutes Passwort"), None);
    }
}
