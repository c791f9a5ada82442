//! NPCs as a referee sees them.

use crate::{
    commands::character::view::{health, sheet},
    discord::{
        message::{Card, Reply},
        text::{bold, dotted},
    },
    rules::game::AnySheet,
    table::characters::{AnyCharacter, Character},
};

pub fn added(made: &[Character]) -> Reply {
    let names = match made {
        [first, .., last] => format!("{} to {}", bold(&first.name), bold(&last.name)),
        one => one.iter().map(|npc| bold(&npc.name)).collect(),
    };
    let content = format!("Made {names}. `/init add` brings them into a fight, and `as:` rolls or equips one.");
    Reply { content, private: true, ..made.first().map(|npc| Reply::from(sheet(npc, false))).unwrap_or_default() }
}

pub fn list(npcs: &[AnyCharacter]) -> Card {
    let line = |npc: &AnyCharacter| match npc.sheet() {
        AnySheet::Fourth(sheet) if sheet.damage + sheet.stress == 0 && !sheet.dead => bold(&npc.name),
        AnySheet::Fourth(sheet) => dotted([bold(&npc.name), health(sheet)]),
        older => dotted([bold(&npc.name), older.game().to_string()]),
    };
    let none = npcs.is_empty().then(|| "None yet. `/npc add` makes some.".to_owned());
    Card::new("NPCs", npcs.iter().map(line).chain(none).collect())
}
