//! The older games' systems of initiative, and what each needs to know of a combatant.

use serde::{Deserialize, Serialize};

use crate::rules::{
    game::{AnySheet, Game},
    owb::Ability,
    v22::{
        Attribute,
        initiative::{Quality, Wound},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum System {
    /// Version 2.2 as written.
    Rating,
    /// Its variants: a d10 for each fight or each turn, Agility, and military terms.
    PerFight,
    PerTurn,
    Agility,
    Terms,
    /// White Box as written: a d6 for each side, each round.
    Sides,
    /// White Box with ratings.
    Individual,
}

/// A fight's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub system: System,
    /// The least current initiative that gives a second action.
    pub second: Option<i32>,
    /// Coolness is read from military terms, and not from the roll.
    pub coolness_by_terms: bool,
}

/// A combatant's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Where initiative is rolled, what is added to the die.
    pub rating: i32,
    pub agility: Option<i32>,
    pub coolness: Option<i32>,
    pub level: Option<i32>,
    pub animal: bool,
    pub wound: Wound,
    /// At 0 hit points.
    pub down: bool,
}

/// The figures typed for a combatant who has no sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Given {
    pub quality: Option<Quality>,
    pub initiative: Option<i32>,
    pub modifier: Option<i32>,
    pub agility: Option<i32>,
    pub coolness: Option<i32>,
    pub level: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    NeedsRating,
    /// The system has no use for the option of this name.
    Unused(&'static str),
}

impl System {
    pub const fn game(self) -> Game {
        if matches!(self, Self::Sides | Self::Individual) { Game::Owb } else { Game::V22 }
    }

    /// The sides of its initiative die.
    pub const fn die(self) -> Option<u8> {
        match self {
            Self::PerFight | Self::PerTurn => Some(10),
            Self::Sides => Some(6),
            _ => None,
        }
    }

    /// Panic is checked against a number of its own.
    pub const fn uses_coolness(self) -> bool {
        matches!(self, Self::PerFight | Self::PerTurn | Self::Agility)
    }

    /// When a second action may come, the usual first.
    const fn seconds(self) -> &'static [Option<i32>] {
        match self {
            Self::Rating | Self::Terms => &[Some(6)],
            Self::PerFight | Self::PerTurn => &[None, Some(6)],
            Self::Agility => &[Some(6), Some(8)],
            Self::Sides => &[None],
            Self::Individual => &[Some(5)],
        }
    }
}

impl Setup {
    pub fn new(system: System, second: Option<i32>, coolness_by_terms: Option<bool>) -> Result<Self, Misfit> {
        if second.is_some() && !system.seconds().contains(&second) {
            Err(Misfit::Unused("second_action"))
        } else if coolness_by_terms.is_some() && !system.uses_coolness() {
            Err(Misfit::Unused("coolness"))
        } else {
            Ok(Self {
                system,
                second: second.or(system.seconds()[0]),
                coolness_by_terms: coolness_by_terms == Some(true),
            })
        }
    }

    /// `None` if the sheet is another game's, or lacks the rating.
    pub fn read(self, sheet: &AnySheet) -> Option<Profile> {
        match sheet {
            _ if sheet.game() != self.system.game() => None,
            AnySheet::Fourth(_) => None,
            AnySheet::V22(sheet) => Some(Profile {
                rating: match self.system {
                    System::PerFight | System::PerTurn => sheet.modifier,
                    System::Agility => sheet.by_agility(),
                    System::Terms => sheet.by_terms(),
                    _ => sheet.initiative,
                },
                agility: Some(sheet.score(Attribute::Agl)),
                coolness: Some(if self.coolness_by_terms { sheet.by_terms() } else { sheet.coolness() }),
                wound: sheet.wound,
                ..Profile::default()
            }),
            AnySheet::Owb(sheet) => {
                let plain = Profile { level: Some(sheet.level), down: sheet.hp() == Some(0), ..Profile::default() };
                let agility = Some(sheet.score(Ability::Dexterity));
                match self.system {
                    System::Sides => Some(plain),
                    _ => Some(Profile { rating: sheet.initiative()?, agility, wound: sheet.wound, ..plain }),
                }
            }
        }
    }

    pub fn typed(self, given: Given) -> Result<Profile, Misfit> {
        let Given { quality, initiative, modifier, agility, coolness, level } = given;
        let (system, animal) = (self.system, quality == Some(Quality::Animal));
        let unused = [
            ("initiative", initiative.is_some() && system.die().is_some()),
            ("modifier", modifier.is_some() && system.die() != Some(10)),
            ("agility", agility.is_some() && system == System::Sides),
            ("coolness", coolness.is_some() && !system.uses_coolness()),
            ("level", level.is_some() && system.game() != Game::Owb),
            ("rating", quality.is_some() && !animal && system == System::Sides),
        ];
        if let Some((option, _)) = unused.into_iter().find(|(_, unused)| *unused) {
            return Err(Misfit::Unused(option));
        }
        let usual = quality.map(Quality::rating);
        let rating = match system {
            System::PerFight | System::PerTurn | System::Sides => Some(modifier.unwrap_or(0)),
            System::Agility => initiative.or(usual).or(agility),
            _ => initiative.or(usual.map(|rating| rating + level.unwrap_or(0))),
        };
        let rating = rating.ok_or(Misfit::NeedsRating)?;
        Ok(Profile { rating, agility, coolness: coolness.or(usual), level, animal, ..Profile::default() })
    }
}
