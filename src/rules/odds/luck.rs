//! What dice have shown, beside what fair dice would.

use super::hand::faces;
use crate::rules::roll::{Die, Roll};

/// Counts every throw of a base or ammo die, those that a push replaced too. Each throw is fair
/// whatever led to it, so no way of pushing can tilt the comparison.
#[derive(Clone, Copy, Debug, Default)]
pub struct Luck {
    pub rolls: u32,
    /// Ammo sixes included.
    pub successes: LuckTally,
    pub banes: LuckTally,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct LuckTally {
    pub seen: u32,
    pub expected: f64,
    variance: f64,
}

impl LuckTally {
    fn add(&mut self, die: Die, score: impl Fn(Die) -> u32) {
        let moment = |power| f64::from(faces(die.sides).map(|die| score(die).pow(power)).sum::<u32>());
        let [mean, square] = [1, 2].map(|power| moment(power) / f64::from(die.sides));
        self.seen += score(die);
        self.expected += mean;
        self.variance += square - mean * mean;
    }

    fn include(&mut self, other: Self) {
        self.seen += other.seen;
        self.expected += other.expected;
        self.variance += other.variance;
    }

    /// How many standard deviations above expectation; `None` while too few dice are in to say.
    pub fn deviations(self) -> Option<f64> {
        const LEAST_VARIANCE: f64 = 5.0;
        (self.variance >= LEAST_VARIANCE).then(|| (f64::from(self.seen) - self.expected) / self.variance.sqrt())
    }
}

impl Luck {
    pub fn include(&mut self, other: &Self) {
        self.rolls += other.rolls;
        self.successes.include(other.successes);
        self.banes.include(other.banes);
    }

    pub fn add(&mut self, roll: &Roll) {
        self.rolls += 1;
        for die in roll.dice().flat_map(|die| die.was.map(|face| Die { face, ..die }).into_iter().chain([die])) {
            self.successes.add(die, Die::successes);
            self.banes.add(die, |die| die.is_bane().into());
        }
    }
}
