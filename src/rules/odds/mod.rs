//! Exact odds. Faces are grouped into hands, and the code that scores real rolls judges each hand.

mod forecast;
mod hand;
mod luck;
mod push;

use std::fmt;

pub use forecast::{CheckOdds, StrategyOdds};
pub use luck::Luck;
use num_rational::Ratio;
pub use push::PushOdds;

/// An exact probability. It prints as a reduced fraction.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    ways: u128,
    of: u128,
}

impl Chance {
    const fn none(of: u128) -> Self {
        Self { ways: 0, of }
    }

    fn count(&mut self, happens: bool, ways: u128) {
        self.ways += if happens { ways } else { 0 };
    }

    pub const fn is_possible(self) -> bool {
        self.ways > 0
    }

    pub const fn is_certain(self) -> bool {
        self.ways == self.of
    }

    /// Rounded, for display.
    pub fn percent(self) -> f64 {
        self.ways as f64 * 100.0 / self.of as f64
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reduced = Ratio::new(self.ways, self.of);
        write!(f, "{}/{}", reduced.numer(), reduced.denom())
    }
}

#[cfg(test)]
mod tests;
