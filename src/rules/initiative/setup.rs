//! The classic games' systems of initiative, and what each needs to know of a combatant.

use serde::{Deserialize, Serialize};

use crate::rules::{
    game::{AnySheet, Game},
    owb::OwbAbility,
    v22::{
        V22Attribute,
        initiative::{NpcQuality, WoundLevel},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum InitiativeSystem {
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
pub struct InitiativeSetup {
    pub system: InitiativeSystem,
    /// The least current initiative that gives a second action.
    pub second: Option<i32>,
    /// Coolness is read from military terms, and not from the roll.
    pub coolness_by_terms: bool,
}

/// A combatant's figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct InitiativeProfile {
    /// Where initiative is rolled, what is added to the die.
    pub rating: i32,
    pub agility: Option<i32>,
    pub coolness: Option<i32>,
    pub level: Option<i32>,
    pub animal: bool,
    pub wound: WoundLevel,
    /// At 0 hit points.
    pub down: bool,
}

/// The figures typed for a combatant who has no sheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TypedInitiativeFigures {
    pub quality: Option<NpcQuality>,
    pub initiative: Option<i32>,
    pub modifier: Option<i32>,
    pub agility: Option<i32>,
    pub coolness: Option<i32>,
    pub level: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InitiativeSetupError {
    NeedsRating,
    /// The system has no use for the option of this name.
    Unused {
        option: &'static str,
    },
}

impl InitiativeSystem {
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

    /// The allowed thresholds for a second action, the default first.
    const fn second_action_thresholds(self) -> &'static [Option<i32>] {
        match self {
            Self::Rating | Self::Terms => &[Some(6)],
            Self::PerFight | Self::PerTurn => &[None, Some(6)],
            Self::Agility => &[Some(6), Some(8)],
            Self::Sides => &[None],
            Self::Individual => &[Some(5)],
        }
    }
}

impl InitiativeSetup {
    pub fn new(
        system: InitiativeSystem,
        second: Option<i32>,
        coolness_by_terms: Option<bool>,
    ) -> Result<Self, InitiativeSetupError> {
        if second.is_some() && !system.second_action_thresholds().contains(&second) {
            Err(InitiativeSetupError::Unused { option: "second_action" })
        } else if coolness_by_terms.is_some() && !system.uses_coolness() {
            Err(InitiativeSetupError::Unused { option: "coolness" })
        } else {
            Ok(Self {
                system,
                second: second.or(system.second_action_thresholds()[0]),
                coolness_by_terms: coolness_by_terms == Some(true),
            })
        }
    }

    /// `None` if the sheet is another game's, or lacks the rating.
    pub fn profile_from_sheet(self, sheet: &AnySheet) -> Option<InitiativeProfile> {
        match sheet {
            _ if sheet.game() != self.system.game() => None,
            AnySheet::Fourth(_) => None,
            AnySheet::V22(sheet) => Some(InitiativeProfile {
                rating: match self.system {
                    InitiativeSystem::PerFight | InitiativeSystem::PerTurn => sheet.modifier,
                    InitiativeSystem::Agility => sheet.initiative_by_agility(),
                    InitiativeSystem::Terms => sheet.initiative_by_terms(),
                    _ => sheet.initiative,
                },
                agility: Some(sheet.score(V22Attribute::Agl)),
                coolness: Some(if self.coolness_by_terms { sheet.initiative_by_terms() } else { sheet.coolness() }),
                wound: sheet.wound,
                ..InitiativeProfile::default()
            }),
            AnySheet::Owb(sheet) => {
                let plain = InitiativeProfile {
                    level: Some(sheet.level),
                    down: sheet.hp() == Some(0),
                    ..InitiativeProfile::default()
                };
                let agility = Some(sheet.score(OwbAbility::Dexterity));
                match self.system {
                    InitiativeSystem::Sides => Some(plain),
                    _ => Some(InitiativeProfile { rating: sheet.initiative()?, agility, wound: sheet.wound, ..plain }),
                }
            }
        }
    }

    pub fn profile_from_figures(
        self,
        given: TypedInitiativeFigures,
    ) -> Result<InitiativeProfile, InitiativeSetupError> {
        let TypedInitiativeFigures { quality, initiative, modifier, agility, coolness, level } = given;
        let system = self.system;
        let animal = quality == Some(NpcQuality::Animal);
        let unused = [
            ("initiative", initiative.is_some() && system.die().is_some()),
            ("modifier", modifier.is_some() && system.die() != Some(10)),
            ("agility", agility.is_some() && system == InitiativeSystem::Sides),
            ("coolness", coolness.is_some() && !system.uses_coolness()),
            ("level", level.is_some() && system.game() != Game::Owb),
            ("rating", quality.is_some() && !animal && system == InitiativeSystem::Sides),
        ];
        if let Some((option, _)) = unused.into_iter().find(|(_, unused)| *unused) {
            return Err(InitiativeSetupError::Unused { option });
        }
        let usual = quality.map(NpcQuality::rating);
        let rating = match system {
            InitiativeSystem::PerFight | InitiativeSystem::PerTurn | InitiativeSystem::Sides => {
                Some(modifier.unwrap_or(0))
            }
            InitiativeSystem::Agility => initiative.or(usual).or(agility),
            _ => initiative.or(usual.map(|rating| rating + level.unwrap_or(0))),
        };
        let rating = rating.ok_or(InitiativeSetupError::NeedsRating)?;
        Ok(InitiativeProfile {
            rating,
            agility,
            coolness: coolness.or(usual),
            level,
            animal,
            ..InitiativeProfile::default()
        })
    }
}
