//! NPCs as a referee sees them.

use crate::{
    commands::{
        character::view::{health, sheet},
        shared::words,
    },
    discord::{
        message::{Card, Reply},
        text::{bold, clip, code, dotted, escape, escape_entry, join},
    },
    engine::Refusal,
    i18n::t,
    rules::game::AnySheet,
    table::characters::{
        AnyCharacter,
        strangers::{Stranger, StrangerRefusal},
    },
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

pub fn stranger(Stranger { npc, kind, motive, is_solo }: &Stranger) -> Reply {
    const MOTIVE_CHARS: usize = 1000;
    let lines = [
        Some(dotted([bold(&npc.name), escape_entry(kind)])),
        motive.as_ref().map(|motive| t!(npc_wants, motive = clip(&escape(motive), MOTIVE_CHARS))),
        Some(t!(npc_into_fight, command = code(&format!("/init add name:{}", npc.name)))),
    ];
    Reply { content: join(lines.into_iter().flatten(), "\n"), private: !is_solo, ..sheet(npc, false).into() }
}

impl Refusal for StrangerRefusal {
    fn explain(&self) -> String {
        match self {
            Self::NoKinds => t!(npc_no_kinds),
            Self::UnknownKind { name } => t!(npc_unknown_kind, name = code(name)),
        }
    }
}
