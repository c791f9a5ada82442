//! The wording of exports, imports and erasures.

use crate::{
    discord::{
        message::Reply,
        text::{bold, code, join},
    },
    engine::Refusal,
    i18n::t,
    table::transfer::{CheckedImport, TransferRefusal},
};

pub fn exported(name: &str, file: (String, Vec<u8>)) -> Reply {
    let words = t!(campaign_exported, name = bold(name));
    Reply { file: Some(file), ..Reply::private(words) }
}

pub fn imported(name: &str, adopted: &CheckedImport) -> Reply {
    let held = [
        t!(campaign_imported_characters, count = adopted.characters),
        t!(campaign_imported_packs, count = adopted.packs),
        t!(campaign_imported_rolls, count = adopted.rolls),
    ];
    let mut lines =
        vec![t!(campaign_imported, source = bold(&adopted.name), target = bold(name), contents = join(held, ", "))];
    if adopted.fights_left_out > 0 {
        lines.push(t!(campaign_fights_left_out, count = adopted.fights_left_out));
    }
    if adopted.roles_left_out {
        lines.push(t!(campaign_roles_left_out));
    }
    Reply::public(lines.join("\n"))
}

pub fn erased(name: &str, untied: bool) -> Reply {
    Reply::public(t!(campaign_erased, untied, name = bold(name)))
}

impl Refusal for TransferRefusal {
    fn explain(&self) -> String {
        match self {
            Self::EraseUnconfirmed { name } => t!(
                campaign_erase_unconfirmed,
                name = bold(name),
                command = code(&format!("/campaign erase confirm:{name}"))
            ),
            Self::NoEarlierCampaign => {
                t!(campaign_no_earlier)
            }
            Self::TooLarge => {
                t!(campaign_too_large)
            }
            Self::ReplaceUnconfirmed { name } => {
                t!(campaign_replace_unconfirmed, name = bold(name), option = code(&format!("confirm:{name}")))
            }
        }
    }
}
