//! The party's stash, and finding gear by a typed name.

use serde::{Deserialize, Serialize};

use super::CharacterRefusal;
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::Bounds,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::sheet::{
        gear::{Item, Kit},
        migrate,
    },
    table::{Result, Thing, Tx},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stash(pub(in crate::table) Kit);

impl Stash {
    pub(in crate::table) async fn load(tx: &Tx<'_>) -> Result<Self> {
        Ok(tx.get("").await?.unwrap_or_default())
    }

    /// Whether the seat may change it.
    pub(in crate::table) async fn is_open_to(tx: &Tx<'_>) -> Result<bool> {
        let is_own = |listed: &super::Listed| listed.owner.as_ref().is_some_and(|owner| owner.id == tx.seat.who.id);
        Ok(tx.is_referee() || super::listed(tx, false).await?.iter().any(is_own))
    }
}

impl Record for Stash {
    const KIND: &'static str = "stash";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(Bounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[migrate::kit_to_2];

    fn is_sound(&self) -> bool {
        self.0.check().is_ok()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Stash);

pub(in crate::table) fn item<'k>(kit: &'k Kit, typed: &str) -> Result<&'k Item> {
    Thing::Item.find(typed, kit.items.iter().map(|item| (&item.name, item)))
}

/// The named weapon, or else the one in hand.
pub(in crate::table) fn weapon<'k>(kit: &'k Kit, typed: Option<&str>) -> Result<&'k Item> {
    let Some(typed) = typed else { return Ok(kit.in_hand().ok_or(CharacterRefusal::NothingReadied)?) };
    Thing::Weapon.find(typed, kit.items.iter().filter(|item| item.weapon.is_some()).map(|item| (&item.name, item)))
}
