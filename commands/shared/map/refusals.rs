//! Why something on a map is refused, and the way out.

use super::words;
use crate::{
    discord::text::{bold, code, join},
    engine::Refusal,
    i18n::t,
    limits::{BARRIERS_PER_MAP, MAP_COLUMNS, MAP_LEAST_SIDE, MAP_ROWS},
    rules::map::{MapError, paint::Paint},
    table::fights::maps::MapRefusal,
};

/// `quote` marks what was typed.
pub fn describe(error: &MapError, quote: fn(&str) -> String) -> String {
    match error {
        MapError::NotAHex { typed } => t!(map_not_a_hex, typed = quote(typed)),
        MapError::OffMap { hex, last } => t!(map_off_map, hex = hex.to_string(), last = last.to_string()),
        MapError::NotASize { typed } => {
            t!(map_not_a_size, typed = quote(typed), least = MAP_LEAST_SIDE, columns = MAP_COLUMNS, rows = MAP_ROWS)
        }
        MapError::UnknownPaint(unmatched) if unmatched.ambiguous => {
            t!(
                name_ambiguous,
                typed = quote(&unmatched.typed),
                options = join(unmatched.options.iter().map(|name| quote(name)), ", ")
            )
        }
        MapError::UnknownPaint(unmatched) => {
            t!(
                map_unknown_terrain,
                typed = quote(&unmatched.typed),
                options = join(Paint::all().map(|(name, _)| name), ", ")
            )
        }
        MapError::SideWithoutBarrier => t!(map_side_without_barrier),
        MapError::DoorNeedsSide => t!(map_door_needs_side),
        MapError::BarrierOnEdge => t!(map_barrier_on_edge),
        MapError::TooManyBarriers => t!(map_too_many_barriers, limit = BARRIERS_PER_MAP),
        MapError::UnevenRows => t!(map_uneven_rows, least = MAP_LEAST_SIDE, columns = MAP_COLUMNS, rows = MAP_ROWS),
        MapError::UnknownLetter { letter } => t!(map_unknown_letter, letter = quote(&letter.to_string())),
        MapError::NotASide { typed } => t!(map_not_a_side, typed = quote(typed)),
    }
}

impl Refusal for MapRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoMap => t!(map_none),
            Self::RefereesMap => t!(map_is_referees),
            Self::Invalid(error) => describe(error, code),
            Self::UnknownScene { typed, options } => {
                t!(map_unknown_scene, typed = code(typed), options = join(options.iter().map(|name| code(name)), ", "))
            }
            Self::NotForSavedMap { option } => t!(map_not_for_saved, option),
            Self::NameOfScene { name } => t!(map_name_of_scene, name = code(name)),
            Self::MustMove { name } => t!(map_must_move, name = bold(name)),
            Self::NotPlaced { name } => t!(map_not_placed, name = bold(name)),
            Self::NeedsHex => t!(map_needs_hex),
            Self::UnknownGoal { typed } => t!(map_unknown_goal, typed = code(typed)),
            Self::HexOrDirection { hex, direction } => {
                t!(
                    map_hex_or_direction,
                    hex = hex.to_string(),
                    direction = words::direction(*direction),
                    hexes = hex.row() + 1
                )
            }
            Self::AlreadyThere { hex } => t!(map_already_there, hex = hex.to_string()),
            Self::Blocked { hex } => t!(map_blocked, hex = hex.to_string()),
            Self::NoRoute { hex } => t!(map_no_route, hex = hex.to_string()),
            Self::NoStep => t!(map_no_step),
            Self::NoCover => t!(map_no_cover),
            Self::RollAndSuccesses => t!(map_roll_and_successes),
            Self::ActedSinceMove => t!(move_acted_since),
            Self::DirectionWithoutOverwatch => t!(map_direction_without_overwatch),
            Self::HexAndNames => t!(map_hex_and_names),
        }
    }
}
