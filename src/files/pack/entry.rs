//! One entry of a pack as text, and its reading into gear or an NPC.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::Npc;
use crate::{
    files::BadFile,
    rules::{
        names::{MAX_NAME, fold, one_line, tidy},
        sheet::{
            Sheet,
            gear::{Armor, Item, Weight, locations},
            stats::{Spelling, StatSlip},
            weapon::{Class, Figures},
        },
        skill::Skill,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Weapon,
    Armor,
    Item,
    Npc,
    /// Of a roll table.
    Row,
}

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

impl Kind {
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
    alias.or_else(|| Kind::ALL.iter().flat_map(|kind| kind.fields()).copied().find(|field| fold(field) == name))
}

/// Whether a cell says that it has no value.
pub fn is_none(cell: &str) -> bool {
    let cell = tidy(cell).to_lowercase();
    cell.chars().all(|c| c == '-') || ["n/a", "n.a.", "none"].contains(&cell.as_str())
}

pub struct Entry {
    /// Such as `Row 4`.
    pub place: String,
    pub kind: Kind,
    fields: BTreeMap<&'static str, String>,
}

impl Entry {
    /// A row's text and its effect stay as they were typed.
    pub fn new(
        place: String,
        kind: Kind,
        values: impl IntoIterator<Item = (&'static str, String)>,
    ) -> Result<Self, BadFile> {
        let values = values
            .into_iter()
            .map(|(field, value)| {
                (field, if ["text", "effect"].contains(&field) { one_line(&value) } else { tidy(&value) })
            })
            .filter(|(field, value)| match *field {
                "text" => !value.is_empty(),
                "name" | "table" => !["", "-"].contains(&value.as_str()),
                _ => !is_none(value),
            });
        let entry = Self { place, kind, fields: values.collect() };
        match entry.fields.keys().find(|field| !kind.fields().contains(field)) {
            Some(field) => {
                Err(entry
                    .bad(field, &format!("does not belong here, where the fields are {}", kind.fields().join(", "))))
            }
            None => Ok(entry),
        }
    }

    pub fn bad(&self, field: &str, problem: &str) -> BadFile {
        let value = self
            .get(field)
            .map(|value| format!(" \"{}\"", value.chars().take(60).collect::<String>()))
            .unwrap_or_default();
        BadFile(format!("{}: {field}{value} {problem}.", self.place))
    }

    pub fn get(&self, field: &str) -> Option<&str> {
        self.fields.get(field).map(String::as_str)
    }

    fn need(&self, field: &str) -> Result<&str, BadFile> {
        self.get(field).ok_or_else(|| self.bad(field, "is missing"))
    }

    pub fn read<T>(&self, field: &str, wanted: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, BadFile> {
        self.get(field)
            .map(|value| read(value).ok_or_else(|| self.bad(field, &format!("must be {wanted}"))))
            .transpose()
    }

    fn number<T: std::str::FromStr>(&self, field: &str) -> Result<Option<T>, BadFile> {
        self.read(field, "a whole number", |cell| whole(unmarked(cell)))
    }

    pub fn name(&self, field: &str) -> Result<Option<String>, BadFile> {
        self.read(field, &format!("at most {MAX_NAME} characters"), |name| {
            (name.chars().count() <= MAX_NAME).then(|| name.to_owned())
        })
    }

    pub fn item(&self) -> Result<Item, BadFile> {
        let mut item = Item::new(self.name("name")?.ok_or_else(|| self.bad("name", "is missing"))?);
        if ["total", "totals", "sum", "subtotal", "grandtotal"].contains(&fold(&item.name).as_str()) {
            return Err(self.bad("name", "looks like a row of sums; delete that row"));
        }
        item.count = self.number("count")?.unwrap_or(1);
        item.weight = self.read("weight", "a number such as 1, 0.5 or 1/4", weight)?.unwrap_or_default();
        self.number("reliability")?.inspect(|&now| item.set_reliability(now));
        if self.kind == Kind::Armor {
            let rating = self.number("rating")?.ok_or_else(|| self.bad("rating", "is missing"))?;
            let locations = locations(self.need("locations")?)
                .map_err(|_| self.bad("locations", "must be some of head, arms, torso and legs"))?;
            item.armor = Some(Armor { rating, locations });
        } else if self.kind == Kind::Weapon {
            let classes = Vec::from_iter(Class::VARIANTS.iter().map(Class::to_string));
            let mut figures = Figures {
                class: self.read("class", &format!("one of {}", classes.join(", ")), |it| Class::find(it).ok())?,
                skill: self.read("skill", "a skill, such as ranged combat", |it| Skill::find(it).ok())?,
                rof: self.number("rof")?,
                damage: self.number("damage")?,
                crit: self.number("crit")?,
                blast: self.read("blast", "A, B, C or D", |it| unmarked(it).parse().ok().map(Some))?,
                armor: self.number("armor")?,
                bonus: self.number("bonus")?,
                mag: self.read("mag", "a whole number", capacity)?,
                spares: self.number("spares")?,
            };
            if figures.damage.is_none() && figures.blast.is_none() {
                // A smoke grenade does no harm.
                let is_grenade = figures.class.or_else(|| Class::described(&item.name)) == Some(Class::Grenade);
                if !is_grenade {
                    return Err(self.bad("damage", "is missing"));
                }
                figures.class = Some(Class::Grenade);
                figures.damage = Some(0);
            }
            item.set_figures(figures);
        }
        item.check().map_err(|excess| self.excess(excess.into()))?;
        Ok(item)
    }

    pub fn excess(&self, BadFile(words): BadFile) -> BadFile {
        BadFile(format!("{}: {words}", self.place))
    }

    /// `gear` is the pack's, by folded name.
    pub fn npc(&self, gear: &BTreeMap<String, Item>) -> Result<Npc, BadFile> {
        let name = self.name("name")?.ok_or_else(|| self.bad("name", "is missing"))?;
        let mut sheet = Sheet { counts_ammo: false, ..Sheet::default() };
        let stats =
            self.read("stats", "at most 1,000 characters", |it| (it.chars().count() <= 1000).then(|| it.to_owned()))?;
        sheet
            .edit_with(&stats.ok_or_else(|| self.bad("stats", "is missing"))?, Spelling::AsTyped)
            .map_err(|slip| self.slip("stats", "STR B AGL C, recon C", slip))?;
        for wanted in self.get("gear").unwrap_or_default().split([',', ';']).map(str::trim).filter(|it| !it.is_empty())
        {
            let item = gear
                .get(&fold(wanted))
                .ok_or_else(|| self.bad("gear", &format!("names {wanted}, which is not in this pack")))?;
            sheet.gear.add(item.clone());
            sheet.check().map_err(|excess| self.excess(excess.into()))?;
        }
        Ok(Npc { name, sheet })
    }

    pub fn slip(&self, field: &str, example: &str, slip: StatSlip) -> BadFile {
        let word = match slip {
            StatSlip::Excess(excess) => return self.excess(excess.into()),
            StatSlip::Unknown(it) | StatSlip::NotOnSheet(it) => it.typed,
            StatSlip::NeedsRating(word)
            | StatSlip::NeedsNumber(word)
            | StatSlip::Stray(word)
            | StatSlip::NeedsComma(word)
            | StatSlip::Effect(word) => word,
            StatSlip::Misspelt { typed, .. } => typed,
            StatSlip::BelowZero { name, .. } => name.to_owned(),
            StatSlip::Twice(stat) | StatSlip::Untrained(stat) => stat.to_string(),
        };
        self.bad(field, &format!("goes wrong at \"{word}\"; write it like {example}"))
    }
}

/// Without the mark of a footnote.
fn unmarked(cell: &str) -> &str {
    cell.trim_end_matches(['*', '†', '‡', ' '])
}

fn weight(cell: &str) -> Option<Weight> {
    unmarked(&cell.to_lowercase()).trim_end_matches("kg").parse().ok()
}

/// A belt may be marked as one: `100B` or `100 (belt)`.
fn capacity(cell: &str) -> Option<u32> {
    let cell = unmarked(cell).to_lowercase();
    whole(["(belt)", "belt", "(b)", "b"].into_iter().find_map(|mark| cell.strip_suffix(mark)).unwrap_or(&cell))
}

/// Spreadsheets may write 2 as `2.0` or `2,00`, and guard `+1` with an apostrophe.
pub fn whole<T: std::str::FromStr>(text: &str) -> Option<T> {
    let text = text.trim().trim_start_matches('\'');
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    whole.parse().ok().filter(|_| ["", "0", "00"].contains(&fraction))
}
