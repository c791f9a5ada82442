//! Who acts when. A board knows only [`TurnOrder`], so each game can bring its own.

pub mod cards;
pub mod countdown;
pub mod setup;

use serde::{Deserialize, Serialize};

use super::{dice::Dice, options::Rules, v22::initiative::WoundLevel};

/// An entry in a fight: one combatant, or a group that acts together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ActorNumber(pub u32);

/// A point in a fight. Later ones compare greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FightMoment {
    /// 0 before the fight begins.
    pub round: u32,
    /// 0 before the round's first turn.
    pub beat: u32,
}

/// An entry's place on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnOrderPlace {
    pub actor: ActorNumber,
    /// Its card or step, once it has one.
    pub number: Option<u32>,
    pub acting: bool,
    pub notes: Vec<TurnOrderNote>,
}

/// What a classic game's order says of a place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TurnOrderNote {
    SecondAction,
    Side {
        name: String,
    },
    Rolled {
        face: i32,
    },
    Wounded(WoundLevel),
    Frozen {
        through: u32,
        may_go_prone: bool,
    },
    /// At 0 hit points.
    Down,
    /// They act from the next round.
    Latecomer,
    /// Acts at the same time as these actors. The list may be empty.
    Simultaneous {
        with: Vec<ActorNumber>,
    },
}

pub trait TurnOrder {
    fn now(&self) -> FightMoment;
    fn acting(&self) -> Option<ActorNumber>;
    /// Everyone, in the order in which they act. One who acts twice is there twice.
    fn places(&self) -> Vec<TurnOrderPlace>;
    fn join(&mut self, actor: ActorNumber, dice: &mut dyn Dice);
    /// Passes the turn on if it was theirs.
    fn leave(&mut self, actor: ActorNumber, rules: Rules, dice: &mut dyn Dice);
    /// Begins the fight, or ends the turn.
    fn advance(&mut self, rules: Rules, dice: &mut dyn Dice);
    /// Undoes the last advance, as far as those who are left allow. False if there is none to undo.
    fn back(&mut self, dice: &mut dyn Dice) -> bool;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AnyTurnOrder {
    /// The fourth edition's.
    Cards(cards::CardOrder),
    /// The classic games'.
    Countdown(countdown::CountdownOrder),
}

impl AnyTurnOrder {
    pub const fn cards(&self) -> Option<&cards::CardOrder> {
        if let Self::Cards(cards) = self { Some(cards) } else { None }
    }

    pub const fn countdown(&self) -> Option<&countdown::CountdownOrder> {
        if let Self::Countdown(countdown) = self { Some(countdown) } else { None }
    }

    /// Brings back someone who has left, to the place that they had `earlier` as far as it is still free.
    pub fn readmit(&mut self, actor: ActorNumber, earlier: &Self, dice: &mut dyn Dice) {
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
