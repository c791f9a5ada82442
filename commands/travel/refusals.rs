//! Why a step of travel was refused.

use crate::{
    discord::text::{bold, channel_link, code},
    engine::Refusal,
    i18n::t,
    limits::{CONVOY_VEHICLES, DAYS_PER_JUMP, ROUTE_CHARS, ROUTE_HEXES, TRAVELERS},
    rules::{
        calendar::DateError,
        travel::{movement::Obstacle, route::RouteError},
    },
    table::travel::TravelRefusal,
};

pub fn obstacle(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::NoRoute => t!(travel_no_route),
        Obstacle::NobodyAble => t!(travel_nobody_able),
        Obstacle::Vehicle { name, cause } => {
            t!(travel_vehicle_stopped, vehicle = bold(name), cause = <&str>::from(cause))
        }
        Obstacle::TooFewDrivers => t!(travel_too_few_drivers),
        Obstacle::NeedsBoat => t!(travel_needs_boat),
    }
}

impl Refusal for TravelRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoJourney => t!(travel_no_journey),
            Self::AlreadyUnderWay => t!(travel_already_under_way),
            Self::NoTravelers => t!(travel_no_travelers),
            Self::TooManyTravelers => t!(travel_too_many_travelers, limit = TRAVELERS),
            Self::TooManyVehicles => t!(travel_too_many_vehicles, limit = CONVOY_VEHICLES),
            Self::ShiftBegun => t!(travel_shift_begun),
            Self::DeathUndecided => t!(travel_death_undecided),
            Self::NotTraveling { name } => t!(travel_not_traveling, name = bold(name)),
            Self::Outdated => t!(travel_outdated),
            Self::Elsewhere { channel } => t!(travel_elsewhere, channel = channel_link(*channel)),
            Self::Blocked(cause) => obstacle(cause),
            Self::NoShiftWaits => t!(travel_no_shift_waits),
            Self::NothingToRoll => t!(travel_nothing_to_roll),
            Self::NothingToPush => t!(travel_nothing_to_push),
            Self::TaskBegun { name } => t!(travel_task_begun, name = bold(name)),
            Self::NoEncounter => t!(travel_no_encounter),
            Self::NothingToChange => t!(travel_nothing_to_set),
            Self::NobodyNamed => t!(travel_nobody_named),
            Self::TurnedOff { part } => t!(travel_turned_off, part = <&str>::from(part)),
            Self::UnknownTerrain { typed } => t!(travel_unknown_terrain, typed = code(typed)),
            Self::NotAnAmount { typed } => t!(travel_not_an_amount, typed = code(typed)),
            Self::OneWayToRoll => t!(travel_one_way_to_roll),
            Self::OneOverride => t!(travel_one_override),
            Self::JumpTooLong => t!(travel_jump_too_long, limit = DAYS_PER_JUMP),
            Self::SetsAndPasses => t!(travel_sets_and_passes),
        }
    }
}

impl Refusal for RouteError {
    fn explain(&self) -> String {
        match self {
            Self::Empty => t!(travel_no_route),
            Self::UnknownWord { word } => t!(travel_route_unknown_word, word = code(word)),
            Self::NoSuchDirection { word } => t!(travel_route_no_such_direction, word = code(word)),
            Self::AmbiguousWord { word, meanings } => {
                let meanings = crate::discord::text::join(meanings.iter().map(|meaning| code(meaning)), ", ");
                t!(travel_route_ambiguous_word, word = code(word), meanings)
            }
            Self::UnclearLeg { leg } => t!(travel_route_unclear_leg, leg = code(leg)),
            Self::TooLong => t!(travel_route_too_long, hexes = ROUTE_HEXES, chars = ROUTE_CHARS),
        }
    }
}

impl Refusal for DateError {
    fn explain(&self) -> String {
        match self {
            Self::Unreadable { typed } => t!(travel_date_unreadable, typed = code(typed)),
            Self::Ambiguous { typed } => t!(travel_date_ambiguous, typed = code(typed)),
        }
    }
}
