//! The light, the weather and the usual range of a fight, which every ranged attack in it reads.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Fight, FightChangeKind, FightNews, FightUpdate, OpenFight, effects::FightEffect};
use crate::{
    rules::{
        calendar::Light,
        combat::situation::{Circumstance, RangeBand},
    },
    table::{FightId, Result, Tx, time},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightConditions {
    pub light: Option<Circumstance>,
    pub weather: Option<Circumstance>,
    /// For an attacker who has picked no other for their target.
    pub range: RangeBand,
    /// How many hexes one sees in the dark, by the calendar's moon and clouds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub night_sight: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConditionChange {
    Light(Option<Circumstance>),
    Weather(Option<Circumstance>),
    Range(RangeBand),
}

impl FightConditions {
    /// As the calendar has them.
    pub(super) async fn now(tx: &Tx<'_>) -> Result<Self> {
        let Some(sky) = time::sky_for_fight(tx).await? else { return Ok(Self::default()) };
        let night_sight = (sky.light == Light::Dark).then(|| sky.night_sight());
        Ok(Self { light: sky.darkness(), weather: sky.downpour(), night_sight, ..Self::default() })
    }

    pub fn circumstances(self) -> impl Iterator<Item = Circumstance> {
        self.light.into_iter().chain(self.weather)
    }

    const fn with(self, change: ConditionChange) -> Self {
        match change {
            ConditionChange::Light(light) => Self { light, ..self },
            ConditionChange::Weather(weather) => Self { weather, ..self },
            ConditionChange::Range(range) => Self { range, ..self },
        }
    }
}

/// With no fight, it is light and dry.
pub(in crate::table) async fn here(tx: &Tx<'_>) -> Result<FightConditions> {
    Ok(tx.get::<Fight>(tx.fight_channel).await?.map(|fight| fight.conditions).unwrap_or_default())
}

/// The changes that the caller may make.
pub(in crate::table) async fn possible_changes(tx: &Tx<'_>) -> Result<Vec<ConditionChange>> {
    let Some(fight) = tx.get::<Fight>(tx.fight_channel).await?.filter(|fight| fight.is_run_by(tx)) else {
        return Ok(Vec::new());
    };
    let with_none = |row: [Circumstance; 3]| [None].into_iter().chain(row.map(Some));
    let light = with_none(Circumstance::LIGHT).map(ConditionChange::Light);
    let weather = with_none(Circumstance::WEATHER).map(ConditionChange::Weather);
    let all = light.chain(weather).chain(RangeBand::VARIANTS.iter().copied().map(ConditionChange::Range));
    Ok(all.filter(|&change| fight.conditions.with(change) != fight.conditions).collect())
}

pub async fn change(tx: &mut Tx<'_>, changes: &[ConditionChange]) -> Result<FightUpdate> {
    let mut open = OpenFight::load(tx, None).await?;
    if changes.is_empty() {
        return Ok(FightUpdate { secret: true, ..open.unchanged(tx, FightNews::Conditions) });
    }
    open.fight.need_runner(tx)?;
    tx.label_change(FightChangeKind::Conditions, None);
    tx.journal.record_effect(&FightEffect::Conditions(open.fight.id, open.fight.conditions));
    open.fight.conditions = changes.iter().copied().fold(open.fight.conditions, FightConditions::with);
    open.save(tx, FightNews::Conditions)
}

/// Does nothing if the fight is over, or in another channel.
pub(super) async fn restore(tx: &mut Tx<'_>, id: FightId, conditions: FightConditions) -> Result<()> {
    let Some(fight) = tx.get::<Fight>(tx.fight_channel).await?.filter(|fight| fight.id == id) else { return Ok(()) };
    Ok(tx.put(tx.fight_channel, &Fight { conditions, version: fight.version + 1, ..fight })?)
}
