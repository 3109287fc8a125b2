//! Which forms of a verb must be learnt by heart.

use fallweise_german::Tense;
use fallweise_german::verb::Verb;

/// Whether the verb's own form in this tense breaks the regular pattern: *fährt*, *fuhr*, *gefahren*.
pub fn is_irregular(verb: &Verb, tense: Tense) -> bool {
    match tense {
        Tense::Present => verb.irregular_present.is_some() || verb.changed_stem().is_some(),
        Tense::SimplePast => verb.past[0] != verb.regular_past(),
        Tense::FutureSimple => false,
        _ => verb.participles[0] != verb.regular_participle(),
    }
}
