//! Where a placement test opens the course.

use fallweise_german::Level;
use fallweise_practice::round::Step;

use super::unit::Unit;
use crate::catalogue::Catalogue;

/// Fewer right answers are guessed too easily.
const MIN_RIGHT_ANSWERS: usize = 3;
const SURE_PERCENT: usize = 80;

impl Catalogue {
    /// The unit of this level after the last one up to which the answers are sure, or else its first.
    /// `None` above A2.
    pub fn unit_after_placement(&self, level: Level, test: &[Step]) -> Option<&Unit> {
        let first = self.units.iter().position(|unit| unit.level == level)?;
        let last = self.units.iter().rposition(|unit| unit.level == level)?;
        let unit_of = |step: &Step| Some(self.syllabus.moment_of(step.question.items.rule.as_ref()?)?.unit);
        let verdicts_on =
            |unit: usize| test.iter().filter(move |step| unit_of(step) == Some(unit)).filter_map(Step::first_verdict);
        let mut start = first;
        let mut right = 0;
        for unit in first..last {
            let asked_here = verdicts_on(unit).count();
            let right_here = verdicts_on(unit).filter(|verdict| verdict.is_correct()).count();
            right += right_here;
            let is_shaky = right_here * 100 < asked_here * SURE_PERCENT;
            if is_shaky {
                break;
            }
            if asked_here > 0 && right >= MIN_RIGHT_ANSWERS {
                start = unit + 1;
            }
        }
        self.units.get(start)
    }
}
