//! A fight's map as one audience may see it. Nothing in it depends on those whom they may not see.

use super::{Battlefield, MapRefusal};
use crate::{
    rules::{
        combat::mark::{CombatantState, MarkLabel},
        map::token::{self, Token},
    },
    table::{
        CampaignId, FightId, Result, Tx,
        fights::{Fight, FightEntry, OpenFight},
    },
};

#[derive(Clone, Debug)]
pub struct ShownMap {
    pub campaign: CampaignId,
    pub fight: FightId,
    pub battlefield: Battlefield,
    pub tokens: Vec<ShownToken>,
    /// The living who are not on the map.
    pub unplaced: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct ShownToken {
    pub name: String,
    pub token: Token,
    /// It is the reader's own player character.
    pub is_own: bool,
}

impl Fight {
    /// With no `viewer`, as the table sees it.
    pub(in crate::table::fights) fn shown_map(&self, tx: &Tx<'_>, viewer: Option<&Tx<'_>>) -> Option<ShownMap> {
        let battlefield = self.battlefield()?;
        let (now, acting) = self.turn();
        let mut shown =
            ShownMap { campaign: tx.campaign, fight: self.id, battlefield, tokens: Vec::new(), unplaced: Vec::new() };
        let seen_hidden = |entry: &&FightEntry| entry.hidden && viewer.is_some_and(|tx| entry.is_seen_by(tx));
        // The hidden come last, so that the others have the same letters in every view.
        let entries = self.entries.iter().filter(|entry| !entry.hidden).chain(self.entries.iter().filter(seen_hidden));
        let mut taken = Vec::new();
        for entry in entries {
            let letters = token::letters(&entry.name, &taken);
            for member in &entry.members {
                let name = entry.member_name(member);
                let position = self.position_of(member);
                let Some(hex) = position.hex else {
                    shown.unplaced.extend((!member.has(CombatantState::Dead, now)).then_some(name));
                    continue;
                };
                let label = member.number.map_or_else(|| letters.clone(), |number| format!("{letters}{number}"));
                taken.extend(member.number.map(|_| label.clone()));
                let is_down = member.is_down(now);
                let has = |state: CombatantState| member.has(state, now) && !is_down;
                let covers = member.active_marks(now).filter_map(|mark| {
                    if let MarkLabel::Cover(cover, _) = mark.label { Some(cover.extent) } else { None }
                });
                let token = Token {
                    label,
                    hex,
                    is_npc: entry.npc,
                    is_hidden: entry.hidden,
                    is_up: acting == Some(entry.actor) && !is_down,
                    is_prone: member.has(CombatantState::Prone, now),
                    is_suppressed: has(CombatantState::Suppressed),
                    is_down,
                    cover: covers.last().unwrap_or_default(),
                    watches: position.watches.filter(|_| has(CombatantState::Overwatch)),
                };
                let is_own = !entry.npc && viewer.is_some_and(|tx| entry.owner.id == tx.caller.person.id);
                shown.tokens.push(ShownToken { name, token, is_own });
            }
            taken.push(letters);
        }
        Some(shown)
    }
}

/// With all that the caller may see. `id` is the fight that a button names.
pub async fn private(tx: &Tx<'_>, id: Option<FightId>) -> Result<ShownMap> {
    Ok(OpenFight::load(tx, id).await?.fight.shown_map(tx, Some(tx)).ok_or(MapRefusal::NoMap)?)
}
