//! Telling a header row from the rest, and what each of its columns holds.

use itertools::Itertools;

use super::entry::OPTIONAL_COLUMNS;
use super::{
    PackError, PackPosition,
    entry::{PackEntryKind, field, heading_key},
    grid::GridRow,
    remarks::{PackRemark, PackRemarks},
    rolls,
};
use crate::{
    files::FileError,
    limits::COLUMNS_PER_PACK_FILE,
    rules::{
        names::{fold, is_typo, normalize},
        playing_cards::CardSet,
        roll_table::TableDice,
        skill::Stat,
    },
};

/// Folded headings of a first column that holds the names.
const NAME_HEADINGS: [&str; 12] = [
    "weapon",
    "item",
    "armor",
    "armour",
    "npc",
    "gear",
    "equipment",
    "grenade",
    "model",
    "character",
    "enemy",
    "animal",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PackColumn {
    Field(&'static str),
    /// Says what kind of entry each row is, or a weapon's class.
    Type,
    /// One of an NPC's ratings.
    Stat(Stat),
    Skills,
    Specialties,
    Other,
}

pub struct HeaderRow {
    pub columns: Vec<PackColumn>,
    /// As they were typed.
    pub headings: Vec<String>,
    /// The dice that the heading of the roll column names.
    pub dice: Option<TableDice>,
}

/// A heading without its unit, and the unit: `Weight (kg)`.
pub fn split_unit(heading: &str) -> (&str, &str) {
    match heading.split_once(['(', '[']) {
        Some((name, unit)) if !name.trim().is_empty() => (name.trim(), unit.trim_end_matches([')', ']'])),
        _ => (heading, ""),
    }
}

pub fn says_kilograms(text: &str) -> bool {
    ["kg", "kgs", "kilograms", "kilos"].iter().any(|unit| fold(text).ends_with(unit))
}

/// The dice in `d100`, `Roll (2d6)` or `D10 roll`.
fn dice_in(heading: &str) -> Option<TableDice> {
    let words = heading.split([' ', '(', ')', '[', ']', ':']);
    let dice = words.filter(|word| !["roll", "result", "text", "die", "dice"].contains(&heading_key(word).as_str()));
    String::from_iter(dice).parse().ok()
}

fn column(heading: &str) -> PackColumn {
    let (name, unit) = split_unit(heading);
    match heading_key(name).as_str() {
        "range" | "rng" if !unit.is_empty() && !fold(unit).starts_with("hex") => PackColumn::Other,
        _ if dice_in(heading).is_some() => PackColumn::Field("roll"),
        "type" | "kind" | "weapontype" => PackColumn::Type,
        "skills" => PackColumn::Skills,
        "specialty" | "specialties" | "speciality" | "specialities" => PackColumn::Specialties,
        "weightkg" | "weightinkg" | "kg" => PackColumn::Field("weight"),
        "weapons" => PackColumn::Field("name"),
        _ => field(name)
            .map(PackColumn::Field)
            .or_else(|| Stat::exactly(name).map(PackColumn::Stat))
            .unwrap_or(PackColumn::Other),
    }
}

impl HeaderRow {
    /// `next` is the row below.
    pub fn read(row: &GridRow, next: Option<&GridRow>) -> Option<Self> {
        // Cells such as `weapon`, `Magazine` and `D6` are in other rows too, but there they stand beside figures.
        let has_figures = row.filled().any(|(_, cell)| rolls::range(cell).is_some());
        if row.only_cell().is_some() || has_figures && !row.filled().any(|(_, cell)| heading_key(cell) == "name") {
            return None;
        }
        let headings = Vec::from_iter(row.cells.iter().take(COLUMNS_PER_PACK_FILE).cloned());
        let columns = headings.iter().map(|heading| column(heading)).collect();
        let mut header = Self { columns, headings, dice: None };
        let first = row.filled().next().map(|(at, _)| at).filter(|&at| at < COLUMNS_PER_PACK_FILE)?;
        let has_rolls = |at: usize| next.is_some_and(|next| rolls::looks_like_a_roll(next.cell(at)));
        let first_heading = heading_key(split_unit(&header.headings[first]).0);
        if !header.has("roll")
            && ["dice", "die", "result", "text", "rolls"].contains(&first_heading.as_str())
            && has_rolls(first)
        {
            header.columns[first] = PackColumn::Field("roll");
        }
        let has_cards = next.is_some_and(|next| next.cell(first).parse::<CardSet>().is_ok());
        let is_of_cards = has_cards && ["suit", "suits", "rank", "value"].contains(&first_heading.as_str());
        if is_of_cards && !header.has("roll") {
            header.columns[first] = PackColumn::Field("roll");
        }
        if let Some(at) = header.position("roll") {
            let by_suit = first_heading != "value" && is_of_cards && at == first;
            header.dice = if by_suit { Some(TableDice::Cards) } else { dice_in(&header.headings[at]) };
            // Only the first holds the rolls. A later `D6` heads a part of the result.
            header.replace(|column, other| column == PackColumn::Field("roll") && other > at, PackColumn::Other);
            return (header.has("text") || has_rolls(at) || header.has("name")).then_some(header);
        }
        let is_named = header.headings.iter().any(|heading| heading_key(heading) == "name");
        if !is_named && NAME_HEADINGS.contains(&first_heading.trim_end_matches('s')) && header.may_name(first) {
            header.columns[first] = PackColumn::Field("name");
        }
        header.reassign_npc_columns();
        let known =
            header.columns.iter().filter(|column| !matches!(column, PackColumn::Type | PackColumn::Other)).count();
        (header.has("name") && (known >= 2 || header.has_heading("price") || header.has_heading("cost")))
            .then_some(header)
    }

    /// Whether this column can hold the names: no other column does, or the list is of NPCs.
    fn may_name(&self, at: usize) -> bool {
        self.position("name").is_none_or(|name| name == at) || self.is_of_npcs()
    }

    fn is_of_npcs(&self) -> bool {
        self.has("stats")
            || self.columns.iter().any(|column| matches!(column, PackColumn::Stat(_) | PackColumn::Specialties))
            || self.columns.contains(&PackColumn::Skills) && !self.has("damage")
    }

    /// Beside ratings, a weapon or armor column lists gear, and `Agi` is a rating too.
    fn reassign_npc_columns(&mut self) {
        if !self.is_of_npcs() {
            return self.replace(|column, _| column == PackColumn::Skills, PackColumn::Field("skill"));
        } else if self.columns.contains(&PackColumn::Type) && self.has("damage") || self.has("rating") {
            return;
        }
        let name = self.headings.iter().position(|heading| heading_key(heading) == "name").or(self.position("name"));
        for (at, (column, heading)) in self.columns.iter_mut().zip(&self.headings).enumerate() {
            *column = match *column {
                PackColumn::Field("name" | "armor") if Some(at) != name => PackColumn::Field("gear"),
                PackColumn::Field("skill") => PackColumn::Skills,
                PackColumn::Other if heading.len() >= 3 && heading_key(heading) != "range" => {
                    Stat::find(heading).map_or(PackColumn::Other, PackColumn::Stat)
                }
                same => same,
            };
        }
    }

    fn replace(&mut self, test: impl Fn(PackColumn, usize) -> bool, by: PackColumn) {
        for (at, column) in self.columns.iter_mut().enumerate() {
            *column = if test(*column, at) { by } else { *column };
        }
    }

    pub fn position(&self, field: &'static str) -> Option<usize> {
        self.columns.iter().position(|column| *column == PackColumn::Field(field))
    }

    pub fn has(&self, field: &'static str) -> bool {
        self.position(field).is_some()
    }

    fn has_heading(&self, folded: &str) -> bool {
        self.headings.iter().any(|heading| heading_key(split_unit(heading).0) == folded)
    }

    /// The column that a row's result starts with.
    pub fn first_result_column(&self) -> Option<usize> {
        let is_result = |column: &PackColumn| !matches!(column, PackColumn::Field(field) if PackEntryKind::Row.fields().contains(field) || *field == "locations");
        let mut headed = self.columns.iter().zip(&self.headings);
        self.position("text").or_else(|| headed.position(|(column, heading)| is_result(column) && !heading.is_empty()))
    }

    /// The columns of a grid that has a row for each rank and a column for each suit.
    pub fn suit_columns(&self) -> Vec<usize> {
        if self.dice != Some(TableDice::Cards) {
            return Vec::new();
        }
        let is_suit = |heading: &String| heading.len() > 2 && heading.parse().is_ok_and(CardSet::is_whole_suits);
        let found = Vec::from_iter(self.headings.iter().positions(is_suit));
        if found.len() > 1 { found } else { Vec::new() }
    }

    /// A table's row with all of its cards named in the roll's cell. A grid's row makes one for each suit.
    pub fn card_rows(&self, row: &GridRow) -> Vec<GridRow> {
        let Some(roll) = self.position("roll").filter(|_| self.dice == Some(TableDice::Cards)) else {
            return vec![row.clone()];
        };
        let joined = |more: &str, emptied: &dyn Fn(usize) -> bool| {
            let cell = |at: usize| match at {
                _ if at == roll => format!("{} {more}", row.cell(at)).trim().to_owned(),
                _ if emptied(at) => String::new(),
                _ => row.cell(at).to_owned(),
            };
            let mut joined = row.clone();
            joined.cells = (0..self.columns.len()).map(cell).collect();
            joined
        };
        let suits = self.suit_columns();
        let is_half = |heading: &String| ["rank", "suit", "suits"].contains(&fold(heading).as_str());
        let other_half = self.headings.iter().positions(is_half).find(|&at| at != roll);
        match other_half.filter(|&at| row.cell(at).parse::<CardSet>().is_ok()) {
            Some(half) => vec![joined(row.cell(half), &|at| at == half)],
            None if suits.is_empty() => vec![row.clone()],
            None => {
                suits.iter().map(|&own| joined(&self.headings[own], &|at| at != own && suits.contains(&at))).collect()
            }
        }
    }

    /// Whether every row under it is one of a roll table.
    pub fn is_of_a_table(&self) -> bool {
        self.has("roll") && !(self.has("name") && self.has("text"))
    }

    /// Whether a weapon has nothing that a ranged one would have.
    pub fn says_melee(&self, row: &GridRow) -> bool {
        let is_ranged = |at: usize| {
            matches!(self.columns[at], PackColumn::Field("rof" | "mag" | "spares"))
                || ["range", "rng", "ammo", "calibre", "caliber"]
                    .contains(&heading_key(split_unit(&self.headings[at]).0).as_str())
        };
        let cells =
            Vec::from_iter((0..self.columns.len()).filter(|&at| is_ranged(at)).map(|at| normalize(row.cell(at))));
        // An empty cell may be one that is not filled in yet, and `name, damage` one of any weapon.
        match cells.len() {
            0 => ["crit", "armor", "reliability"].into_iter().any(|field| self.has(field)),
            count => count > 1 && cells.iter().all(|cell| !cell.is_empty() && super::entry::is_none(cell)),
        }
    }

    /// Refuses a column that is likely a typing error, and notes those that are not used.
    pub fn check(&self, place: PackPosition, remarks: &mut PackRemarks) -> Result<(), FileError> {
        let kinds: &[PackEntryKind] = if self.is_of_a_table() { &[PackEntryKind::Row] } else { &PackEntryKind::ALL };
        let fields = kinds
            .iter()
            .flat_map(|kind| kind.fields())
            .filter(|field| !self.has(field) && !OPTIONAL_COLUMNS.contains(field));
        let stats =
            Stat::named("?").filter(|(_, stat)| self.is_of_npcs() && !self.columns.contains(&PackColumn::Stat(*stat)));
        let lacking = Vec::from_iter(fields.map(|&field| field.to_owned()).chain(stats.map(|(name, _)| name)));
        for (at, (column, heading)) in self.columns.iter().zip(&self.headings).enumerate() {
            let may_repeat = |field: &str| {
                field == "gear"
                    || OPTIONAL_COLUMNS.contains(&field)
                    || self.is_of_a_table() && !["table", "dice"].contains(&field)
            };
            match column {
                _ if self
                    .position("roll")
                    .is_some_and(|roll| roll < at && fold(&self.headings[roll]) == fold(heading)) =>
                {
                    return Err(PackError::TwoRollColumns { place }.into());
                }
                PackColumn::Field(field) if self.columns[..at].contains(column) && !may_repeat(field) => {
                    return Err(PackError::RepeatedColumn { place, field }.into());
                }
                PackColumn::Field("weight") if says_kilograms(heading) && !self.is_of_a_table() => {
                    remarks.add(PackRemark::Kilograms, heading);
                }
                PackColumn::Other
                    if let Some(near) = lacking.iter().find(|near| self.is_misspelling_of(heading, near)) =>
                {
                    return Err(
                        PackError::MisspeltColumn { place, heading: heading.clone(), meant: near.clone() }.into()
                    );
                }
                PackColumn::Other if !heading.is_empty() && !self.is_of_a_table() => {
                    remarks.add(PackRemark::IgnoredColumn, heading);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// A roll table's result may have any heading, so in a roll table only long field names are checked for typos.
    fn is_misspelling_of(&self, heading: &str, field: &str) -> bool {
        heading.len() > 3 && is_typo(heading, field) && (!self.is_of_a_table() || field.len() > 5)
    }
}
