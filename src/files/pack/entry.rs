//! One entry of a pack as text, and its reading into gear or an NPC.

use std::collections::BTreeMap;

use super::{FieldProblem, PackError, PackNpc, PackPosition};
use crate::{
    files::FileError,
    limits::{ALIASES_PER_ENTRY, ITEMS_PER_KIT, NAME_CHARS, PACK_NPC_STATS_CHARS, SHEET_NUMBER},
    rules::{
        names::{fold, normalize, one_line},
        sheet::{
            FourthEditionSheet, LimitExceeded,
            bonus::RollBonuses,
            catalogue::GearCatalogue,
            gear::{Armor, Item, Weight, locations},
            gear_list::{self, GearListError, UnknownNames},
            stats::{SpellingCheck, StatsParseError},
            weapon::{AmmoWeight, WeaponClass, WeaponFigures},
        },
        skill::Skill,
        travel::rows::{MishapCost, NamedAmounts, RowConditions},
        vocabulary::{self, WordKind},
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
const ALIASES: [(&str, &str); 35] = [
    ("caliber", "calibre"),
    ("ammo", "calibre"),
    ("rng", "range"),
    ("alias", "aliases"),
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
                "calibre",
                "range",
                "ammo weight",
                "helps",
                "aliases",
                "innate",
                "starter",
            ],
            Self::Armor => &["name", "rating", "locations", "reliability", "weight", "helps", "aliases", "starter"],
            Self::Item => &["name", "reliability", "weight", "count", "calibre", "helps", "aliases", "starter"],
            Self::Npc => &["name", "stats", "gear", "aliases"],
            Self::Row => &[
                "table",
                "dice",
                "roll",
                "text",
                "effect",
                "lethal",
                "time limit",
                "heal time",
                "when",
                "meets",
                "gives",
                "costs",
                "starter",
            ],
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

/// Fields whose names spreadsheets also use for other things. A cell that does not fit one is passed over.
pub const OPTIONAL_COLUMNS: [&str; 11] =
    ["calibre", "range", "ammo weight", "helps", "aliases", "innate", "starter", "when", "meets", "gives", "costs"];

/// Whether a cell can be what a field of [`OPTIONAL_COLUMNS`] takes.
pub fn fits_optional(field: &str, cell: &str) -> bool {
    match field {
        "calibre" => cell.chars().count() <= NAME_CHARS && whole_number::<u32>(cell).is_none(),
        "range" => whole_number(without_footnote_mark(cell)).is_some_and(|hexes: u32| hexes <= SHEET_NUMBER),
        "ammo weight" => weight(cell).is_some(),
        "helps" => cell.parse::<RollBonuses>().is_ok(),
        "aliases" => aliases(cell).is_some(),
        "when" => cell.parse::<RowConditions>().is_ok(),
        "meets" | "gives" => cell.parse::<NamedAmounts>().is_ok(),
        "costs" => MishapCost::read_list(cell).is_some(),
        _ => flag(cell).is_some(),
    }
}

fn flag(cell: &str) -> Option<bool> {
    fold(cell).parse().ok()
}

fn aliases(cell: &str) -> Option<Vec<String>> {
    let names = Vec::from_iter(cell.split([',', ';']).map(normalize).filter(|name| !name.is_empty()));
    (names.len() <= ALIASES_PER_ENTRY && names.iter().all(|name| name.chars().count() <= NAME_CHARS)).then_some(names)
}

/// The field that a column or key names.
pub fn field(name: &str) -> Option<&'static str> {
    english_field(&heading_key(name))
}

/// A heading, folded and in English.
pub fn heading_key(heading: &str) -> String {
    fold(vocabulary::meaning(WordKind::Columns, heading, |word| english_field(word).is_some()).unwrap_or(heading))
}

fn english_field(name: &str) -> Option<&'static str> {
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
    /// Only referees may know of this gear, or of this row's table.
    pub is_hidden: bool,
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
        let entry = Self { place, kind, is_hidden: false, fields: values.collect() };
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

    pub fn flag(&self, field: &'static str) -> Result<bool, FileError> {
        Ok(self.read(field, FieldProblem::NotTrueOrFalse, flag)?.unwrap_or(false))
    }

    pub fn aliases(&self) -> Result<Vec<String>, FileError> {
        Ok(self.read("aliases", FieldProblem::NotAliases { limit: ALIASES_PER_ENTRY }, aliases)?.unwrap_or_default())
    }

    pub fn helps(&self) -> Result<RollBonuses, FileError> {
        Ok(self.read("helps", FieldProblem::NotABonus, |cell| cell.parse().ok())?.unwrap_or_default())
    }

    pub fn item(&self) -> Result<Item, FileError> {
        let mut item = Item::new(self.name("name")?.ok_or_else(|| self.error("name", FieldProblem::Missing))?);
        if ["total", "totals", "sum", "subtotal", "grandtotal"].contains(&fold(&item.name).as_str()) {
            return Err(self.error("name", FieldProblem::RowOfSums));
        }
        item.count = self.number("count")?.unwrap_or(1);
        item.weight = self.read("weight", FieldProblem::NotAWeight, weight)?.unwrap_or_default();
        self.number("reliability")?.inspect(|&now| item.set_reliability(now));
        item.helps = self.helps()?;
        item.innate = self.flag("innate")?;
        item.starter = self.flag("starter")?;
        if self.kind == PackEntryKind::Item {
            item.calibre = self.name("calibre")?;
        } else if self.kind == PackEntryKind::Armor {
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
                range: self.number("range")?,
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
            item.make_weapon().calibre = self.name("calibre")?;
            if let Some((magazine, each)) =
                item.magazine_mut().zip(self.read("ammo weight", FieldProblem::NotAWeight, weight)?)
            {
                magazine.weight = AmmoWeight::Magazine(each);
            }
        }
        item.check().map_err(|excess| self.over_limit(excess))?;
        Ok(item)
    }

    pub fn over_limit(&self, excess: LimitExceeded) -> FileError {
        PackError::EntryOverLimit { place: self.place.clone(), excess }.into()
    }

    pub fn npc(&self, gear: &GearCatalogue) -> Result<PackNpc, FileError> {
        let name = self.name("name")?.ok_or_else(|| self.error("name", FieldProblem::Missing))?;
        let mut sheet = FourthEditionSheet { counts_ammo: false, ..FourthEditionSheet::default() };
        let stats = self.read("stats", FieldProblem::StatsTooLong { limit: PACK_NPC_STATS_CHARS }, |cell| {
            (cell.chars().count() <= PACK_NPC_STATS_CHARS).then(|| cell.to_owned())
        })?;
        sheet
            .edit_with(&stats.ok_or_else(|| self.error("stats", FieldProblem::Missing))?, SpellingCheck::AsTyped)
            .map_err(|error| self.stat_error("stats", error, |word| FieldProblem::UnreadableStats { word }))?;
        if let Some(listed) = self.get("gear") {
            let refusal = |error: GearListError| {
                let problem = match error {
                    GearListError::Unknown { typed } | GearListError::NameTooLong { typed } => {
                        FieldProblem::UnknownGear { name: typed }
                    }
                    _ => FieldProblem::NotAGearList { limit: ITEMS_PER_KIT },
                };
                self.error("gear", problem)
            };
            let known =
                Vec::from_iter(gear.items().map(|item| &item.name).filter(|name| gear_list::is_easily_misread(name)));
            let lines = gear_list::read(listed, &known, ITEMS_PER_KIT).map_err(refusal)?;
            gear_list::add_all(&mut sheet.gear, &lines, gear, UnknownNames::Refused).map_err(refusal)?;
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
