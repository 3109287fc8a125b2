//! *wen* and *wem* take the case of their preposition.

use fallweise_analysis::tag::Tag;

use crate::draft::Edit;
use crate::parse::Parse;
use crate::speller::Speller;

const WITH_DATIVE: [&str; 5] = ["mit", "von", "zu", "bei", "nach"];
const WITH_ACCUSATIVE: [&str; 4] = ["für", "gegen", "ohne", "um"];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    let edit = |index: usize| {
        let preposition = parse.small(index - 1);
        // Elsewhere it may be a prefix before a missing comma: *Sie kommt mit wer sonst?*
        let opens_clause = parse.tag_before(index - 1).is_separator() && parse.tag(index - 1) == Tag::Preposition;
        let form = match parse.words[index].as_str() {
            "wer" | "wen" if WITH_DATIVE.contains(&preposition.as_str()) => "wem",
            "wer" | "wem" if WITH_ACCUSATIVE.contains(&preposition.as_str()) => "wen",
            _ => return None,
        };
        opens_clause.then(|| Edit::replace(index, form))
    };
    (1..parse.words.len()).filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Von wen ist der Brief?", "Von wem ist der Brief?"], ["Für wem kochst du?", "Für wen kochst du?"]],
        &["An wen denkst du?", "Bei wem wohnst du?"],
    );
}
