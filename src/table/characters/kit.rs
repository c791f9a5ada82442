//! The party's stash, and finding gear by a typed name.

use serde::{Deserialize, Serialize};

use super::CharacterRefusal;
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    files::pack::starter::STARTER,
    rules::sheet::{
        catalogue::is_form_of,
        gear::{Item, Kit},
        migrate,
    },
    table::{NameKind, Result, Tx},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Stash(pub(in crate::table) Kit);

impl Stash {
    pub(in crate::table) async fn load(tx: &Tx<'_>) -> Result<Self> {
        Ok(tx.get("").await?.unwrap_or_default())
    }

    /// Whether the caller may change the stash.
    pub(in crate::table) async fn is_open_to(tx: &Tx<'_>) -> Result<bool> {
        let is_own = |listed: &super::CharacterListing| {
            listed.owner.as_ref().is_some_and(|owner| owner.id == tx.caller.person.id)
        };
        Ok(tx.is_referee() || super::listed(tx, false).await?.iter().any(is_own))
    }
}

impl Record for Stash {
    const KIND: &'static str = "stash";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[migrate::kit_to_2];

    fn is_valid(&self) -> bool {
        self.0.check().is_ok()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(Stash);

/// As [`NameKind::find`], or else by a plural or by a spelling with which the starter pack gives it.
pub(in crate::table) fn find<'k>(kind: NameKind, typed: &str, items: &[&'k Item]) -> Result<&'k Item> {
    kind.find(typed, items.iter().map(|&item| (&item.name, item))).or_else(|refusal| {
        let aliased = STARTER.aliases.iter().find(|(alias, _)| is_form_of(typed, alias)).map(|(_, name)| name);
        items.iter().copied().find(|item| is_form_of(typed, &item.name) || Some(&item.name) == aliased).ok_or(refusal)
    })
}

pub(in crate::table) fn item<'k>(kit: &'k Kit, typed: &str) -> Result<&'k Item> {
    find(NameKind::Item, typed, &Vec::from_iter(&kit.items))
}

/// The named weapon, or else the one in hand.
pub(in crate::table) fn weapon<'k>(kit: &'k Kit, typed: Option<&str>) -> Result<&'k Item> {
    let Some(typed) = typed else { return Ok(kit.in_hand().ok_or(CharacterRefusal::NothingReadied)?) };
    find(NameKind::Weapon, typed, &Vec::from_iter(kit.items.iter().filter(|item| item.weapon.is_some())))
}
