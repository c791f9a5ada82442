//! Who acts when. A board knows only [`TurnOrder`], so each game can bring its own.

pub mod cards;
pub mod countdown;
pub mod setup;

use serde::{Deserialize, Serialize};

use super::{dice::Dice, options::Rules, v22::initiative::Wound};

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub actor: Actor,
    /// What its line opens with, once it has a place.
    pub number: Option<u32>,
    pub acting: bool,
    pub notes: Vec<Note>,
}

/// What an older game's order says of a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Second,
    Side(String),
    Rolled(i32),
    Wounded(Wound),
    Frozen {
        through: u32,
        may_go_prone: bool,
    },
    /// At 0 hit points.
    Down,
    /// They act from the next round.
    Latecomer,
    /// With these, if there are any.
    Simultaneous(Vec<Actor>),
}

pub trait TurnOrder {
    fn now(&self) -> Moment;
    fn acting(&self) -> Option<Actor>;
    /// Everyone, in the order in which they act. One who acts twice is there twice.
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
    /// The older games'.
    Countdown(countdown::Countdown),
}

impl Order {
    pub const fn cards(&self) -> Option<&cards::Cards> {
        if let Self::Cards(cards) = self { Some(cards) } else { None }
    }

    pub const fn countdown(&self) -> Option<&countdown::Countdown> {
        if let Self::Countdown(countdown) = self { Some(countdown) } else { None }
    }

    /// Brings back someone who has left, to the place that they had `earlier` as far as it is still free.
    pub fn readmit(&mut self, actor: Actor, earlier: &Self, dice: &mut dyn Dice) {
        match (self, earlier) {
            (Self::Cards(cards), Self::Cards(earlier)) => cards.readmit(actor, earlier, dice),
            (Self::Countdown(order), Self::Countdown(earlier)) => order.readmit(actor, earlier, dice),
            (order, _) => order.get_mut().join(actor, dice),
        }
    }

    pub fn get(&self) -> &dyn TurnOrder {
        match self {
            Self::Cards(cards) => cards,
            Self::Countdown(countdown) => countdown,
        }
    }

    pub fn get_mut(&mut self) -> &mut dyn TurnOrder {
        match self {
            Self::Cards(cards) => cards,
            Self::Countdown(countdown) => countdown,
        }
    }
}
