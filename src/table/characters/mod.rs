//! Characters: whose they are, who may see them, and who may change them.

pub mod kit;
pub mod npcs;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::{self, Bounds, Flaw, Import},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        costs::Charged,
        game::{AnySheet, Game, GameSheet},
        names::{fold, same, tidy},
        options::is_default,
        sheet::{Sheet, gear::ItemId, migrate},
    },
    store::Direction,
    table::{AccessRefusal, Id, NameRefusal, Person, Result, Thing, Tx},
};

/// Of the secret and blind rolls whose costs wait, for one sheet.
pub(super) const MAX_WAITING: usize = 50;
/// What an import counts player characters as.
pub(super) const IMPORTED: &str = "player characters";
const MAX_CHARACTERS: usize = 200;
pub(super) const MAX_NPCS: usize = 1000;
/// These name the party's shared gear, and all player characters at once.
pub const STASH: &str = "stash";
pub const PARTY: &str = "party";

/// By default the fourth edition's. What is stored is an [`AnyCharacter`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Character<S = Sheet> {
    pub id: Id,
    pub name: String,
    /// An NPC has none: it is the referees'.
    pub owner: Option<Person>,
    game: S,
    /// The latest roll with each weapon or tool, for as long as nothing else has happened to it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) shots: BTreeMap<ItemId, Id>,
    /// The secret and blind rolls whose costs are not on the sheet yet.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) waiting: BTreeMap<Id, Charged>,
    /// A fight made it from a pack's NPC or from another, so its kind's name does not call for it again.
    #[serde(default, skip_serializing_if = "is_default")]
    is_copy: bool,
}

pub type AnyCharacter = Character<AnySheet>;

impl Record for AnyCharacter {
    const KIND: &'static str = "character";
    const KEY: Key = Key::Id;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(Bounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[character_to_2];

    fn is_sound(&self) -> bool {
        Thing::Character.name(&self.name).is_ok()
            && self.waiting.len() <= MAX_WAITING
            && ![STASH, PARTY].iter().any(|word| same(word, &self.name))
            && self.check().is_ok()
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        Tie::own_if(self.owner.as_ref().is_some_and(|owner| user.is(owner)))
    }

    fn import(mut self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        import::need(self.id.to_string() == id)?;
        self.name = tidy(&self.name);
        if self.is_npc() { import.count("NPCs", MAX_NPCS) } else { import.count(IMPORTED, MAX_CHARACTERS) }?;
        import.put(self.name_key(), &self.listed())?;
        import.put(id, &self)
    }
}
register_record!(AnyCharacter);

fn character_to_2(character: &mut Value) {
    character.pointer_mut("/game/fourth").into_iter().for_each(migrate::sheet_to_2);
    if let Some(Value::Object(shots)) = character.get_mut("shots") {
        *shots = shots.iter().map(|(name, roll)| (migrate::item_id(name).to_string(), roll.clone())).collect();
    }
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
    const KEY: Key = Key::Other;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        Tie::own_if(self.owner.as_ref().is_some_and(|owner| user.is(owner)))
    }
}
register_record!(Listed);

/// Under a user's id.
#[derive(Serialize, Deserialize)]
pub(super) struct Active(Id);

impl Record for Active {
    const KIND: &'static str = "active-character";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Active);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
    Create,
    Edit,
    /// Over the sheet of that name.
    Import,
    Delete,
    Assign,
    Choose,
}

#[derive(Debug)]
pub enum CharacterRefusal {
    NothingReadied,
    NoneActive {
        referee: bool,
    },
    NotYours(String),
    Reserved(String),
    Gone,
    NoSuchTemplate(String),
    /// With their name if the table may know it, their game, and the one that was wanted.
    OtherGame(Option<String>, Game, Game),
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

impl AnyCharacter {
    fn check(&self) -> Result<()> {
        match &self.game {
            AnySheet::Fourth(sheet) => Ok(sheet.check()?),
            AnySheet::V22(sheet) => Ok(sheet.check()?),
            AnySheet::Owb(sheet) => Ok(sheet.check()?),
        }
    }

    pub(super) async fn read(tx: &Tx<'_>, id: Id) -> Result<Option<Self>> {
        Ok(tx.get(id).await?)
    }

    pub(super) fn of_game<S: GameSheet>(self) -> Result<Character<S>> {
        let other = CharacterRefusal::OtherGame(self.public_name(), self.game.game(), S::GAME);
        let Self { id, name, owner, game, shots, waiting, is_copy } = self;
        Ok(Character { id, name, owner, game: S::of(game).ok_or(other)?, shots, waiting, is_copy })
    }
}

impl Character {
    /// Refuses an older game's.
    pub(super) async fn load(tx: &Tx<'_>, id: Id) -> Result<Option<Self>> {
        AnyCharacter::read(tx, id).await?.map(AnyCharacter::of_game).transpose()
    }
}

impl<S> Character<S> {
    pub fn sheet(&self) -> &S {
        &self.game
    }

    pub(super) fn sheet_mut(&mut self) -> &mut S {
        &mut self.game
    }

    /// With nothing left of what was done with the old sheet.
    pub(super) fn with_sheet(self, sheet: S) -> Self {
        Self { game: sheet, shots: BTreeMap::new(), is_copy: false, ..self }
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
            None => Err(AccessRefusal::RefereesOnly.into()),
        }
    }
}

impl<S: Clone + Into<AnySheet>> Character<S> {
    pub fn into_any(self) -> AnyCharacter {
        let Self { id, name, owner, game, shots, waiting, is_copy } = self;
        Character { id, name, owner, game: game.into(), shots, waiting, is_copy }
    }

    pub(super) fn save(&self, tx: &mut Tx<'_>) -> Result<()> {
        let any = self.clone().into_any();
        any.check()?;
        Ok(tx.put(self.id, &any)?)
    }

    fn listed(&self) -> Listed {
        Listed { id: self.id, name: self.name.clone(), owner: self.owner.clone() }
    }

    fn name_key(&self) -> String {
        name_key(&self.name, self.is_npc())
    }

    /// Saves it under a name that must be free.
    async fn enlist(&self, tx: &mut Tx<'_>) -> Result<()> {
        need_free(tx, &self.name, self.is_npc()).await?;
        tx.put(self.name_key(), &self.listed())?;
        self.save(tx)
    }

    /// Stores a new one, without counting it against the limit.
    async fn insert(tx: &mut Tx<'_>, name: &str, owner: Option<Person>, sheet: S) -> Result<Self> {
        let (id, name) = (tx.new_id().await?, Thing::Character.name(name)?);
        let character =
            Self { id, name, owner, game: sheet, shots: BTreeMap::new(), waiting: BTreeMap::new(), is_copy: false };
        tx.call_it(ChangeKind::Create, character.public_name());
        character.enlist(tx).await?;
        Ok(character)
    }

    fn erase(&self, tx: &mut Tx<'_>) {
        tx.call_it(ChangeKind::Delete, self.public_name());
        tx.delete::<Listed>(self.name_key());
        tx.delete::<AnyCharacter>(self.id);
    }
}

/// A player character, or an NPC, of just that name.
pub(super) async fn named(tx: &Tx<'_>, name: &str, npc: bool) -> Result<Option<AnyCharacter>> {
    match tx.get::<Listed>(name_key(name, npc)).await? {
        Some(listed) => AnyCharacter::read(tx, listed.id).await,
        None => Ok(None),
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

/// The name that picks it out from all others.
pub async fn typed_name<S>(tx: &Tx<'_>, character: &Character<S>) -> Result<String> {
    let listed = visible(tx).await?.into_iter().find(|it| it.id == character.id);
    Ok(listed.map_or_else(|| character.name.clone(), |it| it.name))
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(visible(tx).await?.into_iter().map(|it| it.name).collect())
}

pub async fn controlled_names(tx: &Tx<'_>) -> Result<Vec<String>> {
    let own = |it: &Listed| tx.is_referee() || it.owner.as_ref().is_some_and(|owner| owner.id == tx.seat.who.id);
    Ok(visible(tx).await?.into_iter().filter(own).map(|it| it.name).collect())
}

/// Any that the seat may know of.
pub(super) async fn find_any(tx: &Tx<'_>, name: &str) -> Result<AnyCharacter> {
    let id = Thing::Character.find(name, visible(tx).await?.into_iter().map(|it| (it.name, it.id)))?;
    Ok(AnyCharacter::read(tx, id).await?.ok_or(CharacterRefusal::Gone)?)
}

pub(super) async fn find(tx: &Tx<'_>, name: &str) -> Result<Character> {
    find_any(tx, name).await?.of_game()
}

pub(super) async fn active(tx: &Tx<'_>) -> Result<Option<Character>> {
    active_any(tx).await?.map(AnyCharacter::of_game).transpose()
}

/// The one that the seat chose, or else the only one that it has.
pub(super) async fn active_any(tx: &Tx<'_>) -> Result<Option<AnyCharacter>> {
    if let Some(Active(id)) = tx.get(tx.seat.who.id).await?
        && let Some(chosen) = AnyCharacter::read(tx, id).await?.filter(|it| it.is_owned_by(tx))
    {
        return Ok(Some(chosen));
    }
    let mut own = listed(tx, false).await?;
    own.retain(|it| it.owner.as_ref().is_some_and(|owner| owner.id == tx.seat.who.id));
    if let [only] = &own[..] { AnyCharacter::read(tx, only.id).await } else { Ok(None) }
}

/// Every player character of that game, each player's chosen one before their others.
pub(super) async fn party_of<S: GameSheet>(tx: &Tx<'_>) -> Result<Vec<Character<S>>> {
    let (mut chosen, mut others) = (Vec::new(), Vec::new());
    for listed in listed(tx, false).await? {
        let Some(owner) = &listed.owner else { continue };
        let is_chosen = tx.get(owner.id).await?.is_some_and(|Active(id)| id == listed.id);
        let character = AnyCharacter::read(tx, listed.id).await?.and_then(|any| any.of_game().ok());
        if is_chosen { chosen.extend(character) } else { others.extend(character) }
    }
    chosen.append(&mut others);
    Ok(chosen)
}

/// The named one, or else the active one, to be changed.
pub async fn own_any(tx: &Tx<'_>, name: Option<&str>) -> Result<AnyCharacter> {
    match name {
        Some(name) => find_any(tx, name).await?.controlled_by(tx),
        None => Ok(active_any(tx).await?.ok_or(CharacterRefusal::NoneActive { referee: tx.is_referee() })?),
    }
}

/// The player characters, and which is the seat's active one.
pub async fn list(tx: &Tx<'_>) -> Result<(Vec<Listed>, Option<Id>)> {
    Ok((listed(tx, false).await?, active_any(tx).await?.map(|it| it.id)))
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
pub async fn create<S: Clone + Into<AnySheet>>(
    tx: &mut Tx<'_>,
    name: &str,
    npc: bool,
    sheet: S,
) -> Result<Character<S>> {
    may_create(tx, None, npc).await?;
    let character = Character::insert(tx, name, Some(tx.seat.who.clone()).filter(|_| !npc), sheet).await?;
    if !npc {
        tx.put(tx.seat.who.id, &Active(character.id))?;
    }
    Ok(character)
}

async fn apply(tx: &Tx<'_>, sheet: &mut AnySheet, line: &str) -> Result<()> {
    match sheet {
        AnySheet::Fourth(sheet) => drop(sheet.edit(line)?),
        AnySheet::V22(sheet) => sheet.edit_with(line, &super::packs::v22_tables(tx).await?.skill_names())?,
        AnySheet::Owb(sheet) => sheet.edit(line)?,
    }
    Ok(())
}

/// A player's character in an older game, from a blank sheet and a line. Their starting money is fixed here, so
/// that a later level, term or commission brings none.
pub async fn create_older(tx: &mut Tx<'_>, name: &str, mut sheet: AnySheet, line: &str) -> Result<AnyCharacter> {
    apply(tx, &mut sheet, line).await?;
    match &mut sheet {
        AnySheet::V22(sheet) => sheet.money = Some(sheet.money()),
        AnySheet::Owb(sheet) => sheet.money = Some(sheet.money()),
        AnySheet::Fourth(_) => {}
    }
    create(tx, name, false, sheet).await
}

pub async fn edit(
    tx: &mut Tx<'_>,
    name: Option<&str>,
    line: Option<&str>,
    rename: Option<&str>,
) -> Result<AnyCharacter> {
    let mut character = own_any(tx, name).await?;
    apply(tx, character.sheet_mut(), line.unwrap_or_default()).await?;
    let said =
        line.filter(|line| !line.to_lowercase().contains("note")).map(|line| format!(": {line}")).unwrap_or_default();
    tx.call_it(
        ChangeKind::Edit,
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

pub async fn choose(tx: &mut Tx<'_>, name: &str) -> Result<AnyCharacter> {
    let character = find_any(tx, name).await?;
    if !character.is_owned_by(tx) {
        return Err(CharacterRefusal::NotYours(character.name).into());
    }
    tx.call_it(ChangeKind::Choose, character.public_name());
    tx.put(tx.seat.who.id, &Active(character.id))?;
    Ok(character)
}

/// An NPC that is handed to a player becomes their character.
pub async fn assign(tx: &mut Tx<'_>, name: &str, player: &Person) -> Result<AnyCharacter> {
    tx.need_referee()?;
    let mut character = find_any(tx, name).await?;
    make_room(tx, false, character.is_npc().into()).await?;
    tx.delete::<Listed>(character.name_key());
    character.owner = Some(player.clone());
    tx.call_it(ChangeKind::Assign, character.public_name());
    character.enlist(tx).await?;
    Ok(character)
}

pub async fn delete(tx: &mut Tx<'_>, name: &str) -> Result<AnyCharacter> {
    let character = own_any(tx, Some(name)).await?;
    character.erase(tx);
    Ok(character)
}
