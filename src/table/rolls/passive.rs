//! Rolls that someone is made to make, and can't push. Their scene shows them, and the history keeps them.

use super::{RollPurpose, RollRecord, effects::RollEffect, sheet::SheetUse};
use crate::{
    rules::{
        notation::{Notation, Visibility},
        roll::{Check, Roll},
        sheet::prepare::{DiceSource, PreparedRoll},
        skill::Stat,
    },
    table::{Person, Result, Tx, characters::Character},
};

/// Who makes a passive roll.
pub(in crate::table) struct PassiveRoller<'a> {
    /// `None` for an NPC outside a fight, whose roll counts as the caller's.
    pub owner: Option<&'a Person>,
    pub character: Option<&'a Character>,
    pub is_hidden: bool,
}

/// An NPC's own dice, and those of anyone hidden, are kept for the referees alone.
pub(in crate::table) async fn roll(
    tx: &mut Tx<'_>,
    who: PassiveRoller<'_>,
    prepared: &PreparedRoll,
    notation: &Notation,
) -> Result<Roll> {
    let roll = Check { unpushable: true, ..prepared.check.clone() }.roll(tx.settings.rules, &mut *tx.dice);
    let is_secret = who.is_hidden || who.character.is_some_and(Character::is_npc);
    keep(tx, who, roll, &prepared.sources, notation, is_secret).await
}

/// Puts a roll that is final into the history. A secret one is for referees.
pub(in crate::table) async fn keep(
    tx: &mut Tx<'_>,
    who: PassiveRoller<'_>,
    roll: Roll,
    sources: &[DiceSource],
    notation: &Notation,
    is_secret: bool,
) -> Result<Roll> {
    let is_open = roll.pushable().is_ok();
    let thrown = RollRecord { kept: is_open, ..RollRecord::of(tx, roll, notation) };
    let stat = notation.stat.or(notation.attribute.map(Stat::Attribute));
    let owner = who.character.and_then(|character| character.owner.as_ref()).or(who.owner);
    let mut record = RollRecord {
        roller: owner.unwrap_or(&tx.caller.person).clone(),
        title: notation.title.clone().or(stat.map(|stat| stat.to_string())),
        visibility: if is_secret { Visibility::Blind } else { Visibility::Public },
        purpose: RollPurpose::Passive,
        sheet: who.character.map(|character| SheetUse {
            character: character.id,
            name: if who.is_hidden { String::new() } else { character.name.clone() },
            npc: character.is_npc(),
            sources: if character.is_npc() { Vec::new() } else { sources.to_vec() },
            item: None,
            from_stash: false,
            vehicle: None,
            capacity: None,
            after: None,
            costs_wait: false,
        }),
        ..thrown
    };
    let id = record.assign_id(tx).await?;
    tx.journal.record_effect(&RollEffect::Rolled(id));
    tx.put(id, &record)?;
    Ok(record.roll)
}
