//! Fire and falls, against which armor does not count.

use super::hit::DamageProfile;
use crate::rules::{dice::Dice, rating::Rating, roll::Die};

const FIRE_CRIT: u32 = 2;
const FALL_CRIT: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HazardHarm {
    pub damage: u32,
    /// How many d10s the critical injury takes, if there is one.
    pub crit_dice: u32,
}

impl HazardHarm {
    fn new(damage: u32, crit: u32) -> Self {
        Self { damage, crit_dice: DamageProfile { damage, crit: Some(crit), armor: 0 }.crit_dice(damage) }
    }

    /// Each success of a controlled jump takes a point off.
    pub fn of_fall(meters: u32, successes: u32) -> Self {
        Self::new((meters / 2).saturating_sub(successes), FALL_CRIT)
    }

    pub fn of_fire(intensity: Rating, dice: &mut dyn Dice) -> ([Die; 2], Self) {
        let sides = intensity.sides();
        let rolled = [(); 2].map(|()| Die { sides, face: dice.roll(sides), was: None });
        (rolled, Self::new(rolled.iter().map(|die| die.successes()).sum(), FIRE_CRIT))
    }

    /// The intensity of the next roll. Only a roll for someone who was already burning makes it hotter.
    pub fn burns_on(&self, intensity: Rating, was_burning: bool) -> Option<Rating> {
        (self.damage > 0).then(|| intensity.up().filter(|_| was_burning).unwrap_or(intensity))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::dice::ScriptedDice;

    #[test]
    fn a_fall_of_seven_meters_is_critical_unless_it_is_a_good_jump() {
        assert_eq!(HazardHarm::of_fall(7, 0), HazardHarm { damage: 3, crit_dice: 1 });
        assert_eq!(HazardHarm::of_fall(7, 1), HazardHarm { damage: 2, crit_dice: 0 });
    }

    #[test]
    fn a_fire_grows_for_as_long_as_it_hurts() {
        let burn = |faces: [u32; 2]| HazardHarm::of_fire(Rating::B, &mut ScriptedDice::new(faces)).1;
        assert_eq!(burn([10, 3]), HazardHarm { damage: 2, crit_dice: 1 });
        assert_eq!(
            [false, true].map(|was_burning| burn([6, 3]).burns_on(Rating::B, was_burning)),
            [Rating::B, Rating::A].map(Some)
        );
        assert_eq!(burn([5, 1]).burns_on(Rating::B, true), None);
    }
}
