//! A round as it is sent to its learner.

use fallweise_content::catalogue::Catalogue;
use fallweise_practice::policy::RoundKind;
use fallweise_practice::round::{ShownRound, Withdrawn};
use fallweise_practice::state::RoundEnd;
use uuid::Uuid;

use super::source::Source;
use super::store::StoredRound;

pub struct RoundView {
    pub id: Uuid,
    pub kind: RoundKind,
    /// `None` where only a later release knows it.
    pub source: Option<Source>,
    pub shown: ShownRound,
    /// The next round from this source does not count toward the daily limit.
    pub has_free_retry: bool,
    pub plays_used: u16,
}

impl RoundView {
    pub(super) fn new(catalogue: &'static Catalogue, stored: StoredRound, withdrawn: &Withdrawn) -> Self {
        let StoredRound { id, kind, source_key, plays_used, round } = stored;
        let source = Source::from_key(catalogue, &source_key, &round.steps);
        let shown = round.shown(withdrawn);
        let is_failed = shown.result.is_some_and(|result| result.end == RoundEnd::NotPassed);
        let is_exercise = source.as_ref().and_then(Source::exercise).is_some();
        Self { id, kind, source, shown, has_free_retry: is_failed && is_exercise, plays_used }
    }
}
