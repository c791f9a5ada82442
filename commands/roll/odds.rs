//! The line of odds under a roll.

use crate::{
    discord::text::dotted,
    rules::{
        odds::{Chance, PushOdds},
        roll::RollResult,
    },
};

/// A percentage without its sign. Only the impossible reads 0, and only the certain 100.
pub fn figure(chance: Chance, decimals: u8) -> String {
    let scale = 10_f64.powi(decimals.into());
    let (rounded, step, decimals) = ((chance.percent() * scale).round() / scale, 1.0 / scale, usize::from(decimals));
    match rounded {
        _ if !chance.is_possible() => "0".to_owned(),
        _ if chance.is_certain() => "100".to_owned(),
        ..=0.0 => format!("<{step:.decimals$}"),
        100.0.. => format!(">{:.decimals$}", 100.0 - step),
        _ => format!("{rounded:.decimals$}"),
    }
}

/// What pushing these very faces would bring.
pub fn push_line(roll: &RollResult, odds: &PushOdds) -> String {
    let to_gain = roll.successes > 0 && !odds.all_picked;
    let parts = [
        (!to_gain, "success", odds.success),
        (to_gain, "more successes", odds.gain),
        // Where the base dice can gain nothing, this is all that a push is for.
        (!odds.all_picked && !odds.gain.is_possible() && odds.new_six.is_possible(), "new ammo six", odds.new_six),
        (true, "cost", odds.cost),
        (roll.rounds.is_some(), "jam", odds.jam),
    ];
    let parts =
        parts.into_iter().filter(|(shown, ..)| *shown).map(|(_, what, it)| format!("{what} {}%", figure(it, 0)));
    format!("{}: {}", if odds.all_picked { "If all are pushed" } else { "If pushed" }, dotted(parts))
}
