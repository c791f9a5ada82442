//! The rolls of play.

use serde::{Deserialize, Serialize};

use crate::rules::{classic::roll_die, dice::Dice, plain_dice::DiceSum};

/// What can be carried without a penalty, in pounds: by most people, and by player characters.
pub const FREE_LOAD: [i32; 2] = [25, 100];

pub const fn kilograms(pounds: i32) -> i32 {
    (pounds * 45_359 + 50_000) / 100_000
}

/// An attack, before it is rolled.
#[derive(Clone, Debug)]
pub struct OwbAttackSetup {
    pub bonus: i32,
    /// Ascending.
    pub armor_class: i32,
    pub damage: DiceSum,
    /// The optional rule: a 20 always hits, and a 1 always misses.
    pub naturals: bool,
    /// Everyone in the melee that is fired into.
    pub melee: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwbAttackRoll {
    pub face: i32,
    pub bonus: i32,
    pub armor_class: i32,
    /// A natural 1 or 20 decided the attack.
    pub natural: bool,
    /// `None` for a miss.
    pub damage: Option<DiceSum>,
    pub struck: Option<String>,
    /// The armor class is from an NPC's sheet.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    pub is_armor_secret: bool,
    /// Whom it was aimed at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<String>,
}

impl OwbAttackSetup {
    pub fn roll(&self, dice: &mut dyn Dice) -> OwbAttackRoll {
        let Self { bonus, armor_class, .. } = *self;
        let face = roll_die(dice, 20);
        let natural = self.naturals && [1, 20].contains(&face);
        let hits = if natural { face == 20 } else { face + bonus >= armor_class };
        let damage = hits.then(|| self.damage.clone().roll(dice));
        OwbAttackRoll {
            face,
            bonus,
            armor_class,
            natural,
            is_armor_secret: false,
            target: None,
            damage,
            struck: hits.then(|| pick_melee_victim(&self.melee, dice)).flatten(),
        }
    }
}

/// Whom fire into a melee strikes.
pub fn pick_melee_victim(names: &[String], dice: &mut dyn Dice) -> Option<String> {
    (!names.is_empty()).then(|| names.get(dice.number(names.len() as u32) as usize - 1).cloned()).flatten()
}

/// What a save is against, where that changes what it means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SaveThreat {
    #[default]
    Other,
    /// Leaving a destroyed vehicle, which kills whoever fails.
    Wreck,
    Morale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavingThrow {
    pub face: i32,
    pub bonus: i32,
    pub number: i32,
}

impl SavingThrow {
    pub fn roll(number: i32, bonus: i32, dice: &mut dyn Dice) -> Self {
        Self { face: roll_die(dice, 20), bonus, number }
    }

    pub const fn succeeds(self) -> bool {
        self.face + self.bonus >= self.number
    }
}

/// Also a vehicle's gun, of autocannon size or more, against a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OwbExplosionRoll {
    pub faces: [i32; 2],
    pub save: Option<SavingThrow>,
    /// The helmet's +1 is already in the save's bonus.
    pub helmet: bool,
}

impl OwbExplosionRoll {
    pub fn roll(save: Option<i32>, bonus: i32, helmet: bool, dice: &mut dyn Dice) -> Self {
        let faces = [roll_die(dice, 6), roll_die(dice, 6)];
        Self { faces, save: save.map(|number| SavingThrow::roll(number, bonus + i32::from(helmet), dice)), helmet }
    }

    pub const fn full(self) -> i32 {
        self.faces[0] + self.faces[1] + 2
    }

    pub fn damage(self) -> i32 {
        if self.save.is_some_and(SavingThrow::succeeds) { self.full() / 2 } else { self.full() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GutCheck {
    pub face: i32,
    pub level: i32,
}

impl GutCheck {
    pub fn roll(level: i32, dice: &mut dyn Dice) -> Self {
        Self { face: roll_die(dice, 6), level }
    }

    pub const fn succeeds(self) -> bool {
        self.face < self.level
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AmmunitionCheck {
    pub face: i32,
}

impl AmmunitionCheck {
    pub fn roll(dice: &mut dyn Dice) -> Self {
        Self { face: roll_die(dice, 6) }
    }

    pub const fn is_out(self) -> bool {
        self.face == 1
    }
}

/// For hidden things and ambushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchCheck {
    pub face: i32,
    /// The chance in 6.
    pub chance: i32,
}

impl SearchCheck {
    pub fn roll(chance: i32, dice: &mut dyn Dice) -> Self {
        Self { face: roll_die(dice, 6), chance }
    }

    pub const fn finds(self) -> bool {
        self.face <= self.chance
    }
}

/// The check at levels 4 and 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AgeingCheck {
    pub face: i32,
    pub dexterity: i32,
}

impl AgeingCheck {
    pub fn roll(dexterity: i32, dice: &mut dyn Dice) -> Self {
        Self { face: roll_die(dice, 10), dexterity }
    }

    pub const fn loses(self) -> bool {
        2 * self.face < self.dexterity
    }
}

/// What earns experience. Each is worth a d6 times its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExperienceSource {
    ClassAbility = 10,
    SideMission = 25,
    Mission = 50,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExperienceAward {
    /// Each award, with the face of its d6.
    pub deeds: Vec<(ExperienceSource, i32)>,
    pub opponents: i32,
    /// From vehicle combat, before the rest of the crew have their share.
    pub vehicle: i32,
    /// Names, and the percentages that they add.
    pub bonuses: Vec<(Option<String>, i32)>,
}

impl ExperienceAward {
    pub fn roll(deeds: &[ExperienceSource], opponents: i32, vehicle: i32, dice: &mut dyn Dice) -> Self {
        Self {
            deeds: deeds.iter().map(|&deed| (deed, roll_die(dice, 6))).collect(),
            opponents,
            vehicle,
            bonuses: Vec::new(),
        }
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
