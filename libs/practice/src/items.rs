//! What a question tests, and which of that a mistake counts against.

use fallweise_german::cause::{Blame, Cause};
use fallweise_german::rule::RuleId;

/// The review items that an answer rests on. A question on a learner's own word has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReviewItems {
    /// Such as `dative/preposition/mit`.
    pub rule: Option<RuleId>,
    /// Such as `gender/Löffel`.
    pub word_fact: Option<RuleId>,
}

impl ReviewItems {
    pub fn iter(&self) -> impl Iterator<Item = &RuleId> {
        self.rule.iter().chain(&self.word_fact)
    }

    /// The items that these causes point to. A wrong gender is no fault of the rule for the case.
    pub fn blamed_for(&self, causes: &[Cause]) -> Vec<RuleId> {
        let (Some(rule), Some(word_fact)) = (&self.rule, &self.word_fact) else {
            return self.iter().cloned().collect();
        };
        let all_blame = |blame| causes.iter().all(|cause| cause.blames() == blame);
        // Without a cause, as after a skip, the rule takes the blame.
        if all_blame(Blame::Rule) {
            vec![rule.clone()]
        } else if all_blame(Blame::Word) {
            vec![word_fact.clone()]
        } else {
            vec![rule.clone(), word_fact.clone()]
        }
    }
}
