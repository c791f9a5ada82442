//! What a board says in the classic games.

use crate::{
    commands::shared::words,
    discord::text::{bold, escape},
    i18n::t,
    rules::{
        game::Game,
        initiative::{
            TurnOrderNote,
            setup::{InitiativeSetup, InitiativeSetupError, InitiativeSystem},
        },
        v22::initiative::WoundLevel,
    },
};

pub fn system_name(system: InitiativeSystem) -> String {
    t!(fight_system, system = <&str>::from(system))
}

/// The `$unit` of a message. Version 2.2 calls a round a turn.
pub fn round_unit(setup: Option<InitiativeSetup>) -> &'static str {
    if setup.is_some_and(|setup| setup.system.game() == Game::V22) { "turn" } else { "round" }
}

pub fn round(setup: Option<InitiativeSetup>, round: u32) -> String {
    t!(fight_round, unit = round_unit(setup), round)
}

const fn example(system: InitiativeSystem, npc: bool) -> &'static str {
    match (system, npc) {
        (InitiativeSystem::Sides, true) => "/init add name:Guards count:3",
        (_, true) => "/init add name:Guards rating:Veteran",
        (InitiativeSystem::PerFight | InitiativeSystem::PerTurn, _) => "/init join modifier:1 agility:7 coolness:4",
        (InitiativeSystem::Agility, _) => "/init join initiative:7 coolness:4",
        (InitiativeSystem::Sides, _) => "/init join level:2",
        (InitiativeSystem::Individual, _) => "/init join initiative:4 level:2",
        (InitiativeSystem::Rating | InitiativeSystem::Terms, _) => "/init join initiative:4 agility:7",
    }
}

pub fn how_to_join(system: InitiativeSystem, runner: &str) -> String {
    t!(fight_how_to_join_classic, join = example(system, false), runner = escape(runner), add = example(system, true))
}

pub fn note(note: &TurnOrderNote, setup: Option<InitiativeSetup>) -> String {
    let unit = round_unit(setup);
    match note {
        TurnOrderNote::SecondAction => t!(fight_note_second_action),
        TurnOrderNote::Side { name } => escape(name),
        TurnOrderNote::Rolled { face } => t!(fight_note_rolled, face),
        TurnOrderNote::Wounded(wound) => t!(fight_note_wound, wound = wound.to_string()),
        TurnOrderNote::Frozen { through, may_go_prone: false } => t!(fight_note_frozen, unit, round = through),
        TurnOrderNote::Frozen { through, may_go_prone: true } => {
            t!(fight_note_frozen_may_go_prone, unit, round = through)
        }
        TurnOrderNote::Down => t!(fight_note_down),
        TurnOrderNote::Latecomer => t!(fight_note_latecomer),
        TurnOrderNote::Simultaneous { .. } => t!(fight_note_simultaneous),
    }
}

pub fn wounded(name: &str, wound: WoundLevel, at_once: bool, setup: Option<InitiativeSetup>) -> String {
    let state = t!(fight_wounded, name = bold(name), wound = wound.to_string(), penalty = wound.penalty());
    if at_once { state } else { format!("{state} {}", t!(fight_healing_waits, unit = round_unit(setup))) }
}

pub fn explain_setup_error(system: InitiativeSystem, error: InitiativeSetupError, npc: bool) -> String {
    match error {
        InitiativeSetupError::NeedsRating => {
            t!(fight_needs_rating, game = words::game(system.game()), example = example(system, npc))
        }
        InitiativeSetupError::Unused { option: "second_action" } => t!(fight_unused_second_action),
        InitiativeSetupError::Unused { option } => t!(fight_unused_option, system = system_name(system), option),
    }
}
