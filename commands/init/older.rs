//! What a board says in the older games.

use crate::{
    discord::text::{bold, code, escape},
    rules::{
        game::Game,
        initiative::{
            Note,
            setup::{Misfit, Setup, System},
        },
        v22::initiative::Wound,
    },
};

pub const fn name(system: System) -> &'static str {
    match system {
        System::Rating => "version 2.2",
        System::PerFight => "version 2.2, random per fight",
        System::PerTurn => "version 2.2, random per turn",
        System::Agility => "version 2.2, by agility",
        System::Terms => "version 2.2, by military terms",
        System::Sides => "White Box",
        System::Individual => "White Box, individual",
    }
}

/// Version 2.2 calls a round a turn.
fn round_word(setup: Option<Setup>) -> &'static str {
    if setup.is_some_and(|it| it.system.game() == Game::V22) { "Turn" } else { "Round" }
}

pub fn round(setup: Option<Setup>, round: u32) -> String {
    format!("{} {round}", round_word(setup))
}

const fn example(system: System, npc: bool) -> &'static str {
    match (system, npc) {
        (System::Sides, true) => "/init add name:Guards count:3",
        (_, true) => "/init add name:Guards rating:Veteran",
        (System::PerFight | System::PerTurn, _) => "/init join modifier:1 agility:7 coolness:4",
        (System::Agility, _) => "/init join initiative:7 coolness:4",
        (System::Sides, _) => "/init join level:2",
        (System::Individual, _) => "/init join initiative:4 level:2",
        (System::Rating | System::Terms, _) => "/init join initiative:4 agility:7",
    }
}

pub fn gathering(system: System, runner: &str) -> String {
    let (join, add) = (example(system, false), example(system, true));
    format!(
        "Tap **Join**, or with no sheet, `{join}`.\n{} adds NPCs with `{add}`, then taps **Begin**.",
        escape(runner)
    )
}

pub fn note(note: &Note, setup: Option<Setup>) -> String {
    match note {
        Note::Second => "second action".into(),
        Note::Side(side) => escape(side),
        Note::Rolled(face) => format!("rolled {face}"),
        Note::Wounded(wound) => format!("🩸 {wound} wound"),
        Note::Frozen { through, may_go_prone } => format!(
            "frozen through {}{}",
            round(setup, *through).to_lowercase(),
            if *may_go_prone { ", may go prone" } else { "" }
        ),
        Note::Down => "0 hit points".into(),
        Note::Latecomer => "has yet to start".into(),
        Note::Simultaneous(_) => "simultaneous".into(),
    }
}

pub fn wounded(name: &str, wound: Wound, at_once: bool, setup: Option<Setup>) -> String {
    let state = match wound {
        Wound::None => "no wound".to_owned(),
        wound => format!("{wound} wound, initiative −{}", wound.penalty()),
    };
    let round = round_word(setup).to_lowercase();
    let later = if at_once {
        String::new()
    } else {
        format!(" Healing counts from the next {round}; `mistake:true` corrects an entry at once.")
    };
    format!("{}: {state}.{later}", bold(name))
}

pub fn bad_rating(typed: &str) -> String {
    format!(
        "{} is no rating. Use Novice, Experienced, Veteran, Elite or Animal, or a number in `initiative`.",
        code(typed)
    )
}

pub fn misfit(system: System, misfit: Misfit, npc: bool) -> String {
    match misfit {
        Misfit::NeedsRating => format!(
            "I have no {} sheet to read that initiative from. Give it like this: `{}`.",
            system.game(),
            example(system, npc)
        ),
        Misfit::Unused("second_action") => {
            "`second_action` is for version 2.2's variants: `at 6 or more` with the random ones, and either with agility.".into()
        }
        Misfit::Unused(option) => format!("Initiative in {} has no use for `{option}`. Leave it out.", name(system)),
    }
}
