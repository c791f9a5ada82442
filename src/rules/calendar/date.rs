//! A date in the game's world.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use time::{Date, Duration, Month, macros::date};

use crate::rules::{
    names::{fold, normalize},
    vocabulary::{self, WordKind},
};

const FIRST: Date = date!(1900 - 01 - 01);
const LAST: Date = date!(2999 - 12 - 31);

/// Stored as `2000-04-18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameDate(Date);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Season {
    Spring,
    Summer,
    Fall,
    Winter,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DateError {
    #[error("{typed} is no date")]
    Unreadable { typed: String },
    /// Either number could be the month.
    #[error("{typed} could be two dates")]
    Ambiguous { typed: String },
}

impl Default for GameDate {
    /// Our own choice.
    fn default() -> Self {
        Self(date!(2000 - 04 - 18))
    }
}

fn month_named(word: &str) -> Option<u32> {
    let is_meant = |&month: &u8| Month::try_from(month).is_ok_and(|name| fold(&name.to_string()).starts_with(word));
    (1..=12).find(is_meant).filter(|_| word.len() >= 3).map(u32::from)
}

impl GameDate {
    /// `2000-04-18`, `18 April 2000`, `April 18th` or `18.4.2000`. With no year, it is this date's.
    pub fn read(self, typed: &str) -> Result<Self, DateError> {
        let is_english = |word: &str| month_named(word).is_some();
        let text = vocabulary::in_english(WordKind::Months, &normalize(typed), is_english).to_lowercase();
        let mut numbers = Vec::new();
        let mut months = Vec::new();
        let unreadable = || DateError::Unreadable { typed: typed.to_owned() };
        for word in text
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !["", "of", "the", "le", "den", "der", "e", "a"].contains(word))
        {
            let bare = ["st", "nd", "rd", "th", "er"].into_iter().find_map(|ending| word.strip_suffix(ending));
            match bare.unwrap_or(word).parse::<u32>() {
                Ok(number) => numbers.push(number),
                Err(_) => months.push(month_named(&fold(word)).ok_or_else(unreadable)?),
            }
        }
        let year = numbers.iter().position(|&number| number > 31);
        let is_year_first = year == Some(0);
        let year = year.map_or(self.0.year(), |at| numbers.remove(at).cast_signed());
        let (month, day) = match (&months[..], &numbers[..]) {
            (&[month], &[day]) => (month, day),
            ([], &[month, day]) if is_year_first || day > 12 => (month, day),
            ([], &[day, month]) if day > 12 || day == month || text.contains('.') => (month, day),
            ([], [_, _]) => return Err(DateError::Ambiguous { typed: typed.to_owned() }),
            _ => return Err(unreadable()),
        };
        let month = u8::try_from(month).ok().and_then(|month| Month::try_from(month).ok());
        let date = month.and_then(|month| Date::from_calendar_date(year, month, u8::try_from(day).ok()?).ok());
        date.filter(|date| (FIRST..=LAST).contains(date)).map(Self).ok_or_else(unreadable)
    }

    /// It stays at the calendar's last day.
    pub fn plus_days(self, days: u32) -> Self {
        Self(self.0.saturating_add(Duration::days(days.into())).min(LAST))
    }

    pub const fn year(self) -> i32 {
        self.0.year()
    }

    pub const fn month(self) -> u8 {
        self.0.month() as u8
    }

    pub const fn day(self) -> u8 {
        self.0.day()
    }

    pub const fn season(self) -> Season {
        match self.month() {
            3..=5 => Season::Spring,
            6..=8 => Season::Summer,
            9..=11 => Season::Fall,
            _ => Season::Winter,
        }
    }

    /// For three nights, by the moon's mean period.
    pub fn has_full_moon(self) -> bool {
        const FULL: Date = date!(2000 - 01 - 21);
        const PERIOD_DAYS: f64 = 29.530_59;
        (((self.0 - FULL).whole_days() as f64) + 1.5).rem_euclid(PERIOD_DAYS) < 3.0
    }
}

impl fmt::Display for GameDate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for GameDate {
    type Error = DateError;

    fn try_from(text: String) -> Result<Self, DateError> {
        Self::default().read(&text)
    }
}

impl From<GameDate> for String {
    fn from(date: GameDate) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_as_people_write_them() {
        let read = |typed| GameDate::default().read(typed).map(|date| date.to_string());
        let spellings = "2000-07-18|2000–7–18|2000/07/18|18 July 2000|JULY 18th, 2000|the 18th of jul|18.7.2000|18.7.|7/18/2000|18/7";
        for typed in spellings.split('|') {
            assert_eq!(read(typed).as_deref(), Ok("2000-07-18"), "{typed}");
        }
        assert_eq!(read("4.5.2001").as_deref(), Ok("2001-05-04"));
        assert_eq!(read("August 1").as_deref(), Ok("2000-08-01"));
        assert!(matches!(read("4/5/2000"), Err(DateError::Ambiguous { .. })));
        for typed in ["", "July", "30 February", "18 ju 2000", "18 July 99", "1 2 3", "3000-01-01", "4294967295 1 1"] {
            assert!(matches!(read(typed), Err(DateError::Unreadable { .. })), "{typed}");
        }
    }

    #[test]
    fn the_moon_is_full_for_three_nights() {
        let full = (0..30).map(|days| GameDate::default().plus_days(10 + days)).filter(|date| date.has_full_moon());
        assert_eq!(Vec::from_iter(full.map(GameDate::day)), [17, 18, 19]);
    }
}
