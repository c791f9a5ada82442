//! A fight's map as one audience may see it. Nothing in it depends on those whom they may not see.

use super::{Battlefield, MapRefusal};
use crate::{
    rules::{
        combat::{
            mark::{CombatantState, MarkLabel},
            situation::CoverExtent,
        },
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
        let mut taken = Vec::new();
        self.show_vehicles(&mut shown, &mut taken, false, viewer);
        let seen_hidden = |entry: &&FightEntry| entry.hidden && viewer.is_some_and(|tx| entry.is_seen_by(tx));
        // The hidden come last, so that the others have the same letters in every view.
        let entries = self.entries.iter().filter(|entry| !entry.hidden).chain(self.entries.iter().filter(seen_hidden));
        for entry in entries {
            let letters = token::letters(&entry.name, &taken);
            // A vehicle's token stands for those aboard.
            for member in entry.members.iter().filter(|member| member.aboard.is_none()) {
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
                    faces: None,
                };
                let is_own = !entry.npc && viewer.is_some_and(|tx| entry.owner.id == tx.caller.person.id);
                shown.tokens.push(ShownToken { name, token, is_own });
            }
            taken.push(letters);
        }
        if viewer.is_some_and(Tx::is_referee) {
            self.show_vehicles(&mut shown, &mut taken, true, viewer);
        }
        Some(shown)
    }

    /// Adds those that are hidden, or those that are not.
    fn show_vehicles(&self, shown: &mut ShownMap, taken: &mut Vec<String>, is_hidden: bool, viewer: Option<&Tx<'_>>) {
        let acting = self.turn().1;
        for (vehicle, record) in self.present_vehicles().filter(|(_, record)| self.hides(record) == is_hidden) {
            let position = self.vehicle_position(vehicle, record);
            let Some(hex) = position.hex else {
                shown.unplaced.push(record.name.clone());
                continue;
            };
            let aboard =
                || self.occupants(record.id).map(|(entry, ..)| entry).filter(|entry| is_hidden || !entry.hidden);
            let token = Token {
                label: token::letters(&record.name, taken),
                hex,
                is_npc: record.is_enemy,
                is_hidden,
                is_up: aboard().any(|entry| acting == Some(entry.actor)),
                is_prone: false,
                is_suppressed: false,
                is_down: record.sheet.is_wrecked,
                cover: CoverExtent::None,
                watches: None,
                faces: position.faces,
            };
            taken.push(token.label.clone());
            let is_own =
                aboard().any(|entry| !entry.npc && viewer.is_some_and(|tx| entry.owner.id == tx.caller.person.id));
            shown.tokens.push(ShownToken { name: record.name.clone(), token, is_own });
        }
    }
}

/// With all that the caller may see. `id` is the fight that a button names.
pub async fn private(tx: &Tx<'_>, id: Option<FightId>) -> Result<ShownMap> {
    Ok(OpenFight::load(tx, id).await?.fight.shown_map(tx, Some(tx)).ok_or(MapRefusal::NoMap)?)
}
