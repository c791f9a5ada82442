//! A table to roll on, such as critical injuries or encounters.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    limits::{DICE_PER_TABLE, TABLE_DICE_SUM},
    rules::{
        dice::Dice,
        location::HitLocation,
        names::{fold, normalize},
        notation::lexer::DIE_LETTERS,
        options::is_default,
        playing_cards::{CardSet, Deck, PlayingCard},
        sheet::condition::{Condition, ConditionEffect},
        travel::rows::RowPlay,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollTable {
    pub name: String,
    pub dice: TableDice,
    /// Every result that the dice can give is in exactly one row. Only a modifier reaches any further rows.
    pub rows: Vec<RollTableRow>,
    /// Only referees can roll or see it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hidden: bool,
    /// The locations whose critical injuries it holds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub critical: BTreeSet<HitLocation>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollTableRow {
    pub from: u32,
    pub to: u32,
    /// In a table of cards, whose `from` and `to` only number the rows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cards: Option<CardSet>,
    pub text: String,
    /// What it does as an injury.
    #[serde(default, skip_serializing_if = "is_default")]
    pub effect: ConditionEffect,
    /// What it does in travel.
    #[serde(default, skip_serializing_if = "is_default")]
    pub play: RowPlay,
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
    /// A card from the campaign's deck.
    Cards,
}

impl TableDice {
    /// `None` for cards.
    pub fn roll(self, dice: &mut dyn Dice) -> Option<u32> {
        match self {
            Self::Sum { count, sides } => Some((0..count).map(|_| dice.number(sides)).sum()),
            Self::D66 => Some(dice.number(6) * 10 + dice.number(6)),
            Self::Cards => None,
        }
    }

    /// Empty for cards.
    pub fn results(self) -> BTreeSet<u32> {
        match self {
            Self::Sum { count, sides } => (count..=count * sides).collect(),
            Self::D66 => (11..=66).filter(|result| (1..=6).contains(&(result % 10))).collect(),
            Self::Cards => BTreeSet::new(),
        }
    }
}

impl FromStr for TableDice {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let text = normalize(text).to_lowercase().replace(' ', "").replace('%', "100");
        if ["card", "cards", "playingcard", "playingcards"].contains(&text.as_str()) {
            return Ok(Self::Cards);
        }
        let (count, sides) = text.split_once(DIE_LETTERS).ok_or(())?;
        match (if count.is_empty() { Ok(1) } else { count.parse() }, sides.parse()) {
            (Ok(1), Ok(66)) => Ok(Self::D66),
            (Ok(count @ 1..=DICE_PER_TABLE), Ok(sides @ 1..=TABLE_DICE_SUM)) if count * sides <= TABLE_DICE_SUM => {
                Ok(Self::Sum { count, sides })
            }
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
            Self::Cards => f.write_str("cards"),
        }
    }
}

/// The locations in a table's name, if it also has `crit`. `pack` is the pack's name, if this is its only table.
pub fn critical_locations(table: &str, pack: Option<&str>) -> BTreeSet<HitLocation> {
    let named_in = |name: &str| {
        let name = fold(name);
        let is_named =
            |location: &HitLocation| name.contains(location.to_string().to_lowercase().trim_end_matches('s'));
        Vec::from_iter(
            HitLocation::VARIANTS.iter().copied().filter(|location| name.contains("crit") && is_named(location)),
        )
    };
    [table].into_iter().chain(pack).flat_map(named_in).collect()
}

impl RollTableRow {
    /// The name of a critical injury that no table describes.
    pub fn blank_injury(location: HitLocation, result: u32) -> String {
        format!("Critical {location} {result}")
    }

    /// A critical injury as it goes on a sheet. `row` is `None` if no table describes it.
    pub fn injury(location: HitLocation, result: u8, row: Option<&Self>) -> Condition {
        Condition {
            name: row.and_then(Self::injury_name).unwrap_or_else(|| Self::blank_injury(location, result.into())),
            injury: true,
            effect: row.map(|row| row.effect.clone()).unwrap_or_default(),
        }
    }

    /// Its text up to the first full stop or colon.
    pub fn injury_name(&self) -> Option<String> {
        let name = self.text.split(['.', ':', '·']).map(str::trim).find(|part| !part.is_empty())?;
        Some(name.chars().take(crate::limits::NAME_CHARS).collect())
    }
}

impl RollTable {
    pub fn row(&self, result: u32) -> Option<&RollTableRow> {
        self.rows.iter().find(|row| (row.from..=row.to).contains(&result))
    }

    /// Critical injuries for a location, each with no more than its number.
    pub fn blank_critical(location: HitLocation) -> Self {
        let row = |result: u32| RollTableRow {
            from: result,
            to: result,
            cards: None,
            text: RollTableRow::blank_injury(location, result),
            effect: ConditionEffect::default(),
            play: RowPlay::default(),
        };
        let dice = TableDice::Sum { count: 1, sides: 10 };
        Self {
            name: format!("Critical {}", location.to_string().to_lowercase()),
            dice,
            rows: dice.results().into_iter().map(row).collect(),
            hidden: false,
            critical: BTreeSet::from([location]),
        }
    }

    pub fn row_of_card(&self, card: PlayingCard) -> Option<&RollTableRow> {
        self.rows.iter().find(|row| row.cards.is_some_and(|cards| cards.contains(card)))
    }

    /// The other rows give up the results that the new one has. A row with cards replaces one with the same cards.
    pub fn put_row(&mut self, new: RollTableRow) {
        if new.cards.is_some() || self.dice == TableDice::Cards {
            let same_cards = self.rows.iter_mut().filter(|row| row.cards == new.cards);
            return same_cards.for_each(|row| *row = RollTableRow { from: row.from, to: row.to, ..new.clone() });
        }
        let outside = |row: &RollTableRow| {
            let below = (row.from < new.from).then(|| RollTableRow { to: row.to.min(new.from - 1), ..row.clone() });
            let above = (row.to > new.to).then(|| RollTableRow { from: row.from.max(new.to + 1), ..row.clone() });
            below.into_iter().chain(above)
        };
        self.rows = self.rows.iter().flat_map(outside).collect();
        self.rows.push(new);
        self.rows.sort_by_key(|row| row.from);
    }

    /// A modified result that has no row takes the next one in the modifier's direction, or else the last.
    fn row_near(&self, result: i64, upward: bool) -> Option<&RollTableRow> {
        let at_or_above = self.rows.iter().filter(|row| i64::from(row.to) >= result).min_by_key(|row| row.to);
        let at_or_below = self.rows.iter().filter(|row| i64::from(row.from) <= result).max_by_key(|row| row.from);
        if upward { at_or_above.or(at_or_below) } else { at_or_below.or(at_or_above) }
    }

    /// Rolls the table's dice, or draws its card.
    pub fn pick(&self, modifier: i32, deck: &mut Deck, dice: &mut dyn Dice) -> Option<(RowPick, &RollTableRow)> {
        let Some(rolled) = self.dice.roll(dice) else {
            let card = deck.deal(1, dice).cards.pop()?;
            return Some((RowPick::Card(card), self.row_of_card(card)?));
        };
        let row = self.row_near(i64::from(rolled) + i64::from(modifier), modifier >= 0)?;
        Some((RowPick::Dice { dice: self.dice, rolled, modifier }, row))
    }
}

/// What chose a table's row.
#[derive(Clone, Copy, Debug)]
pub enum RowPick {
    Dice {
        dice: TableDice,
        /// Before the modifier.
        rolled: u32,
        modifier: i32,
    },
    Card(PlayingCard),
}
