//! *nicht ein* is *kein*, unless it contrasts or stresses the number.

use fallweise_analysis::tag::Tag;

use crate::draft::Edit;
use crate::forms::declension::determiner_stem;
use crate::parse::Parse;
use crate::speller::Speller;

const CONTRASTING: [&str; 3] = ["sondern", "aber", "mehr"];

pub fn mend(parse: &Parse, _: Option<&Speller>) -> Vec<Edit> {
    // *Ist das nicht ein Traum?* expects a yes.
    let is_plain = !parse.words.iter().any(|word| CONTRASTING.contains(&word.as_str()) || word == "?");
    let edit = |nicht: usize| {
        let article = parse.words.get(nicht + 1).filter(|word| determiner_stem(word) == Some("ein"))?;
        let negates_noun = parse.words[nicht] == "nicht" && parse.tag(nicht + 2) == Tag::Noun;
        let contrasts = parse.tag_before(nicht).is_separator();
        (is_plain && negates_noun && !contrasts)
            .then(|| Edit { words: nicht..nicht + 2, replacement: vec![format!("k{article}")] })
    };
    (0..parse.words.len()).filter_map(edit).collect()
}

#[test]
fn examples() {
    super::examples::check(
        mend,
        &[["Wir haben nicht einen Garten.", "Wir haben keinen Garten."]],
        &[
            "Das ist nicht ein Fehler, sondern zwei.",
            "Ist das nicht ein Traum?",
            "Wir bauen einen Turm und nicht ein Haus.",
            "Er hat nicht ein einziges Wort gesagt.",
        ],
    );
}
