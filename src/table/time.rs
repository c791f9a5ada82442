//! The campaign's own time.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::Bounds,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    table::{Result, Tx},
};

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
    Time,
}

/// Shifts since the campaign began, and stretches since the shift did.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Time {
    pub shifts: u32,
    pub stretches: u32,
}

impl Record for Time {
    const KIND: &'static str = "time";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Time);

/// The event of time passing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[must_use]
pub struct Elapsed {
    pub rounds: u32,
    pub stretches: u32,
    pub shifts: u32,
}

pub async fn now(tx: &Tx<'_>) -> Result<Time> {
    Ok(tx.get("").await?.unwrap_or_default())
}

/// As a referee.
pub(super) async fn pass(tx: &mut Tx<'_>, elapsed: Elapsed) -> Result<Elapsed> {
    tx.need_referee()?;
    tx.call_it(ChangeKind::Time, None);
    let before = now(tx).await?;
    let stretches = if elapsed.shifts > 0 { 0 } else { before.stretches } + elapsed.stretches;
    tx.put("", &Time { shifts: before.shifts + elapsed.shifts, stretches })?;
    Ok(elapsed)
}
