//! The party's starting equipment. A character's dice are on their sheet, and anyone may spend the party's.

use serde::{Deserialize, Serialize};

use super::{Asked, ChangeKind, OlderRefusal, Subject, noting, plain};
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::Bounds,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        game::Game,
        names::same,
        older::Outcome,
        owb,
        v22::{
            Sheet,
            equipment::{self, Category, Find, Pool},
        },
    },
    table::{
        Result, Tx,
        characters::{self, Character, PARTY},
        packs,
        rolls::plain_dice::Made,
    },
};

pub const MAX_PARTY: u32 = 30;

#[derive(Default, Serialize, Deserialize)]
pub(in crate::table) struct PartyDice(Pool);

impl Record for PartyDice {
    const KIND: &'static str = "party-dice";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(Bounds { number: 10_000, ..Bounds::USUAL });
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(PartyDice);

pub struct Pools {
    pub party: Pool,
    pub characters: Vec<(String, Pool)>,
}

async fn party_dice(tx: &Tx<'_>) -> Result<Pool> {
    Ok(tx.get::<PartyDice>("").await?.unwrap_or_default().0)
}

fn pay(pool: Pool, cost: Pool, category: Option<Category>) -> Result<Pool> {
    Ok(pool.without(cost).ok_or(OlderRefusal::PoolTooSmall(pool, category))?)
}

fn charge(tx: &mut Tx<'_>, character: &mut Character<Sheet>, cost: Pool, category: Option<Category>) -> Result<Pool> {
    character.sheet_mut().pool = pay(character.sheet().pool, cost, category)?;
    tx.call_it(ChangeKind::Dice, character.public_name());
    character.save(tx)?;
    Ok(character.sheet().pool)
}

/// Moves `gift` from a character to the party, and returns what everyone then has.
pub async fn pools(tx: &mut Tx<'_>, character: Option<&str>, gift: Pool) -> Result<Pools> {
    let mut party = party_dice(tx).await?;
    if gift != Pool::default() {
        let giver = Asked { character, ..Asked::default() }.sheet(tx, false).await?;
        charge(tx, &mut giver.ok_or(OlderRefusal::NeedsFigure(Game::V22, "as"))?, gift, None)?;
        party.military = party.military.saturating_add(gift.military);
        party.other = party.other.saturating_add(gift.other);
        tx.put("", &PartyDice(party))?;
    }
    let characters = characters::party_of::<Sheet>(tx).await?;
    Ok(Pools { party, characters: characters.iter().map(|it| (it.name.clone(), it.sheet().pool)).collect() })
}

/// The party pays if it is named, or else a sheet. With no sheet, the players keep count.
pub async fn roll(tx: &mut Tx<'_>, asked: Asked<'_>, category: Category, count: i32) -> Result<Made> {
    if !(1..=category.most_dice()).contains(&count) {
        return Err(OlderRefusal::TooManyDice(category).into());
    }
    let (left, who) = if asked.character.is_some_and(|name| same(name, PARTY)) {
        let pool = party_dice(tx).await?;
        let left = pay(pool, pool.cost(category, count), Some(category))?;
        tx.call_it(ChangeKind::Dice, Some(PARTY.to_owned()));
        tx.put("", &PartyDice(left))?;
        (Some(left), Subject { name: Some(PARTY.to_owned()), ..Subject::default() })
    } else if let Some(mut character) = asked.sheet::<Sheet>(tx, false).await? {
        let cost = character.sheet().pool.cost(category, count);
        (
            Some(charge(tx, &mut character, cost, Some(category))?),
            Subject { npc: false, ..Subject::of(tx, Some(&character)).await? },
        )
    } else {
        (None, Subject::default())
    };
    let (total, detail) = category.tables();
    let total = packs::table(tx, &total).await?;
    let detail = if let Some(name) = detail { packs::table(tx, &name).await? } else { None };
    let tables = [total.as_ref(), detail.as_ref()];
    let rolled = noting(tx, |dice| Outcome::Equipment(Find { left, ..category.roll(count, tables, dice) }));
    asked.keep(tx, None, who, rolled).await
}

/// The book's method, for so many characters, or else for the party's sheets of that game.
pub async fn vehicles(tx: &mut Tx<'_>, asked: Asked<'_>, game: Game, characters: Option<u32>) -> Result<Made> {
    let count = match characters {
        Some(count) => count as usize,
        None if game == Game::V22 => characters::party_of::<Sheet>(tx).await?.len(),
        None => characters::party_of::<owb::Sheet>(tx).await?.len(),
    };
    let count = u32::try_from(count).ok().filter(|it| (1..=MAX_PARTY).contains(it));
    let count = count.ok_or(OlderRefusal::NeedsFigure(game, "characters"))?;
    let table = packs::table(tx, equipment::VEHICLE_TABLE).await?;
    plain(tx, asked, |dice| Outcome::Vehicles(equipment::vehicles(count, table.as_ref(), dice))).await
}
