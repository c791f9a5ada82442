//! The party's starting equipment: pools of dice, and what they are spent on.

use serde::{Deserialize, Serialize};

use crate::rules::{dice::Dice, older::d, roll_table::RollTable};

pub const ROUNDS_IN_LOT: i32 = 100;
/// The pack's table for the book's method.
pub const VEHICLE_TABLE: &str = "Starting vehicle";
/// In characters, so that ten rows fit one message.
const ROW_TEXT: usize = 250;

/// Dice that are yet to be spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pool {
    pub military: i32,
    pub other: i32,
}

impl Pool {
    pub fn earned(military_terms: i32, agent_terms: i32) -> Self {
        Self { military: military_terms, other: agent_terms.min(2).max((military_terms == 0).into()) }
    }

    /// Military dice can buy anything, so they go last.
    pub fn cost(self, category: Category, dice: i32) -> Self {
        let other = if category.is_military() { 0 } else { dice.min(self.other) };
        Self { military: dice - other, other }
    }

    pub fn without(self, cost: Self) -> Option<Self> {
        Some(Self { military: self.military - cost.military, other: self.other - cost.other })
            .filter(|left| left.military >= 0 && left.other >= 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Category {
    Animals,
    Food,
    Fuel,
    Tools,
    CivilianAmmunition,
    MilitaryAmmunition,
    SupportWeapons,
    CivilianVehicles,
    MilitaryVehicles,
}

/// What a second die says of a find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Detail {
    Training,
    Type,
    Weapon,
}

/// A result, with what a pack's table says of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lookup {
    pub result: i32,
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    pub category: Category,
    pub faces: Vec<i32>,
    pub total: Lookup,
    pub wear: Option<i32>,
    pub detail: Option<Lookup>,
    /// In the pool that paid for it, if one did.
    pub left: Option<Pool>,
}

impl Lookup {
    fn of(result: i32, table: Option<&RollTable>) -> Self {
        let row = table.and_then(|table| table.row(result.unsigned_abs()));
        Self { result, text: row.map(|row| row.text.chars().take(ROW_TEXT).collect()) }
    }
}

impl Category {
    /// In one roll.
    pub const fn most_dice(self) -> i32 {
        match self {
            Self::Animals | Self::Food | Self::CivilianAmmunition | Self::MilitaryAmmunition => 1,
            Self::SupportWeapons | Self::CivilianVehicles => 2,
            Self::Fuel | Self::Tools | Self::MilitaryVehicles => 3,
        }
    }

    /// It takes only dice from military terms.
    pub const fn is_military(self) -> bool {
        matches!(self, Self::MilitaryAmmunition | Self::SupportWeapons | Self::MilitaryVehicles)
    }

    /// With the sides of its die.
    pub const fn detail(self) -> Option<(Detail, u8)> {
        match self {
            Self::Animals => Some((Detail::Training, 20)),
            Self::Food | Self::Fuel | Self::CivilianAmmunition | Self::MilitaryAmmunition => Some((Detail::Type, 100)),
            Self::MilitaryVehicles => Some((Detail::Weapon, 20)),
            Self::Tools | Self::SupportWeapons | Self::CivilianVehicles => None,
        }
    }

    /// The names of a pack's tables for the total and for the detail.
    pub fn tables(self) -> (String, Option<String>) {
        (format!("Party {self}"), self.detail().map(|(detail, _)| format!("Party {self} {detail}")))
    }

    pub fn roll(self, count: i32, tables: [Option<&RollTable>; 2], dice: &mut dyn Dice) -> Find {
        let faces = Vec::from_iter((0..count).map(|_| d(dice, 6)));
        let wear = match self {
            Self::CivilianVehicles => Some(d(dice, 3)),
            Self::MilitaryVehicles => Some(d(dice, 3) + 3),
            _ => None,
        };
        let detail = self.detail().map(|(_, sides)| Lookup::of(d(dice, sides), tables[1]));
        Find { category: self, total: Lookup::of(faces.iter().sum(), tables[0]), faces, wear, detail, left: None }
    }
}

/// The book's method: a d6 for every three characters, or part of three.
pub fn vehicles(characters: u32, table: Option<&RollTable>, dice: &mut dyn Dice) -> Vec<Lookup> {
    (0..characters.div_ceil(3)).map(|_| Lookup::of(d(dice, 6), table)).collect()
}
