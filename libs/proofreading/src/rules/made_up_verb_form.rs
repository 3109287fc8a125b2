//! An irregular verb must not be built as a regular one.

use crate::draft::Edit;
use crate::forms::verbs;
use crate::parse::Parse;
use crate::speller::{Speller, Spelling};

pub fn mend(parse: &Parse, speller: Option<&Speller>) -> Vec<Edit> {
    let Some(speller) = speller else { return Vec::new() };
    let edit = |(index, word): (usize, &String)| {
        let may_be_name = index > 0 && word.starts_with(char::is_uppercase);
        if may_be_name || speller.judge(word) != Spelling::Unknown {
            return None;
        }
        let [form] = &verbs::standard_forms(word)[..] else { return None };
        Some(Edit::replace(index, form))
    };
    parse.words.iter().enumerate().filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Ich habe Tee getrinkt.", "Ich habe Tee getrunken."], ["Er gehte heim.", "Er ging heim."]],
        &["Ihr fahrt heim.", "Ich habe Tee gekocht."],
    );
}
