//! The changes of gear that can be made for several holders at once.

use super::{AmmoChange, ChangedItem, GearRefusal, Handover, Inventory, ItemSettings};
use crate::table::{Error, Result, Tx, fights::people, gear};

#[derive(Clone, Copy)]
pub enum GearChange<'a> {
    Set { item: &'a str, settings: &'a ItemSettings },
    Ready { weapon: &'a str },
    Ammo { weapon: Option<&'a str>, change: AmmoChange },
    Reload { weapon: Option<&'a str> },
    ClearJam { weapon: Option<&'a str> },
    Repair { item: Option<&'a str>, points: Option<u32> },
    Remove { item: &'a str, count: Option<u32> },
}

impl GearChange<'_> {
    async fn make_for(self, tx: &mut Tx<'_>, holder: Option<&str>) -> Result<ChangedItem> {
        match self {
            Self::Set { item, settings } => gear::set_item(tx, holder, item, settings).await,
            Self::Ready { weapon } => gear::ready(tx, holder, weapon).await,
            Self::Ammo { weapon, change } => gear::change_ammo(tx, holder, weapon, change).await,
            Self::Reload { weapon } => gear::reload(tx, holder, weapon).await,
            Self::ClearJam { weapon } => gear::clear_jam(tx, holder, weapon).await,
            Self::Repair { item, points } => gear::repair(tx, holder, item, points).await,
            Self::Remove { item, count } => gear::remove(tx, holder, item, count).await,
        }
    }

    /// Returns what became of each holder's item, so the list is never empty. It passes over those who have nothing to
    /// reload or to clear, unless that is everyone.
    pub async fn make(self, tx: &mut Tx<'_>, holders: Option<&str>) -> Result<Vec<ChangedItem>> {
        let mut changed = Vec::new();
        let mut needless = None;
        let holders = people::gear_holders(tx, holders).await?;
        for holder in &holders {
            match self.make_for(tx, holder.as_deref()).await {
                Err(refusal)
                    if matches!(
                        refusal.refusal(),
                        Some(GearRefusal::NoFullerSpare { .. } | GearRefusal::NotJammed { .. })
                    ) =>
                {
                    needless = Some(refusal)
                }
                Err(Error::Refused(cause)) if holders.len() > 1 => {
                    return Err(GearRefusal::ForHolder { holder: holder.clone().unwrap_or_default(), cause }.into());
                }
                made => changed.push(made?),
            }
        }
        needless.filter(|_| changed.is_empty()).map_or(Ok(changed), Err)
    }
}

pub async fn inventories(tx: &Tx<'_>, holders: Option<&str>) -> Result<Vec<Inventory>> {
    let mut all = Vec::new();
    for holder in people::gear_holders(tx, holders).await? {
        all.push(gear::inventory(tx, holder.as_deref()).await?);
    }
    Ok(all)
}

/// As [`gear::give`], from each giver to each receiver. Several receivers get one piece each, unless a count is given.
pub async fn give(
    tx: &mut Tx<'_>,
    from: Option<&str>,
    to: Option<&str>,
    name: &str,
    how: Handover,
) -> Result<Vec<(ChangedItem, ChangedItem)>> {
    let givers = people::gear_holders(tx, from).await?;
    let receivers = people::gear_holders(tx, to).await?;
    let how = match how {
        _ if givers.len() > 1 && receivers.len() > 1 => return Err(GearRefusal::SeveralOnBothSides.into()),
        Handover::Give { count: None } if receivers.len() > 1 => Handover::Give { count: Some(1) },
        how => how,
    };
    let mut given = Vec::new();
    for (giver, receiver) in Vec::from_iter(itertools::iproduct!(&givers, &receivers)) {
        match gear::give(tx, giver.as_deref(), receiver.as_deref(), name, how).await {
            Err(refusal) if matches!(refusal.refusal(), Some(GearRefusal::SameHolder)) => {}
            made => given.push(made?),
        }
    }
    if given.is_empty() { Err(GearRefusal::SameHolder.into()) } else { Ok(given) }
}
