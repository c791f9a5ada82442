//! What a character or the party carries.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::{
    LimitExceeded, at_most,
    bonus::RollBonuses,
    check_name, check_numbers,
    quantity::SheetQuantity,
    weapon::{Magazine, Weapon, WeaponClass, WeaponFigures},
};
use crate::{
    limits::{ITEM_WEIGHT_UNITS, ITEMS_PER_KIT, PIECES_PER_ITEM},
    rules::{
        location::HitLocation,
        names::{digest, fold, normalize, same},
        options::is_default,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kit {
    /// No two have the same name.
    pub items: Vec<Item>,
    /// The weapon in hand.
    pub readied: Option<ItemId>,
    /// How many ids this kit has given out.
    #[serde(skip_serializing_if = "is_default")]
    issued: u32,
}

/// Unique within a kit. An item keeps it when it changes hands, unless the receiver has that one already.
/// The default is for an item that is in no kit yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ItemId(pub u64);

impl ItemId {
    /// Derived from the name, so that old records without ids all migrate to the same id for an item.
    pub fn new(name: &str, serial: u32) -> Self {
        Self(digest(name) + u64::from(serial))
    }
}

/// An item as a roll remembers it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemRef {
    pub id: ItemId,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: ItemId,
    pub name: String,
    pub count: u32,
    /// The weight of one piece.
    #[serde(default, skip_serializing_if = "is_default")]
    pub weight: Weight,
    /// In the backpack. Packed armor does not protect.
    #[serde(default, skip_serializing_if = "is_default")]
    pub packed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reliability: Option<Reliability>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Weapon>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub armor: Option<Armor>,
    /// Makes it loose ammunition, of which each piece is one round or arrow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calibre: Option<String>,
    #[serde(default, skip_serializing_if = "RollBonuses::is_empty")]
    pub helps: RollBonuses,
    /// Part of a body, such as a dog's bite, and so not to be looted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub innate: bool,
    /// Its figures are the starter pack's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub starter: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reliability {
    pub now: u32,
    pub max: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armor {
    pub rating: u32,
    pub locations: BTreeSet<HitLocation>,
}

/// In thousandths of an encumbrance unit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Weight(pub u64);

impl Weight {
    pub fn of(units: f64) -> Option<Self> {
        (0.0..=f64::from(ITEM_WEIGHT_UNITS)).contains(&units).then(|| Self((units * 1000.0).round() as u64))
    }

    pub(super) fn check(self) -> Result<(), LimitExceeded> {
        at_most(SheetQuantity::Weight, ITEM_WEIGHT_UNITS as usize, (self.0 / 1000) as usize)
    }
}

/// `2`, `0.5` or `0,5`. `1,000` could mean 1 or 1000, and is refused.
pub fn read_decimal(text: &str) -> Option<f64> {
    let is_unclear = text.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    text.replace(',', ".").parse().ok().filter(|_| !is_unclear)
}

impl FromStr for Weight {
    type Err = ();

    /// A decimal number, or `1/4`, `¼`, `1½` or `1 1/2`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut plain = String::new();
        for c in normalize(text).chars() {
            let is_fraction = matches!(c, '¼'..='¾' | '⅐'..='⅞');
            if is_fraction { plain.extend([' '].into_iter().chain(c.nfkc())) } else { plain.push(c) }
        }
        let plain = plain.replace('\u{2044}', "/");
        let decimal = |part: &str| read_decimal(part).ok_or(());
        let Some((before, below)) = plain.split_once('/') else { return Self::of(decimal(plain.trim())?).ok_or(()) };
        let (whole, above) = before.trim().rsplit_once(' ').unwrap_or(("0", before.trim()));
        let whole = whole.trim().parse::<u32>().map_err(drop)?;
        let fraction = decimal(above)? / decimal(below.trim())?;
        Self::of(f64::from(whole) + fraction).filter(|_| whole == 0 || (0.0..1.0).contains(&fraction)).ok_or(())
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 as f64 / 1000.0).fmt(f)
    }
}

/// `torso, arms` or `all`. The error is the word that is no location.
pub fn locations(text: &str) -> Result<BTreeSet<HitLocation>, String> {
    if fold(text) == "all" {
        return Ok(HitLocation::VARIANTS.iter().copied().collect());
    }
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty() && !same(word, "and"));
    let found: BTreeSet<HitLocation> =
        words.map(|word| word.parse().map_err(|_| word.to_owned())).collect::<Result<_, _>>()?;
    if found.is_empty() { Err(text.to_owned()) } else { Ok(found) }
}

impl Item {
    pub fn new(name: String) -> Self {
        Self {
            id: ItemId::default(),
            name,
            count: 1,
            weight: Weight::default(),
            packed: false,
            reliability: None,
            weapon: None,
            armor: None,
            calibre: None,
            helps: RollBonuses::default(),
            innate: false,
            starter: false,
        }
    }

    pub fn reference(&self) -> ItemRef {
        ItemRef { id: self.id, name: self.name.clone() }
    }

    /// Makes it a weapon if it is none yet, at the usual reliability.
    pub fn make_weapon(&mut self) -> &mut Weapon {
        self.reliability.get_or_insert(Reliability { now: 5, max: 5 });
        self.weapon.get_or_insert_default()
    }

    /// Makes it a weapon with these figures. A new one that is called `Pistol` or the like is of that class.
    pub fn set_figures(&mut self, figures: WeaponFigures) {
        let by_name = WeaponClass::named(&self.name).filter(|_| self.weapon.is_none());
        self.make_weapon().set(WeaponFigures { class: figures.class.or(by_name), ..figures });
    }

    /// A value above the maximum raises the maximum.
    pub fn set_reliability(&mut self, now: u32) {
        self.reliability =
            Some(Reliability { now, max: self.reliability.map_or(1, |reliability| reliability.max).max(now) });
    }

    pub fn wear(&mut self, points: u32) {
        self.reliability.iter_mut().for_each(|reliability| reliability.now = reliability.now.saturating_sub(points));
    }

    /// Removes all wear and refills it. Counts, spares and armor rise to the highest that any of `others` has.
    pub fn renew<'a>(&mut self, others: impl Iterator<Item = &'a Self>) {
        let spares = |item: &Self| Some(item.magazine()?.spares.len());
        let mut most_spares = spares(self);
        self.count = self.count.max(1);
        for other in others {
            self.count = self.count.max(other.count);
            most_spares = most_spares.max(spares(other));
            if let Some((armor, theirs)) = self.armor.as_mut().zip(other.armor.as_ref()) {
                armor.rating = armor.rating.max(theirs.rating);
            }
        }
        self.reliability.iter_mut().for_each(|reliability| reliability.now = reliability.max);
        let Some(weapon) = &mut self.weapon else { return };
        weapon.jammed = false;
        if let Some(magazine) = &mut weapon.magazine {
            magazine.loaded = magazine.capacity;
            magazine.spares = vec![magazine.capacity; most_spares.unwrap_or(0)];
        }
    }

    /// One new piece with its figures, as a pack holds it.
    pub fn as_template(&self) -> Self {
        let name = crate::rules::names::unnumbered(&self.name).to_owned();
        let mut template = Self { id: ItemId::default(), name, count: 1, packed: false, ..self.clone() };
        template.magazine_mut().into_iter().for_each(|magazine| magazine.spares.clear());
        template.weapon.iter_mut().for_each(|weapon| weapon.bonus = 0);
        template.renew([].into_iter());
        template
    }

    /// This item with another's figures. It keeps its name, count, rounds, wear, jam and bonus.
    pub fn with_figures_of(&self, new: &Self) -> Self {
        let mut item =
            Self { id: self.id, name: self.name.clone(), count: self.count, packed: self.packed, ..new.clone() };
        item.wear(self.reliability.map_or(0, |reliability| reliability.max.saturating_sub(reliability.now)));
        if let Some((weapon, old)) = item.weapon.as_mut().zip(self.weapon.as_ref()) {
            weapon.jammed = old.jammed;
            weapon.bonus = old.bonus;
            if let Some((magazine, old)) = weapon.magazine.as_mut().zip(old.magazine.as_ref()) {
                magazine.loaded = old.loaded.min(magazine.capacity);
                magazine.spares.clear();
                old.spares.iter().for_each(|&rounds| magazine.stow(rounds));
                magazine.stow(old.loaded - magazine.loaded);
            }
        }
        item
    }

    pub fn magazine(&self) -> Option<&Magazine> {
        self.weapon.as_ref()?.magazine.as_ref()
    }

    pub fn magazine_mut(&mut self) -> Option<&mut Magazine> {
        self.weapon.as_mut()?.magazine.as_mut()
    }

    pub fn is_grenade(&self) -> bool {
        self.weapon.as_ref().is_some_and(|weapon| weapon.class == Some(WeaponClass::Grenade))
    }

    /// The weight of all pieces, and of their spare ammunition.
    pub fn total_weight(&self) -> Weight {
        let magazine = self.magazine();
        Weight(self.weight.0 * u64::from(self.count) + magazine.map_or(0, |magazine| magazine.spare_weight().0))
    }

    pub fn lacks_class(&self) -> bool {
        self.weapon.as_ref().is_some_and(|weapon| weapon.class.is_none())
    }

    /// Whether pieces of it have no state of their own, and so can be counted together and split.
    pub fn stacks(&self) -> bool {
        self.is_grenade() || self.weapon.is_none() && self.armor.is_none() && self.reliability.is_none()
    }

    pub fn check(&self) -> Result<(), LimitExceeded> {
        check_name(&self.name)?;
        at_most(SheetQuantity::Pieces, PIECES_PER_ITEM, self.count as usize)?;
        self.weight.check()?;
        self.calibre.as_deref().map_or(Ok(()), check_name)?;
        let reliability = self.reliability.iter().flat_map(|reliability| [reliability.now, reliability.max]);
        check_numbers(
            SheetQuantity::ReliabilityOrArmor,
            reliability.chain(self.armor.as_ref().map(|armor| armor.rating)),
        )?;
        self.weapon.as_ref().map_or(Ok(()), Weapon::check)
    }
}

impl Kit {
    pub fn named(&self, name: &str) -> Option<&Item> {
        self.items.iter().find(|item| same(&item.name, name))
    }

    pub fn get(&self, id: ItemId) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    pub fn get_mut(&mut self, id: ItemId) -> Option<&mut Item> {
        self.items.iter_mut().find(|item| item.id == id)
    }

    pub fn in_hand(&self) -> Option<&Item> {
        self.get(self.readied?)
    }

    /// For a kit that replaces another: each item takes the id of the old item with its name.
    pub fn take_ids_from(&mut self, old: &Self) {
        let readied = self.in_hand().map(|item| item.name.clone());
        self.issued = old.issued.saturating_add(1);
        for item in &mut self.items {
            item.id = old.named(&item.name).map_or(ItemId::new(&item.name, self.issued), |earlier| earlier.id);
        }
        self.readied = readied.and_then(|name| Some(self.named(&name)?.id));
    }

    /// Adds the item to a matching stack, or else under a free name. A weapon goes into an empty hand.
    pub fn add(&mut self, mut item: Item) -> &mut Item {
        let stack = self.items.iter().position(|held| {
            same(&held.name, &item.name) && held.stacks() && item.stacks() && held.weapon == item.weapon
        });
        if let Some(at) = stack {
            self.items[at].count = self.items[at].count.saturating_add(item.count);
            self.items[at].calibre = self.items[at].calibre.take().or(item.calibre);
            return &mut self.items[at];
        }
        item.name = crate::rules::names::numbered(&item.name, |name| self.named(name).is_some());
        while item.id == ItemId::default() || self.get(item.id).is_some() {
            self.issued = self.issued.wrapping_add(1);
            item.id = ItemId::new(&item.name, self.issued);
        }
        self.ready_if_unarmed(&item);
        self.items.push_mut(item)
    }

    /// Puts a changed copy in its original's place.
    pub fn replace(&mut self, item: &Item) {
        self.get_mut(item.id).into_iter().for_each(|held| held.clone_from(item));
    }

    /// Puts a weapon into an empty hand.
    pub fn ready_if_unarmed(&mut self, item: &Item) {
        if self.in_hand().is_none() && item.weapon.is_some() && !item.is_grenade() && !item.packed {
            self.readied = Some(item.id);
        }
    }

    /// Takes out `count` pieces, or all. `None` if there are too few.
    pub fn take(&mut self, id: ItemId, count: Option<u32>) -> Option<Item> {
        let at = self.items.iter().position(|item| item.id == id)?;
        let held = &mut self.items[at];
        let count = count.unwrap_or(held.count);
        held.count = held.count.checked_sub(count)?;
        let mut taken = Item { count, ..held.clone() };
        if held.count == 0 {
            self.items.remove(at);
            self.readied.take_if(|readied| *readied == id);
        } else if let Some(magazine) = taken.magazine_mut() {
            // The rounds stay with the rest of the stack.
            magazine.loaded = 0;
            magazine.spares.clear();
        }
        Some(taken)
    }

    /// The best worn piece there. Layers don't add.
    pub fn armor_at(&mut self, location: HitLocation) -> Option<&mut Armor> {
        let worn =
            self.items.iter_mut().filter(|item| !item.packed && item.count > 0).filter_map(|item| item.armor.as_mut());
        worn.filter(|armor| armor.locations.contains(&location)).max_by_key(|armor| armor.rating)
    }

    /// Gives back the point that a hit took from a piece there, which had this rating.
    pub fn mend_armor_at(&mut self, location: HitLocation, rating: u32) {
        let pieces = self.items.iter_mut().filter(|item| !item.packed).filter_map(|item| item.armor.as_mut());
        let worn = pieces.filter(|armor| armor.locations.contains(&location) && armor.rating < rating);
        worn.max_by_key(|armor| armor.rating).into_iter().for_each(|armor| armor.rating += 1);
    }

    pub fn weight(&self, packed: bool) -> Weight {
        Weight(self.items.iter().filter(|item| item.packed == packed).map(|item| item.total_weight().0).sum())
    }

    pub fn check(&self) -> Result<(), LimitExceeded> {
        at_most(SheetQuantity::KindsOfGear, ITEMS_PER_KIT, self.items.len())?;
        let names: BTreeSet<String> = self.items.iter().map(|item| fold(&item.name)).collect();
        at_most(SheetQuantity::ItemsPerName, 1, 1 + self.items.len() - names.len())?;
        let ids: BTreeSet<ItemId> = self.items.iter().map(|item| item.id).collect();
        at_most(SheetQuantity::ItemsPerId, 1, 1 + self.items.len() - ids.len())?;
        self.items.iter().try_for_each(Item::check)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_read_as_the_book_prints_them() {
        let read = |text: &str| text.parse().ok().map(|Weight(thousandths)| thousandths);
        assert_eq!(["1½", "1 ½", "1 1/2", "1 1⁄2", "3/2", "1,5", "１.５"].map(read), [Some(1500); 7]);
        assert_eq!(["¼", "1 / 4", "⅛", "2⅓", "10¾"].map(read), [250, 250, 125, 2333, 10750].map(Some));
        assert_eq!(["1,000", "1²", "½½", "1 3/2", "1/0", "1 2", "-1", "1.5½"].map(read), [None; 8]);
    }
}
