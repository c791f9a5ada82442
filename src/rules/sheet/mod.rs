//! A fourth edition character sheet.

pub mod ammo;
pub mod bonus;
pub mod catalogue;
pub mod condition;
pub mod effect_prose;
pub mod gear;
pub mod gear_list;
pub mod hardship;
pub mod migrate;
pub mod prepare;
pub mod quantity;
pub mod specialty;
pub mod stats;
pub mod weapon;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use self::{
    condition::Condition,
    gear::Kit,
    hardship::Hardships,
    quantity::SheetQuantity,
    specialty::{Specialty, SpecialtyTag},
};
use crate::{
    limits::{
        CONDITIONS_PER_SHEET, MODIFIER_STEPS, NAME_CHARS, NOTES_CHARS, SHEET_NUMBER, SPECIALTIES_PER_SHEET,
        STORY_LINE_CHARS, STORY_LINES,
    },
    rules::{
        names::{normalize, same},
        options::is_default,
        rating::{Attribute, Rating},
        skill::Skill,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FourthEditionSheet {
    pub attributes: BTreeMap<Attribute, Rating>,
    /// An untrained skill is absent.
    pub skills: BTreeMap<Skill, Rating>,
    pub specialties: Vec<Specialty>,
    pub cuf: Rating,
    pub damage: u32,
    pub stress: u32,
    /// Added to the capacities that the attributes give.
    pub hit_bonus: i32,
    pub stress_bonus: i32,
    /// Added to the carrying limit.
    #[serde(skip_serializing_if = "is_default")]
    pub carry_bonus: i32,
    pub rads: u32,
    pub permanent_rads: u32,
    pub xp: u32,
    /// Includes injuries.
    pub conditions: Vec<Condition>,
    #[serde(skip_serializing_if = "is_default")]
    pub hardships: Hardships,
    pub dead: bool,
    pub gear: Kit,
    /// Whether firing spends rounds.
    pub counts_ammo: bool,
    pub notes: String,
    /// The life story, one line for each term.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub story: Vec<String>,
    /// An NPC whose ratings are the starter pack's.
    #[serde(skip_serializing_if = "is_default")]
    pub starter: bool,
}

impl Default for FourthEditionSheet {
    fn default() -> Self {
        Self {
            attributes: Attribute::VARIANTS.iter().map(|&attribute| (attribute, Rating::C)).collect(),
            skills: BTreeMap::new(),
            specialties: Vec::new(),
            cuf: Rating::D,
            damage: 0,
            stress: 0,
            hit_bonus: 0,
            stress_bonus: 0,
            carry_bonus: 0,
            rads: 0,
            permanent_rads: 0,
            xp: 0,
            conditions: Vec::new(),
            hardships: Hardships::default(),
            dead: false,
            gear: Kit::default(),
            counts_ammo: true,
            notes: String::new(),
            story: Vec::new(),
            starter: false,
        }
    }
}

/// Why a character is out of action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Incapacitation {
    Damage,
    Stress,
    Dead,
}

/// A part of a sheet is over its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LimitExceeded {
    pub quantity: SheetQuantity,
    pub limit: usize,
}

pub(super) fn at_most(quantity: SheetQuantity, limit: usize, found: usize) -> Result<(), LimitExceeded> {
    if found <= limit { Ok(()) } else { Err(LimitExceeded { quantity, limit }) }
}

pub(super) fn check_name(name: &str) -> Result<(), LimitExceeded> {
    let length = if normalize(name).is_empty() { usize::MAX } else { name.chars().count() };
    at_most(SheetQuantity::NameChars, NAME_CHARS, length)
}

pub(super) fn check_numbers(
    quantity: SheetQuantity,
    numbers: impl IntoIterator<Item = u32>,
) -> Result<(), LimitExceeded> {
    at_most(quantity, SHEET_NUMBER as usize, numbers.into_iter().max().unwrap_or(0) as usize)
}

impl FourthEditionSheet {
    pub fn attribute(&self, attribute: Attribute) -> Rating {
        self.attributes.get(&attribute).copied().unwrap_or(Rating::C)
    }

    fn capacity(&self, pair: [Attribute; 2], bonus: i32) -> u32 {
        let sides: u32 = pair.iter().map(|&attribute| u32::from(self.attribute(attribute).sides())).sum();
        sides.div_ceil(4).saturating_add_signed(bonus).max(1)
    }

    pub fn hit_capacity(&self) -> u32 {
        self.capacity([Attribute::Str, Attribute::Agl], self.hit_bonus)
    }

    pub fn stress_capacity(&self) -> u32 {
        self.capacity([Attribute::Int, Attribute::Emp], self.stress_bonus)
    }

    /// In encumbrance units. The bonus leaves the backpack's limit alone.
    pub fn carrying_limit(&self) -> u32 {
        self.backpack_limit().saturating_add_signed(self.carry_bonus)
    }

    pub fn backpack_limit(&self) -> u32 {
        self.attribute(Attribute::Str).sides().into()
    }

    /// Puts plain items into the backpack, the heaviest first, until the rest can be carried.
    pub fn pack_overload(&mut self) {
        let limit = gear::Weight::of(self.carrying_limit().into()).unwrap_or_default();
        while self.gear.weight(false) > limit {
            let plain =
                self.gear.items.iter_mut().filter(|item| !item.packed && item.weapon.is_none() && item.armor.is_none());
            let heaviest =
                plain.filter(|item| item.weight.0 > 0).max_by_key(|item| (item.helps.is_empty(), item.total_weight()));
            let Some(heaviest) = heaviest else { return };
            heaviest.packed = true;
        }
    }

    pub fn down(&self) -> Option<Incapacitation> {
        let causes = [
            (self.dead, Incapacitation::Dead),
            (self.damage >= self.hit_capacity(), Incapacitation::Damage),
            (self.stress >= self.stress_capacity(), Incapacitation::Stress),
        ];
        causes.into_iter().find_map(|(holds, down)| holds.then_some(down))
    }

    pub fn suffer(&mut self, damage: u32, stress: u32) {
        self.damage = self.damage.saturating_add(damage).min(SHEET_NUMBER);
        self.stress = self.stress.saturating_add(stress).min(SHEET_NUMBER);
    }

    /// Healing counts from the capacity, however far past it they were.
    pub fn heal(&mut self, damage: u32, stress: u32) {
        let healed = |has: u32, capacity: u32, points: u32| match points {
            0 => has,
            _ => has.min(capacity).saturating_sub(points),
        };
        self.damage = healed(self.damage, self.hit_capacity(), damage);
        self.stress = healed(self.stress, self.stress_capacity(), stress);
    }

    /// A copy that is unhurt and has its gear in order. `similar` sheets show how much of each item it started with.
    pub fn fresh_copy<'a>(&self, similar: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let mut new = Self {
            damage: 0,
            stress: 0,
            rads: 0,
            dead: false,
            conditions: Vec::new(),
            hardships: Hardships::default(),
            ..self.clone()
        };
        for item in &mut new.gear.items {
            let name = item.name.clone();
            item.renew(similar.clone().filter_map(|other| other.gear.named(&name)));
        }
        new
    }

    /// The lethal injury with the shortest interval.
    pub fn worst_injury(&self) -> Option<(&Condition, condition::TimeInterval)> {
        self.conditions
            .iter()
            .filter_map(|condition| Some((condition, condition.effect.lethal?)))
            .min_by_key(|(_, interval)| *interval)
    }

    /// A second injury of the same name is numbered.
    pub fn injure(&mut self, mut injury: Condition) {
        injury.name =
            super::names::numbered(&injury.name, |name| self.conditions.iter().any(|held| same(&held.name, name)));
        self.conditions.push(injury);
    }

    pub fn has_specialty(&self, name: &str) -> bool {
        self.specialties.iter().any(|specialty| same(&specialty.name, name))
    }

    pub fn has_tag(&self, tag: SpecialtyTag) -> bool {
        self.specialties.iter().any(|specialty| specialty.tag == Some(tag))
    }

    /// Every sheet passes this before it is stored, wherever it came from.
    pub fn check(&self) -> Result<(), LimitExceeded> {
        at_most(SheetQuantity::Specialties, SPECIALTIES_PER_SHEET, self.specialties.len())?;
        at_most(SheetQuantity::Conditions, CONDITIONS_PER_SHEET, self.conditions.len())?;
        at_most(SheetQuantity::NotesChars, NOTES_CHARS, self.notes.chars().count())?;
        at_most(SheetQuantity::StoryLines, STORY_LINES, self.story.len())?;
        let longest = self.story.iter().map(|line| line.chars().count()).max();
        at_most(SheetQuantity::StoryLineChars, STORY_LINE_CHARS, longest.unwrap_or(0))?;
        let bonuses = [self.hit_bonus, self.stress_bonus, self.carry_bonus].map(i32::unsigned_abs);
        let counts = [self.damage, self.stress, self.rads, self.permanent_rads, self.xp];
        check_numbers(SheetQuantity::SheetNumber, counts.into_iter().chain(bonuses))?;
        at_most(
            SheetQuantity::ModifierSize,
            MODIFIER_STEPS as usize,
            if self.hardships.is_valid() { 0 } else { usize::MAX },
        )?;
        self.specialties.iter().try_for_each(|specialty| check_name(&specialty.name))?;
        self.conditions.iter().try_for_each(Condition::check)?;
        self.gear.check()
    }
}
