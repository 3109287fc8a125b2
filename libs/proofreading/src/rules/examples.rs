//! Runs a rule on the sentences that stand beside it.

use std::sync::LazyLock;

use crate::draft::{Draft, Edit};
use crate::parse::Parse;
use crate::speller::Speller;
use crate::words;

/// Checks that a rule turns each sentence of `mends` into the one after it, and finds nothing in `leaves`.
#[track_caller]
pub fn check(rule: impl Fn(&Parse, Option<&Speller>) -> Vec<Edit>, mends: &[[&str; 2]], leaves: &[&str]) {
    static SPELLER: LazyLock<Speller> = LazyLock::new(|| {
        let dictionary = std::env::var("FALLWEISE_DICTIONARY").unwrap_or("/usr/share/hunspell/de_DE".to_owned());
        let read =
            |ending| std::fs::read_to_string(format!("{dictionary}.{ending}")).expect("hunspell-de-de is installed");
        Speller::new(&read("aff"), &read("dic")).unwrap()
    });
    let unchanged = leaves.iter().map(|text| [*text, *text]);
    for [written, wanted] in mends.iter().copied().chain(unchanged) {
        let mut draft = Draft::of(&words::split(written));
        draft.apply(rule(&Parse::of(draft.texts()), Some(&SPELLER)));
        assert_eq!(draft.texts(), words::texts(wanted));
    }
}
