//! A random NPC: named, armed and with a motive.

use super::{AnyCharacter, listed, npcs};
use crate::{
    limits::{NAME_CHARS, NOTES_CHARS},
    rules::{game::AnySheet, names::normalize},
    table::{
        Result, Tx,
        packs::{self, rolling},
    },
};

/// The names of the tables that it rolls. A pack can bring its own.
const KIND_TABLE: &str = "Stranger";
const NAME_TABLES: [&str; 2] = ["First name", "Surname"];
const MOTIVE_TABLE: &str = "Want";
/// A second stranger of the same name gets a number.
const NUMBER_CHARS: usize = 5;

#[derive(Debug)]
pub enum StrangerRefusal {
    NoKinds,
    /// The table of kinds gave a name that no pack has as an NPC.
    UnknownKind {
        name: String,
    },
}

pub struct Stranger {
    pub npc: AnyCharacter,
    /// The pack's NPC that it is a copy of.
    pub kind: String,
    pub motive: Option<String>,
    /// Nobody else is in the channel.
    pub is_solo: bool,
}

async fn rolled_text(tx: &mut Tx<'_>, table: &str) -> Result<Option<String>> {
    Ok(rolling::roll_if_present(tx, table).await?.and_then(|roll| roll.text().map(str::to_owned)))
}

async fn random_kind(tx: &mut Tx<'_>) -> Result<String> {
    if let Some(kind) = rolled_text(tx, KIND_TABLE).await? {
        return Ok(kind);
    }
    let all = packs::names(tx, |pack| &pack.npcs).await?;
    let place = if all.is_empty() { 0 } else { tx.dice.number(all.len() as u32) as usize - 1 };
    Ok(all.into_iter().nth(place).ok_or(StrangerRefusal::NoKinds)?)
}

/// `from` is a pack's NPC to copy in place of a random one.
pub async fn add(tx: &mut Tx<'_>, from: Option<&str>) -> Result<Stranger> {
    tx.require_referee()?;
    tx.label_change(super::CharacterChangeKind::Create, None);
    let kind = if let Some(from) = from { from.to_owned() } else { random_kind(tx).await? };
    let mut model = packs::any_npc(tx, &kind).await?.ok_or(StrangerRefusal::UnknownKind { name: kind })?;
    let mut names = Vec::new();
    for table in NAME_TABLES {
        names.extend(rolled_text(tx, table).await?);
    }
    let name = Some(normalize(&names.join(" "))).filter(|name| !name.is_empty()).unwrap_or_else(|| model.name.clone());
    let name = String::from_iter(name.chars().take(NAME_CHARS - NUMBER_CHARS));
    let motive = rolled_text(tx, MOTIVE_TABLE).await?;
    if let Some(motive) = &motive {
        model.sheet.notes = motive.chars().take(NOTES_CHARS).collect();
    }
    let others = listed(tx, true).await?;
    let made = npcs::make(tx, &others, name.trim_end(), &AnySheet::from(model.sheet), 1, 0).await?;
    let npc = made.into_iter().next().ok_or(StrangerRefusal::NoKinds)?;
    Ok(Stranger { npc, kind: model.name, motive, is_solo: tx.is_solo() })
}
