//! Whom a command is for when it names no one.

use super::{Fight, FightRefusal};
use crate::table::{
    Result, Tx,
    characters::{self, AnyCharacter, Character},
};

/// The NPC that the caller acts as when they name no one.
pub(in crate::table) struct ActingNpc {
    pub name: String,
    pub hidden: bool,
    /// Of a group, the member who acts next, or the sheet that it was copied from.
    pub sheet: Option<AnyCharacter>,
}

impl ActingNpc {
    pub async fn find(tx: &Tx<'_>) -> Result<Option<Self>> {
        let Some(fight) = Fight::here(tx).await? else { return Ok(None) };
        let Some(entry) = fight.default_npc(tx) else { return Ok(None) };
        let now = fight.turn().0;
        let linked = entry.members.iter().filter(|member| member.sheet.is_some());
        let first = linked.min_by_key(|member| member.acting_order(now));
        let sheet = match first.map_or(entry.model, |member| member.sheet) {
            Some(id) => AnyCharacter::read(tx, id).await?,
            None => None,
        };
        // An NPC that has been handed to a player is a character like any other.
        if sheet.as_ref().is_some_and(|sheet| !sheet.is_npc()) {
            return Ok(None);
        }
        let sheet = sheet.filter(|sheet| sheet.is_controlled_by(tx));
        Ok(Some(Self { name: entry.name.clone(), hidden: entry.hidden, sheet }))
    }

    pub fn into_sheet(self) -> Result<AnyCharacter> {
        Ok(self.sheet.ok_or(FightRefusal::NoSheet { name: self.name, option: None })?)
    }
}

/// The character who is up, for someone who plays alone.
async fn acting_in_solo_play(tx: &Tx<'_>) -> Result<Option<AnyCharacter>> {
    let fight = if tx.is_solo() { Fight::here(tx).await? } else { None };
    match fight.as_ref().and_then(|fight| fight.acting()?.sheets().next()) {
        Some(id) => AnyCharacter::read(tx, id).await,
        None => Ok(None),
    }
}

/// As [`characters::own_any`], but whoever names no one on their NPC's turn acts as that NPC, and someone who plays
/// alone acts as whoever is up.
pub async fn any_character(tx: &Tx<'_>, name: Option<&str>) -> Result<AnyCharacter> {
    if name.is_none() {
        if let Some(npc) = ActingNpc::find(tx).await? {
            return npc.into_sheet();
        } else if let Some(character) = acting_in_solo_play(tx).await? {
            return Ok(character);
        }
    }
    characters::own_any(tx, name).await
}

/// As [`any_character`], for the fourth edition.
pub async fn character(tx: &Tx<'_>, name: Option<&str>) -> Result<Character> {
    any_character(tx, name).await?.of_game()
}
