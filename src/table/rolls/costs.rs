//! Putting a roll's costs on its sheet. Those of a secret or blind roll wait until it is revealed or someone who may
//! see it applies them, so nothing that reads the stored sheet can tell of its dice.

use super::{
    ChangeKind, Purpose, RollRecord, RollRefusal,
    effects::RollEffect,
    sheet::{After, SheetUse},
};
use crate::{
    rules::{
        costs::{Charged, Costs},
        notation::Visibility,
        roll::Roll,
        sheet::{
            Sheet,
            gear::{Item, ItemId, Reliability},
        },
    },
    table::{
        ChannelId, Id, Result, Tx,
        characters::{Character, MAX_WAITING, kit::Stash},
        fights::links,
    },
};

/// A roll whose costs are not on its sheet yet.
#[derive(Clone, Debug)]
pub struct Waiting {
    pub roll: Id,
    pub channel: ChannelId,
    pub audience: Visibility,
    pub costs: Costs,
    /// The sheet's own item that takes the wear and gives the rounds.
    pub item: Option<ItemId>,
}

impl SheetUse {
    /// Notes how the push left the sheet. `shared` is the reliability of an item from the stash.
    fn note_totals(&mut self, roll: &Roll, sheet: &Sheet, shared: Option<Reliability>) {
        let cost = roll.cost();
        let own = self.own_item().and_then(|id| sheet.gear.get(id)?.reliability);
        let reliability = own.or(shared).filter(|_| cost.reliability > 0);
        let shown = |figures: (u32, u32), points: u32| (points > 0 && !self.npc).then_some(figures);
        self.after = roll.pushed.then(|| After {
            damage: shown((sheet.damage, sheet.hit_capacity()), cost.damage),
            stress: shown((sheet.stress, sheet.stress_capacity()), cost.stress),
            reliability: reliability.and_then(|worn| shown((worn.now, worn.max), 1)),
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
}

/// A sheet's waiting rolls that pass the test, oldest first.
async fn waiting_where(tx: &Tx<'_>, character: &Character, test: impl Fn(&RollRecord) -> bool) -> Result<Vec<Waiting>> {
    let mut found = Vec::new();
    for (&roll, &charged) in &character.waiting {
        let Some(record) = tx.get::<RollRecord>(roll).await?.filter(&test) else { continue };
        found.push(Waiting {
            roll,
            channel: record.channel,
            audience: record.audience(),
            costs: Costs::of(&record.roll, charged),
            item: record.sheet.as_ref().and_then(SheetUse::own_item),
        });
    }
    Ok(found)
}

fn is_seen(tx: &Tx<'_>, record: &RollRecord) -> bool {
    tx.may_see(record.audience(), record.roller.id)
}

/// The waiting rolls that the seat may see, and that cost something.
pub(in crate::table) async fn waiting(tx: &Tx<'_>, character: &Character) -> Result<Vec<Waiting>> {
    let mut seen = waiting_where(tx, character, |record| is_seen(tx, record)).await?;
    seen.retain(|waiting| waiting.costs != Costs::default());
    Ok(seen)
}

/// The items that waiting rolls were made with, whoever may see those. That a roll was made tells nothing of its dice.
pub(in crate::table) async fn items_owing(tx: &Tx<'_>, character: &Character) -> Result<Vec<ItemId>> {
    Ok(waiting_where(tx, character, |_| true).await?.into_iter().filter_map(|waiting| waiting.item).collect())
}

/// Refuses to work on an item that the seat knows to be in another state than its sheet says.
pub(in crate::table) async fn need_up_to_date(tx: &Tx<'_>, character: &Character, item: &Item) -> Result<()> {
    let changes_it = |roll: &Waiting| {
        roll.item == Some(item.id) && (roll.costs.rounds != 0 || roll.costs.wear > 0 || roll.costs.jam)
    };
    match waiting(tx, character).await?.iter().any(changes_it) {
        true => Err(RollRefusal::CostsWait(item.name.clone()).into()),
        false => Ok(()),
    }
}

/// The sheet as it will be once these have been charged.
pub(in crate::table) fn counted(sheet: &Sheet, waiting: &[Waiting]) -> Sheet {
    let mut sheet = sheet.clone();
    for roll in waiting {
        roll.costs.charge(&mut sheet, roll.item);
    }
    sheet
}

/// The sheet as it stands for those who will see a new roll of the seat's, as far as the seat may know.
pub(super) async fn counted_for(tx: &Tx<'_>, character: &Character, audience: Visibility) -> Result<Sheet> {
    let waiting = waiting_where(tx, character, |record| record.audience() == audience && is_seen(tx, record)).await?;
    Ok(counted(character.sheet(), &waiting))
}

/// The rounds that earlier blind shots have left in a weapon. Only a blind roll may carry this figure.
pub(super) async fn loaded_after_blind_shots(tx: &Tx<'_>, id: Id, weapon: ItemId) -> Result<Option<u32>> {
    let Some(character) = Character::load(tx, id).await? else { return Ok(None) };
    let sheet = counted(character.sheet(), &waiting_where(tx, &character, RollRecord::is_blind).await?);
    Ok(sheet.gear.get(weapon).and_then(|item| Some(item.weapon.as_ref()?.magazine.as_ref()?.loaded)))
}

/// A player character's costs wait whatever the dice show, or that would tell of them. Only referees see an NPC's
/// sheet, so its costs wait only if the board would show it going down.
async fn must_wait(tx: &Tx<'_>, character: &Character, record: &RollRecord, costs: Costs) -> Result<bool> {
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
pub(super) async fn charge(tx: &mut Tx<'_>, character: &mut Character, id: Id, record: &mut RollRecord) -> Result<()> {
    let unwaited = if record.roll.pushed { Charged::FirstThrow } else { Charged::Nothing };
    let charged = character.waiting.remove(&id).unwrap_or(unwaited);
    let costs = Costs::of(&record.roll, charged);
    let waits = must_wait(tx, character, record, costs).await?;
    let audience = record.audience();
    let Some(used) = &mut record.sheet else { return Ok(()) };
    if let Some(item) = used.item.as_ref().filter(|_| used.from_stash && costs.wear > 0)
        && used.wear_stash(tx, costs.wear).await?.is_none()
    {
        return Err(RollRefusal::LeftTheStash(item.name.clone()).into());
    }
    if !waits {
        return charge_now(tx, character, record, costs).await;
    }
    let mut preview = counted_for(tx, character, audience).await?;
    costs.charge(&mut preview, used.own_item());
    let shared = used.wear_stash(tx, costs.wear).await?.and_then(|(_, reliability)| reliability);
    used.note_totals(&record.roll, &preview, shared);
    used.costs_wait = true;
    make_room(tx, character).await?;
    character.waiting.insert(id, charged);
    Ok(())
}

async fn make_room(tx: &Tx<'_>, character: &mut Character) -> Result<()> {
    if character.waiting.len() >= MAX_WAITING {
        let mut owed = waiting_where(tx, character, |_| true).await?;
        owed.retain(|waiting| waiting.costs != Costs::default());
        character.waiting.retain(|id, _| owed.iter().any(|waiting| waiting.roll == *id));
    }
    if character.waiting.len() < MAX_WAITING { Ok(()) } else { Err(RollRefusal::TooManyWaiting(MAX_WAITING).into()) }
}

async fn charge_now(tx: &mut Tx<'_>, character: &mut Character, record: &mut RollRecord, costs: Costs) -> Result<()> {
    let Some(used) = &mut record.sheet else { return Ok(()) };
    let sheet = character.sheet_mut();
    costs.charge(sheet, used.own_item());
    if record.purpose == Purpose::Unjam
        && record.roll.successes() > 0
        && let Some(item) = used.own_item().and_then(|id| sheet.gear.get_mut(id))
    {
        item.arm().jammed = false;
    }
    let mut shared = None;
    if let Some((stash, reliability)) = used.wear_stash(tx, costs.wear).await? {
        tx.put("", &stash)?;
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
pub(super) async fn stop_waiting(tx: &mut Tx<'_>, id: Id, record: &mut RollRecord) -> Result<()> {
    record.sheet.iter_mut().for_each(|used| used.costs_wait = false);
    let Some(mut character) = character_of(tx, record).await? else { return Ok(()) };
    let charged = character.waiting.remove(&id);
    if record.is_public() && !character.waiting.is_empty() {
        // Its figures were worked out with rolls that the table may still not see.
        record.sheet.iter_mut().for_each(SheetUse::forget_figures);
    }
    let Some(charged) = charged else { return Ok(()) };
    let deed = if record.is_public() { ChangeKind::RevealCosts } else { ChangeKind::ApplyCosts };
    record.journal(tx, deed, &RollEffect::CostsApplied(id));
    charge_now(tx, &mut character, record, Costs::of(&record.roll, charged)).await?;
    character.save(tx)
}

/// Brings a roll into line with the sheet that an undo has put back. Returns it if it is in this channel.
pub(in crate::table) async fn follow_undo(tx: &mut Tx<'_>, id: Id) -> Result<Option<Id>> {
    let Some(mut record) = tx.get::<RollRecord>(id).await? else { return Ok(None) };
    let waits = character_of(tx, &record).await?.is_some_and(|character| character.waiting.contains_key(&id));
    record.sheet.iter_mut().for_each(|used| used.costs_wait = waits);
    if waits && record.is_public() {
        stop_waiting(tx, id, &mut record).await?;
    }
    super::amend(tx, id, |stored| *stored = record).await
}
