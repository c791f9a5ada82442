//! Dates, skies, routes, tasks and hardships in words.

use crate::{
    commands::shared::words,
    discord::text::{dotted, join},
    i18n::t,
    rules::{
        calendar::{Calendar, GameDate, Shift, Sky},
        roll::Die,
        sheet::{FourthEditionSheet, hardship::Hardship},
        travel::{rolls::RollKind, route::Leg, tasks::Task, terrain::Ground},
    },
    table::time::ShownTime,
};

pub fn date(date: GameDate) -> String {
    t!(travel_date, day = date.day(), month = date.month(), year = date.year().to_string())
}

pub fn shift(shift: Shift) -> String {
    t!(travel_shift, shift = <&str>::from(shift))
}

/// The date and the shift.
pub fn moment(calendar: Calendar) -> String {
    t!(travel_moment, date = date(calendar.date), shift = shift(calendar.shift), stretches = calendar.stretches)
}

pub fn weather(sky: Sky) -> String {
    t!(travel_weather, weather = <&str>::from(sky.weather), is_winter = sky.is_winter)
}

pub fn sky(sky: Sky) -> String {
    dotted([weather(sky), t!(travel_light, light = <&str>::from(sky.light), has_moon = sky.night_sight() > 10)])
}

pub fn clock(time: ShownTime) -> String {
    dotted([moment(time.calendar), sky(time.sky)])
}

pub fn ground(ground: Ground) -> String {
    let terrain = t!(travel_terrain, terrain = <&str>::from(ground.terrain));
    if ground.by_road { t!(travel_road_through, terrain) } else { terrain }
}

/// As they could be typed.
pub fn legs(legs: &[Leg]) -> String {
    let leg = |leg: &Leg| {
        let direction = leg.direction.map(|direction| t!(travel_direction, direction = direction.to_string()));
        join(direction.into_iter().chain([leg.hexes.to_string(), ground(leg.ground)]), " ")
    };
    join(legs.iter().map(leg), ", ")
}

pub fn task(task: Task) -> String {
    t!(travel_task, task = <&str>::from(task))
}

/// What it is for, and its skill.
pub fn roll(kind: RollKind) -> String {
    t!(travel_roll, kind = <&str>::from(kind), skill = words::skill(kind.skill()))
}

pub fn dice(dice: &[Die]) -> String {
    let die = |die: &Die| match die.was {
        Some(was) => format!("d{} {was}→{}", die.sides, die.face),
        None => format!("d{} {}", die.sides, die.face),
    };
    join(dice.iter().map(die), ", ")
}

pub fn hardship(hardship: Hardship) -> String {
    t!(travel_hardship, hardship = <&str>::from(hardship))
}

/// A disease that has not broken out is not shown.
pub fn hardships(sheet: &FourthEditionSheet) -> Vec<String> {
    let burning = sheet.hardships.burning.map(|intensity| t!(hazard_burning, intensity = intensity.to_string()));
    sheet.hardships.days.keys().copied().map(hardship).chain(burning).filter(|_| !sheet.dead).collect()
}
