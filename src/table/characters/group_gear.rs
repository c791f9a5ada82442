//! The changes of gear that a group's name makes for each of its NPCs.

use super::gear::GearRefusal;
use super::{
    gear::{self, Fitting, Geared, Supply},
    npcs,
};
use crate::table::{Error, Refusal};
use crate::table::{Result, Tx};

/// Each names the item first.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    Fit(&'a str, &'a Fitting),
    Ready(&'a str),
    Supply(Option<&'a str>, Supply),
    Reload(Option<&'a str>),
    Remove(&'a str, Option<u32>),
}

impl Change<'_> {
    async fn make_for(self, tx: &mut Tx<'_>, holder: Option<&str>) -> Result<Geared> {
        match self {
            Self::Fit(name, fitting) => gear::fit(tx, holder, name, fitting).await,
            Self::Ready(weapon) => gear::ready(tx, holder, weapon).await,
            Self::Supply(weapon, supply) => gear::supply(tx, holder, weapon, supply).await,
            Self::Reload(weapon) => gear::reload(tx, holder, weapon).await,
            Self::Remove(name, count) => gear::remove(tx, holder, name, count).await,
        }
    }

    /// Returns what became of each holder's item, and never nothing.
    pub async fn make(self, tx: &mut Tx<'_>, holder: Option<&str>) -> Result<Vec<Geared>> {
        let group = if let Some(name) = holder { npcs::group(tx, name).await? } else { Vec::new() };
        if group.is_empty() {
            return Ok(vec![self.make_for(tx, holder).await?]);
        }
        let mut changed = Vec::new();
        let mut needless = None;
        for member in &group {
            match self.make_for(tx, Some(member)).await {
                Err(refusal @ Error::Refused(Refusal::Gear(GearRefusal::NoFullerSpare(..)))) => {
                    needless = Some(refusal)
                }
                made => changed.push(made?),
            }
        }
        needless.filter(|_| changed.is_empty()).map_or(Ok(changed), Err)
    }
}
