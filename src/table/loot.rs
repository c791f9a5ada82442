//! Taking what the fallen carried.

use itertools::Itertools;

use crate::{
    rules::{
        names::{digest, fold, unnumbered},
        sheet::{
            Incapacitation,
            gear::{Item, ItemId},
        },
    },
    table::{
        CampaignId, CharacterId, Result, RollId, Tx,
        characters::{self, Character},
        fights::{fallen::Fallen, links, people},
        gear::{GearChangeKind, GearHolder},
    },
};

/// All the pieces of one name. It has no figures, which may be the referee's secret.
pub struct LootLine {
    pub name: String,
    pub count: u32,
    /// Loaded and spare.
    pub rounds: Option<u32>,
    /// What a tap takes: all of it that this one carried.
    pub first: (CharacterId, ItemId),
}

pub struct ShownLoot {
    pub campaign: CampaignId,
    /// Tells these fallen from others.
    pub digest: u64,
    pub fallen: Vec<String>,
    pub lines: Vec<LootLine>,
    pub news: LootNews,
    pub closed_rolls: Vec<RollId>,
}

pub enum LootNews {
    None,
    Taken {
        by: String,
        items: Vec<(String, u32)>,
    },
    Stashed,
    /// The message no longer showed what there is.
    Outdated,
}

#[derive(Debug)]
pub struct NobodyHasFallen;

fn can_be_taken(item: &Item) -> bool {
    !item.innate && item.count > 0
}

/// Leaves out those who have got up again, or have been hidden.
async fn fallen(tx: &Tx<'_>) -> Result<Vec<Character>> {
    let Fallen { sheets, by_referee } = Fallen::here(tx).await?;
    let in_play = links::sheets_in_play(tx).await?;
    let is_down = |npc: &Character| {
        npc.is_npc() && matches!(npc.sheet().down(), Some(Incapacitation::Dead | Incapacitation::Damage))
    };
    let mut fallen = Vec::new();
    for id in sheets.into_iter().filter(|&id| !in_play.contains(&(id, true))).collect_vec() {
        fallen.extend(Character::load(tx, id).await?.filter(|character| by_referee || is_down(character)));
    }
    Ok(fallen)
}

fn digest_of(fallen: &[Character]) -> u64 {
    digest(&fallen.iter().map(|character| character.id).join(" "))
}

async fn shown(tx: &Tx<'_>, news: LootNews, closed_rolls: Vec<RollId>) -> Result<ShownLoot> {
    let fallen = fallen(tx).await?;
    let mut items = Vec::from_iter(
        fallen.iter().flat_map(|character| character.sheet().gear.items.iter().map(|item| (character.id, item))),
    );
    items.retain(|(_, item)| can_be_taken(item));
    items.sort_by_cached_key(|(_, item)| (item.weapon.is_none(), item.armor.is_none(), fold(unnumbered(&item.name))));
    let line = |alike: &[(CharacterId, &Item)]| LootLine {
        name: unnumbered(&alike[0].1.name).to_owned(),
        count: alike.iter().fold(0, |sum, (_, item)| sum.saturating_add(item.count)),
        rounds: alike
            .iter()
            .map(|(_, item)| item.magazine().map(|magazine| magazine.loaded + magazine.spares.iter().sum::<u32>()))
            .try_fold(0, |sum: u32, rounds| Some(sum.saturating_add(rounds?))),
        first: (alike[0].0, alike[0].1.id),
    };
    let lines = items
        .chunk_by(|(_, one), (_, other)| fold(unnumbered(&one.name)) == fold(unnumbered(&other.name)))
        .map(line)
        .collect();
    let names = fallen.iter().map(|character| character.name.clone()).collect();
    Ok(ShownLoot { campaign: tx.campaign, digest: digest_of(&fallen), fallen: names, lines, news, closed_rolls })
}

/// The fallen of this channel's fight or its last one, or whomever a referee names.
pub async fn show(tx: &mut Tx<'_>, from: Option<&str>) -> Result<ShownLoot> {
    if from.is_some() {
        tx.require_referee()?;
        let mut sheets = Vec::new();
        for name in people::sheets(tx, from).await?.into_iter().flatten() {
            sheets.push(characters::find(tx, &name).await?.id);
        }
        Fallen { sheets, by_referee: true }.store(tx).await?;
    } else {
        Fallen::note_from_fight(tx).await?;
    }
    let loot = shown(tx, LootNews::None, Vec::new()).await?;
    if loot.fallen.is_empty() { Err(NobodyHasFallen.into()) } else { Ok(loot) }
}

/// Moves the items that pass the test, and returns their names and counts.
async fn carry_off(
    tx: &mut Tx<'_>,
    fallen: Vec<Character>,
    mut taker: GearHolder,
    test: impl Fn(CharacterId, ItemId) -> bool,
) -> Result<(Vec<(String, u32)>, Vec<RollId>)> {
    tx.label_change(GearChangeKind::Loot, None);
    let mut taken = Vec::new();
    let mut closed = Vec::new();
    let taker_id = taker.id();
    for character in fallen.into_iter().filter(|character| Some(character.id) != taker_id).collect_vec() {
        let items = Vec::from_iter(
            character
                .sheet()
                .gear
                .items
                .iter()
                .filter(|item| can_be_taken(item) && test(character.id, item.id))
                .cloned(),
        );
        let mut holder = GearHolder::Character(Box::new(character));
        for item in &items {
            // An NPC keeps the entry, so that a fresh copy of them has the gear again.
            if holder.is_npc() {
                holder.kit_mut().replace(&Item { count: 0, ..item.clone() });
            } else {
                holder.kit_mut().take(item.id, None);
            }
            let mut found = Item { name: unnumbered(&item.name).to_owned(), packed: false, ..item.clone() };
            found.weapon.iter_mut().for_each(|weapon| weapon.bonus = 0);
            taken.push((found.name.clone(), found.count));
            taker.kit_mut().add(found);
            taker.kit().check()?;
        }
        if !items.is_empty() {
            closed.extend(holder.save_kit(tx, GearChangeKind::Loot, "").await?);
        }
    }
    if !taken.is_empty() {
        closed.extend(taker.save_kit(tx, GearChangeKind::Loot, "").await?);
    }
    Ok((taken, closed))
}

/// The caller's character takes these items, as far as they are still there.
pub async fn take(tx: &mut Tx<'_>, picked: &[(CharacterId, ItemId)]) -> Result<ShownLoot> {
    let taker: Character = characters::own_any(tx, None).await?.of_game()?;
    let by = taker.name.clone();
    let fallen = fallen(tx).await?;
    let (items, closed) =
        carry_off(tx, fallen, GearHolder::Character(Box::new(taker)), |holder, item| picked.contains(&(holder, item)))
            .await?;
    shown(tx, if items.is_empty() { LootNews::Outdated } else { LootNews::Taken { by, items } }, closed).await
}

/// `digest` is that of the fallen whom the message showed.
pub async fn stash_all(tx: &mut Tx<'_>, digest: u64) -> Result<ShownLoot> {
    let stash = GearHolder::own_by_id(tx, None).await?;
    let fallen = fallen(tx).await?;
    let is_as_shown = digest_of(&fallen) == digest;
    let (items, closed) = carry_off(tx, fallen, stash, |_, _| is_as_shown).await?;
    shown(tx, if items.is_empty() { LootNews::Outdated } else { LootNews::Stashed }, closed).await
}
