//! The line of odds under a roll.

use crate::{
    discord::text::dotted,
    i18n::t,
    rules::{
        odds::{Chance, PushOdds},
        roll::RollResult,
    },
};

/// A percentage without its sign. Only the impossible reads 0, and only the certain 100.
pub fn percent_text(chance: Chance, decimals: u8) -> String {
    let scale = 10_f64.powi(decimals.into());
    let rounded = (chance.percent() * scale).round() / scale;
    let step = 1.0 / scale;
    let decimals = usize::from(decimals);
    match rounded {
        _ if !chance.is_possible() => "0".to_owned(),
        _ if chance.is_certain() => "100".to_owned(),
        ..=0.0 => format!("<{step:.decimals$}"),
        100.0.. => format!(">{:.decimals$}", 100.0 - step),
        _ => format!("{rounded:.decimals$}"),
    }
}

/// The odds of pushing the faces that were rolled.
pub fn push_line(roll: &RollResult, odds: &PushOdds) -> String {
    let already_succeeded = roll.successes > 0 && !odds.all_picked;
    // When the base dice can gain nothing, a new ammo six is the only reason to push.
    let only_for_six = !odds.all_picked && !odds.gain.is_possible() && odds.new_six.is_possible();
    let chances = [
        (!already_succeeded).then(|| t!(roll_odds_success, percent = percent_text(odds.success, 0))),
        already_succeeded.then(|| t!(roll_odds_more_successes, percent = percent_text(odds.gain, 0))),
        only_for_six.then(|| t!(roll_odds_new_six, percent = percent_text(odds.new_six, 0))),
        Some(t!(roll_odds_cost, percent = percent_text(odds.cost, 0))),
        roll.rounds.map(|_| t!(roll_odds_jam, percent = percent_text(odds.jam, 0))),
    ];
    t!(roll_odds_if_pushed, all_picked = odds.all_picked, chances = dotted(chances.into_iter().flatten()))
}
