//! Who acts when. A board knows only [`TurnOrder`], so each game can bring its own.

pub mod cards;

use serde::{Deserialize, Serialize};

use super::{dice::Dice, options::Rules};

/// An entry in a fight: one combatant, or a group that acts together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Actor(pub u32);

/// A point in a fight. Later ones compare greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    /// 0 before the fight begins.
    pub round: u32,
    /// 0 before the round's first turn.
    pub beat: u32,
}

/// An entry's place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub actor: Actor,
    /// What its line opens with, once it has a place.
    pub number: Option<u32>,
}

pub trait TurnOrder {
    fn now(&self) -> Moment;
    fn acting(&self) -> Option<Actor>;
    /// Everyone, in the order in which they act.
    fn places(&self) -> Vec<Place>;
    fn join(&mut self, actor: Actor, dice: &mut dyn Dice);
    /// Passes the turn on if it was theirs.
    fn leave(&mut self, actor: Actor, rules: Rules, dice: &mut dyn Dice);
    /// Begins the fight, or ends the turn.
    fn advance(&mut self, rules: Rules, dice: &mut dyn Dice);
    /// Undoes the last advance, as far as those who are left allow. False if there is none to undo.
    fn back(&mut self, dice: &mut dyn Dice) -> bool;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    /// The fourth edition's.
    Cards(cards::Cards),
}

impl Order {
    pub fn get(&self) -> &dyn TurnOrder {
        match self {
            Self::Cards(cards) => cards,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn TurnOrder {
        match self {
            Self::Cards(cards) => cards,
        }
    }
}
