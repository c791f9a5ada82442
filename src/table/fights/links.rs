//! The sheets behind a fight's combatants.

use super::{Entry, Fight, Member};
use crate::{
    rules::sheet::Down,
    table::{Id, Result, Tx, characters::Character},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State {
    pub down: Option<Down>,
}

impl Member {
    pub(super) fn of(character: &Character, number: Option<u32>) -> Self {
        Self { number, sheet: Some(character.id), state: State { down: character.sheet().down() }, ..Self::default() }
    }
}

impl Entry {
    pub(super) fn sheets(&self) -> impl Iterator<Item = Id> {
        self.members.iter().filter_map(|member| member.sheet)
    }
}

impl Fight {
    /// An entry follows its sheet to a new player.
    pub(super) async fn read_sheets(&mut self, tx: &Tx<'_>) -> Result<()> {
        for entry in &mut self.entries {
            for member in &mut entry.members {
                let Some(id) = member.sheet else { continue };
                let Some(character) = Character::load(tx, id).await? else { continue };
                member.state = Member::of(&character, None).state;
                if let Some(owner) = character.owner.filter(|_| member.number.is_none()) {
                    entry.owner = owner;
                }
            }
        }
        Ok(())
    }
}

/// The NPC whose turn it is here. Of a group, the first who is still in action.
pub async fn acting_npc(tx: &Tx<'_>) -> Result<Option<Character>> {
    let fight = Fight::here(tx).await?;
    let members = fight.iter().filter_map(Fight::acting).flat_map(|entry| &entry.members);
    match members.filter(|it| it.sheet.is_some()).min_by_key(|it| it.state.down.is_some()).and_then(|it| it.sheet) {
        Some(id) => Ok(Character::load(tx, id).await?.filter(Character::is_npc)),
        None => Ok(None),
    }
}

pub async fn is_hidden(tx: &Tx<'_>, sheet: Id) -> Result<bool> {
    let fight = tx.get::<Fight>(tx.seat.channel).await?;
    Ok(fight.iter().flat_map(|fight| &fight.entries).any(|entry| entry.hidden && entry.sheets().any(|id| id == sheet)))
}
