//! What identifies a turn. Each can be stored once, so a retry or a second tab counts once.

use uuid::Uuid;

#[derive(Clone, Copy)]
pub struct TurnKey {
    pub round_id: Uuid,
    /// From 0.
    pub position: u16,
    /// From 1.
    pub try_number: u16,
}
