//! Where faces come from.

use std::collections::VecDeque;

use rand::{Rng, RngExt};

/// A source of die faces.
pub trait Dice {
    /// A number from 1 to `sides`, which is at least 1.
    fn number(&mut self, sides: u32) -> u32;

    fn roll(&mut self, sides: u8) -> u8 {
        u8::try_from(self.number(sides.into())).unwrap_or(sides)
    }
}

/// Fair dice from a random generator.
pub struct FairDice<R>(pub R);

impl<R: Rng> Dice for FairDice<R> {
    fn number(&mut self, sides: u32) -> u32 {
        self.0.random_range(1..=sides.max(1))
    }
}

/// Gives the faces of an earlier run again for as long as the same dice are asked for, and notes all that it gives.
pub struct RepeatedDice<'a> {
    /// Each die's sides and face.
    noted: &'a mut Vec<(u32, u32)>,
    given: usize,
    fresh: &'a mut dyn Dice,
}

impl<'a> RepeatedDice<'a> {
    pub fn new(noted: &'a mut Vec<(u32, u32)>, fresh: &'a mut dyn Dice) -> Self {
        Self { noted, given: 0, fresh }
    }
}

impl Dice for RepeatedDice<'_> {
    fn number(&mut self, sides: u32) -> u32 {
        let earlier =
            self.noted.get(self.given).filter(|&&(noted, face)| noted == sides && (1..=sides).contains(&face));
        let face = earlier.map(|&(_, face)| face).unwrap_or_else(|| {
            self.noted.truncate(self.given);
            self.noted.push_mut((sides, self.fresh.number(sides))).1
        });
        self.given += 1;
        face
    }
}

/// Faces given in advance, such as those of dice rolled on a real table.
pub struct ScriptedDice {
    faces: VecDeque<u32>,
    given: usize,
    asked: usize,
    impossible: Option<ScriptError>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptError {
    #[error("this roll takes {needed} faces, and {given} were given")]
    Count { needed: usize, given: usize },
    #[error("face number {position} is {face}, which a d{sides} can't show")]
    Impossible { position: usize, face: u32, sides: u32 },
}

impl ScriptedDice {
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        let faces: VecDeque<u32> = faces.into_iter().collect();
        Self { given: faces.len(), faces, asked: 0, impossible: None }
    }

    /// Whether the faces fitted the dice. If not, what was rolled with them means nothing.
    pub fn finish(self) -> Result<(), ScriptError> {
        match self.impossible {
            Some(error) => Err(error),
            None if self.asked == self.given => Ok(()),
            None => Err(ScriptError::Count { needed: self.asked, given: self.given }),
        }
    }
}

impl Dice for ScriptedDice {
    fn number(&mut self, sides: u32) -> u32 {
        self.asked += 1;
        let face = self.faces.pop_front().unwrap_or(1);
        if (1..=sides).contains(&face) {
            return face;
        }
        self.impossible.get_or_insert(ScriptError::Impossible { position: self.asked, face, sides });
        1
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;

    fn chi_squared(counts: &[u32]) -> f64 {
        let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
        counts.iter().map(|&n| (f64::from(n) - expected).powi(2) / expected).sum()
    }

    #[test]
    fn faces_and_pairs_of_faces_are_equally_likely() {
        let mut dice = FairDice(StdRng::seed_from_u64(2000));
        // The 99.9th percentiles of chi-squared for sides - 1 and sides² - 1 degrees of freedom.
        for (sides, single, paired) in [(6, 20.5, 66.6), (8, 24.3, 103.4), (10, 27.9, 148.2), (12, 31.3, 201.0)] {
            let n = usize::from(sides);
            let mut faces = vec![0; n];
            let mut pairs = vec![0; n * n];
            for _ in 0..50_000 {
                let [a, b] = [(); 2].map(|()| usize::from(dice.roll(sides)) - 1);
                faces[a] += 1;
                faces[b] += 1;
                pairs[a * n + b] += 1;
            }
            assert!(chi_squared(&faces) < single, "d{sides}: {faces:?}");
            assert!(chi_squared(&pairs) < paired, "d{sides}: {pairs:?}");
        }
    }
}
