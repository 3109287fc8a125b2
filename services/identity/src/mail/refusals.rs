//! What a mail server's refusal means for the mail.

use std::error::Error;

use fallweise_runtime::outbox::Undelivered;
use lettre::transport::smtp;

/// Enhanced status codes (RFC 3463) about the recipient or the content.
/// All others are about our account, quota or setup.
const ABOUT_THE_MAIL: [&str; 9] = ["5.1.0", "5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1", "5.2.3", "5.3.4"];
/// Every enhanced status code that begins so is about the content.
const ABOUT_THE_CONTENT: &str = "5.6.";
/// Servers without enhanced codes say in words that the fault is ours.
const ABOUT_US: [&str; 10] =
    ["quota", "limit", "auth", "relay", "denied", "paused", "not verified", "sender", "helo", "suspended"];

pub fn classify(error: &smtp::Error) -> Undelivered {
    let reply = error.source().map(ToString::to_string).unwrap_or_default();
    classify_reply(error.status().map(u16::from), &reply, error.to_string())
}

/// Only a mail that can never go out is parked.
/// The others wait until the operator or the provider has mended the cause.
fn classify_reply(code: Option<u16>, reply: &str, cause: String) -> Undelivered {
    let is_refused_for_good = matches!(code, Some(501 | 550..560));
    let is_refused_for_now = matches!(code, Some(450..=452));
    // An address with an umlaut, and a server that takes none.
    let needs_utf8 = code.is_none() && cause.contains("SMTPUTF8");
    let can_never_go_out = needs_utf8 || (is_refused_for_good && is_about_the_mail(reply));
    if can_never_go_out {
        Undelivered::Refused(cause)
    } else if is_refused_for_good || is_refused_for_now {
        // Others may still get through, as when only one recipient is not allowed.
        Undelivered::Deferred(cause)
    } else {
        Undelivered::ReceiverDown(cause)
    }
}

fn is_about_the_mail(reply: &str) -> bool {
    if let Some(status) = enhanced_status(reply) {
        return ABOUT_THE_MAIL.contains(&status) || status.starts_with(ABOUT_THE_CONTENT);
    }
    let words = reply.to_lowercase();
    !ABOUT_US.iter().any(|word| words.contains(word))
}

/// The `5.1.1` of `5.1.1 No such user`.
fn enhanced_status(reply: &str) -> Option<&str> {
    let first_word = reply.split_whitespace().next()?;
    let is_status = first_word.starts_with("5.") && first_word.split('.').count() == 3;
    is_status.then_some(first_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_parked(code: u16, reply: &str) -> bool {
        matches!(classify_reply(Some(code), reply, String::new()), Undelivered::Refused(_))
    }

    #[test]
    fn only_a_fault_of_the_mail_parks_it() {
        for (code, reply) in [(550, "5.1.1 No such user"), (553, "5.1.3 Bad address"), (550, "No such user here")] {
            assert!(is_parked(code, reply), "{reply}");
        }
        for (code, reply) in [
            (550, "5.4.5 Daily user sending limit exceeded"),
            (550, "5.7.30 DKIM authentication did not pass"),
            (554, "5.2.0 SendAsDeniedException"),
            (554, "Message rejected: Email address is not verified"),
            (535, "5.7.8 Username and Password not accepted"),
            (452, "4.2.2 Mailbox full"),
        ] {
            assert!(!is_parked(code, reply), "{reply}");
        }
    }
}
