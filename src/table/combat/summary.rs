//! How a fight stands at its end: wounds, rounds spent, and who is down.

use super::participants::Participant;
use crate::{
    engine::quota::QuotaExceeded,
    limits::ROLLS_IN_FIGHT_SUMMARY,
    rules::{initiative::ActorNumber, sheet::FourthEditionSheet},
    table::{
        CharacterId, FightId, Result, Tx,
        fights::{
            self, FightBoard,
            links::{self, Combatant},
        },
        journal::{self, FightEnding, JournalContent},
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
    let mut in_sight = links::combatants_of_any_game(tx).await?;
    in_sight.retain(|combatant| !combatant.hidden);
    let board = fights::end(tx).await?;
    let combatants =
        Vec::from_iter(in_sight.iter().filter(|combatant| board.setup.is_none() && combatant.sheet.is_some()));
    let (fired, is_partial) =
        if combatants.is_empty() { Default::default() } else { rounds_fired(tx, board.fight).await? };
    let mut summary = FightSummary { board, sheets: BTreeMap::new(), rounds_fired: BTreeMap::new(), is_partial };
    for combatant in combatants {
        let actor = combatant.combatant_ref.actor;
        *summary.rounds_fired.entry(actor).or_default() +=
            combatant.sheet.and_then(|sheet| fired.get(&sheet)).unwrap_or(&0);
        let character = Participant::from(combatant).character(tx).await?.filter(|character| !character.is_npc());
        summary.sheets.extend(character.map(|character| (actor, character.sheet().clone())));
    }
    // A full campaign can still end its fights.
    if summary.board.round > 0 && tx.get::<QuotaExceeded>("").await?.is_none() {
        let entries = in_sight.chunk_by(|one, other| one.combatant_ref.actor == other.combatant_ref.actor);
        let entries = entries.filter_map(|members| summary.ending(members)).collect();
        journal::write(tx, JournalContent::Fight { rounds: summary.board.round, entries }, false).await?;
    }
    Ok(summary)
}

impl FightSummary {
    fn ending(&self, members: &[Combatant]) -> Option<FightEnding> {
        let first = members.first()?;
        let actor = first.combatant_ref.actor;
        let sheet = self.sheets.get(&actor);
        let injuries = sheet.iter().flat_map(|sheet| &sheet.conditions).filter(|condition| condition.injury);
        let line = self.board.lines.iter().find(|line| line.actor == actor)?;
        Some(FightEnding {
            name: line.name.clone(),
            player: (!first.npc).then(|| first.owner.clone()),
            members: members.len(),
            down: members.iter().filter(|member| member.down && !member.dead).count(),
            dead: members.iter().filter(|member| member.dead).count(),
            damage: line.damage.iter().map(|(_, damage)| damage).sum(),
            stress: sheet.map_or(0, |sheet| sheet.stress),
            injuries: injuries.map(|injury| injury.name.clone()).collect(),
            rounds_fired: self.rounds_fired.get(&actor).copied().unwrap_or(0),
        })
    }
}
