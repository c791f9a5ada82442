//! Telling a header row from the rest, and what each of its columns holds.

use super::{
    entry::{Kind, field},
    grid::Row,
    remarks::{Remark, Remarks},
    rolls,
};
use crate::{
    files::BadFile,
    rules::{
        names::{fold, is_typo, tidy},
        roll_table::TableDice,
        skill::Stat,
    },
};

const MAX_COLUMNS: usize = 200;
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
pub enum Column {
    Field(&'static str),
    /// Says what kind of entry each row is, or a weapon's class.
    Type,
    /// One of an NPC's ratings.
    Stat(Stat),
    Skills,
    Specialties,
    Other,
}

pub struct Header {
    pub columns: Vec<Column>,
    /// As they were typed.
    pub headings: Vec<String>,
    /// What the heading over the rolls says of them.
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
    let dice = words.filter(|word| !["roll", "result", "die", "dice"].contains(&fold(word).as_str()));
    String::from_iter(dice).parse().ok()
}

fn column(heading: &str) -> Column {
    let (name, _) = split_unit(heading);
    match fold(name).as_str() {
        _ if dice_in(heading).is_some() => Column::Field("roll"),
        "type" | "kind" | "weapontype" => Column::Type,
        "skills" => Column::Skills,
        "specialty" | "specialties" | "speciality" | "specialities" => Column::Specialties,
        "weightkg" | "weightinkg" | "kg" => Column::Field("weight"),
        "weapons" => Column::Field("name"),
        _ => field(name).map(Column::Field).or_else(|| Stat::exactly(name).map(Column::Stat)).unwrap_or(Column::Other),
    }
}

impl Header {
    /// `next` is the row below.
    pub fn read(row: &Row, next: Option<&Row>) -> Option<Self> {
        // Cells such as `weapon`, `Magazine` and `D6` are in other rows too, but there they stand beside figures.
        let has_figures = row.filled().any(|(_, cell)| rolls::range(cell).is_some());
        if row.lone().is_some() || has_figures && !row.filled().any(|(_, cell)| fold(cell) == "name") {
            return None;
        }
        let headings = Vec::from_iter(row.cells.iter().take(MAX_COLUMNS).cloned());
        let columns = headings.iter().map(|heading| column(heading)).collect();
        let mut header = Self { columns, headings, dice: None };
        let first = row.filled().next().map(|(at, _)| at).filter(|&at| at < MAX_COLUMNS)?;
        let has_rolls = |at: usize| next.is_some_and(|next| rolls::looks_like_one(next.cell(at)));
        let first_heading = fold(split_unit(&header.headings[first]).0);
        if !header.has("roll")
            && ["dice", "die", "result", "rolls"].contains(&first_heading.as_str())
            && has_rolls(first)
        {
            header.columns[first] = Column::Field("roll");
        }
        if let Some(at) = header.position("roll") {
            header.dice = dice_in(&header.headings[at]);
            // Only the first holds the rolls. A later `D6` heads a part of the result.
            header.replace(|column, other| column == Column::Field("roll") && other > at, Column::Other);
            return (header.has("text") || has_rolls(at) || header.has("name")).then_some(header);
        }
        let is_named = header.headings.iter().any(|heading| fold(heading) == "name");
        if !is_named && NAME_HEADINGS.contains(&first_heading.trim_end_matches('s')) && header.may_name(first) {
            header.columns[first] = Column::Field("name");
        }
        header.settle_npc_columns();
        let known = header.columns.iter().filter(|column| !matches!(column, Column::Type | Column::Other)).count();
        (header.has("name") && (known >= 2 || header.has_heading("price") || header.has_heading("cost")))
            .then_some(header)
    }

    /// Whether the column is not better read as a figure of what another column names.
    fn may_name(&self, at: usize) -> bool {
        self.position("name").is_none_or(|name| name == at) || self.is_of_npcs()
    }

    fn is_of_npcs(&self) -> bool {
        self.has("stats")
            || self.columns.iter().any(|column| matches!(column, Column::Stat(_) | Column::Specialties))
            || self.columns.contains(&Column::Skills) && !self.has("damage")
    }

    /// Beside ratings, a weapon or armor column lists gear, and `Agi` is a rating too.
    fn settle_npc_columns(&mut self) {
        if !self.is_of_npcs() {
            return self.replace(|column, _| column == Column::Skills, Column::Field("skill"));
        } else if self.columns.contains(&Column::Type) && self.has("damage") || self.has("rating") {
            return;
        }
        let name = self.headings.iter().position(|heading| fold(heading) == "name").or(self.position("name"));
        for (at, (column, heading)) in self.columns.iter_mut().zip(&self.headings).enumerate() {
            *column = match *column {
                Column::Field("name" | "armor") if Some(at) != name => Column::Field("gear"),
                Column::Field("skill") => Column::Skills,
                Column::Other if heading.len() >= 3 && fold(heading) != "range" => {
                    Stat::find(heading).map_or(Column::Other, Column::Stat)
                }
                same => same,
            };
        }
    }

    fn replace(&mut self, test: impl Fn(Column, usize) -> bool, by: Column) {
        for (at, column) in self.columns.iter_mut().enumerate() {
            *column = if test(*column, at) { by } else { *column };
        }
    }

    pub fn position(&self, field: &'static str) -> Option<usize> {
        self.columns.iter().position(|column| *column == Column::Field(field))
    }

    pub fn has(&self, field: &'static str) -> bool {
        self.position(field).is_some()
    }

    fn has_heading(&self, folded: &str) -> bool {
        self.headings.iter().any(|heading| fold(split_unit(heading).0) == folded)
    }

    /// The column that a row's result starts with.
    pub fn lead(&self) -> Option<usize> {
        let is_result = |column: &Column| !matches!(column, Column::Field(field) if Kind::Row.fields().contains(field) || *field == "locations");
        let mut headed = self.columns.iter().zip(&self.headings);
        self.position("text").or_else(|| headed.position(|(column, heading)| is_result(column) && !heading.is_empty()))
    }

    /// Whether every row under it is one of a roll table.
    pub fn is_of_a_table(&self) -> bool {
        self.has("roll") && !(self.has("name") && self.has("text"))
    }

    /// Whether a weapon has nothing that a ranged one would have.
    pub fn says_melee(&self, row: &Row) -> bool {
        let is_ranged = |at: usize| {
            matches!(self.columns[at], Column::Field("rof" | "mag" | "spares"))
                || ["range", "rng", "ammo", "calibre", "caliber"]
                    .contains(&fold(split_unit(&self.headings[at]).0).as_str())
        };
        let cells = Vec::from_iter((0..self.columns.len()).filter(|&at| is_ranged(at)).map(|at| tidy(row.cell(at))));
        // An empty cell may be one that is not filled in yet, and `name, damage` one of any weapon.
        match cells.len() {
            0 => ["crit", "armor", "reliability"].into_iter().any(|field| self.has(field)),
            count => count > 1 && cells.iter().all(|cell| !cell.is_empty() && super::entry::is_none(cell)),
        }
    }

    /// Refuses a column that is likely a typing error, and notes those that are not used.
    pub fn check(&self, place: &str, remarks: &mut Remarks) -> Result<(), BadFile> {
        let kinds: &[Kind] = if self.is_of_a_table() { &[Kind::Row] } else { &Kind::ALL };
        let fields = kinds.iter().flat_map(|kind| kind.fields()).filter(|field| !self.has(field));
        let stats =
            Stat::named("?").filter(|(_, stat)| self.is_of_npcs() && !self.columns.contains(&Column::Stat(*stat)));
        let lacking = Vec::from_iter(fields.map(|&field| field.to_owned()).chain(stats.map(|(name, _)| name)));
        for (at, (column, heading)) in self.columns.iter().zip(&self.headings).enumerate() {
            let may_repeat =
                |field: &str| field == "gear" || self.is_of_a_table() && !["table", "dice"].contains(&field);
            match column {
                _ if self
                    .position("roll")
                    .is_some_and(|roll| roll < at && fold(&self.headings[roll]) == fold(heading)) =>
                {
                    return Err(BadFile(format!(
                        "{place} has the rolls in two columns. Put the right half of the table below the left one."
                    )));
                }
                Column::Field(field) if self.columns[..at].contains(column) && !may_repeat(field) => {
                    return Err(BadFile(format!("{place}: two columns are both {field}.")));
                }
                Column::Field("weight") if says_kilograms(heading) && !self.is_of_a_table() => {
                    remarks.add(Remark::Kilograms, heading);
                }
                Column::Other if let Some(near) = lacking.iter().find(|near| self.is_slip_for(heading, near)) => {
                    return Err(BadFile(format!(
                        "{place}: the column \"{heading}\" looks like {near}. Correct it, or name it something else."
                    )));
                }
                Column::Other if !heading.is_empty() && !self.is_of_a_table() => {
                    remarks.add(Remark::IgnoredColumn, heading);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Any heading may stand over a table's result, so there only the long ones that the rules act on are guarded.
    fn is_slip_for(&self, heading: &str, field: &str) -> bool {
        heading.len() > 3 && is_typo(heading, field) && (!self.is_of_a_table() || field.len() > 5)
    }
}
