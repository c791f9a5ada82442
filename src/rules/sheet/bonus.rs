//! What a specialty or an item helps with, such as `+1 recon when keeping watch`.

use std::{fmt, str::FromStr};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    condition::ConditionEffect,
    weapon::{Weapon, WeaponClass},
};
use crate::{
    limits::{BONUS_CONDITION_CHARS, BONUSES_PER_ENTRY},
    rules::{
        names::{normalize, same},
        skill::Stat,
    },
};

const NO_WEAPON: &str = "no weapon";
const SOMETIMES: &str = "sometimes";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollBonus {
    pub stat: Stat,
    pub value: i32,
    pub condition: BonusCondition,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BonusCondition {
    Always,
    WithWeapon(Vec<WeaponClass>),
    WithNoWeapon,
    /// Only the table can tell, by these words. They may be empty.
    Sometimes(String),
}

/// Stored as the text that a pack has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RollBonuses(Vec<RollBonus>);

#[derive(Debug)]
pub struct UnreadableBonus;

impl fmt::Display for UnreadableBonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a bonus such as \"+1 recon when keeping watch\"")
    }
}

impl BonusCondition {
    fn read(words: &str) -> Option<Self> {
        let with = words.split_once(' ').filter(|(first, _)| same(first, "with")).map(|(_, rest)| rest);
        let classes = |list: &str| list.split(',').map(WeaponClass::described).collect::<Option<Vec<_>>>();
        Some(match with {
            _ if words.is_empty() => Self::Always,
            _ if same(words, SOMETIMES) => Self::Sometimes(String::new()),
            Some(rest) if same(rest, NO_WEAPON) => Self::WithNoWeapon,
            Some(rest) if let Some(classes) = classes(rest) => Self::WithWeapon(classes.into_iter().unique().collect()),
            _ if words.chars().count() > BONUS_CONDITION_CHARS => return None,
            _ => Self::Sometimes(words.to_owned()),
        })
    }
}

impl RollBonuses {
    /// Drops those past the limit.
    pub fn new(bonuses: impl IntoIterator<Item = RollBonus>) -> Self {
        Self(bonuses.into_iter().take(BONUSES_PER_ENTRY).collect())
    }

    pub fn all(&self) -> &[RollBonus] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// What certainly applies to a roll of these stats with this weapon.
    pub fn certain(&self, stats: &[Stat], weapon: Option<&Weapon>) -> i32 {
        let applies = |bonus: &&RollBonus| match &bonus.condition {
            BonusCondition::Always => true,
            // A weapon's own bonus stands for its specialty.
            BonusCondition::WithWeapon(classes) => weapon
                .is_some_and(|weapon| weapon.bonus == 0 && weapon.class.is_some_and(|class| classes.contains(&class))),
            BonusCondition::WithNoWeapon => weapon.is_none(),
            BonusCondition::Sometimes(_) => false,
        };
        self.0.iter().filter(|bonus| stats.contains(&bonus.stat)).filter(applies).map(|bonus| bonus.value).sum()
    }
}

impl FromStr for RollBonuses {
    type Err = UnreadableBonus;

    fn from_str(text: &str) -> Result<Self, UnreadableBonus> {
        let text = normalize(&text.replace('\n', ";")).replace(", +", ";+").replace(", -", ";-");
        let mut bonuses = Vec::new();
        for clause in text.split(';').map(str::trim).filter(|clause| !clause.is_empty()) {
            let lower = clause.to_ascii_lowercase();
            let openings = [" when ", " while ", " if ", " with ", " sometimes"].into_iter();
            let at = openings.filter_map(|opening| lower.find(opening)).min().unwrap_or(clause.len());
            let (modifiers, words) = clause.split_at(at);
            let condition = BonusCondition::read(words.trim()).ok_or(UnreadableBonus)?;
            let effect = ConditionEffect::from_prose(modifiers).map_err(|_| UnreadableBonus)?;
            if effect.modifiers.is_empty() || !effect.note.is_empty() || effect.lethal.is_some() {
                return Err(UnreadableBonus);
            }
            for modifier in effect.modifiers {
                let stat = modifier.on.ok_or(UnreadableBonus)?;
                bonuses.push(RollBonus { stat, value: modifier.value, condition: condition.clone() });
            }
            if bonuses.len() > BONUSES_PER_ENTRY {
                return Err(UnreadableBonus);
            }
        }
        Ok(Self(bonuses))
    }
}

impl fmt::Display for RollBonuses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clause = |bonus: &RollBonus| {
            let condition = match &bonus.condition {
                BonusCondition::Always => String::new(),
                BonusCondition::WithWeapon(classes) => format!(" with {}", classes.iter().join(", ")),
                BonusCondition::WithNoWeapon => format!(" with {NO_WEAPON}"),
                BonusCondition::Sometimes(words) if words.is_empty() => format!(" {SOMETIMES}"),
                BonusCondition::Sometimes(words) => format!(" {words}"),
            };
            format!("{:+} {}{condition}", bonus.value, bonus.stat.to_string().to_lowercase())
        };
        f.write_str(&self.0.iter().map(clause).join("; "))
    }
}

impl TryFrom<String> for RollBonuses {
    type Error = UnreadableBonus;

    fn try_from(text: String) -> Result<Self, UnreadableBonus> {
        text.parse()
    }
}

impl From<RollBonuses> for String {
    fn from(bonuses: RollBonuses) -> Self {
        bonuses.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bonuses_are_read_as_people_write_them_and_written_so_that_they_read_back() {
        for (typed, written) in [
            ("+1 Medical Aid", "+1 medical aid"),
            ("RECON +2 when it is dark", "+2 recon when it is dark"),
            ("+1 ranged combat with Pistols, SMG", "+1 ranged combat with pistol, smg"),
            ("+1 close combat with no weapon\n−1 STR sometimes", "+1 close combat with no weapon; -1 str sometimes"),
            ("+1 tech with a friend, +1 cuf", "+1 tech with a friend; +1 cuf"),
        ] {
            let read: RollBonuses = typed.parse().unwrap();
            assert_eq!(read.to_string(), written);
            assert_eq!(written.parse::<RollBonuses>().unwrap(), read);
        }
        for bad in ["+1", "recon", "good for climbing", "+1 recn", "+99 recon"] {
            assert!(bad.parse::<RollBonuses>().is_err(), "{bad}");
        }
    }
}
