//! Whose gear lies open to the players in a channel.

use serde::{Deserialize, Serialize};

use super::links;
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::COMBATANTS_PER_FIGHT,
    table::{CharacterId, Result, Tx},
};

/// Under a channel's id. It outlasts the fight, until the next one has fallen of its own.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::table) struct Fallen {
    pub sheets: Vec<CharacterId>,
    /// A referee named them, so they need not be down.
    pub by_referee: bool,
}

impl Record for Fallen {
    const KIND: &'static str = "fallen";
    const KEY: RecordKey = RecordKey::Channel;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.sheets.len() <= COMBATANTS_PER_FIGHT
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(Fallen);

impl Fallen {
    pub async fn here(tx: &Tx<'_>) -> Result<Self> {
        let mut fallen = tx.get(tx.fight_channel).await?;
        if let (None, Some(parent)) = (&fallen, tx.caller.parent) {
            fallen = tx.get(parent).await?;
        }
        Ok(fallen.unwrap_or_default())
    }

    pub async fn store(&self, tx: &mut Tx<'_>) -> Result<()> {
        if !self.sheets.is_empty() && *self != Self::here(tx).await? {
            tx.put(tx.fight_channel, self)?;
        }
        Ok(())
    }

    /// Those whom a referee named may be about to fight.
    pub async fn forget_named(tx: &mut Tx<'_>) -> Result<()> {
        if Self::here(tx).await?.by_referee {
            tx.put(tx.fight_channel, &Self::default())?;
        }
        Ok(())
    }

    /// Stores the NPCs of this channel's fight who are down and in sight.
    pub async fn note_from_fight(tx: &mut Tx<'_>) -> Result<()> {
        let fallen = links::combatants(tx)
            .await?
            .into_iter()
            .filter(|combatant| combatant.npc && combatant.down && !combatant.hidden);
        Self { sheets: fallen.filter_map(|combatant| combatant.sheet).collect(), by_referee: false }.store(tx).await
    }
}
