//! The games that a sheet can be for.

use serde::{Deserialize, Serialize};

use super::{
    owb,
    sheet::{FourthEditionSheet, gear::Kit},
    v22,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Game {
    #[strum(to_string = "fourth edition")]
    Fourth,
    #[strum(to_string = "version 2.2")]
    V22,
    #[strum(to_string = "White Box")]
    Owb,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnySheet {
    Fourth(FourthEditionSheet),
    V22(v22::V22Sheet),
    Owb(owb::OwbSheet),
}

impl AnySheet {
    pub const fn game(&self) -> Game {
        match self {
            Self::Fourth(_) => Game::Fourth,
            Self::V22(_) => Game::V22,
            Self::Owb(_) => Game::Owb,
        }
    }

    pub fn blank(game: Game) -> Self {
        match game {
            Game::Fourth => Self::Fourth(FourthEditionSheet::default()),
            Game::V22 => Self::V22(v22::V22Sheet::default()),
            Game::Owb => Self::Owb(owb::OwbSheet::default()),
        }
    }

    pub const fn gear(&self) -> &Kit {
        match self {
            Self::Fourth(sheet) => &sheet.gear,
            Self::V22(sheet) => &sheet.gear,
            Self::Owb(sheet) => &sheet.gear,
        }
    }

    pub const fn gear_mut(&mut self) -> &mut Kit {
        match self {
            Self::Fourth(sheet) => &mut sheet.gear,
            Self::V22(sheet) => &mut sheet.gear,
            Self::Owb(sheet) => &mut sheet.gear,
        }
    }

    /// The articles don't say when a version 2.2 character dies.
    pub fn is_dead(&self) -> bool {
        match self {
            Self::Fourth(sheet) => sheet.dead,
            Self::V22(_) => false,
            Self::Owb(sheet) => sheet.hp() == Some(0),
        }
    }

    pub fn clear_notes(&mut self) {
        match self {
            Self::Fourth(sheet) => sheet.notes.clear(),
            Self::V22(sheet) => sheet.words.notes.clear(),
            Self::Owb(sheet) => sheet.words.notes.clear(),
        }
    }
}

/// One game's sheet.
pub trait GameSheet: Sized {
    const GAME: Game;

    fn of(any: AnySheet) -> Option<Self>;
}

macro_rules! sheets {
    ($($variant:ident($sheet:ty),)+) => {$(
        impl GameSheet for $sheet {
            const GAME: Game = Game::$variant;

            fn of(any: AnySheet) -> Option<Self> {
                if let AnySheet::$variant(sheet) = any { Some(sheet) } else { None }
            }
        }

        impl From<$sheet> for AnySheet {
            fn from(sheet: $sheet) -> Self {
                Self::$variant(sheet)
            }
        }
    )+};
}

sheets! {
    Fourth(FourthEditionSheet),
    V22(v22::V22Sheet),
    Owb(owb::OwbSheet),
}
