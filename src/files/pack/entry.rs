//! One entry of a pack as text, and its reading into gear or an NPC.

use std::collections::BTreeMap;

use super::{FieldProblem, PackError, PackNpc, PackPosition};
use crate::{
    files::FileError,
    limits::{NAME_CHARS, PACK_NPC_STATS_CHARS},
    rules::{
        names::{fold, normalize, one_line},
        sheet::{
            FourthEditionSheet, LimitExceeded,
            gear::{Armor, Item, Weight, locations},
            stats::{SpellingCheck, StatsParseError},
            weapon::{WeaponClass, WeaponFigures},
        },
        skill::Skill,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackEntryKind {
    Weapon,
    Armor,
    Item,
    Npc,
    /// A row of a roll table.
    Row,
}

/// How much of a bad value an error quotes.
const QUOTED_CHARS: usize = 60;

/// Other names for fields, folded.
const ALIASES: [(&str, &str); 31] = [
    ("item", "name"),
    ("npc", "name"),
    ("armorrating", "rating"),
    ("protection", "rating"),
    ("covers", "locations"),
    ("encumbrance", "weight"),
    ("attributes", "stats"),
    ("fatal", "lethal"),
    ("interval", "time limit"),
    ("healingtime", "heal time"),
    ("healing", "heal time"),
    ("heal", "heal time"),
    ("weapon", "name"),
    ("rateoffire", "rof"),
    ("dmg", "damage"),
    ("dam", "damage"),
    ("critical", "crit"),
    ("armormodifier", "armor"),
    ("armormod", "armor"),
    ("armour", "armor"),
    ("magazine", "mag"),
    ("rel", "reliability"),
    ("wt", "weight"),
    ("location", "locations"),
    ("armorlevel", "rating"),
    ("result", "text"),
    ("injury", "text"),
    ("effects", "effect"),
    ("equipment", "gear"),
    ("quantity", "count"),
    ("qty", "count"),
];

impl PackEntryKind {
    pub const ALL: [Self; 5] = [Self::Weapon, Self::Armor, Self::Item, Self::Npc, Self::Row];

    pub const fn fields(self) -> &'static [&'static str] {
        match self {
            Self::Weapon => &[
                "name",
                "class",
                "skill",
                "rof",
                "damage",
                "crit",
                "blast",
                "armor",
                "bonus",
                "mag",
                "spares",
                "reliability",
                "weight",
                "count",
            ],
            Self::Armor => &["name", "rating", "locations", "reliability", "weight"],
            Self::Item => &["name", "reliability", "weight", "count"],
            Self::Npc => &["name", "stats", "gear"],
            Self::Row => &["table", "dice", "roll", "text", "effect", "lethal", "time limit", "heal time"],
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        match fold(name).trim_end_matches('s') {
            "weapon" => Some(Self::Weapon),
            "armor" | "armour" => Some(Self::Armor),
            "item" | "gear" => Some(Self::Item),
            "npc" => Some(Self::Npc),
            "table" => Some(Self::Row),
            _ => None,
        }
    }
}

/// The field that a column or key names.
pub fn field(name: &str) -> Option<&'static str> {
    let name = fold(name);
    let alias = ALIASES.iter().find(|(alias, _)| *alias == name).map(|(_, field)| *field);
    alias
        .or_else(|| PackEntryKind::ALL.iter().flat_map(|kind| kind.fields()).copied().find(|field| fold(field) == name))
}

/// Whether a cell says that it has no value.
pub fn is_none(cell: &str) -> bool {
    let cell = normalize(cell).to_lowercase();
    cell.chars().all(|c| c == '-') || ["n/a", "n.a.", "none"].contains(&cell.as_str())
}

pub struct PackEntry {
    pub place: PackPosition,
    pub kind: PackEntryKind,
    fields: BTreeMap<&'static str, String>,
}

impl PackEntry {
    /// A row's text and its effect stay as they were typed.
    pub fn new(
        place: PackPosition,
        kind: PackEntryKind,
        values: impl IntoIterator<Item = (&'static str, String)>,
    ) -> Result<Self, FileError> {
        let values = values
            .into_iter()
            .map(|(field, value)| {
                (field, if ["text", "effect"].contains(&field) { one_line(&value) } else { normalize(&value) })
            })
            .filter(|(field, value)| match *field {
                "text" => !value.is_empty(),
                "name" | "table" => !["", "-"].contains(&value.as_str()),
                _ => !is_none(value),
            });
        let entry = Self { place, kind, fields: values.collect() };
        match entry.fields.keys().find(|field| !kind.fields().contains(field)) {
            Some(field) => Err(entry.error(field, FieldProblem::Misplaced { allowed: kind.fields() })),
            None => Ok(entry),
        }
    }

    pub fn error(&self, field: &'static str, problem: FieldProblem) -> FileError {
        let value = self.get(field).map(|value| value.chars().take(QUOTED_CHARS).collect());
        PackError::Field { place: self.place.clone(), field, value, problem }.into()
    }

    pub fn get(&self, field: &str) -> Option<&str> {
        self.fields.get(field).map(String::as_str)
    }

    fn need(&self, field: &'static str) -> Result<&str, FileError> {
        self.get(field).ok_or_else(|| self.error(field, FieldProblem::Missing))
    }

    /// `problem` is reported if `read` refuses the value.
    pub fn read<T>(
        &self,
        field: &'static str,
        problem: FieldProblem,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>, FileError> {
        self.get(field).map(|value| read(value).ok_or_else(|| self.error(field, problem))).transpose()
    }

    fn number<T: std::str::FromStr>(&self, field: &'static str) -> Result<Option<T>, FileError> {
        self.read(field, FieldProblem::NotAWholeNumber, |cell| whole_number(without_footnote_mark(cell)))
    }

    pub fn name(&self, field: &'static str) -> Result<Option<String>, FileError> {
        self.read(field, FieldProblem::NameTooLong { limit: NAME_CHARS }, |name| {
            (name.chars().count() <= NAME_CHARS).then(|| name.to_owned())
        })
    }

    pub fn item(&self) -> Result<Item, FileError> {
        let mut item = Item::new(self.name("name")?.ok_or_else(|| self.error("name", FieldProblem::Missing))?);
        if ["total", "totals", "sum", "subtotal", "grandtotal"].contains(&fold(&item.name).as_str()) {
            return Err(self.error("name", FieldProblem::RowOfSums));
        }
        item.count = self.number("count")?.unwrap_or(1);
        item.weight = self.read("weight", FieldProblem::NotAWeight, weight)?.unwrap_or_default();
        self.number("reliability")?.inspect(|&now| item.set_reliability(now));
        if self.kind == PackEntryKind::Armor {
            let rating = self.number("rating")?.ok_or_else(|| self.error("rating", FieldProblem::Missing))?;
            let locations =
                locations(self.need("locations")?).map_err(|_| self.error("locations", FieldProblem::NotLocations))?;
            item.armor = Some(Armor { rating, locations });
        } else if self.kind == PackEntryKind::Weapon {
            let mut figures = WeaponFigures {
                class: self.read("class", FieldProblem::NotAClass, |cell| WeaponClass::find(cell).ok())?,
                skill: self.read("skill", FieldProblem::NotASkill, |cell| Skill::find(cell).ok())?,
                rof: self.number("rof")?,
                damage: self.number("damage")?,
                crit: self.number("crit")?,
                blast: self.read("blast", FieldProblem::NotARating, |cell| {
                    without_footnote_mark(cell).parse().ok().map(Some)
                })?,
                armor: self.number("armor")?,
                bonus: self.number("bonus")?,
                mag: self.read("mag", FieldProblem::NotAWholeNumber, capacity)?,
                spares: self.number("spares")?,
            };
            if figures.damage.is_none() && figures.blast.is_none() {
                // A smoke grenade does no harm.
                let is_grenade =
                    figures.class.or_else(|| WeaponClass::described(&item.name)) == Some(WeaponClass::Grenade);
                if !is_grenade {
                    return Err(self.error("damage", FieldProblem::Missing));
                }
                figures.class = Some(WeaponClass::Grenade);
                figures.damage = Some(0);
            }
            item.set_figures(figures);
        }
        item.check().map_err(|excess| self.over_limit(excess))?;
        Ok(item)
    }

    pub fn over_limit(&self, excess: LimitExceeded) -> FileError {
        PackError::EntryOverLimit { place: self.place.clone(), excess }.into()
    }

    /// `gear` is the pack's, by folded name.
    pub fn npc(&self, gear: &BTreeMap<String, Item>) -> Result<PackNpc, FileError> {
        let name = self.name("name")?.ok_or_else(|| self.error("name", FieldProblem::Missing))?;
        let mut sheet = FourthEditionSheet { counts_ammo: false, ..FourthEditionSheet::default() };
        let stats = self.read("stats", FieldProblem::StatsTooLong { limit: PACK_NPC_STATS_CHARS }, |cell| {
            (cell.chars().count() <= PACK_NPC_STATS_CHARS).then(|| cell.to_owned())
        })?;
        sheet
            .edit_with(&stats.ok_or_else(|| self.error("stats", FieldProblem::Missing))?, SpellingCheck::AsTyped)
            .map_err(|error| self.stat_error("stats", error, |word| FieldProblem::UnreadableStats { word }))?;
        for wanted in self
            .get("gear")
            .unwrap_or_default()
            .split([',', ';'])
            .map(str::trim)
            .filter(|gear_name| !gear_name.is_empty())
        {
            let item = gear
                .get(&fold(wanted))
                .ok_or_else(|| self.error("gear", FieldProblem::UnknownGear { name: wanted.to_owned() }))?;
            sheet.gear.add(item.clone());
            sheet.check().map_err(|excess| self.over_limit(excess))?;
        }
        Ok(PackNpc { name, sheet })
    }

    /// `problem` is given the word at which the field could not be read.
    pub fn stat_error(
        &self,
        field: &'static str,
        error: StatsParseError,
        problem: fn(String) -> FieldProblem,
    ) -> FileError {
        let word = match error {
            StatsParseError::LimitExceeded(excess) => return self.over_limit(excess),
            StatsParseError::Unknown(unmatched) | StatsParseError::NotOnSheet(unmatched) => unmatched.typed,
            StatsParseError::NeedsRating { name: word }
            | StatsParseError::NeedsNumber { name: word }
            | StatsParseError::Stray { word }
            | StatsParseError::NeedsComma { text: word }
            | StatsParseError::Effect { text: word } => word,
            StatsParseError::Misspelt { typed, .. } => typed,
            StatsParseError::BelowZero { name, .. } => name.to_owned(),
            StatsParseError::Twice(stat) | StatsParseError::Untrained(stat) => stat.to_string(),
        };
        self.error(field, problem(word))
    }
}

fn without_footnote_mark(cell: &str) -> &str {
    cell.trim_end_matches(['*', '†', '‡', ' '])
}

fn weight(cell: &str) -> Option<Weight> {
    without_footnote_mark(&cell.to_lowercase()).trim_end_matches("kg").parse().ok()
}

/// A belt may be marked as one: `100B` or `100 (belt)`.
fn capacity(cell: &str) -> Option<u32> {
    let cell = without_footnote_mark(cell).to_lowercase();
    whole_number(["(belt)", "belt", "(b)", "b"].into_iter().find_map(|mark| cell.strip_suffix(mark)).unwrap_or(&cell))
}

/// Spreadsheets may write 2 as `2.0` or `2,00`, and guard `+1` with an apostrophe.
pub fn whole_number<T: std::str::FromStr>(text: &str) -> Option<T> {
    let text = text.trim().trim_start_matches('\'');
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| ["", "0", "00"].contains(&fraction))
}
