//! The mails that an installation without a mail server saves in its folder.

use std::collections::HashSet;
use std::fs;
use std::time::Duration;

use crate::deployment::setting;

const ARRIVAL_TIMEOUT: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Mailbox {
    seen_tokens: HashSet<String>,
}

impl Mailbox {
    /// False for a deployment whose folder is out of reach.
    pub fn is_readable() -> bool {
        std::env::var_os("FALLWEISE_MAIL_DIR").is_some()
    }

    /// Waits for a new mail with a link to this address, and returns the link's token.
    pub async fn next_token(&mut self, email: &str) -> String {
        let arrival = async {
            loop {
                if let Some(token) = tokens_mailed_to(email).find(|token| self.seen_tokens.insert(token.clone())) {
                    return token;
                }
                tokio::time::sleep(POLL_INTERVAL).await;
            }
        };
        tokio::time::timeout(ARRIVAL_TIMEOUT, arrival).await.unwrap_or_else(|_| panic!("no mail came for {email}"))
    }
}

fn tokens_mailed_to(email: &str) -> impl Iterator<Item = String> {
    let files = fs::read_dir(setting("mail_dir")).unwrap();
    let mails = files.filter_map(|file| fs::read_to_string(file.ok()?.path()).ok());
    mails.filter(move |mail| mail.contains(email)).filter_map(|mail| token_in(&mail))
}

fn token_in(mail: &str) -> Option<String> {
    // Quoted-printable breaks long lines, and escapes the equals sign.
    let text = mail.replace("=\r\n", "").replace("=3D", "=");
    let (_, rest) = text.split_once("token=")?;
    rest.split_whitespace().next().map(String::from)
}
