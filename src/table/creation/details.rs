//! What the player writes about a character once the dice are done.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::CreationRefusal;
use crate::{
    rules::{
        creation::{Draft, Supply},
        names::{MAX_NAME, same, tidy},
        steps::Illegal,
    },
    table::Result,
};

pub const MAX_GEAR: usize = 20;

/// Their names key the fields of a form.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumString, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Detail {
    Name,
    Nickname,
    Nationality,
    Age,
    Appearance,
    MoralCode,
    BigDream,
    Buddy,
    HowMet,
    Branch,
    Rank,
    Gear,
    Food,
    Water,
}

impl Detail {
    /// In characters.
    pub const fn longest(self) -> usize {
        match self {
            Self::Age => 2,
            Self::Food | Self::Water => 3,
            Self::Name | Self::Nickname | Self::Nationality | Self::Buddy | Self::Branch | Self::Rank => MAX_NAME,
            Self::Appearance | Self::MoralCode | Self::BigDream | Self::HowMet => 200,
            Self::Gear => 1000,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    written: BTreeMap<Detail, String>,
    /// Names for the specialties that were left open, by their places among the draft's.
    specialties: BTreeMap<usize, String>,
}

impl Details {
    /// Whether a form could have given them.
    pub(super) fn is_sound(&self) -> bool {
        let mut copy = Self::default();
        self.written.iter().all(|(&detail, text)| copy.set(detail, text).is_ok())
            && self.specialties.values().all(|name| name.chars().count() <= MAX_NAME)
    }

    pub fn get(&self, detail: Detail) -> Option<&str> {
        self.written.get(&detail).map(String::as_str)
    }

    /// An empty text takes it off.
    pub(super) fn set(&mut self, detail: Detail, typed: &str) -> Result<()> {
        let text = match detail {
            Detail::Gear => gear_lines(typed).collect::<Vec<_>>().join("\n"),
            _ => tidy(typed),
        };
        if text.is_empty() {
            self.written.remove(&detail);
            return Ok(());
        }
        let sound = match detail {
            Detail::Age | Detail::Food | Detail::Water => text.parse::<u32>().is_ok(),
            Detail::Gear => {
                text.lines().count() <= MAX_GEAR && text.lines().all(|it| counted(it).0.chars().count() <= MAX_NAME)
            }
            _ => true,
        };
        if !sound || text.chars().count() > detail.longest() {
            return Err(CreationRefusal::Detail(detail).into());
        }
        self.written.insert(detail, text);
        Ok(())
    }

    /// `draft` is as the steps left it.
    pub(super) fn name_specialties(&mut self, draft: &Draft, names: &[(usize, &str)]) -> Result<()> {
        self.specialties.retain(|at, _| names.iter().all(|(named, _)| named != at));
        for (at, name) in names.iter().map(|&(at, name)| (at, tidy(name))).filter(|(_, name)| !name.is_empty()) {
            let held = draft.specialty_names().chain(self.specialties.values()).find(|held| same(held, &name));
            let illegal = match held {
                _ if draft.specialties.get(at).is_none_or(|it| it.name.is_some()) => Some(Illegal::NotNow),
                Some(held) => Some(Illegal::Taken(held.clone())),
                None => (name.chars().count() > MAX_NAME).then_some(Illegal::Length),
            };
            illegal.map_or(Ok(()), |illegal| Err(CreationRefusal::Illegal(illegal)))?;
            self.specialties.insert(at, name);
        }
        Ok(())
    }

    /// The draft, with those details that have a place on it.
    pub fn applied_to(&self, draft: &Draft) -> Draft {
        let mut draft = draft.clone();
        let text = |detail| self.get(detail).map(str::to_owned);
        draft.nationality = draft.nationality.or(text(Detail::Nationality));
        draft.branch = draft.branch.or(text(Detail::Branch));
        draft.rank = draft.rank.or(text(Detail::Rank));
        draft.age = draft.age.or(self.get(Detail::Age).and_then(|age| age.parse().ok()));
        for (detail, supply) in [(Detail::Food, Supply::Food), (Detail::Water, Supply::Water)] {
            let count = self.get(detail).and_then(|count| count.parse().ok()).filter(|_| draft.guessed_rations);
            draft.supplies.extend(count.map(|count| (supply, count)));
        }
        let gear = self.get(Detail::Gear).unwrap_or_default().lines().map(counted);
        draft.gear.extend(gear.map(|(name, count)| (name.to_owned(), count)));
        for (at, specialty) in draft.specialties.iter_mut().enumerate() {
            specialty.name = specialty.name.take().or_else(|| self.specialties.get(&at).cloned());
        }
        draft
    }
}

/// A comma with no space after it may be part of a caliber.
fn gear_lines(typed: &str) -> impl Iterator<Item = String> {
    let lines = typed.split(['\n', ';']).flat_map(|line| line.split(", ")).map(tidy);
    lines.map(|line| line.trim_matches([',', '-', '•', '*', ' ']).to_owned()).filter(|line| !line.is_empty())
}

/// `Flare x3` or `3x Flare`. A bare number is part of the name, as in `9 mm pistol`.
fn counted(line: &str) -> (&str, u32) {
    const TIMES: [char; 3] = ['x', 'X', '×'];
    let count = |word: &str| word.trim().parse::<u16>().ok().filter(|count| (1..=9999).contains(count));
    let after = line.rsplit_once(TIMES).and_then(|(name, word)| Some((name.strip_suffix(' ')?, count(word)?)));
    let before = || line.split_once(TIMES).and_then(|(word, name)| Some((name.strip_prefix(' ')?, count(word)?)));
    after.or_else(before).map_or((line, 1), |(name, count)| (name, count.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #![proptest_config(crate::rules::seeded(1000))]

        #[test]
        fn any_list_of_gear_fits_a_sheet_or_is_refused(typed in crate::fuzz::like(&["• Flare x3,\n2 X Axe; 7,62 ammo × 60"])) {
            let mut details = Details::default();
            if details.set(Detail::Gear, &typed).is_ok() {
                for (name, count) in details.applied_to(&Draft::default()).gear {
                    let item = crate::rules::sheet::gear::Item { count, ..crate::rules::sheet::gear::Item::new(tidy(&name)) };
                    assert_eq!(item.check(), Ok(()));
                }
            }
        }
    }

    #[test]
    fn gear_is_read_as_people_list_it() {
        let mut details = Details::default();
        details
            .set(Detail::Gear, "• Flare x3,\n\n2 X Axe; 9 mm pistol, 7,62x39 ammo × 60\r\n– 4x4 jack, Box 2")
            .unwrap();
        let gear = details.applied_to(&Draft::default()).gear;
        let read = [("Flare", 3), ("Axe", 2), ("9 mm pistol", 1), ("7,62x39 ammo", 60), ("4x4 jack", 1), ("Box 2", 1)];
        assert_eq!(gear, read.map(|(name, count)| (name.to_owned(), count)));
    }
}
