//! Characters: whose they are, who may see them, and who may change them.

pub mod game;
pub mod kit;
pub mod npcs;
pub mod strangers;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{self, CampaignImport, ImportBounds, ImportError},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    limits::{CHARACTERS_PER_CAMPAIGN, NPCS_PER_CAMPAIGN, WAITING_ROLLS_PER_SHEET},
    rules::{
        combat::StandingBlock,
        costs::ChargedSoFar,
        game::{AnySheet, Game, GameSheet},
        names::{fold, normalize, same},
        options::is_default,
        sheet::{FourthEditionSheet, gear::ItemId, migrate},
    },
    store::ScanDirection,
    table::{AccessRefusal, CharacterId, NameKind, NameRefusal, Person, Result, RollId, Tx, VehicleId},
};

/// What an import counts player characters as.
pub(super) const IMPORTED: &str = "characters";
/// These name the party's shared gear, and all player characters at once.
pub const STASH: &str = "stash";
pub const PARTY: &str = "party";

/// A character with a sheet of type `S`. The stored form is an [`AnyCharacter`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Character<S = FourthEditionSheet> {
    pub id: CharacterId,
    pub name: String,
    /// `None` for an NPC, which the referees control.
    pub owner: Option<Person>,
    game: S,
    /// The latest roll with each weapon or tool, for as long as nothing else has happened to it.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) shots: BTreeMap<ItemId, RollId>,
    /// The firearms that they have fired this week, in a campaign that counts maintenance.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) fired: BTreeSet<ItemId>,
    /// The secret and blind rolls whose costs are not on the sheet yet.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) waiting: BTreeMap<RollId, ChargedSoFar>,
    /// A fight made this NPC as a copy. Later fights reuse it only if it is named exactly, or is as good as new.
    #[serde(default, skip_serializing_if = "is_default")]
    is_copy: bool,
    /// `None` leaves it to the pace of play.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) block: Option<StandingBlock>,
    /// The vehicle that they last got into. They are aboard only if it lists them too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) vehicle: Option<VehicleId>,
    /// In a gunner's copy, which is never stored: the items on the sheet that are their vehicle's weapons.
    #[serde(skip)]
    pub(super) mounted: Vec<ItemId>,
}

pub type AnyCharacter = Character<AnySheet>;

impl Record for AnyCharacter {
    const KIND: &'static str = "character";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(1));
    const MIGRATIONS: &'static [Migration] = &[character_to_2];

    fn is_valid(&self) -> bool {
        NameKind::Character.name(&self.name).is_ok()
            && self.waiting.len() <= WAITING_ROLLS_PER_SHEET
            && ![STASH, PARTY].iter().any(|word| same(word, &self.name))
            && self.check().is_ok()
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::owned_if(self.owner.as_ref().is_some_and(|owner| user.is(owner)))
    }

    fn import(mut self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import::require(self.id.to_string() == id)?;
        self.name = normalize(&self.name);
        if self.is_npc() {
            import.count("npcs", NPCS_PER_CAMPAIGN)
        } else {
            import.count(IMPORTED, CHARACTERS_PER_CAMPAIGN)
        }?;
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

/// Index, under `pc/name` or `npc/name`. The two are kept apart, so that a refused name does not reveal an NPC.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CharacterListing {
    pub id: CharacterId,
    pub name: String,
    pub owner: Option<Person>,
}

impl Record for CharacterListing {
    const KIND: &'static str = "character-by-name";
    const KEY: RecordKey = RecordKey::Other;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::owned_if(self.owner.as_ref().is_some_and(|owner| user.is(owner)))
    }
}
register_record!(CharacterListing);

/// The character that a player has chosen, stored under their user id.
#[derive(Serialize, Deserialize)]
pub(super) struct ActiveCharacter(CharacterId);

impl Record for ActiveCharacter {
    const KIND: &'static str = "active-character";
    const KEY: RecordKey = RecordKey::User;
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
register_record!(ActiveCharacter);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CharacterChangeKind {
    Create,
    Edit,
    /// An import that replaced the sheet of that name.
    Import,
    Delete,
    Assign,
    Choose,
}

#[derive(Debug)]
pub enum CharacterRefusal {
    NothingReadied,
    NoParty,
    NoneActive {
        referee: bool,
    },
    NotYours {
        name: String,
    },
    Reserved {
        name: String,
    },
    Gone,
    NoSuchTemplate {
        name: String,
    },
    /// The sheet is for another game. An NPC's name is withheld.
    OtherGame {
        name: Option<String>,
        game: Game,
        wanted: Game,
    },
}

fn key_prefix(npc: bool) -> &'static str {
    if npc { "npc/" } else { "pc/" }
}

fn name_key(name: &str, npc: bool) -> String {
    format!("{}{}", key_prefix(npc), fold(name))
}

async fn need_free_name(tx: &Tx<'_>, name: &str, npc: bool) -> Result<()> {
    if [STASH, PARTY].iter().any(|word| same(word, name)) {
        return Err(CharacterRefusal::Reserved { name: name.to_owned() }.into());
    }
    let other = tx.get::<CharacterListing>(name_key(name, npc)).await?;
    other.map_or(Ok(()), |other| Err(NameRefusal::Taken { thing: NameKind::Character, name: other.name }.into()))
}

impl AnyCharacter {
    fn check(&self) -> Result<()> {
        match &self.game {
            AnySheet::Fourth(sheet) => Ok(sheet.check()?),
            AnySheet::V22(sheet) => Ok(sheet.check()?),
            AnySheet::Owb(sheet) => Ok(sheet.check()?),
        }
    }

    pub(super) async fn read(tx: &Tx<'_>, id: CharacterId) -> Result<Option<Self>> {
        Ok(tx.get(id).await?)
    }

    /// The refusal for this sheet where one of the `wanted` game is needed.
    pub(super) fn other_game(&self, wanted: Game) -> CharacterRefusal {
        CharacterRefusal::OtherGame { name: self.public_name(), game: self.game.game(), wanted }
    }

    pub(super) fn of_game<S: GameSheet>(self) -> Result<Character<S>> {
        let other = self.other_game(S::GAME);
        let Self { id, name, owner, game, shots, fired, waiting, is_copy, block, vehicle, mounted } = self;
        Ok(Character {
            id,
            name,
            owner,
            game: S::of(game).ok_or(other)?,
            shots,
            fired,
            waiting,
            is_copy,
            block,
            vehicle,
            mounted,
        })
    }
}

impl Character {
    /// Refuses a character of a classic game.
    pub(super) async fn load(tx: &Tx<'_>, id: CharacterId) -> Result<Option<Self>> {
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

    /// Replaces the sheet, and forgets the shots made with the old one.
    pub(super) fn with_sheet(self, sheet: S) -> Self {
        Self { game: sheet, shots: BTreeMap::new(), is_copy: false, ..self }
    }

    pub fn is_npc(&self) -> bool {
        self.owner.is_none()
    }

    /// `None` for an NPC, whose name is secret.
    pub(super) fn public_name(&self) -> Option<String> {
        (!self.is_npc()).then(|| self.name.clone())
    }

    fn is_owned_by(&self, tx: &Tx<'_>) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.id == tx.caller.person.id)
    }

    pub(super) fn is_controlled_by(&self, tx: &Tx<'_>) -> bool {
        self.is_owned_by(tx) || tx.is_referee()
    }

    pub(super) fn controlled_by(self, tx: &Tx<'_>) -> Result<Self> {
        match self.public_name() {
            _ if self.is_controlled_by(tx) => Ok(self),
            Some(name) => Err(CharacterRefusal::NotYours { name }.into()),
            None => Err(AccessRefusal::RefereesOnly.into()),
        }
    }
}

impl<S: Clone + Into<AnySheet>> Character<S> {
    pub fn into_any(self) -> AnyCharacter {
        let Self { id, name, owner, game, shots, fired, waiting, is_copy, block, vehicle, mounted } = self;
        Character { id, name, owner, game: game.into(), shots, fired, waiting, is_copy, block, vehicle, mounted }
    }

    pub(super) fn save(&self, tx: &mut Tx<'_>) -> Result<()> {
        debug_assert!(self.mounted.is_empty(), "a gunner's copy is stored");
        let any = self.clone().into_any();
        any.check()?;
        Ok(tx.put(self.id, &any)?)
    }

    fn listed(&self) -> CharacterListing {
        CharacterListing { id: self.id, name: self.name.clone(), owner: self.owner.clone() }
    }

    fn name_key(&self) -> String {
        name_key(&self.name, self.is_npc())
    }

    /// Saves it under a name that must be free.
    async fn save_and_index(&self, tx: &mut Tx<'_>) -> Result<()> {
        need_free_name(tx, &self.name, self.is_npc()).await?;
        tx.put(self.name_key(), &self.listed())?;
        self.save(tx)
    }

    /// Stores a new one, without counting it against the limit.
    async fn insert(tx: &mut Tx<'_>, name: &str, owner: Option<Person>, sheet: S) -> Result<Self> {
        let id = tx.new_id().await?;
        let name = NameKind::Character.name(name)?;
        let character = Self {
            id,
            name,
            owner,
            game: sheet,
            shots: BTreeMap::new(),
            fired: BTreeSet::new(),
            waiting: BTreeMap::new(),
            is_copy: false,
            block: None,
            vehicle: None,
            mounted: Vec::new(),
        };
        tx.label_change(CharacterChangeKind::Create, character.public_name());
        character.save_and_index(tx).await?;
        Ok(character)
    }

    fn erase(&self, tx: &mut Tx<'_>) {
        tx.label_change(CharacterChangeKind::Delete, self.public_name());
        tx.delete::<CharacterListing>(self.name_key());
        tx.delete::<AnyCharacter>(self.id);
    }
}

/// A player character, or an NPC, of just that name.
pub(super) async fn named(tx: &Tx<'_>, name: &str, npc: bool) -> Result<Option<AnyCharacter>> {
    match tx.get::<CharacterListing>(name_key(name, npc)).await? {
        Some(listed) => AnyCharacter::read(tx, listed.id).await,
        None => Ok(None),
    }
}

pub(super) async fn listed(tx: &Tx<'_>, npc: bool) -> Result<Vec<CharacterListing>> {
    Ok(tx
        .scan(key_prefix(npc), None, ScanDirection::Ascending, NPCS_PER_CAMPAIGN)
        .await?
        .into_iter()
        .map(|(_, listed)| listed)
        .collect())
}

async fn need_room(tx: &Tx<'_>, npc: bool, more: usize) -> Result<()> {
    let (thing, limit) =
        if npc { (NameKind::Npc, NPCS_PER_CAMPAIGN) } else { (NameKind::Character, CHARACTERS_PER_CAMPAIGN) };
    thing.at_most(limit, listed(tx, npc).await?.len() + more)
}

/// All characters that the caller may know of, their own first.
pub(super) async fn visible(tx: &Tx<'_>) -> Result<Vec<CharacterListing>> {
    let mut all = listed(tx, false).await?;
    all.sort_by_key(|listed| listed.owner.as_ref().is_none_or(|owner| owner.id != tx.caller.person.id));
    if tx.is_referee() {
        let taken: BTreeSet<String> = all.iter().map(|listed| fold(&listed.name)).collect();
        for mut npc in listed(tx, true).await? {
            npc.name += if taken.contains(&fold(&npc.name)) { " (NPC)" } else { "" };
            all.push(npc);
        }
    }
    Ok(all)
}

/// The name that picks this character out from all others.
pub async fn typed_name<S>(tx: &Tx<'_>, character: &Character<S>) -> Result<String> {
    let listed = visible(tx).await?.into_iter().find(|listed| listed.id == character.id);
    Ok(listed.map_or_else(|| character.name.clone(), |listed| listed.name))
}

pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    Ok(visible(tx).await?.into_iter().map(|listed| listed.name).collect())
}

pub async fn controlled_names(tx: &Tx<'_>) -> Result<Vec<String>> {
    let own = |listed: &CharacterListing| {
        tx.is_referee() || listed.owner.as_ref().is_some_and(|owner| owner.id == tx.caller.person.id)
    };
    Ok(visible(tx).await?.into_iter().filter(own).map(|listed| listed.name).collect())
}

/// Finds any character that the caller may know of.
pub(super) async fn find_any(tx: &Tx<'_>, name: &str) -> Result<AnyCharacter> {
    // A player character's whole name needs no search.
    if let Some(character) = named(tx, name, false).await? {
        return Ok(character);
    }
    let id = NameKind::Character.find(name, visible(tx).await?.into_iter().map(|listed| (listed.name, listed.id)))?;
    Ok(AnyCharacter::read(tx, id).await?.ok_or(CharacterRefusal::Gone)?)
}

pub(super) async fn find(tx: &Tx<'_>, name: &str) -> Result<Character> {
    find_any(tx, name).await?.of_game()
}

pub(super) async fn active(tx: &Tx<'_>) -> Result<Option<Character>> {
    active_any(tx).await?.map(AnyCharacter::of_game).transpose()
}

/// The character that the caller chose, or else the only one that they have.
pub(super) async fn active_any(tx: &Tx<'_>) -> Result<Option<AnyCharacter>> {
    if let Some(ActiveCharacter(id)) = tx.get(tx.caller.person.id).await?
        && let Some(chosen) = AnyCharacter::read(tx, id).await?.filter(|chosen| chosen.is_owned_by(tx))
    {
        return Ok(Some(chosen));
    }
    let mut own = listed(tx, false).await?;
    own.retain(|listed| listed.owner.as_ref().is_some_and(|owner| owner.id == tx.caller.person.id));
    if let [only] = &own[..] { AnyCharacter::read(tx, only.id).await } else { Ok(None) }
}

/// Every player character of that game, each player's chosen one before their others.
pub(super) async fn party_of<S: GameSheet>(tx: &Tx<'_>) -> Result<Vec<Character<S>>> {
    let mut chosen = Vec::new();
    let mut others = Vec::new();
    for listed in listed(tx, false).await? {
        let Some(owner) = &listed.owner else { continue };
        let is_chosen = tx.get(owner.id).await?.is_some_and(|ActiveCharacter(id)| id == listed.id);
        let character = AnyCharacter::read(tx, listed.id).await?.and_then(|any| any.of_game().ok());
        if is_chosen { chosen.extend(character) } else { others.extend(character) }
    }
    chosen.append(&mut others);
    Ok(chosen)
}

/// The named character, or else the active one. The caller must be allowed to change it.
pub async fn own_any(tx: &Tx<'_>, name: Option<&str>) -> Result<AnyCharacter> {
    match name {
        Some(name) => find_any(tx, name).await?.controlled_by(tx),
        None => Ok(active_any(tx).await?.ok_or(CharacterRefusal::NoneActive { referee: tx.is_referee() })?),
    }
}

/// The player characters, and which is the caller's active one.
pub async fn list(tx: &Tx<'_>) -> Result<(Vec<CharacterListing>, Option<CharacterId>)> {
    Ok((listed(tx, false).await?, active_any(tx).await?.map(|character| character.id)))
}

/// Only a referee makes an NPC.
pub(super) async fn may_create(tx: &Tx<'_>, name: Option<&str>, npc: bool) -> Result<()> {
    if npc {
        tx.require_referee()?;
    }
    if let Some(name) = name {
        need_free_name(tx, &NameKind::Character.name(name)?, npc).await?;
    }
    need_room(tx, npc, 1).await
}

/// A player's new character becomes their active one.
pub async fn create<S: Clone + Into<AnySheet>>(
    tx: &mut Tx<'_>,
    name: &str,
    npc: bool,
    sheet: S,
) -> Result<Character<S>> {
    may_create(tx, None, npc).await?;
    let character = Character::insert(tx, name, Some(tx.caller.person.clone()).filter(|_| !npc), sheet).await?;
    if !npc {
        tx.put(tx.caller.person.id, &ActiveCharacter(character.id))?;
    }
    Ok(character)
}

/// A new specialty helps as the packs say.
async fn edit_fourth(tx: &Tx<'_>, sheet: &mut FourthEditionSheet, line: &str) -> Result<()> {
    let before = sheet.specialties.clone();
    sheet.edit(line)?;
    if let Some(first_new) = sheet.specialties.iter().position(|specialty| !before.contains(specialty)) {
        super::packs::specialty_tables(tx).await?.add_bonuses(&mut sheet.specialties[first_new..]);
    }
    Ok(())
}

async fn apply(tx: &Tx<'_>, sheet: &mut AnySheet, line: &str) -> Result<()> {
    match sheet {
        AnySheet::Fourth(sheet) => edit_fourth(tx, sheet, line).await?,
        AnySheet::V22(sheet) => sheet.edit_with(line, &super::packs::v22_tables(tx).await?.skill_names())?,
        AnySheet::Owb(sheet) => sheet.edit(line)?,
    }
    Ok(())
}

/// A player's character in a classic game, from a blank sheet and a line. Their starting money is fixed here, so
/// that a later level, term or commission brings none.
pub async fn create_classic(tx: &mut Tx<'_>, name: &str, mut sheet: AnySheet, line: &str) -> Result<AnyCharacter> {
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
    let line_suffix =
        line.filter(|line| !line.to_lowercase().contains("note")).map(|line| format!(": {line}")).unwrap_or_default();
    tx.label_change(
        CharacterChangeKind::Edit,
        character.public_name().map(|name| name + &line_suffix).map(|subject| subject.chars().take(100).collect()),
    );
    if let Some(rename) = rename {
        tx.delete::<CharacterListing>(character.name_key());
        character.name = NameKind::Character.name(rename)?;
        character.save_and_index(tx).await?;
    } else {
        character.save(tx)?;
    }
    Ok(character)
}

pub async fn choose(tx: &mut Tx<'_>, name: &str) -> Result<AnyCharacter> {
    let character = find_any(tx, name).await?;
    if !character.is_owned_by(tx) {
        return Err(CharacterRefusal::NotYours { name: character.name }.into());
    }
    tx.label_change(CharacterChangeKind::Choose, character.public_name());
    tx.put(tx.caller.person.id, &ActiveCharacter(character.id))?;
    Ok(character)
}

/// An NPC that is handed to a player becomes their character.
pub async fn assign(tx: &mut Tx<'_>, name: &str, player: &Person) -> Result<AnyCharacter> {
    tx.require_referee()?;
    let mut character = find_any(tx, name).await?;
    need_room(tx, false, character.is_npc().into()).await?;
    tx.delete::<CharacterListing>(character.name_key());
    character.owner = Some(player.clone());
    tx.label_change(CharacterChangeKind::Assign, character.public_name());
    character.save_and_index(tx).await?;
    Ok(character)
}

pub async fn delete(tx: &mut Tx<'_>, name: &str) -> Result<AnyCharacter> {
    let character = own_any(tx, Some(name)).await?;
    character.erase(tx);
    Ok(character)
}
