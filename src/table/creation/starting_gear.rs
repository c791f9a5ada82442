//! A new character's gear with the figures that the packs have for it, and the group's shared gear.

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        creation::tables::StartingGear,
        names::normalize,
        sheet::{
            gear::Kit,
            gear_list::{self, GearLine, UnknownNames},
        },
    },
    table::{Result, Tx, characters::kit::Stash, packs},
};

/// The campaign's stash has had its starting gear.
#[derive(Serialize, Deserialize)]
struct GroupGearGiven;

impl Record for GroupGearGiven {
    const KIND: &'static str = "group-gear";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(GroupGearGiven);

/// `gear` is names and counts.
pub(super) async fn add(tx: &Tx<'_>, kit: &mut Kit, gear: &[(String, u32)], for_npc: bool) -> Result<()> {
    let lines = Vec::from_iter(
        gear.iter().filter(|(_, count)| *count > 0).map(|(name, count)| GearLine::new(normalize(name), Some(*count))),
    );
    let catalogue = packs::catalogue(tx, &Vec::from_iter(lines.iter().map(|line| line.name.as_str())), for_npc).await?;
    gear_list::add_all(kit, &lines, &catalogue, UnknownNames::Plain)?;
    Ok(())
}

/// Puts it into the stash, once in a campaign, if the stash has room. Says whether it did.
pub(super) async fn give_to_group(tx: &mut Tx<'_>, listed: &[StartingGear]) -> Result<bool> {
    if listed.is_empty() || tx.has(GroupGearGiven::KIND, "").await? {
        return Ok(false);
    }
    let mut gear = Vec::new();
    for StartingGear { name, quantity, .. } in listed {
        let Ok((_, count)) = quantity.roll(|sides| Ok::<_, std::convert::Infallible>(tx.dice.roll(sides)));
        gear.push((name.clone(), count));
    }
    let Stash(mut kit) = Stash::load(tx).await?;
    add(tx, &mut kit, &gear, false).await?;
    kit.readied = None;
    let has_room = kit.check().is_ok();
    if has_room {
        tx.put("", &Stash(kit))?;
        tx.put("", &GroupGearGiven)?;
    }
    Ok(has_room)
}
