//! Roll notation, such as `B C +1 ammo:3 # covering fire`.

pub mod lexer;
mod reader;
mod saved;
mod slip;

pub use saved::Macro;
use serde::{Deserialize, Serialize};
pub use slip::Slip;

use super::{
    names::tidy,
    pool::Pool,
    rating::{Attribute, Rating},
    roll::{Check, Shot},
    skill::Stat,
};

pub const MAX_CHARS: usize = 300;
pub const MAX_AMMO_DICE: u8 = 20;
pub const MAX_MODIFIER: i32 = 20;
/// Options that Sebedius takes after `title:`. Discord lifts the last two, and leaves the rest in any title.
const TRAILING: [&str; 5] = ["private", "maxpush", "visibility", "ammo", "modifier"];

/// Who may see a roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Visibility {
    #[default]
    Public,
    /// The roller alone.
    #[strum(to_string = "secret", serialize = "private")]
    Secret,
    /// Referees alone.
    Blind,
}

/// A roll as it was typed: one line, or a line and options.
#[derive(Clone, Copy, Debug, Default)]
pub struct Typed<'a> {
    pub dice: &'a str,
    pub ammo: Option<&'a str>,
    pub modifier: Option<&'a str>,
    pub title: Option<&'a str>,
    pub visibility: Option<Visibility>,
}

/// All that a typed roll says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    /// At most two; `None` is an untrained skill.
    pub ratings: Vec<Option<Rating>>,
    pub modifier: i64,
    pub ammo: Option<u8>,
    pub attribute: Option<Attribute>,
    /// A skill or CUF, to be read from a sheet.
    pub stat: Option<Stat>,
    /// A CUF roll without the unit's morale.
    pub alone: bool,
    pub gear: bool,
    pub location: bool,
    pub unpushable: bool,
    pub title: Option<String>,
    pub visibility: Option<Visibility>,
}

impl Typed<'_> {
    pub fn read(self) -> Result<Notation, Slip> {
        self.read_onto(Notation::default())
    }

    fn read_onto(self, start: Notation) -> Result<Notation, Slip> {
        let parts = [Some(self.dice), self.ammo, self.modifier];
        if parts.iter().flatten().map(|part| part.chars().count()).sum::<usize>() > MAX_CHARS {
            return Err(Slip::TooLong);
        }
        let mut notation = Notation { visibility: self.visibility, ..start };
        // Discord lifts `ammo:3` into its option along with whatever was typed after it.
        for (keyword, part) in [None, Some("ammo"), Some("modifier")].into_iter().zip(parts) {
            let Some(part) = part.map(tidy) else { continue };
            let (line, title) = split_title(&part);
            match keyword {
                Some(keyword) if !line.to_lowercase().starts_with(keyword) && !line.is_empty() => {
                    reader::read(&format!("{keyword}:{line}"), &mut notation)?;
                }
                _ => reader::read(line, &mut notation)?,
            }
            let sebedius = part.get(line.len()..).is_some_and(|rest| !rest.trim_start().starts_with('#'));
            notation.entitle(title, if sebedius { &TRAILING } else { &TRAILING[..3] })?;
        }
        notation.entitle(self.title, &TRAILING[..3])?;
        match (notation.stat, notation.attribute) {
            (Some(stat), _) if !notation.ratings.is_empty() => return Err(Slip::DiceAndName(stat)),
            (Some(Stat::Cuf), Some(attribute)) => {
                return Err(Slip::Conflict(attribute.to_string(), Stat::Cuf.to_string()));
            }
            _ => {}
        }
        if self.ammo.is_none() {
            reader::refuse_ordinary_dice(split_title(&tidy(self.dice)).0)?;
        }
        Ok(notation)
    }
}

impl std::str::FromStr for Notation {
    type Err = Slip;

    fn from_str(dice: &str) -> Result<Self, Slip> {
        Typed { dice, ..Typed::default() }.read()
    }
}

impl Notation {
    /// Whether the dice are to come from a sheet.
    pub fn needs_sheet(&self) -> bool {
        self.ratings.is_empty() && (self.stat.is_some() || self.attribute.is_some())
    }

    /// The check that the typed dice describe.
    pub fn check(&self) -> Result<Check, Slip> {
        let mut ratings = self.ratings.iter().flatten().copied();
        let pool = Pool::new(ratings.next().ok_or(Slip::NoDice)?, ratings.next());
        self.check_with(pool)
    }

    pub fn check_with(&self, pool: Pool) -> Result<Check, Slip> {
        let modifier = i32::try_from(self.modifier).ok().filter(|net| (-MAX_MODIFIER..=MAX_MODIFIER).contains(net));
        Ok(Check {
            modifier: modifier.ok_or(Slip::ModifierTooLarge(self.modifier))?,
            shot: self.ammo.map(|dice| Shot { dice, loaded: None }),
            attribute: self.attribute,
            gear: self.gear,
            location: self.location,
            unpushable: self.unpushable,
            pool,
        })
    }

    /// Reads any of `options` that end the title: a roll meant to be private must not go public.
    fn entitle(&mut self, title: Option<&str>, options: &[&str]) -> Result<(), Slip> {
        let title = tidy(title.unwrap_or_default());
        if title.chars().count() > MAX_CHARS {
            return Err(Slip::TitleTooLong);
        }
        let lower = title.to_ascii_lowercase();
        let opens_options = |&at: &usize| {
            let named = options
                .iter()
                .filter_map(|option| lower[at..].strip_prefix(option))
                .any(|rest| rest.starts_with([':', '=']));
            let flagged =
                lower[at..].starts_with('-') && lower[at..].trim_start_matches('-').starts_with(char::is_alphabetic);
            (named || flagged) && reader::read(&title[at..], &mut Self::default()).is_ok()
        };
        let mut words = [0].into_iter().chain(lower.match_indices(' ').map(|(at, _)| at + 1));
        let (title, options) = title.split_at(words.find(opens_options).unwrap_or(title.len()));
        let title = title.trim_end();
        reader::read(options, self)?;
        match &self.title {
            _ if title.is_empty() => {}
            Some(earlier) if earlier != title => return Err(Slip::TwoTitles),
            _ => self.title = Some(title.to_owned()),
        }
        Ok(())
    }
}

fn split_title(line: &str) -> (&str, Option<&str>) {
    let lower = line.to_ascii_lowercase();
    let marks = ["#", "title:", " -name ", " --name ", " -title "]
        .into_iter()
        .filter_map(|mark| Some((lower.find(mark)?, mark.len())));
    match marks.min() {
        Some((at, length)) => (line[..at].trim_end(), Some(&line[at + length..])),
        None => (line, None),
    }
}

#[cfg(test)]
mod tests;
