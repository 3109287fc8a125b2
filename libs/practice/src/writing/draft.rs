//! Saving a text as it is typed, from any number of tabs and devices.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub text: String,
    /// The content points that the learner has ticked off, counted from 0.
    pub ticked_points: Vec<u32>,
    /// Rises with every change. 0 before the first.
    pub revision: u32,
    /// The tab that made the last change.
    pub editor_id: String,
}

pub struct DraftChange {
    /// The latest revision that its tab has seen stored.
    pub base_revision: u32,
    pub draft: Draft,
}

/// Another tab has changed the text meanwhile, and the learner must choose.
#[derive(Debug, PartialEq, Eq)]
pub struct Conflict;

impl Draft {
    /// A tab's own earlier change is no conflict, though the tab may never have heard that it was stored.
    pub fn changed_by(&self, DraftChange { base_revision, draft }: DraftChange) -> Result<Self, Conflict> {
        let is_same_tab = draft.editor_id == self.editor_id;
        let arrives_late = is_same_tab && draft.revision <= self.revision;
        if arrives_late {
            return Ok(self.clone());
        }
        let loses_nothing = is_same_tab || base_revision == self.revision || draft.text == self.text;
        let revision = draft.revision.max(self.revision.saturating_add(1));
        loses_nothing.then_some(Self { revision, ..draft }).ok_or(Conflict)
    }
}
