//! The party's starting equipment: pools of dice, and what they are spent on.

use serde::{Deserialize, Serialize};

use crate::{
    limits::NAME_CHARS,
    rules::{classic::roll_die, dice::Dice, names::normalize, roll_table::RollTable, sheet::gear::Item},
};

pub const ROUNDS_IN_LOT: i32 = 100;
/// The pack's table for the book's method.
pub const VEHICLE_TABLE: &str = "Starting vehicle";
/// Short enough that ten rows fit one message.
const ROW_TEXT_CHARS: usize = 250;

/// Dice that are yet to be spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EquipmentDice {
    pub military: i32,
    pub other: i32,
}

impl EquipmentDice {
    pub fn earned(military_terms: i32, agent_terms: i32) -> Self {
        Self { military: military_terms, other: agent_terms.min(2).max((military_terms == 0).into()) }
    }

    /// Military dice can buy anything, so they go last.
    pub fn cost(self, category: EquipmentCategory, dice: i32) -> Self {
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
pub enum EquipmentCategory {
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
pub enum EquipmentDetail {
    Training,
    Type,
    Weapon,
}

/// A result, with what a pack's table says of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EquipmentTableResult {
    pub result: i32,
    pub text: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EquipmentRoll {
    pub category: EquipmentCategory,
    pub faces: Vec<i32>,
    pub total: EquipmentTableResult,
    pub wear: Option<i32>,
    pub detail: Option<EquipmentTableResult>,
    /// The dice left in the pool that paid, if one did.
    pub left: Option<EquipmentDice>,
    /// It went into the gear of whoever paid.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    pub is_stored: bool,
}

impl EquipmentTableResult {
    fn of(result: i32, table: Option<&RollTable>) -> Self {
        let row = table.and_then(|table| table.row(result.unsigned_abs()));
        Self { result, text: row.map(|row| row.text.chars().take(ROW_TEXT_CHARS).collect()) }
    }
}

impl EquipmentRoll {
    /// It is named by a pack's rows, or else by the dice, so that it can still be looked up.
    pub fn item(&self) -> Item {
        let is_ammunition =
            matches!(self.category, EquipmentCategory::CivilianAmmunition | EquipmentCategory::MilitaryAmmunition);
        let kind = match &self.total.text {
            _ if is_ammunition => self.category.to_string(),
            Some(text) => text.clone(),
            None => format!("{} {}", self.category, self.total.result),
        };
        let detail = self.category.detail().zip(self.detail.as_ref()).map(|((what, _), rolled)| {
            rolled.text.clone().unwrap_or_else(|| format!("{} {}", what.to_string().to_lowercase(), rolled.result))
        });
        let notes = Vec::from_iter(detail.into_iter().chain(self.wear.map(|wear| format!("wear {wear}"))));
        let name = if notes.is_empty() { kind } else { format!("{kind} ({})", notes.join(" / ")) };
        let count = if is_ammunition { (self.total.result * ROUNDS_IN_LOT).unsigned_abs() } else { 1 };
        Item { count, ..Item::new(normalize(&name.chars().take(NAME_CHARS).collect::<String>())) }
    }
}

impl EquipmentCategory {
    /// How many dice one roll may spend.
    pub const fn most_dice(self) -> i32 {
        match self {
            Self::Animals | Self::Food | Self::CivilianAmmunition | Self::MilitaryAmmunition => 1,
            Self::SupportWeapons | Self::CivilianVehicles => 2,
            Self::Fuel | Self::Tools | Self::MilitaryVehicles => 3,
        }
    }

    /// Whether only dice from military terms can buy this.
    pub const fn is_military(self) -> bool {
        matches!(self, Self::MilitaryAmmunition | Self::SupportWeapons | Self::MilitaryVehicles)
    }

    /// What the second die decides, and its number of sides.
    pub const fn detail(self) -> Option<(EquipmentDetail, u8)> {
        match self {
            Self::Animals => Some((EquipmentDetail::Training, 20)),
            Self::Food | Self::Fuel | Self::CivilianAmmunition | Self::MilitaryAmmunition => {
                Some((EquipmentDetail::Type, 100))
            }
            Self::MilitaryVehicles => Some((EquipmentDetail::Weapon, 20)),
            Self::Tools | Self::SupportWeapons | Self::CivilianVehicles => None,
        }
    }

    /// The names of a pack's tables for the total and for the detail.
    pub fn tables(self) -> (String, Option<String>) {
        (format!("Party {self}"), self.detail().map(|(detail, _)| format!("Party {self} {detail}")))
    }

    pub fn roll(self, count: i32, tables: [Option<&RollTable>; 2], dice: &mut dyn Dice) -> EquipmentRoll {
        let faces = Vec::from_iter((0..count).map(|_| roll_die(dice, 6)));
        let wear = match self {
            Self::CivilianVehicles => Some(roll_die(dice, 3)),
            Self::MilitaryVehicles => Some(roll_die(dice, 3) + 3),
            _ => None,
        };
        let detail = self.detail().map(|(_, sides)| EquipmentTableResult::of(roll_die(dice, sides), tables[1]));
        EquipmentRoll {
            category: self,
            total: EquipmentTableResult::of(faces.iter().sum(), tables[0]),
            faces,
            wear,
            detail,
            left: None,
            is_stored: false,
        }
    }
}

/// The book's method: a d6 for every three characters, or part of three.
pub fn vehicles(characters: u32, table: Option<&RollTable>, dice: &mut dyn Dice) -> Vec<EquipmentTableResult> {
    (0..characters.div_ceil(3)).map(|_| EquipmentTableResult::of(roll_die(dice, 6), table)).collect()
}
