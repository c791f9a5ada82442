//! Putting a roll's costs on its sheet. Those of a secret or blind roll wait until it is revealed or someone who may
//! see it applies them, so the stored sheet never gives its dice away.

use super::{
    RollChangeKind, RollPurpose, RollRecord, RollRefusal,
    effects::RollEffect,
    sheet::{SheetUse, TotalsAfterPush},
};
use crate::{
    limits::WAITING_ROLLS_PER_SHEET,
    rules::{
        costs::{ChargedSoFar, RollCosts},
        notation::Visibility,
        roll::Roll,
        sheet::{
            FourthEditionSheet,
            gear::{Item, ItemId, Reliability},
        },
    },
    table::{
        ChannelId, CharacterId, Result, RollId, Tx,
        characters::{Character, kit::Stash},
        fights::links,
        vehicles::Vehicle,
    },
};

/// A roll whose costs are not on its sheet yet.
#[derive(Clone, Debug)]
pub struct WaitingCosts {
    pub roll: RollId,
    pub channel: ChannelId,
    pub audience: Visibility,
    pub costs: RollCosts,
    /// The sheet's own item that takes the wear and gives the rounds.
    pub item: Option<ItemId>,
}

impl SheetUse {
    /// Notes how the push left the sheet. `shared` is the reliability of an item from the stash.
    fn note_totals(&mut self, roll: &Roll, sheet: &FourthEditionSheet, shared: Option<Reliability>) {
        let cost = roll.cost();
        let own = self.own_item().and_then(|id| sheet.gear.get(id)?.reliability);
        let reliability = own.or(shared).filter(|_| cost.reliability > 0);
        let shown = |figures: (u32, u32), points: u32| (points > 0 && !self.npc).then_some(figures);
        let is_vehicle = self.vehicle.is_some() && self.mounted_weapon().is_none();
        self.after = roll.pushed.then(|| TotalsAfterPush {
            damage: shown((sheet.damage, sheet.hit_capacity()), cost.damage),
            stress: shown((sheet.stress, sheet.stress_capacity()), cost.stress),
            reliability: reliability.and_then(|worn| shown((worn.now, worn.max), 1)),
            is_vehicle,
            broken: reliability.is_some_and(|worn| worn.now == 0),
            down: sheet.down().filter(|_| cost.damage + cost.stress > 0),
        });
    }

    /// The stash after the wear, and the item's reliability, if the item is the party's and is still there.
    async fn wear_stash(&self, tx: &Tx<'_>, wear: u32) -> Result<Option<(Stash, Option<Reliability>)>> {
        let Some(used) = self.item.as_ref().filter(|_| self.from_stash && wear > 0) else { return Ok(None) };
        let mut stash = Stash::load(tx).await?;
        let Some(item) = stash.0.get_mut(used.id) else { return Ok(None) };
        item.wear(wear);
        let reliability = item.reliability;
        Ok(Some((stash, reliability)))
    }

    /// The vehicle after the costs, and the reliability of what was used, if the item is a vehicle's and is still there.
    async fn charge_vehicle(&self, tx: &Tx<'_>, costs: RollCosts) -> Result<Option<(Vehicle, Option<Reliability>)>> {
        let Some(id) = self.vehicle else { return Ok(None) };
        let Some(mut vehicle) = tx.get::<Vehicle>(id).await? else { return Ok(None) };
        let reliability = match self.mounted_weapon() {
            Some(weapon) => vehicle.sheet.gear.get_mut(weapon).and_then(|item| {
                costs.charge_item(item);
                item.reliability
            }),
            None => {
                vehicle.sheet.reliability = vehicle.sheet.reliability.saturating_sub(costs.wear);
                vehicle.as_tool().reliability
            }
        };
        let shown = reliability.filter(|_| !vehicle.is_enemy);
        Ok(Some((vehicle, shown)))
    }
}

/// A sheet's waiting rolls that pass the test, oldest first.
async fn waiting_where(
    tx: &Tx<'_>,
    character: &Character,
    test: impl Fn(&RollRecord) -> bool,
) -> Result<Vec<WaitingCosts>> {
    let mut found = Vec::new();
    for (&roll, &charged) in &character.waiting {
        let Some(record) = tx.get::<RollRecord>(roll).await?.filter(&test) else { continue };
        found.push(WaitingCosts {
            roll,
            channel: record.channel,
            audience: record.audience(),
            costs: RollCosts::of(&record.roll, charged),
            item: record.sheet.as_ref().and_then(SheetUse::own_item),
        });
    }
    Ok(found)
}

fn caller_may_see(tx: &Tx<'_>, record: &RollRecord) -> bool {
    tx.may_see(record.audience(), record.roller.id)
}

/// The waiting rolls that the caller may see, and that cost something.
pub(in crate::table) async fn waiting(tx: &Tx<'_>, character: &Character) -> Result<Vec<WaitingCosts>> {
    let mut seen = waiting_where(tx, character, |record| caller_may_see(tx, record)).await?;
    seen.retain(|waiting| waiting.costs != RollCosts::default());
    Ok(seen)
}

/// The items that waiting rolls were made with, whoever may see those. That a roll was made tells nothing of its dice.
pub(in crate::table) async fn items_with_waiting_costs(tx: &Tx<'_>, character: &Character) -> Result<Vec<ItemId>> {
    Ok(waiting_where(tx, character, |_| true).await?.into_iter().filter_map(|waiting| waiting.item).collect())
}

/// Refuses if a waiting roll that the caller may see has changed the item.
pub(in crate::table) async fn ensure_no_waiting_costs(tx: &Tx<'_>, character: &Character, item: &Item) -> Result<()> {
    let changes_it = |roll: &WaitingCosts| {
        roll.item == Some(item.id) && (roll.costs.rounds != 0 || roll.costs.wear > 0 || roll.costs.jam)
    };
    match waiting(tx, character).await?.iter().any(changes_it) {
        true => Err(RollRefusal::CostsWait { item: item.name.clone() }.into()),
        false => Ok(()),
    }
}

/// The sheet as it will be once these rolls' costs have been charged.
pub(in crate::table) fn with_waiting_costs(sheet: &FourthEditionSheet, waiting: &[WaitingCosts]) -> FourthEditionSheet {
    let mut sheet = sheet.clone();
    for roll in waiting {
        roll.costs.charge(&mut sheet, roll.item);
    }
    sheet
}

/// The sheet with the costs of the waiting rolls that have this audience and that the caller may see.
pub(super) async fn sheet_for_audience(
    tx: &Tx<'_>,
    character: &Character,
    audience: Visibility,
) -> Result<FourthEditionSheet> {
    let waiting =
        waiting_where(tx, character, |record| record.audience() == audience && caller_may_see(tx, record)).await?;
    Ok(with_waiting_costs(character.sheet(), &waiting))
}

/// The rounds that earlier blind shots have left in a weapon. Only a blind roll may carry this figure.
pub(super) async fn loaded_after_blind_shots(tx: &Tx<'_>, id: CharacterId, weapon: ItemId) -> Result<Option<u32>> {
    let Some(character) = Character::load(tx, id).await? else { return Ok(None) };
    let sheet = with_waiting_costs(character.sheet(), &waiting_where(tx, &character, RollRecord::is_blind).await?);
    Ok(sheet.gear.get(weapon).and_then(|item| Some(item.weapon.as_ref()?.magazine.as_ref()?.loaded)))
}

/// A player character's costs wait even when they are zero, or waiting would give the dice away. Only referees see
/// an NPC's sheet, so its costs wait only if the board would show it going down.
async fn must_wait(tx: &Tx<'_>, character: &Character, record: &RollRecord, costs: RollCosts) -> Result<bool> {
    if record.is_public() {
        return Ok(false);
    } else if !character.is_npc() {
        return Ok(record.roll.pushed || record.roll.check.shot.is_some_and(|shot| shot.loaded.is_some()));
    }
    let mut after = character.sheet().clone();
    costs.charge(&mut after, None);
    Ok(after.down() != character.sheet().down() && links::sheets_in_play(tx).await?.contains(&(character.id, false)))
}

/// Charges a new roll, or its push, to the character, or lets that wait. The caller saves both.
pub(super) async fn charge(
    tx: &mut Tx<'_>,
    character: &mut Character,
    id: RollId,
    record: &mut RollRecord,
) -> Result<()> {
    let already_charged = if record.roll.pushed { ChargedSoFar::FirstThrow } else { ChargedSoFar::Nothing };
    let charged = character.waiting.remove(&id).unwrap_or(already_charged);
    let costs = RollCosts::of(&record.roll, charged);
    let waits = must_wait(tx, character, record, costs).await?;
    let audience = record.audience();
    let Some(used) = &mut record.sheet else { return Ok(()) };
    if let Some(item) = used.item.as_ref().filter(|_| used.from_stash && costs.wear > 0)
        && used.wear_stash(tx, costs.wear).await?.is_none()
    {
        return Err(RollRefusal::LeftTheStash { item: item.name.clone() }.into());
    }
    if !waits {
        return charge_now(tx, character, record, costs).await;
    }
    let mut preview = sheet_for_audience(tx, character, audience).await?;
    costs.charge(&mut preview, used.own_item());
    let shared = used.wear_stash(tx, costs.wear).await?.and_then(|(_, reliability)| reliability);
    let shared = shared.or(used.charge_vehicle(tx, costs).await?.and_then(|(_, reliability)| reliability));
    used.note_totals(&record.roll, &preview, shared);
    used.costs_wait = true;
    ensure_room_to_wait(tx, character).await?;
    character.waiting.insert(id, charged);
    Ok(())
}

async fn ensure_room_to_wait(tx: &Tx<'_>, character: &mut Character) -> Result<()> {
    if character.waiting.len() >= WAITING_ROLLS_PER_SHEET {
        let mut owed = waiting_where(tx, character, |_| true).await?;
        owed.retain(|waiting| waiting.costs != RollCosts::default());
        character.waiting.retain(|id, _| owed.iter().any(|waiting| waiting.roll == *id));
    }
    if character.waiting.len() < WAITING_ROLLS_PER_SHEET {
        Ok(())
    } else {
        Err(RollRefusal::TooManyWaiting { limit: WAITING_ROLLS_PER_SHEET }.into())
    }
}

async fn charge_now(
    tx: &mut Tx<'_>,
    character: &mut Character,
    record: &mut RollRecord,
    costs: RollCosts,
) -> Result<()> {
    let Some(used) = &mut record.sheet else { return Ok(()) };
    let sheet = character.sheet_mut();
    costs.charge(sheet, used.own_item());
    if record.purpose == RollPurpose::Unjam
        && record.roll.successes() > 0
        && let Some(item) = used.own_item().and_then(|id| sheet.gear.get_mut(id))
    {
        item.make_weapon().jammed = false;
    }
    let mut shared = None;
    if let Some((stash, reliability)) = used.wear_stash(tx, costs.wear).await? {
        tx.put("", &stash)?;
        shared = reliability;
    } else if let Some((mut vehicle, reliability)) = used.charge_vehicle(tx, costs).await? {
        let is_cleared = record.purpose == RollPurpose::Unjam && record.roll.successes() > 0;
        let weapon = used.mounted_weapon().filter(|_| is_cleared).and_then(|id| vehicle.sheet.gear.get_mut(id));
        weapon.into_iter().for_each(|item| item.make_weapon().jammed = false);
        vehicle.save(tx)?;
        shared = reliability;
    }
    used.note_totals(&record.roll, sheet, shared);
    used.costs_wait = false;
    Ok(())
}

async fn character_of(tx: &Tx<'_>, record: &RollRecord) -> Result<Option<Character>> {
    match &record.sheet {
        Some(used) => Character::load(tx, used.character).await,
        None => Ok(None),
    }
}

/// Puts the roll's costs on its sheet, if they wait. The caller saves the roll.
pub(super) async fn stop_waiting(tx: &mut Tx<'_>, id: RollId, record: &mut RollRecord) -> Result<()> {
    record.sheet.iter_mut().for_each(|used| used.costs_wait = false);
    let Some(mut character) = character_of(tx, record).await? else { return Ok(()) };
    let charged = character.waiting.remove(&id);
    if record.is_public() && !character.waiting.is_empty() {
        // Its figures were worked out with rolls that the table may still not see.
        record.sheet.iter_mut().for_each(SheetUse::forget_figures);
    }
    let Some(charged) = charged else { return Ok(()) };
    let kind = if record.is_public() { RollChangeKind::RevealCosts } else { RollChangeKind::ApplyCosts };
    record.journal(tx, kind, &RollEffect::CostsApplied(id));
    charge_now(tx, &mut character, record, RollCosts::of(&record.roll, charged)).await?;
    character.save(tx)
}

/// Updates a roll to match the sheet that an undo restored. Returns the roll's id if it is in this channel.
pub(in crate::table) async fn follow_undo(tx: &mut Tx<'_>, id: RollId) -> Result<Option<RollId>> {
    let Some(mut record) = tx.get::<RollRecord>(id).await? else { return Ok(None) };
    let waits = character_of(tx, &record).await?.is_some_and(|character| character.waiting.contains_key(&id));
    record.sheet.iter_mut().for_each(|used| used.costs_wait = waits);
    if waits && record.is_public() {
        stop_waiting(tx, id, &mut record).await?;
    }
    super::amend(tx, id, |stored| *stored = record).await
}
