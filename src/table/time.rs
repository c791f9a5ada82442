//! The campaign's own time.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::calendar::{Calendar, STRETCHES_PER_SHIFT, Sky},
    table::{Result, Tx},
};

/// What an undo calls a change. Only a referee can take one back, whoever's action it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum TimeChangeKind {
    Time,
    Shift,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct CampaignTime {
    #[serde(flatten)]
    pub calendar: Calendar,
    /// An encounter is played once its shift is over. Until the clock moves again, fights have that shift's sky.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) encounter_sky: Option<Sky>,
}

/// Format 1 counted shifts and stretches from the start.
fn time_to_2(time: &mut Value) {
    let count = |field: &str| time[field].as_u64().map(|count| u32::try_from(count).unwrap_or(u32::MAX));
    if let Some((shifts, stretches)) = count("shifts").zip(count("stretches")) {
        *time = json!(Calendar::after(shifts, stretches));
    }
}

impl Record for CampaignTime {
    const KIND: &'static str = "time";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[time_to_2];

    fn is_valid(&self) -> bool {
        self.calendar.stretches < STRETCHES_PER_SHIFT
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(CampaignTime);

/// The event of time passing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[must_use]
pub struct ElapsedTime {
    pub rounds: u32,
    pub stretches: u32,
    pub shifts: u32,
}

/// The calendar, with the light and the weather that it gives.
#[derive(Clone, Copy)]
pub struct ShownTime {
    pub calendar: Calendar,
    pub sky: Sky,
}

impl ShownTime {
    pub(super) fn of(tx: &Tx<'_>, calendar: Calendar) -> Self {
        Self { calendar, sky: calendar.sky(tx.settings.travel.light) }
    }
}

pub async fn now(tx: &Tx<'_>) -> Result<ShownTime> {
    Ok(ShownTime::of(tx, tx.get::<CampaignTime>("").await?.unwrap_or_default().calendar))
}

/// `None` in a campaign whose clock has never been used.
pub(super) async fn sky_for_fight(tx: &Tx<'_>) -> Result<Option<Sky>> {
    let time = tx.get::<CampaignTime>("").await?;
    Ok(time.map(|time| time.encounter_sky.unwrap_or(ShownTime::of(tx, time.calendar).sky)))
}

pub(super) fn set(tx: &mut Tx<'_>, calendar: Calendar, encounter_sky: Option<Sky>) -> Result<()> {
    Ok(tx.put("", &CampaignTime { calendar, encounter_sky })?)
}
