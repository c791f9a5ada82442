//! The rolls of play.

use serde::{Deserialize, Serialize};

use crate::rules::{dice::Dice, older::d, ordinary::Sum};

/// What can be carried without a penalty, in pounds: by most people, and by player characters.
pub const FREE_LOAD: [i32; 2] = [25, 100];

pub const fn kilograms(pounds: i32) -> i32 {
    (pounds * 45_359 + 50_000) / 100_000
}

/// An attack, before it is rolled.
#[derive(Clone, Debug)]
pub struct Aim {
    pub bonus: i32,
    /// Ascending.
    pub armor_class: i32,
    pub damage: Sum,
    /// The optional rule: a 20 always hits, and a 1 always misses.
    pub naturals: bool,
    /// Everyone in the melee that is fired into.
    pub melee: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    pub face: i32,
    pub bonus: i32,
    pub armor_class: i32,
    /// The optional rule decided it.
    pub natural: bool,
    /// `None` for a miss.
    pub damage: Option<Sum>,
    pub struck: Option<String>,
}

impl Aim {
    pub fn roll(&self, dice: &mut dyn Dice) -> Attack {
        let Self { bonus, armor_class, .. } = *self;
        let face = d(dice, 20);
        let natural = self.naturals && [1, 20].contains(&face);
        let hits = if natural { face == 20 } else { face + bonus >= armor_class };
        let damage = hits.then(|| self.damage.clone().roll(dice));
        Attack { face, bonus, armor_class, natural, damage, struck: hits.then(|| stray(&self.melee, dice)).flatten() }
    }
}

/// Whom fire into a melee strikes.
pub fn stray(names: &[String], dice: &mut dyn Dice) -> Option<String> {
    (!names.is_empty()).then(|| names.get(dice.number(names.len() as u32) as usize - 1).cloned()).flatten()
}

/// What a save is against, where that changes what it means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Threat {
    #[default]
    Other,
    /// Leaving a destroyed vehicle, which kills whoever fails.
    Wreck,
    Morale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    pub face: i32,
    pub bonus: i32,
    pub number: i32,
}

impl Save {
    pub fn roll(number: i32, bonus: i32, dice: &mut dyn Dice) -> Self {
        Self { face: d(dice, 20), bonus, number }
    }

    pub const fn succeeds(self) -> bool {
        self.face + self.bonus >= self.number
    }
}

/// Also a vehicle's gun, of autocannon size or more, against a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explosion {
    pub faces: [i32; 2],
    pub save: Option<Save>,
    /// Its +1 is in the save's bonus.
    pub helmet: bool,
}

impl Explosion {
    pub fn roll(save: Option<i32>, bonus: i32, helmet: bool, dice: &mut dyn Dice) -> Self {
        let faces = [d(dice, 6), d(dice, 6)];
        Self { faces, save: save.map(|number| Save::roll(number, bonus + i32::from(helmet), dice)), helmet }
    }

    pub const fn full(self) -> i32 {
        self.faces[0] + self.faces[1] + 2
    }

    pub fn damage(self) -> i32 {
        if self.save.is_some_and(Save::succeeds) { self.full() / 2 } else { self.full() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gut {
    pub face: i32,
    pub level: i32,
}

impl Gut {
    pub fn roll(level: i32, dice: &mut dyn Dice) -> Self {
        Self { face: d(dice, 6), level }
    }

    pub const fn succeeds(self) -> bool {
        self.face < self.level
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ammunition {
    pub face: i32,
}

impl Ammunition {
    pub fn roll(dice: &mut dyn Dice) -> Self {
        Self { face: d(dice, 6) }
    }

    pub const fn is_out(self) -> bool {
        self.face == 1
    }
}

/// For hidden things and ambushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Search {
    pub face: i32,
    /// In 6.
    pub chance: i32,
}

impl Search {
    pub fn roll(chance: i32, dice: &mut dyn Dice) -> Self {
        Self { face: d(dice, 6), chance }
    }

    pub const fn finds(self) -> bool {
        self.face <= self.chance
    }
}

/// The check at levels 4 and 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ageing {
    pub face: i32,
    pub dexterity: i32,
}

impl Ageing {
    pub fn roll(dexterity: i32, dice: &mut dyn Dice) -> Self {
        Self { face: d(dice, 10), dexterity }
    }

    pub const fn loses(self) -> bool {
        2 * self.face < self.dexterity
    }
}

/// Each is worth a d6 times its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    ClassAbility = 10,
    SideMission = 25,
    Mission = 50,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Experience {
    /// With their faces.
    pub deeds: Vec<(Deed, i32)>,
    pub opponents: i32,
    /// From vehicle combat, before the rest of the crew have their share.
    pub vehicle: i32,
    /// Names, and the percentages that they add.
    pub bonuses: Vec<(Option<String>, i32)>,
}

impl Experience {
    pub fn roll(deeds: &[Deed], opponents: i32, vehicle: i32, dice: &mut dyn Dice) -> Self {
        Self { deeds: deeds.iter().map(|&deed| (deed, d(dice, 6))).collect(), opponents, vehicle, bonuses: Vec::new() }
    }

    /// The player characters' two parts in three.
    pub const fn vehicle_share(&self) -> i32 {
        self.vehicle * 2 / 3
    }

    pub fn total(&self) -> i32 {
        self.deeds.iter().map(|&(deed, face)| deed as i32 * face).sum::<i32>() + self.opponents + self.vehicle_share()
    }

    pub fn with_bonus(&self, percent: i32) -> i32 {
        self.total() * (100 + percent) / 100
    }
}
