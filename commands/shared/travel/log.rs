//! What happened in a shift, a day or a jump in time, as a few short lines.

use itertools::Itertools;

use super::words;
use crate::{
    discord::{
        message::split_lines,
        text::{bold, bold_entry, clip, decimal, dotted, escape, escape_entry, join, labelled},
    },
    i18n::t,
    rules::{
        calendar::SHIFTS_PER_DAY,
        roll::Die,
        travel::{
            TravelerIndex,
            events::{HarmCause, StockChange, TravelEvent},
            rolls::RollKind,
        },
    },
    table::journal::travel::TravelLog,
};

const LINE_CHARS: usize = 600;
const LOG_CHARS: usize = 3600;
/// More rolls of one kind in a row are only counted.
const ROLLS_SHOWN: usize = 3;

pub struct ShownRoll<'a> {
    pub kind: RollKind,
    /// Empty if a referee ruled on it.
    pub dice: &'a [Die],
    pub successes: u32,
}

/// One person's rolls.
pub fn rolls<'a>(rolls: impl Iterator<Item = ShownRoll<'a>>) -> Vec<String> {
    let result = |roll: &ShownRoll<'_>| match roll.dice {
        [] => t!(travel_roll_ruled, successes = roll.successes),
        dice => t!(travel_roll_result, dice = words::dice(dice), successes = roll.successes),
    };
    let of_kind = |(kind, alike): (RollKind, Vec<ShownRoll<'_>>)| {
        let results = match alike.len() {
            ..=ROLLS_SHOWN => join(alike.iter().map(result), "; "),
            count => t!(travel_rolls_counted, count, passed = alike.iter().filter(|roll| roll.successes > 0).count()),
        };
        format!("{} {results}", words::roll(kind))
    };
    rolls.chunk_by(|roll| roll.kind).into_iter().map(|(kind, alike)| of_kind((kind, alike.collect()))).collect()
}

fn points(damage: u32, stress: u32) -> String {
    let damage = (damage > 0).then(|| t!(combat_damage_points, points = damage));
    join(damage.into_iter().chain((stress > 0).then(|| t!(combat_stress_points, points = stress))), ", ")
}

/// For an event that happened to one person, without their name.
fn personal(event: &TravelEvent) -> Option<String> {
    Some(match event {
        TravelEvent::Person { note, .. } => t!(travel_person_note, note = <&str>::from(note)),
        TravelEvent::Hardship { hardship, change, .. } => {
            t!(travel_hardship_change, change = <&str>::from(change), hardship = words::hardship(*hardship))
        }
        TravelEvent::Harmed { cause, damage, stress, .. } => {
            let cause = match cause {
                HarmCause::Push => "push",
                HarmCause::Mishap => "mishap",
                HarmCause::Hardship(hardship) => hardship.into(),
            };
            t!(travel_harmed, cause, points = points(*damage, *stress))
        }
        TravelEvent::Recovered { damage, stress, .. } => t!(travel_recovered, points = points(*damage, *stress)),
        TravelEvent::InjuryHealed { injury, .. } => t!(travel_injury_healed, injury = escape_entry(injury)),
        TravelEvent::Rads { change, count, .. } => t!(travel_rads, change = <&str>::from(change), count),
        _ => return None,
    })
}

/// For an event that has a line of its own.
fn general(event: &TravelEvent) -> Option<String> {
    Some(match event {
        TravelEvent::Moved { legs, is_driven } => t!(travel_moved, is_driven, legs = words::legs(legs)),
        TravelEvent::Strayed { is_left, into: None } => t!(travel_strayed, is_left),
        TravelEvent::Strayed { into: Some(direction), .. } => {
            t!(travel_strayed_into, direction = direction.to_string())
        }
        TravelEvent::Party(note) => t!(travel_party_note, note = <&str>::from(note)),
        TravelEvent::Fuel { change, vehicle, liters } => {
            t!(travel_fuel_change, change = <&str>::from(change), vehicle = bold(vehicle), liters = decimal(liters))
        }
        TravelEvent::Gear { name, note, points } => {
            t!(travel_gear_note, note = <&str>::from(note), name = bold_entry(name), points)
        }
        TravelEvent::TableRow { table, pick, text: Some(text) } => {
            t!(travel_table_row, table = <&str>::from(table), pick = escape(pick), text = escape(text))
        }
        TravelEvent::TableRow { table, pick, text: None } => {
            t!(travel_table_missing, table = <&str>::from(table), pick = escape(pick))
        }
        _ => return None,
    })
}

fn warning(event: &TravelEvent) -> Option<String> {
    Some(match event {
        TravelEvent::RunningLow { supply, days } => t!(travel_running_low, supply = <&str>::from(supply), days),
        TravelEvent::FuelShort { vehicle, hexes } => t!(travel_fuel_short, vehicle = bold(vehicle), hexes),
        _ => return None,
    })
}

/// What the party did, then a line for each person, then the supplies and the warnings.
pub fn lines(log: &TravelLog) -> Vec<String> {
    let events = &log.events.0;
    let of_person = |who: TravelerIndex| {
        let own = events.iter().filter(|event| event.who() == Some(who));
        let rolled = own.clone().filter_map(|event| match event {
            TravelEvent::Rolled { kind, dice, successes, .. } => {
                Some(ShownRoll { kind: *kind, dice, successes: *successes })
            }
            _ => None,
        });
        let parts = Vec::from_iter(rolls(rolled).into_iter().chain(own.filter_map(personal)));
        (!parts.is_empty()).then(|| labelled(bold(&log.people[who].name), dotted(parts)))
    };
    let stock = |wanted: StockChange| {
        let items = events.iter().filter_map(|event| match event {
            TravelEvent::Stock { change, item, count } if *change == wanted => {
                Some(format!("{} ×{count}", escape_entry(item)))
            }
            _ => None,
        });
        let items = Some(join(items, ", ")).filter(|items| !items.is_empty())?;
        Some(t!(travel_stock_change, change = <&str>::from(wanted), items))
    };
    let all = events
        .iter()
        .filter_map(general)
        .chain((0..log.people.len()).filter_map(of_person))
        .chain([StockChange::Gained, StockChange::Used, StockChange::Lost].into_iter().filter_map(stock))
        .chain(events.iter().filter_map(warning));
    let mut lines = Vec::from_iter(all.map(|line| clip(&line, LINE_CHARS)));
    let shown = split_lines(&lines, LOG_CHARS)[0].len();
    let is_cut = lines.drain(shown..).count() > 0;
    lines.extend(is_cut.then(|| t!(list_is_cut)));
    lines
}

/// The heading of a journal's entry.
pub fn days(log: &TravelLog) -> String {
    let last = (log.from.shift as u32).saturating_add(log.shifts).saturating_sub(1) / SHIFTS_PER_DAY;
    let from = words::date(log.from.date);
    if last == 0 { from } else { t!(travel_days, from, to = words::date(log.from.date.plus_days(last))) }
}
