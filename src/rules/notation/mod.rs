//! Roll notation, such as `B C +1 ammo:3 # covering fire`.

mod error;
pub mod lexer;
mod reader;
mod saved;

pub use error::NotationParseError;
pub use saved::Macro;

use serde::{Deserialize, Serialize};

use crate::{
    limits::{MODIFIER_STEPS, ROLL_TEXT_CHARS},
    rules::{
        names::normalize,
        pool::DicePool,
        rating::{Attribute, Rating},
        roll::{Check, Shot},
        skill::Stat,
    },
};

/// Options that Sebedius takes after `title:`. Discord moves the last two into options, and leaves the rest in the title.
const TRAILING_OPTIONS: [&str; 5] = ["private", "maxpush", "visibility", "ammo", "modifier"];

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
pub struct RollInput<'a> {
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

impl RollInput<'_> {
    pub fn read(self) -> Result<Notation, NotationParseError> {
        self.read_onto(Notation::default())
    }

    fn read_onto(self, start: Notation) -> Result<Notation, NotationParseError> {
        let parts = [Some(self.dice), self.ammo, self.modifier];
        if parts.iter().flatten().map(|part| part.chars().count()).sum::<usize>() > ROLL_TEXT_CHARS {
            return Err(NotationParseError::TooLong);
        }
        let mut notation = Notation { visibility: self.visibility, ..start };
        // Discord moves `ammo:3` into its option along with whatever was typed after it.
        for (keyword, part) in [None, Some("ammo"), Some("modifier")].into_iter().zip(parts) {
            let Some(part) = part.map(normalize) else { continue };
            let (line, title) = split_title(&part);
            match keyword {
                Some(keyword) if !line.to_lowercase().starts_with(keyword) && !line.is_empty() => {
                    reader::read(&format!("{keyword}:{line}"), &mut notation)?;
                }
                _ => reader::read(line, &mut notation)?,
            }
            let sebedius = part.get(line.len()..).is_some_and(|rest| !rest.trim_start().starts_with('#'));
            notation.set_title(title, if sebedius { &TRAILING_OPTIONS } else { &TRAILING_OPTIONS[..3] })?;
        }
        notation.set_title(self.title, &TRAILING_OPTIONS[..3])?;
        match (notation.stat, notation.attribute) {
            (Some(stat), _) if !notation.ratings.is_empty() => return Err(NotationParseError::DiceAndName(stat)),
            (Some(Stat::Cuf), Some(attribute)) => {
                return Err(NotationParseError::Conflict {
                    first: attribute.to_string(),
                    second: Stat::Cuf.to_string(),
                });
            }
            _ => {}
        }
        if self.ammo.is_none() {
            reader::refuse_plain_dice(split_title(&normalize(self.dice)).0)?;
        }
        Ok(notation)
    }
}

impl std::str::FromStr for Notation {
    type Err = NotationParseError;

    fn from_str(dice: &str) -> Result<Self, NotationParseError> {
        RollInput { dice, ..RollInput::default() }.read()
    }
}

impl Notation {
    /// Whether the dice are to come from a sheet.
    pub fn needs_sheet(&self) -> bool {
        self.ratings.is_empty() && (self.stat.is_some() || self.attribute.is_some())
    }

    /// The check that the typed dice describe.
    pub fn check(&self) -> Result<Check, NotationParseError> {
        let mut ratings = self.ratings.iter().flatten().copied();
        let pool = DicePool::new(ratings.next().ok_or(NotationParseError::NoDice)?, ratings.next());
        self.check_with(pool)
    }

    pub fn check_with(&self, pool: DicePool) -> Result<Check, NotationParseError> {
        let modifier = i32::try_from(self.modifier).ok().filter(|net| (-MODIFIER_STEPS..=MODIFIER_STEPS).contains(net));
        Ok(Check {
            modifier: modifier.ok_or(NotationParseError::ModifierTooLarge { net: self.modifier })?,
            shot: self.ammo.map(|dice| Shot { dice, loaded: None }),
            attribute: self.attribute,
            gear: self.gear,
            location: self.location,
            unpushable: self.unpushable,
            pool,
        })
    }

    /// Reads any of `options` that end the title: a roll meant to be private must not go public.
    fn set_title(&mut self, title: Option<&str>, options: &[&str]) -> Result<(), NotationParseError> {
        let title = normalize(title.unwrap_or_default());
        if title.chars().count() > ROLL_TEXT_CHARS {
            return Err(NotationParseError::TitleTooLong);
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
            Some(earlier) if earlier != title => return Err(NotationParseError::TwoTitles),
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
