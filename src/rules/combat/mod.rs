//! Attacks, hits and explosions.

pub mod actions;
pub mod hazards;
pub mod hit;
pub mod mark;
pub mod situation;

use super::{rating::Rating, sheet::condition::TimeInterval};

/// The most that helpers add to one roll.
pub const MAX_HELP: usize = 3;

/// The active side's margin if it wins. Any tie loses.
pub fn opposed(active: u32, passive: u32) -> Option<u32> {
    active.checked_sub(passive).filter(|&net| net > 0)
}

/// What is left of a blast at a target; `None` if it has no effect there.
pub fn blast_power(power: Rating, hexes: u32, prone: bool) -> Option<Rating> {
    (0..hexes + u32::from(prone)).try_fold(power, |power, _| power.down())
}

/// A lethal injury's interval after a successful Medical Aid roll; `None` once it calls for no more rolls.
pub const fn stabilized(interval: TimeInterval) -> Option<TimeInterval> {
    match interval {
        TimeInterval::Round => Some(TimeInterval::Stretch),
        TimeInterval::Stretch => Some(TimeInterval::Shift),
        TimeInterval::Shift => None,
    }
}

/// What a combatant answers to each blow in close combat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum StandingBlock {
    Ask,
    Always,
    /// While they have an action left in the round.
    WithAction,
    Never,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blast_fades_with_distance_and_over_the_prone() {
        let powers =
            [(0, false), (1, false), (1, true), (2, true)].map(|(hexes, prone)| blast_power(Rating::B, hexes, prone));
        assert_eq!(powers, [Some(Rating::B), Some(Rating::C), Some(Rating::D), None]);
    }
}
