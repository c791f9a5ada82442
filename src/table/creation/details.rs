//! What the player writes about a character once the dice are done.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::CreationRefusal;
use crate::{
    limits::{
        CREATION_AGE_DIGITS, CREATION_DESCRIPTION_CHARS, CREATION_GEAR_CHARS, CREATION_GEAR_ITEMS,
        CREATION_RATION_DIGITS, NAME_CHARS,
    },
    rules::{
        creation::{FourthCharacterDraft, StartingSupply},
        names::{normalize, same},
        steps::StepInputError,
    },
    table::Result,
};

/// Their names key the fields of a form.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumString, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CreationDetail {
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

impl CreationDetail {
    /// In characters.
    pub const fn max_chars(self) -> usize {
        match self {
            Self::Age => CREATION_AGE_DIGITS,
            Self::Food | Self::Water => CREATION_RATION_DIGITS,
            Self::Name | Self::Nickname | Self::Nationality | Self::Buddy | Self::Branch | Self::Rank => NAME_CHARS,
            Self::Appearance | Self::MoralCode | Self::BigDream | Self::HowMet => CREATION_DESCRIPTION_CHARS,
            Self::Gear => CREATION_GEAR_CHARS,
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CreationDetails {
    written: BTreeMap<CreationDetail, String>,
    /// Names for the specialties that were left open, by their index in the draft.
    specialties: BTreeMap<usize, String>,
}

impl CreationDetails {
    /// Whether a form could have given them.
    pub(super) fn is_valid(&self) -> bool {
        let mut copy = Self::default();
        self.written.iter().all(|(&detail, text)| copy.set(detail, text).is_ok())
            && self.specialties.values().all(|name| name.chars().count() <= NAME_CHARS)
    }

    pub fn get(&self, detail: CreationDetail) -> Option<&str> {
        self.written.get(&detail).map(String::as_str)
    }

    /// An empty text removes the detail.
    pub(super) fn set(&mut self, detail: CreationDetail, typed: &str) -> Result<()> {
        let text = match detail {
            CreationDetail::Gear => gear_lines(typed).collect::<Vec<_>>().join("\n"),
            _ => normalize(typed),
        };
        if text.is_empty() {
            self.written.remove(&detail);
            return Ok(());
        }
        let is_valid = match detail {
            CreationDetail::Age | CreationDetail::Food | CreationDetail::Water => text.parse::<u32>().is_ok(),
            CreationDetail::Gear => {
                text.lines().count() <= CREATION_GEAR_ITEMS
                    && text.lines().all(|line| split_count(line).0.chars().count() <= NAME_CHARS)
            }
            _ => true,
        };
        if !is_valid || text.chars().count() > detail.max_chars() {
            return Err(CreationRefusal::Detail(detail).into());
        }
        self.written.insert(detail, text);
        Ok(())
    }

    /// `draft` must be without these details applied.
    pub(super) fn name_specialties(&mut self, draft: &FourthCharacterDraft, names: &[(usize, &str)]) -> Result<()> {
        self.specialties.retain(|index, _| names.iter().all(|(named, _)| named != index));
        for (index, name) in
            names.iter().map(|&(index, name)| (index, normalize(name))).filter(|(_, name)| !name.is_empty())
        {
            let held = draft.specialty_names().chain(self.specialties.values()).find(|held| same(held, &name));
            let illegal = match held {
                _ if draft.specialties.get(index).is_none_or(|specialty| specialty.name.is_some()) => {
                    Some(StepInputError::WrongStep)
                }
                Some(held) => Some(StepInputError::NameTaken { name: held.clone() }),
                None => (name.chars().count() > NAME_CHARS).then_some(StepInputError::NameLength),
            };
            illegal.map_or(Ok(()), |illegal| Err(CreationRefusal::Illegal(illegal)))?;
            self.specialties.insert(index, name);
        }
        Ok(())
    }

    /// The draft, with those details that have a place on it.
    pub fn applied_to(&self, draft: &FourthCharacterDraft) -> FourthCharacterDraft {
        let mut draft = draft.clone();
        let text = |detail| self.get(detail).map(str::to_owned);
        draft.nationality = draft.nationality.or(text(CreationDetail::Nationality));
        draft.branch = draft.branch.or(text(CreationDetail::Branch));
        draft.rank = draft.rank.or(text(CreationDetail::Rank));
        draft.age = draft.age.or(self.get(CreationDetail::Age).and_then(|age| age.parse().ok()));
        for (detail, supply) in
            [(CreationDetail::Food, StartingSupply::Food), (CreationDetail::Water, StartingSupply::Water)]
        {
            let count = self.get(detail).and_then(|count| count.parse().ok()).filter(|_| draft.guessed_rations);
            draft.supplies.extend(count.map(|count| (supply, count)));
        }
        let gear = self.get(CreationDetail::Gear).unwrap_or_default().lines().map(split_count);
        draft.gear.extend(gear.map(|(name, count)| (name.to_owned(), count)));
        for (index, specialty) in draft.specialties.iter_mut().enumerate() {
            specialty.name = specialty.name.take().or_else(|| self.specialties.get(&index).cloned());
        }
        draft
    }
}

/// A comma with no space after it may be part of a caliber.
fn gear_lines(typed: &str) -> impl Iterator<Item = String> {
    let lines = typed.split(['\n', ';']).flat_map(|line| line.split(", ")).map(normalize);
    lines.map(|line| line.trim_matches([',', '-', '•', '*', ' ']).to_owned()).filter(|line| !line.is_empty())
}

/// `Flare x3` or `3x Flare`. A bare number is part of the name, as in `9 mm pistol`.
fn split_count(line: &str) -> (&str, u32) {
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
        fn any_list_of_gear_fits_a_sheet_or_is_refused(typed in crate::fuzz::variations_of_examples(&["• Flare x3,\n2 X Axe; 7,62 ammo × 60"])) {
            let mut details = CreationDetails::default();
            if details.set(CreationDetail::Gear, &typed).is_ok() {
                for (name, count) in details.applied_to(&FourthCharacterDraft::default()).gear {
                    let item = crate::rules::sheet::gear::Item { count, ..crate::rules::sheet::gear::Item::new(normalize(&name)) };
                    assert_eq!(item.check(), Ok(()));
                }
            }
        }
    }

    #[test]
    fn gear_is_read_as_people_list_it() {
        let mut details = CreationDetails::default();
        details
            .set(CreationDetail::Gear, "• Flare x3,\n\n2 X Axe; 9 mm pistol, 7,62x39 ammo × 60\r\n– 4x4 jack, Box 2")
            .unwrap();
        let gear = details.applied_to(&FourthCharacterDraft::default()).gear;
        let read = [("Flare", 3), ("Axe", 2), ("9 mm pistol", 1), ("7,62x39 ammo", 60), ("4x4 jack", 1), ("Box 2", 1)];
        assert_eq!(gear, read.map(|(name, count)| (name.to_owned(), count)));
    }
}
