//! What version 2.2 and Operation White Box have in common: the edit line, choices in creation, and stored results.

pub mod line;
pub mod making;
pub mod sheet_text;

use serde::{Deserialize, Serialize};

use super::{
    dice::Dice,
    owb::play,
    plain_dice::{DiceGroup, DiceSum, DiceTerm},
    v22::{equipment, initiative, task, war},
};

/// Rolls one die.
pub fn roll_die(dice: &mut dyn Dice, sides: u8) -> i32 {
    dice.roll(sides).into()
}

/// A roll in a classic game, as it was judged at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClassicOutcome {
    Task(task::TaskRoll),
    Rating(initiative::InitiativeRatingRoll),
    Panic(initiative::PanicCheck),
    War(war::WarOutbreak),
    Equipment(equipment::EquipmentRoll),
    Vehicles(Vec<equipment::EquipmentTableResult>),
    Attack(play::OwbAttackRoll),
    Stray(String),
    /// With the damage to the one who is struck.
    StrayHit(String, DiceSum),
    Save(play::SavingThrow, play::SaveThreat),
    Explosion(play::OwbExplosionRoll),
    /// One explosion, with each victim's save.
    Explosions(Vec<(String, play::OwbExplosionRoll)>),
    Gut(play::GutCheck),
    Ammunition(play::AmmunitionCheck),
    Search(play::SearchCheck),
    Experience(play::ExperienceAward),
    Ageing(play::AgeingCheck),
}

impl ClassicOutcome {
    /// The names of those it is rolled against. An empty one stands for someone hidden.
    pub fn names_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Attack(attack) => attack.target.iter_mut().chain(&mut attack.struck).collect(),
            Self::Stray(name) | Self::StrayHit(name, _) => vec![name],
            Self::Explosions(victims) => victims.iter_mut().map(|(name, _)| name).collect(),
            _ => Vec::new(),
        }
    }
}

/// Dice that record every face, so that the roll can be stored as plain dice are.
pub struct RecordingDice<'a> {
    dice: &'a mut dyn Dice,
    runs: Vec<(u32, Vec<u32>)>,
}

impl<'a> RecordingDice<'a> {
    pub fn new(dice: &'a mut dyn Dice) -> Self {
        Self { dice, runs: Vec::new() }
    }

    /// One sum for each run of dice with the same number of sides.
    pub fn sums(self) -> Vec<DiceSum> {
        let sum = |(sides, faces): (u32, Vec<u32>)| {
            let dice = Some(DiceGroup { count: faces.len() as u32, sides, ..DiceGroup::default() });
            DiceSum(vec![DiceTerm { dice, faces, ..DiceTerm::ONE }])
        };
        self.runs.into_iter().map(sum).collect()
    }
}

impl Dice for RecordingDice<'_> {
    fn number(&mut self, sides: u32) -> u32 {
        let face = self.dice.number(sides);
        match self.runs.last_mut() {
            Some((run, faces)) if *run == sides => faces.push(face),
            _ => self.runs.push((sides, vec![face])),
        }
        face
    }
}

/// What `roll` gives for every way that dice of these sides can fall.
#[cfg(test)]
pub fn every_outcome<T>(sides: &[u32], roll: impl Fn(&mut dyn Dice) -> T) -> Vec<T> {
    let mut throws = vec![Vec::new()];
    for &sides in sides {
        throws = throws.iter().flat_map(|faces| (1..=sides).map(move |face| [&faces[..], &[face]].concat())).collect();
    }
    let judge = |faces| {
        let mut dice = super::dice::ScriptedDice::new(faces);
        let outcome = roll(&mut dice);
        dice.finish().unwrap();
        outcome
    };
    throws.into_iter().map(judge).collect()
}

/// The chance that six scores, each drawn evenly from `scores`, total less than `least`. In thousandths of a percent.
#[cfg(test)]
pub fn chance_of_total_below(least: usize, scores: &[i32]) -> i64 {
    let mut totals = vec![1.0];
    for _ in 0..6 {
        let mut next = vec![0.0; totals.len() + 20];
        for (total, chance) in totals.iter().enumerate() {
            scores.iter().for_each(|&score| next[total + score as usize] += chance / scores.len() as f64);
        }
        totals = next;
    }
    (totals[..least].iter().sum::<f64>() * 100_000.0).round() as i64
}
