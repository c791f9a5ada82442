//! NPCs as a referee sees them.

use crate::{
    commands::{
        character::view::{health, sheet},
        shared::words,
    },
    discord::{
        message::{Card, Reply},
        text::{bold, dotted},
    },
    i18n::t,
    rules::game::AnySheet,
    table::characters::AnyCharacter,
};

pub fn added(made: &[AnyCharacter]) -> Reply {
    let content = match made {
        [first, .., last] => t!(npc_added_several, first = bold(&first.name), last = bold(&last.name)),
        one => t!(npc_added, name = String::from_iter(one.iter().map(|npc| bold(&npc.name)))),
    };
    Reply { content, private: true, ..made.first().map(|npc| Reply::from(sheet(npc, false))).unwrap_or_default() }
}

pub fn list(npcs: &[AnyCharacter]) -> Card {
    let line = |npc: &AnyCharacter| match npc.sheet() {
        AnySheet::Fourth(sheet) if sheet.damage + sheet.stress == 0 && !sheet.dead => bold(&npc.name),
        AnySheet::Fourth(sheet) => dotted([bold(&npc.name), health(sheet)]),
        classic => dotted([bold(&npc.name), words::game(classic.game())]),
    };
    let none = npcs.is_empty().then(|| t!(npc_list_empty));
    Card::new(t!(npc_list_title), npcs.iter().map(line).chain(none).collect())
}
