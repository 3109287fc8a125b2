//! The objects and prepositions that each verb of the teaching lexicon takes.

use fallweise_german::Case;
use fallweise_german::lexicon::Lexicon;
use fallweise_german::verb::{Auxiliary, Government};
use rustc_hash::FxHashMap;

use crate::cells::Cases;
use crate::folding::fold_hash;

/// What the teaching lexicon says of a verb, over all of its meanings.
#[derive(Clone, Debug, Default)]
pub struct Valency {
    pub objects: Cases,
    /// It takes a dative with no accusative beside it: *helfen*.
    pub dative_alone: bool,
    /// It takes a dative and an accusative together: *geben*.
    pub ditransitive: bool,
    /// The cases of its *sich*.
    pub reflexive: Cases,
    pub takes_sein: bool,
    prepositions: Vec<FixedPreposition>,
}

/// *auf* with the accusative, for *warten*.
#[derive(Clone, Copy, Debug)]
struct FixedPreposition {
    word: &'static str,
    case: Case,
}

impl Valency {
    /// The cases with which the verb governs this preposition.
    pub fn cases_after(&self, preposition: &str) -> Cases {
        self.prepositions.iter().filter(|fixed| fixed.word == preposition).map(|fixed| fixed.case).collect()
    }

    /// Everything but the prepositions, as a feature's value.
    pub fn code(&self) -> u64 {
        // Tells a verb without objects from an unknown verb, whose code is 0.
        const IS_KNOWN: u64 = 1 << 8;
        let cases = IS_KNOWN | u64::from(self.objects.bits()) << 4 | u64::from(self.reflexive.bits());
        cases << 3 | u64::from(self.dative_alone) << 2 | u64::from(self.ditransitive) << 1 | u64::from(self.takes_sein)
    }
}

/// Each verb's valency, by the hash of its infinitive.
pub fn by_infinitive() -> FxHashMap<u64, Valency> {
    let mut valencies: FxHashMap<u64, Valency> = FxHashMap::default();
    for verb in Lexicon::get().verbs.values() {
        let valency = valencies.entry(fold_hash(&verb.infinitive)).or_default();
        valency.reflexive |= verb.reflexive.map_or(Cases::empty(), Cases::of);
        valency.takes_sein |= verb.auxiliaries.contains(&Auxiliary::Sein);
        for pattern in &verb.governs {
            match pattern {
                Government::Preposition(word, case) => {
                    valency.prepositions.push(FixedPreposition { word, case: *case });
                }
                Government::Cases(cases) => {
                    valency.objects |= cases.iter().copied().collect::<Cases>();
                    valency.dative_alone |= *cases == [Case::Dative];
                    valency.ditransitive |= *cases == [Case::Dative, Case::Accusative];
                }
            }
        }
    }
    valencies
}
