//! Changing the gear of a character, of a vehicle or of the party's stash.

pub mod add;
mod figures;
pub mod groups;

pub use self::figures::{CountChange, ItemSettings, set_character_item, set_class, set_item};

use crate::{
    engine::Refusal,
    rules::{
        combat::actions::{ActionsLeft, CombatAction},
        game::{AnySheet, Game},
        names::{same, unnumbered},
        notation::Notation,
        sheet::{
            ammo::{self, RefillExtent},
            gear::{Item, ItemId, ItemRef, Kit, Weight},
            prepare::RollTool,
            weapon::{AmmoWeight, Magazine},
        },
        skill::Stat,
    },
    table::{
        CampaignId, CharacterId, Result, RollId, Tx,
        characters::{
            self, AnyCharacter, Character, STASH,
            kit::{self, Stash},
        },
        fights::{acting, actions, people},
        rolls::{self, NewRoll, RollPurpose, RollRecord, RollRefusal, costs, sheet},
        vehicles::{self, Vehicle, VehicleRefusal},
    },
};

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum GearChangeKind {
    Gear,
    Reload,
    Give,
    Loot,
}

#[derive(Clone, Debug)]
pub enum GearHolder {
    Character(Box<Character>),
    /// Of a classic game, whose rolls read no gear.
    Classic(Box<AnyCharacter>),
    /// Referees and those with a character in the campaign may change it.
    Stash(Stash),
    Vehicle(Box<Vehicle>),
}

#[derive(Debug)]
pub enum GearRefusal {
    NoMagazine {
        item: String,
    },
    NoFullerSpare {
        weapon: String,
        magazine: Magazine,
    },
    TooFew {
        item: String,
    },
    TooFewRounds {
        weapon: String,
    },
    TooFewMagazines {
        weapon: String,
    },
    NeedsArmorFigures,
    NoReliability {
        item: String,
    },
    NotJammed {
        weapon: String,
    },
    SameHolder,
    SeveralOnBothSides,
    ListIsOver,
    /// One of several holders was refused.
    ForHolder {
        holder: String,
        cause: Box<dyn Refusal>,
    },
    NoLooseRounds {
        weapon: String,
    },
    /// The receiver has no weapon of this name that counts rounds.
    NoMatchingWeapon {
        weapon: String,
    },
    OtherCapacity {
        weapon: String,
        given: u32,
        taken: u32,
    },
    StashNeedsCharacter,
    ClassSettled {
        weapon: String,
    },
    OutdatedShot,
    NearlyNamed {
        meant: String,
    },
    /// No pack has this weapon. `near` is a known name that may have been meant.
    NeedsWeaponFigures {
        weapon: String,
        near: Option<String>,
    },
}

/// An item and its holder after a change.
pub struct ChangedItem {
    pub campaign: CampaignId,
    pub holder: GearHolder,
    pub item: Item,
    /// Rolls in this channel that the change closed.
    pub closed_rolls: Vec<RollId>,
    /// If the item is new, a known one that its name may be a typing error for.
    pub similar_name: Option<String>,
    /// The house pack took its figures.
    pub is_learned: bool,
    /// What the holder has left, if the change was counted as an action in a fight.
    pub actions_left: Option<ActionsLeft>,
}

/// All that a character or the stash holds.
pub struct Inventory {
    pub campaign: CampaignId,
    pub holder: GearHolder,
    pub may_change: bool,
}

impl ChangedItem {
    /// Counts the change as an action, if the holder is in this channel's fight.
    async fn count_action(self, tx: &mut Tx<'_>, action: CombatAction) -> Result<Self> {
        let Some(sheet) = self.holder.id() else { return Ok(self) };
        Ok(Self { actions_left: actions::take_for_sheet(tx, sheet, action).await?, ..self })
    }
}

impl GearHolder {
    pub fn kit(&self) -> &Kit {
        match self {
            Self::Character(character) => &character.sheet().gear,
            Self::Classic(character) => character.sheet().gear(),
            Self::Stash(Stash(kit)) => kit,
            Self::Vehicle(vehicle) => &vehicle.sheet.gear,
        }
    }

    pub(in crate::table) fn kit_mut(&mut self) -> &mut Kit {
        match self {
            Self::Character(character) => &mut character.sheet_mut().gear,
            Self::Classic(character) => character.sheet_mut().gear_mut(),
            Self::Stash(Stash(kit)) => kit,
            Self::Vehicle(vehicle) => &mut vehicle.sheet.gear,
        }
    }

    fn of(character: AnyCharacter) -> Result<Self> {
        Ok(match character.sheet() {
            AnySheet::Fourth(_) => Self::Character(Box::new(character.of_game()?)),
            _ => Self::Classic(Box::new(character)),
        })
    }

    /// The id, the name and whether it is an NPC. `None` unless it is a character.
    fn identity(&self) -> Option<(CharacterId, &str, bool)> {
        match self {
            Self::Character(character) => Some((character.id, &character.name, character.is_npc())),
            Self::Classic(character) => Some((character.id, &character.name, character.is_npc())),
            Self::Stash(_) | Self::Vehicle(_) => None,
        }
    }

    /// `None` for the stash.
    pub fn name(&self) -> Option<&str> {
        self.vehicle().map(|vehicle| vehicle.name.as_str()).or(self.identity().map(|(_, name, _)| name))
    }

    /// One of the fourth edition.
    pub fn character(&self) -> Option<&Character> {
        if let Self::Character(character) = self { Some(character) } else { None }
    }

    pub fn vehicle(&self) -> Option<&Vehicle> {
        if let Self::Vehicle(vehicle) = self { Some(vehicle) } else { None }
    }

    /// `None` unless it is a character.
    pub fn id(&self) -> Option<CharacterId> {
        self.identity().map(|(id, ..)| id)
    }

    pub fn is_npc(&self) -> bool {
        self.identity().is_some_and(|(.., is_npc)| is_npc) || self.vehicle().is_some_and(|vehicle| vehicle.is_enemy)
    }

    /// The figures in packs are the fourth edition's, so the classic games' gear neither takes nor gives any.
    async fn uses_packs(&self, tx: &Tx<'_>) -> Result<bool> {
        Ok(match self {
            Self::Character(_) | Self::Vehicle(_) => true,
            Self::Classic(_) => false,
            Self::Stash(_) => characters::game::of_campaign(tx).await? == Game::Fourth,
        })
    }

    /// Any holder that the caller may know of, or with no name, the character that they act as.
    pub async fn find(tx: &Tx<'_>, name: Option<&str>) -> Result<Self> {
        match name {
            Some(name) if same(name, STASH) => Ok(Self::Stash(Stash::load(tx).await?)),
            Some(name) => match characters::find_any(tx, name).await {
                Ok(character) if same(&character.name, name) => Self::of(character),
                found => match Vehicle::find(tx, Some(name)).await {
                    Ok(vehicle) if found.is_err() || same(&vehicle.name, name) => Ok(Self::Vehicle(Box::new(vehicle))),
                    _ => Self::of(found?),
                },
            },
            None => Self::of(acting::any_character(tx, None).await?),
        }
    }

    async fn own(tx: &Tx<'_>, name: Option<&str>) -> Result<Self> {
        Self::find(tx, name).await?.controlled_by(tx).await
    }

    /// As [`Self::own`], but for a gunner's mounted weapon it is their vehicle. Also gives the weapon's name, and the gunner.
    async fn of_weapon(
        tx: &Tx<'_>,
        name: Option<&str>,
        weapon: Option<&str>,
    ) -> Result<(Self, Option<String>, Option<CharacterId>)> {
        let holder = Self::own(tx, name).await?;
        if let Some(character) = holder.character() {
            let gunner = vehicles::with_mounted_weapons(tx, character.clone()).await?;
            let mounted =
                kit::weapon(&gunner.sheet().gear, weapon).ok().filter(|item| gunner.mounted.contains(&item.id));
            if let Some((item, id)) = mounted.zip(gunner.vehicle) {
                return Ok((
                    Self::Vehicle(Box::new(Vehicle::load(tx, id).await?)),
                    Some(item.name.clone()),
                    Some(gunner.id),
                ));
            }
        }
        Ok((holder, weapon.map(str::to_owned), None))
    }

    /// The character that a control names, or with none, the stash.
    pub(in crate::table) async fn own_by_id(tx: &Tx<'_>, character: Option<CharacterId>) -> Result<Self> {
        let holder = match character {
            Some(id) => Self::of(AnyCharacter::read(tx, id).await?.ok_or(characters::CharacterRefusal::Gone)?)?,
            None => Self::Stash(Stash::load(tx).await?),
        };
        holder.controlled_by(tx).await
    }

    /// The named weapon or the one in hand, to be changed.
    async fn weapon(&self, tx: &Tx<'_>, typed: Option<&str>) -> Result<Item> {
        self.up_to_date(tx, kit::weapon(self.kit(), typed)?).await
    }

    async fn up_to_date(&self, tx: &Tx<'_>, item: &Item) -> Result<Item> {
        if let Some(character) = self.character() {
            costs::ensure_no_waiting_costs(tx, character, item).await?;
        }
        Ok(item.clone())
    }

    fn unchanged(self, tx: &Tx<'_>, item: Item) -> ChangedItem {
        ChangedItem {
            campaign: tx.campaign,
            holder: self,
            item,
            closed_rolls: Vec::new(),
            similar_name: None,
            is_learned: false,
            actions_left: None,
        }
    }

    async fn controlled_by(self, tx: &Tx<'_>) -> Result<Self> {
        match self {
            Self::Character(character) => Ok(Self::Character(Box::new(character.controlled_by(tx)?))),
            Self::Classic(character) => Ok(Self::Classic(Box::new(character.controlled_by(tx)?))),
            Self::Vehicle(vehicle) => Ok(Self::Vehicle(Box::new(vehicle.controlled_by(tx).await?))),
            Self::Stash(_) if Stash::is_open_to(tx).await? => Ok(self),
            Self::Stash(_) => Err(GearRefusal::StashNeedsCharacter.into()),
        }
    }

    async fn save(mut self, tx: &mut Tx<'_>, kind: GearChangeKind, item: Item) -> Result<ChangedItem> {
        // Waiting costs can't follow an item to its next holder.
        if let Some(character) =
            self.character().filter(|_| kind == GearChangeKind::Give && self.kit().get(item.id).is_none())
            && costs::items_with_waiting_costs(tx, character).await?.contains(&item.id)
        {
            return Err(RollRefusal::CostsWait { item: item.name }.into());
        }
        let closed_rolls = self.save_kit(tx, kind, &item.name).await?;
        Ok(ChangedItem {
            campaign: tx.campaign,
            holder: self,
            item,
            closed_rolls,
            similar_name: None,
            is_learned: false,
            actions_left: None,
        })
    }

    /// Closes the open roll of each weapon that is no longer as that roll left it, and returns those in this channel.
    pub(in crate::table) async fn save_kit(
        &mut self,
        tx: &mut Tx<'_>,
        kind: GearChangeKind,
        subject: &str,
    ) -> Result<Vec<RollId>> {
        let mut closed = Vec::new();
        let holder = Some(self.name().unwrap_or(STASH)).filter(|_| !self.is_npc());
        tx.label_change(kind, holder.map(|holder| format!("{holder}: {subject}")));
        match self {
            Self::Classic(character) => character.save(tx)?,
            Self::Vehicle(vehicle) => {
                let before = Vehicle::load(tx, vehicle.id).await?;
                for (mut gunner, _) in before.crew(tx).await? {
                    let changed = before.sheet.weapons().filter(|old| vehicle.sheet.gear.get(old.id) != Some(old));
                    for id in Vec::from_iter(changed.map(|old| old.id).filter(|id| gunner.shots.contains_key(id))) {
                        closed.extend(rolls::close_open_shot(tx, &mut gunner, id).await?);
                        gunner.save(tx)?;
                    }
                }
                vehicle.save(tx)?;
            }
            Self::Stash(stash) => {
                stash.0.readied = None;
                stash.0.check()?;
                tx.put("", stash)?;
            }
            Self::Character(character) => {
                let before = Character::load(tx, character.id).await?;
                for id in Vec::from_iter(character.shots.keys().copied()) {
                    if before.as_ref().and_then(|before| before.sheet().gear.get(id)) != character.sheet().gear.get(id)
                    {
                        closed.extend(rolls::close_open_shot(tx, character, id).await?);
                    }
                }
                character.save(tx)?;
            }
        }
        Ok(closed)
    }
}

/// A weapon of the same name or calibre, whose magazines are of that size.
fn taking_magazines_of<'k>(kit: &'k Kit, given: &Item, capacity: u32) -> Result<&'k Item> {
    let name = &given.name;
    let is_alike = |item: &&Item| match ammo::calibre_of_weapon(item).zip(ammo::calibre_of_weapon(given)) {
        Some((own, theirs)) => ammo::same_calibre(own, theirs),
        None => same(unnumbered(&item.name), unnumbered(name)),
    };
    let candidates = kit.named(name).into_iter().chain(kit.in_hand()).chain(&kit.items);
    let (weapon, taken) = candidates
        .filter(is_alike)
        .filter_map(|item| Some((item, item.magazine()?.capacity)))
        .min_by_key(|&(_, taken)| taken != capacity)
        .ok_or_else(|| GearRefusal::NoMatchingWeapon { weapon: unnumbered(name).to_owned() })?;
    if taken != capacity {
        return Err(GearRefusal::OtherCapacity { weapon: weapon.name.clone(), given: capacity, taken }.into());
    }
    Ok(weapon)
}

fn magazine(item: &mut Item) -> Result<&mut Magazine> {
    let refusal = GearRefusal::NoMagazine { item: item.name.clone() };
    Ok(item.magazine_mut().ok_or(refusal)?)
}

/// Includes the waiting costs that the caller may see.
pub async fn inventory(tx: &Tx<'_>, holder: Option<&str>) -> Result<Inventory> {
    let mut holder = GearHolder::find(tx, holder).await?;
    if let GearHolder::Character(character) = &mut holder {
        let waiting = costs::waiting(tx, character).await?;
        *character.sheet_mut() = costs::with_waiting_costs(character.sheet(), &waiting);
    }
    let may_change = match &holder {
        GearHolder::Character(character) => character.is_controlled_by(tx),
        GearHolder::Classic(character) => character.is_controlled_by(tx),
        GearHolder::Stash(_) => Stash::is_open_to(tx).await?,
        GearHolder::Vehicle(vehicle) => vehicle.is_open_to(tx).await?,
    };
    Ok(Inventory { campaign: tx.campaign, holder, may_change })
}

pub async fn ready(tx: &mut Tx<'_>, holder: Option<&str>, weapon: &str) -> Result<ChangedItem> {
    let mut holder = GearHolder::of(acting::any_character(tx, holder).await?)?;
    if let Some(character) = holder.character()
        && !vehicles::with_mounted_weapons(tx, character.clone()).await?.mounted.is_empty()
    {
        return Err(VehicleRefusal::GunnerReadies { name: character.name.clone() }.into());
    }
    let held = kit::weapon(holder.kit(), Some(weapon))?;
    let is_in_hand = holder.kit().readied == Some(held.id);
    let action = if held.packed { CombatAction::Unpack } else { CombatAction::Draw };
    let item = Item { packed: false, ..held.clone() };
    holder.kit_mut().replace(&item);
    holder.kit_mut().readied = Some(item.id);
    let changed = holder.save(tx, GearChangeKind::Gear, item).await?;
    if is_in_hand { Ok(changed) } else { changed.count_action(tx, action).await }
}

/// Changes to a weapon's rounds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct AmmoChange {
    /// Full magazines gained, or the emptiest lost.
    pub magazines: i32,
    pub rounds: i32,
    pub loaded: Option<u32>,
    /// The weight of one spare magazine.
    pub weight: Option<Weight>,
    /// Fills the weapon and its magazines from loose rounds.
    pub refill: bool,
}

pub async fn change_ammo(
    tx: &mut Tx<'_>,
    holder: Option<&str>,
    weapon: Option<&str>,
    change: AmmoChange,
) -> Result<ChangedItem> {
    let (mut holder, weapon, _) = GearHolder::of_weapon(tx, holder, weapon).await?;
    let mut item = holder.weapon(tx, weapon.as_deref()).await?;
    let too_few = GearRefusal::TooFewRounds { weapon: item.name.clone() };
    let magazine = magazine(&mut item)?;
    if change == AmmoChange::default() {
        return Ok(holder.unchanged(tx, item));
    }
    magazine.loaded = change.loaded.unwrap_or(magazine.loaded);
    magazine.weight = change.weight.map_or(magazine.weight, AmmoWeight::Magazine);
    let [gained, lost] = [1, -1]
        .map(|sign: i32| [change.magazines, change.rounds].map(|n| n.saturating_mul(sign).max(0).unsigned_abs()));
    magazine.stow(gained[0].saturating_mul(magazine.capacity));
    magazine.stow(gained[1]);
    let kept = magazine.spares.len().checked_sub(lost[0] as usize).and_then(|kept| magazine.take_spares(kept));
    let enough = kept.map(|kept| magazine.spares = kept).is_some() && magazine.unstow(lost[1]);
    if !enough {
        return Err(too_few.into());
    }
    holder.kit_mut().replace(&item);
    if change.refill && !refill(&mut holder, &mut item, RefillExtent::AllMagazines) {
        return Err(GearRefusal::NoLooseRounds { weapon: item.name }.into());
    }
    holder.save(tx, GearChangeKind::Gear, item).await
}

/// Says whether any loose rounds went into the weapon.
fn refill(holder: &mut GearHolder, weapon: &mut Item, extent: RefillExtent) -> bool {
    let moved = ammo::refill(holder.kit_mut(), weapon.id, extent);
    holder.kit().get(weapon.id).into_iter().for_each(|filled| weapon.clone_from(filled));
    moved > 0
}

/// The names that a command takes for the character and the item that a button names.
pub async fn names_of(tx: &Tx<'_>, character: CharacterId, item: ItemId) -> Result<(String, String)> {
    let character =
        AnyCharacter::read(tx, character).await?.ok_or(characters::CharacterRefusal::Gone)?.controlled_by(tx)?;
    let vehicle = Vehicle::of(tx, &character).await?;
    let mounted = vehicle.as_ref().and_then(|(vehicle, _)| vehicle.sheet.weapons().find(|weapon| weapon.id == item));
    let item = mounted.or(character.sheet().gear().get(item)).ok_or(GearRefusal::OutdatedShot)?;
    Ok((characters::typed_name(tx, &character).await?, item.name.clone()))
}

pub async fn reload(tx: &mut Tx<'_>, holder: Option<&str>, weapon: Option<&str>) -> Result<ChangedItem> {
    let (holder, weapon, gunner) = GearHolder::of_weapon(tx, holder, weapon).await?;
    let mut reloaded = reload_in(tx, holder, weapon.as_deref()).await?;
    if let Some(gunner) = gunner {
        reloaded.actions_left = actions::take_for_sheet(tx, gunner, CombatAction::Reload).await?;
    }
    Ok(reloaded)
}

/// The Reload button, which works for as long as that shot is the last thing to happen to the weapon.
pub async fn reload_after(tx: &mut Tx<'_>, roll: RollId) -> Result<ChangedItem> {
    let shooter = rolls::shooter(tx, roll).await?.ok_or(GearRefusal::OutdatedShot)?.controlled_by(tx)?;
    let fired =
        shooter.shots.iter().find(|(_, shot)| **shot == roll).map(|(&id, _)| id).ok_or(GearRefusal::OutdatedShot)?;
    let gunner = vehicles::with_mounted_weapons(tx, shooter.clone()).await?;
    let weapon = gunner.sheet().gear.get(fired).ok_or(GearRefusal::OutdatedShot)?.name.clone();
    if gunner.mounted.contains(&fired) {
        let name = characters::typed_name(tx, &shooter).await?;
        return reload(tx, Some(&name), Some(&weapon)).await;
    }
    reload_in(tx, GearHolder::Character(Box::new(shooter)), Some(&weapon)).await
}

async fn reload_in(tx: &mut Tx<'_>, mut holder: GearHolder, weapon: Option<&str>) -> Result<ChangedItem> {
    let mut item = holder.weapon(tx, weapon).await?;
    if !magazine(&mut item)?.reload() && !refill(&mut holder, &mut item, RefillExtent::WeaponOnly) {
        return Err(GearRefusal::NoFullerSpare { magazine: magazine(&mut item)?.clone(), weapon: item.name }.into());
    }
    holder.kit_mut().replace(&item);
    holder.save(tx, GearChangeKind::Reload, item).await?.count_action(tx, CombatAction::Reload).await
}

/// Clears a jam with no roll.
pub async fn clear_jam(tx: &mut Tx<'_>, holder: Option<&str>, weapon: Option<&str>) -> Result<ChangedItem> {
    let (mut holder, weapon, _) = GearHolder::of_weapon(tx, holder, weapon).await?;
    let mut item = holder.weapon(tx, weapon.as_deref()).await?;
    if !std::mem::take(&mut item.make_weapon().jammed) {
        return Err(GearRefusal::NotJammed { weapon: item.name }.into());
    }
    holder.kit_mut().replace(&item);
    holder.save(tx, GearChangeKind::Gear, item).await
}

pub async fn repair(
    tx: &mut Tx<'_>,
    holder: Option<&str>,
    name: Option<&str>,
    points: Option<u32>,
) -> Result<ChangedItem> {
    let (mut holder, name, _) = GearHolder::of_weapon(tx, holder, name).await?;
    let held = name.as_deref().map_or_else(|| kit::weapon(holder.kit(), None), |name| kit::item(holder.kit(), name))?;
    let mut item = holder.up_to_date(tx, held).await?;
    let reliability =
        item.reliability.as_mut().ok_or_else(|| GearRefusal::NoReliability { item: item.name.clone() })?;
    reliability.now = reliability.now.saturating_add(points.unwrap_or(u32::MAX)).min(reliability.max);
    holder.kit_mut().replace(&item);
    holder.save(tx, GearChangeKind::Gear, item).await
}

/// The returned item has the count that was removed.
pub async fn remove(tx: &mut Tx<'_>, holder: Option<&str>, name: &str, count: Option<u32>) -> Result<ChangedItem> {
    let mut holder = GearHolder::own(tx, holder).await?;
    let ItemRef { id, name } = kit::item(holder.kit(), name)?.reference();
    let item = holder.kit_mut().take(id, count).ok_or(GearRefusal::TooFew { item: name })?;
    holder.save(tx, GearChangeKind::Gear, item).await
}

#[derive(Clone, Copy)]
pub enum Handover {
    Give {
        count: Option<u32>,
    },
    Copy {
        count: Option<u32>,
    },
    /// So many of a weapon's spare magazines.
    Magazines {
        count: u32,
    },
}

/// Returns what left the giver, and the receiver's item as it is now.
pub async fn give(
    tx: &mut Tx<'_>,
    from: Option<&str>,
    to: Option<&str>,
    name: &str,
    how: Handover,
) -> Result<(ChangedItem, ChangedItem)> {
    let mut from = GearHolder::find(tx, from).await?;
    let mut to = GearHolder::find(tx, to).await?;
    if (from.id(), from.name()) == (to.id(), to.name()) {
        return Err(GearRefusal::SameHolder.into());
    }
    // A copy changes only the sheet that gets it.
    if matches!(how, Handover::Copy { .. }) {
        to = to.controlled_by(tx).await?
    } else {
        from = from.controlled_by(tx).await?
    }
    let mut item = kit::item(from.kit(), name)?.clone();
    let too_few = GearRefusal::TooFew { item: item.name.clone() };
    let received = match how {
        Handover::Copy { count } => {
            item.count = count.unwrap_or(item.count);
            let received = to.kit_mut().add(item.clone()).clone();
            return Ok((from.unchanged(tx, item), to.save(tx, GearChangeKind::Gear, received).await?));
        }
        Handover::Give { count } => {
            item = from.kit_mut().take(item.id, count).ok_or(too_few)?;
            to.kit_mut().add(item.clone()).clone()
        }
        Handover::Magazines { count } => {
            let too_few = GearRefusal::TooFewMagazines { weapon: item.name.clone() };
            let own = magazine(&mut item)?;
            let capacity = own.capacity;
            let spares = own.take_spares(count as usize).ok_or(too_few)?;
            from.kit_mut().replace(&item);
            match taking_magazines_of(to.kit(), &item, capacity).cloned() {
                Ok(mut weapon) => {
                    magazine(&mut weapon)?.spares.extend(spares);
                    to.kit_mut().replace(&weapon);
                    weapon
                }
                Err(refusal) => {
                    let rounds = ammo::loose_rounds(to.kit(), &item, spares.iter().sum()).ok_or(refusal)?;
                    to.kit_mut().add(rounds).clone()
                }
            }
        }
    };
    Ok((from.save(tx, GearChangeKind::Give, item).await?, to.save(tx, GearChangeKind::Give, received).await?))
}

pub async fn names(tx: &Tx<'_>, holder: Option<&str>, weapons_only: bool) -> Result<Vec<String>> {
    let first = people::gear_holders(tx, holder).await?.into_iter().next().flatten();
    let mut holder = GearHolder::find(tx, first.as_deref()).await?;
    if let GearHolder::Character(character) = &mut holder
        && weapons_only
    {
        **character = vehicles::with_mounted_weapons(tx, (**character).clone()).await?;
    }
    Ok(holder
        .kit()
        .items
        .iter()
        .filter(|item| !weapons_only || item.weapon.is_some())
        .map(|item| item.name.clone())
        .collect())
}

/// Rolls the weapon's skill. A success clears the jam, pushed or not.
pub async fn unjam(
    tx: &mut Tx<'_>,
    character: Option<&str>,
    weapon: Option<&str>,
) -> Result<(NewRoll, Option<RollId>)> {
    let character = vehicles::with_mounted_weapons(tx, acting::character(tx, character).await?).await?;
    let item = kit::weapon(&character.sheet().gear, weapon)?;
    costs::ensure_no_waiting_costs(tx, &character, item).await?;
    let jammed = item
        .weapon
        .as_ref()
        .filter(|weapon| weapon.jammed)
        .ok_or_else(|| GearRefusal::NotJammed { weapon: item.name.clone() })?;
    let notation = Notation { stat: Some(Stat::Skill(jammed.skill)), ..Notation::default() };
    let prepared = sheet::prepare(tx, &character, &notation, RollTool::Serviced(item))?;
    let record = RollRecord { purpose: RollPurpose::Unjam, ..sheet::throw(tx, &character, prepared, &notation).await? };
    let (rolled, closed) = record.store_new(tx).await?;
    actions::take_for_sheet(tx, character.id, CombatAction::ClearJam).await?;
    Ok((NewRoll::of(tx, &rolled), closed))
}
