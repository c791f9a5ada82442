//! How a fight stands at its end: wounds, rounds spent, and who is down.

use super::participants::Participant;
use crate::{
    limits::ROLLS_IN_FIGHT_SUMMARY,
    rules::{initiative::ActorNumber, sheet::FourthEditionSheet},
    table::{
        CharacterId, FightId, Result, Tx,
        fights::{self, FightBoard, links},
        rolls::RollRecord,
    },
};
use std::collections::BTreeMap;

pub struct FightSummary {
    pub board: FightBoard,
    /// The sheets of the players' characters.
    pub sheets: BTreeMap<ActorNumber, FourthEditionSheet>,
    /// By the public rolls of each entry in sight.
    pub rounds_fired: BTreeMap<ActorNumber, u32>,
    /// The campaign has made more rolls since the fight began than were read.
    pub is_partial: bool,
}

/// The rounds that each sheet has fired in this channel's fight, and whether some rolls were not read.
async fn rounds_fired(tx: &Tx<'_>, fight: FightId) -> Result<(BTreeMap<CharacterId, u32>, bool)> {
    let rolls = tx.scan_after::<RollRecord>("", &fight.to_string(), ROLLS_IN_FIGHT_SUMMARY).await?;
    let mut fired = BTreeMap::new();
    for (_, record) in &rolls {
        let counts = record.fight_channel.unwrap_or(record.channel) == tx.fight_channel
            && record.is_public()
            && record.struck_by.is_none();
        if let Some(used) = record.sheet.as_ref().filter(|_| counts && !record.involves_hidden()) {
            *fired.entry(used.character).or_default() += record.roll.result().rounds.unwrap_or(0);
        }
    }
    Ok((fired, rolls.len() == ROLLS_IN_FIGHT_SUMMARY))
}

pub async fn end_fight(tx: &mut Tx<'_>) -> Result<FightSummary> {
    let mut combatants = links::combatants(tx).await?;
    combatants.retain(|combatant| !combatant.hidden && combatant.sheet.is_some());
    let board = fights::end(tx).await?;
    let (fired, is_partial) =
        if combatants.is_empty() { Default::default() } else { rounds_fired(tx, board.fight).await? };
    let mut summary = FightSummary { board, sheets: BTreeMap::new(), rounds_fired: BTreeMap::new(), is_partial };
    for combatant in combatants {
        let actor = combatant.combatant_ref.actor;
        *summary.rounds_fired.entry(actor).or_default() +=
            combatant.sheet.and_then(|sheet| fired.get(&sheet)).unwrap_or(&0);
        let character = Participant::from(&combatant).character(tx).await?.filter(|character| !character.is_npc());
        summary.sheets.extend(character.map(|character| (actor, character.sheet().clone())));
    }
    Ok(summary)
}
