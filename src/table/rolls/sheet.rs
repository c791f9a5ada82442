//! Rolls that read a sheet, and what they write back to it.

use crate::{
    limits::ITEMS_PER_KIT,
    rules::{
        sheet::{ammo, prepare::PossibleBonus},
        skill::Skill,
        travel::settings::UpkeepPart,
        vehicle::{Seat, Stopped},
    },
    table::{VehicleId, vehicles::Vehicle},
};
use serde::{Deserialize, Serialize};

use super::{RollRecord, RollRefusal, costs, effects::RollEffect, help};
use crate::{
    rules::{
        notation::{Notation, Visibility},
        options::Npcs,
        roll::Check,
        sheet::{
            Incapacitation,
            gear::{Item, ItemId, ItemRef},
            prepare::{CannotRoll, DiceSource, PreparedRoll, RollTool},
        },
        skill::Stat,
    },
    table::{
        CharacterId, NameKind, Result, RollId, Tx,
        characters::{
            Character,
            kit::{self, Stash},
        },
        fights::{self, acting},
    },
};

/// What a roll says of its sheet. An NPC's figures are left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::table) struct SheetUse {
    pub character: CharacterId,
    /// Empty for an NPC that is hidden in the fight.
    pub name: String,
    pub npc: bool,
    pub sources: Vec<DiceSource>,
    pub item: Option<ItemRef>,
    /// The item is the party's, not the character's.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    pub(super) from_stash: bool,
    /// The item is this vehicle, or one of its weapons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) vehicle: Option<VehicleId>,
    /// The capacity of the weapon's magazine, if its rounds are counted.
    pub capacity: Option<u32>,
    /// What the push left: damage and stress with their capacities, and the item's reliability.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<TotalsAfterPush>,
    /// The costs are not on the sheet yet, since the dice are not public.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    pub costs_wait: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TotalsAfterPush {
    pub damage: Option<(u32, u32)>,
    pub stress: Option<(u32, u32)>,
    pub reliability: Option<(u32, u32)>,
    pub broken: bool,
    /// The item is a vehicle.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    pub is_vehicle: bool,
    pub down: Option<Incapacitation>,
}

impl SheetUse {
    pub(super) fn own_item(&self) -> Option<ItemId> {
        self.item.as_ref().filter(|_| !self.from_stash && self.vehicle.is_none()).map(|item| item.id)
    }

    pub(super) fn mounted_weapon(&self) -> Option<ItemId> {
        let (vehicle, item) = self.vehicle.zip(self.item.as_ref())?;
        (item.id.0 != vehicle.0).then_some(item.id)
    }

    pub(super) fn forget_cost(&mut self) {
        self.after = None;
    }

    pub(super) fn forget_figures(&mut self) {
        self.after = None;
        self.capacity = None;
    }
}

#[derive(Clone, Copy)]
pub struct RollRequest<'a> {
    pub notation: &'a Notation,
    pub character: Option<&'a str>,
    /// The gear that takes the wear.
    pub with: Option<&'a str>,
}

impl RollRequest<'_> {
    /// Typed dice touch no sheet, unless the request names one or its gear.
    pub(in crate::table) async fn prepare(self, tx: &Tx<'_>) -> Result<Option<(Character, PreparedRoll)>> {
        if !self.notation.needs_sheet() && self.character.is_none() && self.with.is_none() {
            return Ok(None);
        }
        let mut character = acting::character(tx, self.character).await?;
        *character.sheet_mut() =
            costs::sheet_for_audience(tx, &character, self.notation.visibility.unwrap_or_default()).await?;
        let tool = if let Some(name) = self.with { Some(tool(tx, &character, name).await?) } else { None };
        let prepared = prepare(tx, &character, self.notation, tool.as_ref().map_or(RollTool::Usual, RollTool::Named))?;
        Ok(Some((character, prepared)))
    }

    pub(in crate::table) async fn throw(self, tx: &mut Tx<'_>) -> Result<RollRecord> {
        match self.prepare(tx).await? {
            Some((character, mut prepared)) => {
                if self.notation.visibility == Some(Visibility::Blind)
                    && let (Some(weapon), Some(shot)) = (&prepared.item, &mut prepared.check.shot)
                    && shot.loaded.is_some()
                {
                    shot.loaded = costs::loaded_after_blind_shots(tx, character.id, weapon.id).await?;
                }
                throw(tx, &character, prepared, self.notation).await
            }
            None => help::throw_helped(tx, None, self.notation.check()?, self.notation).await,
        }
    }
}

/// The gear of that name that can take a roll's wear: their own, for a player's character the party's, or a vehicle.
pub(in crate::table) async fn tool(tx: &Tx<'_>, character: &Character, name: &str) -> Result<Item> {
    let own = &character.sheet().gear;
    let Stash(mut shared) = if character.is_npc() { Stash::default() } else { Stash::load(tx).await? };
    shared.items.retain(|item| item.weapon.is_none() && own.named(&item.name).is_none());
    match kit::find(NameKind::Item, name, &Vec::from_iter(own.items.iter().chain(&shared.items))) {
        Ok(item) => Ok(item.clone()),
        Err(unknown) => Ok(Vehicle::find(tx, Some(name)).await.map_err(|_| unknown)?.as_tool()),
    }
}

/// A roll that is refused until something is done to this weapon.
#[derive(Debug)]
pub struct WeaponNotReady {
    pub character: CharacterId,
    pub weapon: ItemId,
    pub cause: CannotRoll,
}

fn with_weapon(character: &Character, cause: CannotRoll) -> crate::table::Error {
    let weapon = match &cause {
        CannotRoll::Jammed { weapon } | CannotRoll::Empty { weapon } | CannotRoll::NotReadied { weapon } => {
            character.sheet().gear.named(weapon)
        }
        _ => None,
    };
    match weapon {
        Some(weapon) => WeaponNotReady { character: character.id, weapon: weapon.id, cause }.into(),
        None => cause.into(),
    }
}

/// What may help the roll that is being typed. Empty if it is not from a sheet.
pub async fn possible_bonuses(tx: &Tx<'_>, character: Option<&str>, notation: &Notation) -> Result<Vec<PossibleBonus>> {
    Ok(acting::character(tx, character).await?.sheet().possible_bonuses(notation))
}

/// A referee may roll even for someone who is out of action.
pub(in crate::table) fn prepare(
    tx: &Tx<'_>,
    character: &Character,
    notation: &Notation,
    tool: RollTool<'_>,
) -> Result<PreparedRoll> {
    if let (Some(down), Some(Stat::Skill(_)), false) = (character.sheet().down(), notation.stat, tx.is_referee()) {
        return Err(CannotRoll::Down(down).into());
    }
    let morale = tx.settings.morale.filter(|_| !character.is_npc());
    let mut prepared = character
        .sheet()
        .prepare(notation, tool, morale, tx.settings.rules)
        .map_err(|cause| with_weapon(character, cause))?;
    forbid_simple_npc_push(tx, &mut prepared.check, character.is_npc());
    Ok(prepared)
}

/// The vehicle that is a roll's tool, or whose weapon is. A driver's Driving roll gets theirs if it names no other gear.
async fn vehicle_used(
    tx: &Tx<'_>,
    character: &Character,
    prepared: &mut PreparedRoll,
    notation: &Notation,
) -> Result<Option<VehicleId>> {
    match &prepared.item {
        Some(item) if character.mounted.contains(&item.id) => Ok(character.vehicle),
        Some(item) if character.sheet().gear.get(item.id).is_some() => Ok(None),
        Some(item) => Ok(tx.get::<Vehicle>(VehicleId(item.id.0)).await?.map(|vehicle| vehicle.id)),
        None if notation.stat == Some(Stat::Skill(Skill::Driving)) => {
            let driven = Vehicle::of(tx, character).await?.filter(|(_, place)| place.seat == Seat::Driver);
            let Some((vehicle, _)) = driven else { return Ok(None) };
            if vehicle.sheet.stopped() != Some(Stopped::Stuck) {
                vehicle.need_to_run()?;
            }
            prepared.item = Some(vehicle.as_tool().reference());
            prepared.check.gear = true;
            Ok(Some(vehicle.id))
        }
        None => Ok(None),
    }
}

pub(in crate::table) async fn throw(
    tx: &mut Tx<'_>,
    character: &Character,
    mut prepared: PreparedRoll,
    notation: &Notation,
) -> Result<RollRecord> {
    let vehicle = vehicle_used(tx, character, &mut prepared, notation).await?;
    let npc = character.is_npc();
    let hidden = npc && fights::links::sheets_in_play(tx).await?.contains(&(character.id, true));
    let weapon = prepared.item.as_ref().and_then(|item| character.sheet().gear.get(item.id)?.weapon.as_ref());
    let hides_figures = hidden || npc && !tx.is_solo();
    let counted = prepared.check.shot.is_some_and(|shot| shot.loaded.is_some()) && !hides_figures;
    let sheet = SheetUse {
        character: character.id,
        name: if hidden { String::new() } else { character.name.clone() },
        npc,
        sources: if hides_figures { Vec::new() } else { prepared.sources },
        capacity: weapon
            .and_then(|weapon| weapon.magazine.as_ref())
            .map(|magazine| magazine.capacity)
            .filter(|_| counted),
        from_stash: vehicle.is_none()
            && prepared.item.as_ref().is_some_and(|item| character.sheet().gear.named(&item.name).is_none()),
        vehicle,
        item: prepared.item,
        after: None,
        costs_wait: false,
    };
    let mut record = RollRecord {
        sheet: Some(sheet),
        ..help::throw_helped(tx, Some(character.id), prepared.check, notation).await?
    };
    let rolled = notation.stat.or(notation.attribute.map(Stat::Attribute).filter(|_| notation.needs_sheet()));
    record.title = record.title.or(rolled.map(|stat| stat.to_string()));
    if hidden && notation.visibility.is_none() {
        record.visibility = Visibility::Secret;
    }
    Ok(record)
}

/// Simple NPCs never push, and are suppressed without a roll.
pub(in crate::table) fn is_simple_npc(tx: &Tx<'_>, is_npc: bool) -> bool {
    is_npc && tx.settings.rules.npcs == Npcs::Simple
}

pub(in crate::table) fn forbid_simple_npc_push(tx: &Tx<'_>, check: &mut Check, is_npc: bool) {
    check.unpushable |= is_simple_npc(tx, is_npc);
}

/// Applies a new roll, or its push, to its sheet. Returns the roll in this channel that a new shot closed.
pub(super) async fn apply_to_sheet(tx: &mut Tx<'_>, id: RollId, record: &mut RollRecord) -> Result<Option<RollId>> {
    let Some(used) = &record.sheet else { return Ok(None) };
    let Some(mut character) = Character::load(tx, used.character).await? else { return Ok(None) };
    // A reaction carries no member rights, but only a referee can have rolled as an NPC.
    let by_reaction = tx.caller.rights.is_none() && character.is_npc();
    if record.roll.pushed && !by_reaction && !character.is_controlled_by(tx) {
        return Err(RollRefusal::SheetChangedHands.into());
    }
    let before = character.clone();
    let mut closed = None;
    if let Some(item) = used.own_item().filter(|_| !record.roll.pushed) {
        closed = close_open_shot(tx, &mut character, item).await?;
        character.shots.insert(item, id);
        if let Some(grenades) = character.sheet_mut().gear.get_mut(item).filter(|item| item.is_grenade()) {
            grenades.count = grenades.count.saturating_sub(1);
        }
        let sheet = character.sheet_mut();
        if let Some(calibre) =
            sheet.gear.get(item).filter(|_| sheet.counts_ammo).and_then(ammo::arrows_of).map(str::to_owned)
        {
            ammo::take_loose(&mut sheet.gear, &calibre, 1);
        }
    }

    if let Some(weapon) = used.mounted_weapon().filter(|_| !record.roll.pushed) {
        closed = close_open_shot(tx, &mut character, weapon).await?;
        character.shots.insert(weapon, id);
    }
    if record.roll.check.shot.is_some() && !character.is_npc() && tx.settings.travel.counts(UpkeepPart::Maintenance) {
        let has_room = character.fired.len() < ITEMS_PER_KIT;
        character.fired.extend(used.own_item().or(used.mounted_weapon()).filter(|_| has_room && !record.roll.pushed));
    }
    costs::charge(tx, &mut character, id, record).await?;
    if character.sheet() != before.sheet() || character.shots != before.shots || character.waiting != before.waiting {
        character.save(tx)?;
    }
    Ok(closed)
}

/// Closes a weapon's open roll, since a push would now work from rounds that are no longer there.
pub(in crate::table) async fn close_open_shot(
    tx: &mut Tx<'_>,
    character: &mut Character,
    weapon: ItemId,
) -> Result<Option<RollId>> {
    let Some(id) = character.shots.remove(&weapon) else { return Ok(None) };
    if tx.get::<RollRecord>(id).await?.is_none_or(|record| record.check_open().is_err()) {
        return Ok(None);
    }
    tx.journal.record_effect(&RollEffect::Overtaken(id));
    super::amend(tx, id, |record| record.overtaken = true).await
}

/// The character who made a roll.
pub(in crate::table) async fn shooter(tx: &Tx<'_>, id: RollId) -> Result<Option<Character>> {
    match super::load(tx, id).await?.record.sheet {
        Some(used) => Character::load(tx, used.character).await,
        None => Ok(None),
    }
}
