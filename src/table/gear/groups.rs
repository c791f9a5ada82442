//! The changes of gear that a group's name makes for each of its NPCs.

use super::{AmmoChange, ChangedItem, GearRefusal, ItemSettings};
use crate::{
    rules::names::same,
    table::{
        Result, Tx,
        characters::{self, npcs},
        fights::links,
        gear,
    },
};

#[derive(Clone, Copy)]
pub enum GearChange<'a> {
    Set { item: &'a str, settings: &'a ItemSettings },
    Ready { weapon: &'a str },
    Ammo { weapon: Option<&'a str>, change: AmmoChange },
    Reload { weapon: Option<&'a str> },
    Remove { item: &'a str, count: Option<u32> },
}

impl GearChange<'_> {
    async fn make_for(self, tx: &mut Tx<'_>, holder: Option<&str>) -> Result<ChangedItem> {
        match self {
            Self::Set { item, settings } => gear::set_item(tx, holder, item, settings).await,
            Self::Ready { weapon } => gear::ready(tx, holder, weapon).await,
            Self::Ammo { weapon, change } => gear::change_ammo(tx, holder, weapon, change).await,
            Self::Reload { weapon } => gear::reload(tx, holder, weapon).await,
            Self::Remove { item, count } => gear::remove(tx, holder, item, count).await,
        }
    }

    /// Returns what became of each holder's item, so the list is never empty.
    pub async fn make(self, tx: &mut Tx<'_>, holder: Option<&str>) -> Result<Vec<ChangedItem>> {
        let group = if let Some(name) = holder { members(tx, name).await? } else { Vec::new() };
        if group.is_empty() {
            return Ok(vec![self.make_for(tx, holder).await?]);
        }
        let mut changed = Vec::new();
        let mut skipped_reload = None;
        for member in &group {
            match self.make_for(tx, Some(member)).await {
                Err(refusal) if matches!(refusal.refusal(), Some(GearRefusal::NoFullerSpare { .. })) => {
                    skipped_reload = Some(refusal)
                }
                made => changed.push(made?),
            }
        }
        skipped_reload.filter(|_| changed.is_empty()).map_or(Ok(changed), Err)
    }
}

/// The names, as they are typed, of all who go by a group's name: its living members in this fight, or else the whole
/// batch. Empty if the name is a single character's.
pub async fn members(tx: &Tx<'_>, name: &str) -> Result<Vec<String>> {
    if !tx.is_referee() {
        return Ok(Vec::new());
    }
    let mut fighting = links::combatants(tx).await?;
    fighting.retain(|member| !member.dead && member.group.as_ref().is_some_and(|group| same(group, name)));
    let mut ids = Vec::from_iter(fighting.iter().filter_map(|member| member.sheet));
    let all = characters::visible(tx).await?;
    if ids.is_empty() && !all.iter().any(|listed| same(&listed.name, name)) {
        ids.extend(npcs::batch(&characters::listed(tx, true).await?, name).iter().map(|(_, npc)| npc.id));
    }
    Ok(ids.iter().filter_map(|&id| Some(all.iter().find(|listed| listed.id == id)?.name.clone())).collect())
}
