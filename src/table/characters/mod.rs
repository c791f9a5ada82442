//! Characters: whose they are, who may see them, and who may change them.

pub mod gear;
pub mod npcs;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, NameRefusal, Person, Result, Thing, Tx, fights, journal::Deed};
use crate::{
    rules::{
        names::{fold, same},
        sheet::Sheet,
    },
    store::{Direction, Record},
};

const MAX_CHARACTERS: usize = 200;
const MAX_NPCS: usize = 1000;
/// These name the party's shared gear, and all player characters at once.
pub const STASH: &str = "stash";
pub const PARTY: &str = "party";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Character {
    pub id: Id,
    pub name: String,
    /// An NPC has none: it is the referees'.
    pub owner: Option<Person>,
    game: Game,
    /// The latest roll with each weapon or tool, for as long as nothing else has happened to it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) shots: BTreeMap<String, Id>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Game {
    Fourth(Sheet),
}

impl Record for Character {
    const KIND: &'static str = "character";
    const UNDOABLE: bool = true;
}

/// Index, under `pc/name` or `npc/name`. The two are apart, so that a taken name gives no NPC away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listed {
    pub id: Id,
    pub name: String,
    pub owner: Option<Person>,
}

impl Record for Listed {
    const KIND: &'static str = "character-by-name";
    const UNDOABLE: bool = true;
}

/// Under a user's id.
#[derive(Serialize, Deserialize)]
struct Active(Id);

impl Record for Active {
    const KIND: &'static str = "active-character";
    const UNDOABLE: bool = true;
}

#[derive(Debug)]
pub enum CharacterRefusal {
    NoneActive { referee: bool },
    NotYours(String),
    Reserved(String),
    Gone,
    NoSuchTemplate(String),
}

fn shelf(npc: bool) -> &'static str {
    if npc { "npc/" } else { "pc/" }
}

fn name_key(name: &str, npc: bool) -> String {
    format!("{}{}", shelf(npc), fold(name))
}

async fn need_free(tx: &Tx<'_>, name: &str, npc: bool) -> Result<()> {
    if [STASH, PARTY].iter().any(|word| same(word, name)) {
        return Err(CharacterRefusal::Reserved(name.to_owned()).into());
    }
    let other = tx.get::<Listed>(name_key(name, npc)).await?;
    other.map_or(Ok(()), |other| Err(NameRefusal::Taken(Thing::Character, other.name).into()))
}

impl Character {
    pub fn sheet(&self) -> &Sheet {
        let Game::Fourth(sheet) = &self.game;
        sheet
    }

    pub(super) fn sheet_mut(&mut self) -> &mut Sheet {
        let Game::Fourth(sheet) = &mut self.game;
        sheet
    }

    pub fn is_npc(&self) -> bool {
        self.owner.is_none()
    }

    /// Its name, if the table may be told.
    pub(super) fn public_name(&self) -> Option<String> {
        (!self.is_npc()).then(|| self.name.clone())
    }

    fn is_owned_by(&self, tx: &Tx<'_>) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.id == tx.seat.who.id)
    }

    pub(super) fn is_controlled_by(&self, tx: &Tx<'_>) -> bool {
        self.is_owned_by(tx) || tx.is_referee()
    }

    pub(super) fn controlled_by(self, tx: &Tx<'_>) -> Result<Self> {
        match self.public_name() {
            _ if self.is_controlled_by(tx) => Ok(self),
            Some(name) => Err(CharacterRefusal::NotYours(name).into()),
            None => Err(super::campaign::CampaignRefusal::RefereesOnly.into()),
        }
    }

    pub(super) async fn load(tx: &Tx<'_>, id: Id) -> Result<Option<Self>> {
        Ok(tx.get(id).await?)
    }

    pub(super) fn save(&self, tx: &mut Tx<'_>) -> Result<()> {
        self.sheet().check()?;
        Ok(tx.put(self.id, self)?)
    }

    fn name_key(&self) -> String {
        name_key(&self.name, self.is_npc())
    }

    /// Saves it under a name that must be free.
    async fn enlist(&self, tx: &mut Tx<'_>) -> Result<()> {
        need_free(tx, &self.name, self.is_npc()).await?;
        tx.put(self.name_key(), &Listed { id: self.id, name: self.name.clone(), owner: self.owner.clone() })?;
        self.save(tx)
    }

    /// Stores a new one, without counting it against the limit.
    async fn insert(tx: &mut Tx<'_>, name: &str, owner: Option<Person>, sheet: Sheet) -> Result<Self> {
        let (id, name) = (tx.new_id().await?, Thing::Character.name(name)?);
        let character = Self { id, name, owner, game: Game::Fourth(sheet), shots: BTreeMap::new() };
        tx.call_it(Deed::Create, character.public_name());
        character.enlist(tx).await?;
        Ok(character)
    }

    fn erase(&self, tx: &mut Tx<'_>) {
        tx.call_it(Deed::Delete, self.public_name());
        tx.delete::<Listed>(self.name_key());
        tx.delete::<Self>(self.id);
    }
}

pub(super) async fn listed(tx: &Tx<'_>, npc: bool) -> Result<Vec<Listed>> {
    Ok(tx.scan(shelf(npc), None, Direction::Ascending, MAX_NPCS).await?.into_iter().map(|(_, listed)| listed).collect())
}

async fn make_room(tx: &Tx<'_>, npc: bool, more: usize) -> Result<()> {
    let (thing, limit) = if npc { (Thing::Npc, MAX_NPCS) } else { (Thing::Character, MAX_CHARACTERS) };
    thing.at_most(limit, listed(tx, npc).await?.len() + more)
}

/// All that the seat may know of, its own first.
pub(super) async fn visible(tx: &Tx<'_>) -> Result<Vec<Listed>> {
    let mut all = listed(tx, false).await?;
    all.sort_by_key(|it| it.owner.as_ref().is_none_or(|owner| owner.id != tx.seat.who.id));
    if tx.is_referee() {
        let taken: std::collections::BTreeSet<String> = all.iter().map(|it| fold(&it.name)).collect();
        for mut npc in listed(tx, true).await? {
            npc.name += if taken.contains(&fold(&npc.name)) { " (NPC)" } else { "" };
            all.push(npc);
        }
    }
    Ok(all)
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(visible(tx).await?.into_iter().map(|it| it.name).collect())
}

pub async fn controlled_names(tx: &Tx<'_>) -> Result<Vec<String>> {
    let own = |it: &Listed| tx.is_referee() || it.owner.as_ref().is_some_and(|owner| owner.id == tx.seat.who.id);
    Ok(visible(tx).await?.into_iter().filter(own).map(|it| it.name).collect())
}

/// Any that the seat may know of.
pub(super) async fn find(tx: &Tx<'_>, name: &str) -> Result<Character> {
    let id = Thing::Character.find(name, visible(tx).await?.into_iter().map(|it| (it.name, it.id)))?;
    Ok(Character::load(tx, id).await?.ok_or(CharacterRefusal::Gone)?)
}

/// The one that the seat chose, or else the only one that it has.
pub(super) async fn active(tx: &Tx<'_>) -> Result<Option<Character>> {
    if let Some(Active(id)) = tx.get(tx.seat.who.id).await?
        && let Some(chosen) = Character::load(tx, id).await?.filter(|it| it.is_owned_by(tx))
    {
        return Ok(Some(chosen));
    }
    let mut own = listed(tx, false).await?;
    own.retain(|it| it.owner.as_ref().is_some_and(|owner| owner.id == tx.seat.who.id));
    if let [only] = &own[..] { Character::load(tx, only.id).await } else { Ok(None) }
}

/// The character that each player has chosen; of one who has chosen none, all of theirs.
pub(super) async fn party(tx: &Tx<'_>) -> Result<Vec<Character>> {
    let (all, mut party) = (listed(tx, false).await?, Vec::new());
    for it in &all {
        let Some(owner) = it.owner.as_ref().map(|owner| owner.id) else { continue };
        let chosen = tx.get(owner).await?.map(|Active(id)| id);
        let has_other = all.iter().any(|other| {
            other.id != it.id && Some(other.id) == chosen && other.owner.as_ref().is_some_and(|it| it.id == owner)
        });
        if !has_other {
            party.extend(Character::load(tx, it.id).await?);
        }
    }
    Ok(party)
}

/// The named one, or else the active one, to be changed.
pub async fn own(tx: &Tx<'_>, name: Option<&str>) -> Result<Character> {
    match name {
        Some(name) => find(tx, name).await?.controlled_by(tx),
        None => Ok(active(tx).await?.ok_or(CharacterRefusal::NoneActive { referee: tx.is_referee() })?),
    }
}

/// As [`own`], but a referee who names no one acts as the NPC whose turn it is.
pub async fn acting(tx: &Tx<'_>, name: Option<&str>) -> Result<Character> {
    match if name.is_none() && tx.is_referee() { fights::links::acting_npc(tx).await? } else { None } {
        Some(npc) => Ok(npc),
        None => own(tx, name).await,
    }
}

/// Another player's sheet comes without its notes.
pub async fn show(tx: &Tx<'_>, name: Option<&str>) -> Result<Character> {
    let mut character = if let Some(name) = name { find(tx, name).await? } else { own(tx, None).await? };
    if !character.is_controlled_by(tx) {
        character.sheet_mut().notes.clear();
    }
    Ok(character)
}

/// The player characters, and which is the seat's active one.
pub async fn list(tx: &Tx<'_>) -> Result<(Vec<Listed>, Option<Id>)> {
    Ok((listed(tx, false).await?, active(tx).await?.map(|it| it.id)))
}

/// Only a referee makes an NPC.
pub(super) async fn may_create(tx: &Tx<'_>, name: Option<&str>, npc: bool) -> Result<()> {
    if npc {
        tx.need_referee()?;
    }
    if let Some(name) = name {
        need_free(tx, &Thing::Character.name(name)?, npc).await?;
    }
    make_room(tx, npc, 1).await
}

/// A player's new character becomes their active one.
pub async fn create(tx: &mut Tx<'_>, name: &str, npc: bool, sheet: Sheet) -> Result<Character> {
    may_create(tx, None, npc).await?;
    let character = Character::insert(tx, name, Some(tx.seat.who.clone()).filter(|_| !npc), sheet).await?;
    if !npc {
        tx.put(tx.seat.who.id, &Active(character.id))?;
    }
    Ok(character)
}

/// As [`create`], but a taken name gets a number, and a player's NPC becomes their character.
pub async fn import(tx: &mut Tx<'_>, name: &str, npc: bool, sheet: Sheet) -> Result<Character> {
    let npc = npc && tx.is_referee();
    let others = listed(tx, npc).await?;
    let name = crate::rules::names::numbered(name, |name| others.iter().any(|it| same(&it.name, name)));
    create(tx, &name, npc, sheet).await
}

pub async fn edit(tx: &mut Tx<'_>, name: Option<&str>, line: Option<&str>, rename: Option<&str>) -> Result<Character> {
    let mut character = own(tx, name).await?;
    character.sheet_mut().edit(line.unwrap_or_default())?;
    let said =
        line.filter(|line| !line.to_lowercase().contains("note")).map(|line| format!(": {line}")).unwrap_or_default();
    tx.call_it(
        Deed::Edit,
        character.public_name().map(|name| name + &said).map(|subject| subject.chars().take(100).collect()),
    );
    if let Some(rename) = rename {
        tx.delete::<Listed>(character.name_key());
        character.name = Thing::Character.name(rename)?;
        character.enlist(tx).await?;
    } else {
        character.save(tx)?;
    }
    Ok(character)
}

pub async fn choose(tx: &mut Tx<'_>, name: &str) -> Result<Character> {
    let character = find(tx, name).await?;
    if !character.is_owned_by(tx) {
        return Err(CharacterRefusal::NotYours(character.name).into());
    }
    tx.call_it(Deed::Choose, character.public_name());
    tx.put(tx.seat.who.id, &Active(character.id))?;
    Ok(character)
}

/// An NPC that is handed to a player becomes their character.
pub async fn assign(tx: &mut Tx<'_>, name: &str, player: &Person) -> Result<Character> {
    tx.need_referee()?;
    let mut character = find(tx, name).await?;
    make_room(tx, false, character.is_npc().into()).await?;
    tx.delete::<Listed>(character.name_key());
    character.owner = Some(player.clone());
    tx.call_it(Deed::Assign, character.public_name());
    character.enlist(tx).await?;
    Ok(character)
}

pub async fn delete(tx: &mut Tx<'_>, name: &str) -> Result<Character> {
    let character = own(tx, Some(name)).await?;
    character.erase(tx);
    Ok(character)
}
