//! A table to roll on, such as critical injuries or encounters.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{dice::Dice, options::is_default, sheet::condition::Effect};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollTable {
    pub name: String,
    pub dice: TableDice,
    /// Every result that the dice can give is in exactly one.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub from: u32,
    pub to: u32,
    pub text: String,
    /// What it does as an injury.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TableDice {
    Sum {
        count: u32,
        sides: u32,
    },
    /// Two d6 read as tens and ones.
    D66,
}

impl TableDice {
    pub fn roll(self, dice: &mut dyn Dice) -> u32 {
        match self {
            Self::Sum { count, sides } => (0..count).map(|_| dice.number(sides)).sum(),
            Self::D66 => dice.number(6) * 10 + dice.number(6),
        }
    }

    pub fn results(self) -> BTreeSet<u32> {
        match self {
            Self::Sum { count, sides } => (count..=count * sides).collect(),
            Self::D66 => (11..=66).filter(|result| (1..=6).contains(&(result % 10))).collect(),
        }
    }
}

impl FromStr for TableDice {
    type Err = ();

    /// Up to ten dice, and up to 1,000 as their highest sum.
    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.to_lowercase().replace(' ', "").replace('%', "100");
        let (count, sides) = text.split_once('d').ok_or(())?;
        match (if count.is_empty() { Ok(1) } else { count.parse() }, sides.parse()) {
            (Ok(1), Ok(66)) => Ok(Self::D66),
            (Ok(count @ 1..=10), Ok(sides @ 1..=1000)) if count * sides <= 1000 => Ok(Self::Sum { count, sides }),
            _ => Err(()),
        }
    }
}

impl fmt::Display for TableDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sum { count: 1, sides } => write!(f, "d{sides}"),
            Self::Sum { count, sides } => write!(f, "{count}d{sides}"),
            Self::D66 => f.write_str("d66"),
        }
    }
}

impl RollTable {
    pub fn row(&self, result: u32) -> Option<&Row> {
        self.rows.iter().find(|row| (row.from..=row.to).contains(&result))
    }
}
