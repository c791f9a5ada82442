//! The odds of pushing the faces that are on the table.

use super::{
    Chance,
    hand::{FaceCounts, OutcomeCounts, SameSizeDice, both, faces, tally},
};
use crate::rules::roll::{Die, PushCost, Roll};

#[derive(Clone, Copy, Debug)]
pub struct PushOdds {
    /// No die is rerolled unless picked, so these are the odds of picking all that can be.
    pub all_picked: bool,
    pub success: Chance,
    /// More successes than now.
    pub gain: Chance,
    /// A six on a rerolled ammo die.
    pub new_six: Chance,
    pub cost: Chance,
    pub jam: Chance,
}

impl PushOdds {
    /// `None` if the roll can't be pushed.
    pub fn of(roll: &Roll) -> Option<Self> {
        roll.pushable().ok()?;
        let all_picked = !roll.dice().any(|die| roll.rerolls(die));
        let again = |die: Die| if all_picked { roll.may_choose(die) } else { roll.rerolls(die) };
        let base = after_push(roll.base.iter().copied(), SameSizeDice::Base, again);
        // A six that stays is not a new one, and bears on nothing else here.
        let ammo = roll.ammo.iter().copied().filter(|&die| again(die) || die.successes() == 0);
        let ammo = after_push(ammo, SameSizeDice::Ammo, again);

        let none = Chance::none(base.values().sum::<u128>() * ammo.values().sum::<u128>());
        let mut odds = Self { all_picked, success: none, gain: none, new_six: none, cost: none, jam: none };
        let mut pushed = Roll { pushed: true, ..roll.clone() };
        for (base, base_ways) in &base {
            base.lay_out(&mut pushed.base);
            for (ammo, ammo_ways) in &ammo {
                ammo.lay_out(&mut pushed.ammo);
                let ways = base_ways * ammo_ways;
                odds.success.count(pushed.successes() > 0, ways);
                odds.gain.count(pushed.successes() > roll.successes(), ways);
                odds.new_six.count(pushed.ammo_sixes() > 0, ways);
                odds.cost.count(pushed.cost() != PushCost::default(), ways);
                odds.jam.count(pushed.jam(), ways);
            }
        }
        Some(odds)
    }
}

fn after_push(
    dice: impl Iterator<Item = Die>,
    group: SameSizeDice,
    again: impl Fn(Die) -> bool,
) -> OutcomeCounts<FaceCounts> {
    dice.fold(OutcomeCounts::from([(FaceCounts::default(), 1)]), |hands, die| {
        let falls = faces(die.sides).filter(|new| again(die) || new.face == die.face);
        both(&hands, &tally(falls.map(|die| (FaceCounts::of(die), 1))), |a, b| a.plus(b, group))
    })
}
