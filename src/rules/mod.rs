//! The games as plain types and functions: no Discord, storage, clock or global generator.

pub mod amount;
pub mod brackets;
pub mod calendar;
pub mod classic;
pub mod combat;
pub mod costs;
pub mod creation;
pub mod dice;
pub mod experience;
pub mod game;
pub mod initiative;
pub mod location;
pub mod map;
pub mod names;
pub mod notation;
pub mod odds;
pub mod options;
pub mod oracle;
pub mod owb;
pub mod plain_dice;
pub mod playing_cards;
pub mod pool;
pub mod rating;
pub mod roll;
pub mod roll_table;
pub mod sheet;
pub mod skill;
pub mod steps;
pub mod table_calls;
pub mod travel;
pub mod v22;
pub mod vehicle;
pub mod vocabulary;

#[cfg(test)]
mod vectors;

/// The same cases on every run, and no regression files. For a long run, `FUZZ_TIMES` multiplies their number.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: cases.saturating_mul(std::env::var("FUZZ_TIMES").map_or(1, |times| times.parse().expect("FUZZ_TIMES"))),
        rng_seed: proptest::test_runner::RngSeed::Fixed(2000),
        failure_persistence: None,
        ..Default::default()
    }
}
