//! Base dice, and how modifiers step them.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{options::Stepping, rating::Rating};

/// The base dice of a roll, largest first. Never empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DicePool(Vec<Rating>);

impl DicePool {
    pub fn new(attribute: Rating, skill: Option<Rating>) -> Self {
        Self([attribute].into_iter().chain(skill).collect()).sorted()
    }

    pub fn dice(&self) -> &[Rating] {
        &self.0
    }

    /// Applies a net modifier a step at a time. Steps past the cap or the floor are lost.
    pub fn stepped(&self, modifier: i32, stepping: Stepping) -> Self {
        (0..modifier.unsigned_abs()).fold(self.clone(), |mut pool, _| {
            if modifier > 0 {
                pool.step_up(stepping)
            } else {
                pool.step_down()
            }
            pool.sorted()
        })
    }

    fn step_up(&mut self, stepping: Stepping) {
        let count = self.0.len();
        let (growing, most_dice) = match stepping {
            Stepping::Balance if count == 1 => (None, 2),
            Stepping::Balance | Stepping::LoneDieGrows => (self.0.last_mut(), 2),
            Stepping::HighestFirst => (self.0.iter_mut().take(2).find(|die| **die < Rating::A), 3),
        };
        match growing.and_then(|die| Some((die.up()?, die))) {
            Some((larger, die)) => *die = larger,
            None if count < most_dice => self.0.push(Rating::D),
            None => {}
        }
    }

    fn step_down(&mut self) {
        match self.0.first_mut().and_then(|die| Some((die.down()?, die))) {
            Some((smaller, die)) => *die = smaller,
            None => self.0.truncate(1),
        }
    }

    fn sorted(mut self) -> Self {
        self.0.sort_by_key(|&die| Reverse(die));
        self
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select};
    use strum::VariantArray;

    use super::*;

    /// A d6 is one step, a d12 four.
    fn steps(pool: &DicePool) -> i32 {
        pool.dice().iter().map(|die| i32::from(die.sides()) / 2 - 2).sum()
    }

    proptest! {
        #![proptest_config(crate::rules::seeded(1000))]
        #[test]
        fn each_point_is_one_step_between_floor_and_cap(
            attribute in select(Rating::VARIANTS),
            skill in proptest::option::of(select(Rating::VARIANTS)),
            stepping in select(Stepping::VARIANTS),
            modifier in -20..=20,
        ) {
            let pool = DicePool::new(attribute, skill);
            let stepped = pool.stepped(modifier, stepping);
            let cap = if stepping == Stepping::HighestFirst { 9 } else { 8 };
            prop_assert_eq!(steps(&stepped), (steps(&pool) + modifier).clamp(1, cap));
            prop_assert!(stepped.dice().is_sorted_by(|a, b| a >= b));
        }
    }
}
