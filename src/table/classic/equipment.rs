//! The party's starting equipment. A character's dice are on their sheet, and anyone may spend the party's.

use serde::{Deserialize, Serialize};

use super::{ClassicChangeKind, ClassicRefusal, ClassicRollOptions, RollSubject, record_faces, roll_without_sheet};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::CHARACTERS_PER_VEHICLE_ROLL,
    rules::{
        classic::ClassicOutcome,
        game::Game,
        names::same,
        notation::Visibility,
        owb,
        sheet::gear::Item,
        v22::{
            V22Sheet,
            equipment::{self, EquipmentCategory, EquipmentDice, EquipmentRoll},
        },
    },
    table::{
        Result, Tx,
        characters::{self, Character, PARTY, kit::Stash},
        packs,
        rolls::plain_dice::NewPlainDice,
    },
};

#[derive(Default, Serialize, Deserialize)]
pub(in crate::table) struct PartyDice(EquipmentDice);

impl Record for PartyDice {
    const KIND: &'static str = "party-dice";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds { number: 10_000, ..ImportBounds::USUAL });
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(PartyDice);

pub struct PartyEquipmentDice {
    pub party: EquipmentDice,
    pub characters: Vec<(String, EquipmentDice)>,
}

async fn party_dice(tx: &Tx<'_>) -> Result<EquipmentDice> {
    Ok(tx.get::<PartyDice>("").await?.unwrap_or_default().0)
}

fn pay(pool: EquipmentDice, cost: EquipmentDice, category: Option<EquipmentCategory>) -> Result<EquipmentDice> {
    Ok(pool.without(cost).ok_or(ClassicRefusal::PoolTooSmall { pool, category })?)
}

fn charge(
    tx: &mut Tx<'_>,
    character: &mut Character<V22Sheet>,
    cost: EquipmentDice,
    category: Option<EquipmentCategory>,
) -> Result<EquipmentDice> {
    character.sheet_mut().pool = pay(character.sheet().pool, cost, category)?;
    tx.label_change(ClassicChangeKind::Dice, character.public_name());
    character.save(tx)?;
    Ok(character.sheet().pool)
}

/// Moves `gift` from a character to the party, and returns what everyone then has.
pub async fn pools(tx: &mut Tx<'_>, character: Option<&str>, gift: EquipmentDice) -> Result<PartyEquipmentDice> {
    let mut party = party_dice(tx).await?;
    if gift != EquipmentDice::default() {
        let giver = ClassicRollOptions { character, ..ClassicRollOptions::default() }.sheet(tx, false).await?;
        charge(tx, &mut giver.ok_or(ClassicRefusal::NeedsGiver)?, gift, None)?;
        party.military = party.military.saturating_add(gift.military);
        party.other = party.other.saturating_add(gift.other);
        tx.put("", &PartyDice(party))?;
    }
    let characters = characters::party_of::<V22Sheet>(tx).await?;
    Ok(PartyEquipmentDice {
        party,
        characters: characters.iter().map(|character| (character.name.clone(), character.sheet().pool)).collect(),
    })
}

/// The party pays if it is named, or else a sheet. With no sheet, the players keep count.
pub async fn roll(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    category: EquipmentCategory,
    count: i32,
) -> Result<NewPlainDice> {
    if !(1..=category.most_dice()).contains(&count) {
        return Err(ClassicRefusal::TooManyDice(category).into());
    }
    let mut buyer = None;
    let (left, who) = if asked.character.is_some_and(|name| same(name, PARTY)) {
        let pool = party_dice(tx).await?;
        let left = pay(pool, pool.cost(category, count), Some(category))?;
        tx.label_change(ClassicChangeKind::Dice, Some(PARTY.to_owned()));
        tx.put("", &PartyDice(left))?;
        (Some(left), RollSubject { name: Some(PARTY.to_owned()), ..RollSubject::default() })
    } else if let Some(mut character) = asked.sheet::<V22Sheet>(tx, false).await? {
        let cost = character.sheet().pool.cost(category, count);
        let left = charge(tx, &mut character, cost, Some(category))?;
        (Some(left), RollSubject { npc: false, ..RollSubject::of(tx, Some(buyer.insert(character))).await? })
    } else {
        (None, RollSubject::default())
    };
    let (total, detail) = category.tables();
    let total = packs::table(tx, &total).await?;
    let detail = if let Some(name) = detail { packs::table(tx, &name).await? } else { None };
    let tables = [total.as_ref(), detail.as_ref()];
    let (mut find, sums) = record_faces(tx, |dice| EquipmentRoll { left, ..category.roll(count, tables, dice) });
    // Others can list the gear, which would give a secret roll away.
    find.is_stored = left.is_some() && asked.visibility.unwrap_or_default() == Visibility::Public;
    match buyer {
        _ if !find.is_stored => {}
        Some(mut character) => {
            character.sheet_mut().gear.add(find.item());
            character.save(tx)?;
        }
        None => add_to_stash(tx, find.item()).await?,
    }
    asked.store(tx, None, who, (ClassicOutcome::Equipment(find), sums)).await
}

async fn add_to_stash(tx: &mut Tx<'_>, item: Item) -> Result<()> {
    let mut stash = Stash::load(tx).await?;
    stash.0.add(item);
    stash.0.check()?;
    Ok(tx.put("", &stash)?)
}

/// The book's method, for the given number of characters, or else for the party's sheets of that game.
pub async fn vehicles(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    game: Game,
    characters: Option<u32>,
) -> Result<NewPlainDice> {
    let count = match characters {
        Some(count) => count as usize,
        None if game == Game::V22 => characters::party_of::<V22Sheet>(tx).await?.len(),
        None => characters::party_of::<owb::OwbSheet>(tx).await?.len(),
    };
    let count = u32::try_from(count).ok().filter(|count| (1..=CHARACTERS_PER_VEHICLE_ROLL).contains(count));
    let count = count.ok_or(ClassicRefusal::NeedsPartySize { game })?;
    let table = packs::table(tx, equipment::VEHICLE_TABLE).await?;
    roll_without_sheet(tx, asked, |dice| ClassicOutcome::Vehicles(equipment::vehicles(count, table.as_ref(), dice)))
        .await
}
