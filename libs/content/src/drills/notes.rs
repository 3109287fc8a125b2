//! A cue and a reason that several kinds of question show.

use fallweise_german::Bilingual;
use fallweise_german::noun::Noun;
use fallweise_german::reason::{Reason, ReasonKind, because};

/// Names the standard forms after the first, if there are any.
pub fn other_variants(forms: &[String]) -> Option<Reason> {
    (forms.len() > 1).then(|| because(ReasonKind::NoteVariants).form(&forms[1..].join(", ")))
}

/// The gloss in English. In German, only what tells this meaning from another.
pub fn meaning(noun: &Noun) -> Bilingual {
    // "teacher (male)" would give the article away.
    let gloss =
        noun.gloss.replace(" (male)", "").replace(" (female)", "").replace("(male, ", "(").replace("(female, ", "(");
    Bilingual { en: gloss, de: noun.sense.clone().unwrap_or_default() }
}
