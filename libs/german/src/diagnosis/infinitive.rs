//! Right and wrong forms of the infinitive, with or without *zu*.

use super::{Answers, CauseKind, Plausibility};
use crate::verb::Verb;

const INSEPARABLE_PREFIXES: [&str; 6] = ["be", "ver", "ent", "er", "über", "unter"];

pub fn answers(verb: &Verb, wants_zu: bool) -> Answers {
    let bare = verb.infinitive.as_str();
    let with_zu = verb.infinitive_with_zu();
    let key = if wants_zu { with_zu.as_str() } else { bare };
    let mut answers = Answers::new([key.to_owned()]).or_other_spacing(verb);
    if wants_zu {
        answers.foresee(bare, vec![CauseKind::ZuMissing.of(bare)], Plausibility::Typical);
    } else {
        answers.foresee(&with_zu, vec![CauseKind::ZuSuperfluous.of(&with_zu)], Plausibility::Typical);
    }
    if let Some(form) = with_misplaced_zu(verb) {
        let kind = if wants_zu { CauseKind::ZuMisplaced } else { CauseKind::ZuSuperfluous };
        answers.foresee(&form, vec![kind.of(&form)], Plausibility::Typical);
    }
    let participle = &verb.participles[0];
    answers.foresee(participle, vec![CauseKind::OtherVerbForm.of(participle)], Plausibility::Possible);
    answers
}

/// *zu anrufen* for a separable verb, *bezusuchen* for an inseparable one.
fn with_misplaced_zu(verb: &Verb) -> Option<String> {
    if !verb.prefix().is_empty() {
        return Some(format!("zu {}", verb.infinitive));
    }
    // The *be-* of *beten* is no prefix, as *gebetet* shows.
    if verb.takes_ge() {
        return None;
    }
    INSEPARABLE_PREFIXES.into_iter().find_map(|prefix| {
        let rest = verb.infinitive.strip_prefix(prefix)?;
        Some(format!("{prefix}zu{rest}"))
    })
}
