//! One roll: its faces, its push, and all that follows from them.

use serde::{Deserialize, Serialize};

use crate::{
    limits::AMMO_DICE_PER_ROLL,
    rules::{
        dice::Dice,
        options::{AmmoSpent, Jam, Mishap, Push, Reroll, Rules, is_default},
        pool::DicePool,
        rating::Attribute,
    },
};

/// What is about to be rolled.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    /// Before the modifier.
    pub pool: DicePool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub modifier: i32,
    /// Present for a firearm attack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shot: Option<Shot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attribute: Option<Attribute>,
    /// A tool takes the wear of a push.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gear: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub location: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unpushable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shot {
    /// Ammo dice; none for a single shot.
    pub dice: u8,
    /// Rounds in the weapon before the attack, if anyone is counting.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loaded: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    pub sides: u8,
    pub face: u8,
    /// The face before a push rerolled it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<u8>,
}

impl Die {
    pub const fn successes(self) -> u32 {
        match self.face {
            ..=5 => 0,
            6..=9 => 1,
            10.. => 2,
        }
    }

    pub const fn is_bane(self) -> bool {
        self.face == 1
    }

    pub const fn is_blank(self) -> bool {
        matches!(self.face, 2..=5)
    }
}

/// A rolled check. It keeps the rules it was made under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub check: Check,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rules: Rules,
    pub base: Vec<Die>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ammo: Vec<Die>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<u8>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pushed: bool,
}

/// Why a push is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotPush {
    AlreadyPushed,
    /// This kind of roll can never be pushed.
    Unpushable,
    NothingToReroll,
    Succeeded,
    Mishap,
    /// Only successes could be rerolled, and the player has picked none.
    MustChoose,
    BadChoice,
}

/// What a push cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PushCost {
    pub damage: u32,
    pub stress: u32,
    pub reliability: u32,
    /// Points owed by a roll that named neither attribute nor gear.
    pub unassigned: u32,
}

impl Check {
    pub fn new(pool: DicePool) -> Self {
        Self { pool, modifier: 0, shot: None, attribute: None, gear: false, location: false, unpushable: false }
    }

    /// Rolls base dice from the largest, then ammo dice, then the location die.
    pub fn roll(self, rules: Rules, dice: &mut dyn Dice) -> Roll {
        let mut throw = |sides: u8| Die { sides, face: dice.roll(sides), was: None };
        let pool = self.pool.stepped(self.modifier, rules.stepping);
        Roll {
            base: pool.dice().iter().map(|die| throw(die.sides())).collect(),
            ammo: (0..self.shot.map_or(0, |shot| shot.dice)).map(|_| throw(6)).collect(),
            location: self.location.then(|| throw(6).face),
            check: self,
            rules,
            pushed: false,
        }
    }
}

/// What the dice of a roll show, without the ratings that chose them.
#[derive(Clone, Debug)]
pub struct RollResult {
    pub base: Vec<Die>,
    pub ammo: Vec<Die>,
    pub location: Option<u8>,
    pub pushed: bool,
    pub successes: u32,
    pub ammo_sixes: u32,
    /// The rounds spent, if it is a shot.
    pub rounds: Option<u32>,
    pub suppresses: bool,
    pub jam: bool,
    pub mishap: bool,
    pub cost: PushCost,
    pub rules: Rules,
}

impl RollResult {
    /// There can't be more hits than rounds.
    pub fn most_extra_hits(&self) -> u32 {
        if self.successes == 0 { 0 } else { self.ammo_sixes.min(self.rounds.unwrap_or(0).saturating_sub(1)) }
    }
}

impl Roll {
    pub fn result(&self) -> RollResult {
        RollResult {
            base: self.base.clone(),
            ammo: self.ammo.clone(),
            location: self.location,
            pushed: self.pushed,
            successes: self.successes(),
            ammo_sixes: self.ammo_sixes(),
            rounds: self.check.shot.map(|_| self.rounds_spent()),
            suppresses: self.suppresses(),
            jam: self.jam(),
            mishap: self.mishap(),
            cost: self.cost(),
            rules: self.rules,
        }
    }

    /// Whether real dice could have given this roll. Used on rolls that come from a file.
    pub fn is_valid(&self) -> bool {
        let shown = |die: Die| die.was.into_iter().chain([die.face]).all(|face| (1..=die.sides).contains(&face));
        (1..=2).contains(&self.check.pool.dice().len())
            && (1..=2).contains(&self.base.len())
            && self.check.modifier.unsigned_abs() <= 1000
            && self.base.iter().all(|die| matches!(die.sides, 6 | 8 | 10 | 12))
            && self.ammo.len() == usize::from(self.check.shot.map_or(0, |shot| shot.dice))
            && self.ammo.len() <= usize::from(AMMO_DICE_PER_ROLL)
            && self.ammo.iter().all(|die| die.sides == 6)
            && self.dice().all(shown)
            && self.location.is_none_or(|face| (1..=6).contains(&face))
    }

    /// Base dice, then ammo dice. A choice of dice to push counts positions in this order.
    pub fn dice(&self) -> impl Iterator<Item = Die> + '_ {
        self.base.iter().chain(&self.ammo).copied()
    }

    pub fn successes(&self) -> u32 {
        self.base.iter().map(|die| die.successes()).sum()
    }

    pub fn ammo_sixes(&self) -> u32 {
        self.ammo.iter().map(|die| die.successes()).sum()
    }

    pub fn base_banes(&self) -> u32 {
        banes(&self.base)
    }

    pub fn ammo_banes(&self) -> u32 {
        banes(&self.ammo)
    }

    pub fn rounds_spent(&self) -> u32 {
        self.rounds_for(self.ammo.iter().map(|die| u32::from(die.face)).sum())
    }

    /// The rounds spent if the ammo dice add up to `sum`.
    pub fn rounds_for(&self, sum: u32) -> u32 {
        let Some(shot) = self.check.shot else { return 0 };
        let rounds = match self.rules.ammo_spent {
            AmmoSpent::Sum => sum.max(1),
            AmmoSpent::SumPlusOne => sum + 1,
        };
        shot.loaded.map_or(rounds, |loaded| rounds.min(loaded))
    }

    /// Whether the target of this shot must check for suppression.
    pub fn suppresses(&self) -> bool {
        self.check.shot.is_some() && self.successes() + self.ammo_sixes() > 0
    }

    pub fn mishap(&self) -> bool {
        let enough = if self.base.len() == 1 { 1 } else { 2 };
        self.rules.mishap != Mishap::Off && (self.base_banes() >= enough || self.ammo_banes() >= 2)
    }

    pub fn jam(&self) -> bool {
        let banes = match self.rules.jam {
            Jam::AnyDice => self.base_banes() + self.ammo_banes(),
            Jam::AmmoDice => self.ammo_banes(),
            Jam::Off => 0,
        };
        self.pushed && self.check.shot.is_some() && banes >= 2
    }

    pub fn cost(&self) -> PushCost {
        let mut cost = PushCost::default();
        if !self.pushed {
            return cost;
        }
        let per_bane = self.rules.push == Push::PerBane;
        let gear = self.check.gear || self.check.shot.is_some();
        let payer = match self.check.attribute {
            Some(attribute) if attribute.is_mental() => &mut cost.stress,
            _ if gear && per_bane => &mut cost.reliability,
            None if self.check.shot.is_none() => &mut cost.unassigned,
            _ => &mut cost.damage,
        };
        if per_bane {
            *payer = self.base_banes();
            cost.reliability += self.ammo_banes();
        } else {
            *payer = u32::from(self.successes() == 0);
        }
        cost
    }

    /// Whether some push is allowed, if only of dice that the player picks.
    pub fn pushable(&self) -> Result<(), CannotPush> {
        if self.pushed {
            Err(CannotPush::AlreadyPushed)
        } else if self.check.unpushable {
            Err(CannotPush::Unpushable)
        } else if self.rules.mishap == Mishap::BlocksPush && self.mishap() {
            Err(CannotPush::Mishap)
        } else if self.rules.push == Push::OnFailure && self.successes() > 0 {
            Err(CannotPush::Succeeded)
        } else if self.dice().any(|die| self.rerolls(die) || self.may_choose(die)) {
            Ok(())
        } else {
            Err(CannotPush::NothingToReroll)
        }
    }

    /// Whether a push rerolls this die when the player makes no choice.
    pub fn rerolls(&self, die: Die) -> bool {
        self.rules.push == Push::OnFailure || die.is_blank()
    }

    pub fn may_choose(&self, die: Die) -> bool {
        self.rules.reroll == Reroll::Choose && !die.is_bane()
    }

    /// Rerolls the usual dice, or those at the `chosen` positions. A refusal changes nothing.
    pub fn push(&mut self, chosen: Option<&[usize]>, dice: &mut dyn Dice) -> Result<(), CannotPush> {
        self.pushable()?;
        let allowed = |&at: &usize| self.dice().nth(at).is_some_and(|die| self.may_choose(die));
        let again: Vec<bool> = match chosen {
            None => self.dice().map(|die| self.rerolls(die)).collect(),
            Some(chosen) if chosen.iter().all(allowed) => {
                self.dice().enumerate().map(|(at, _)| chosen.contains(&at)).collect()
            }
            Some(_) => return Err(CannotPush::BadChoice),
        };
        if !again.contains(&true) {
            return Err(CannotPush::MustChoose);
        }
        for (die, _) in self.base.iter_mut().chain(&mut self.ammo).zip(again).filter(|(_, again)| *again) {
            die.was = Some(die.face);
            die.face = dice.roll(die.sides);
        }
        self.pushed = true;
        Ok(())
    }

    /// 0 if it has not been pushed.
    pub fn successes_before_push(&self) -> u32 {
        let mut first = self.clone();
        first.unpush();
        if self.pushed { first.successes() } else { 0 }
    }

    /// Brings back the faces from before the push.
    pub fn unpush(&mut self) {
        self.base.iter_mut().chain(&mut self.ammo).for_each(|die| die.face = die.was.take().unwrap_or(die.face));
        self.pushed = false;
    }
}

fn banes(dice: &[Die]) -> u32 {
    dice.iter().map(|die| u32::from(die.is_bane())).sum()
}

#[cfg(test)]
mod tests;
