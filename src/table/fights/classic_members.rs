//! The combatants of a classic game's fight, as those who hit or heal them need them.

use serde::{Deserialize, Serialize};

use super::{
    EntryMember, Fight, FightEntry, FightRefusal, OpenFight, TurnRef, effects::FightEffect, links::CombatantRef,
};
use crate::{
    rules::{
        game::Game,
        v22::{body::BodyDamage, initiative::WoundLevel},
    },
    table::{CharacterId, Result, Tx, UserId},
};

/// Whom damage goes to: a sheet, or else a member of a group, whose damage the fight keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DamageTarget {
    Sheet(CharacterId),
    Member(CombatantRef),
}

#[derive(Clone)]
pub(in crate::table) struct ClassicCombatant {
    pub combatant_ref: CombatantRef,
    pub name: String,
    pub group: Option<String>,
    pub owner: UserId,
    pub npc: bool,
    pub hidden: bool,
    pub seen: bool,
    pub is_default_npc: bool,
    pub is_dead: bool,
    pub sheet: Option<CharacterId>,
    /// The sheet that gives the figures of one who has none.
    pub model: Option<CharacterId>,
    pub damage: u32,
    pub body: BodyDamage,
    pub wound: WoundLevel,
}

impl ClassicCombatant {
    pub fn target(&self) -> DamageTarget {
        self.sheet.map_or(DamageTarget::Member(self.combatant_ref), DamageTarget::Sheet)
    }
}

impl Fight {
    fn classic_combatant(&self, tx: &Tx<'_>, entry: &FightEntry, member: &EntryMember) -> ClassicCombatant {
        let profile = self.order.countdown().and_then(|order| order.profile(entry.actor)).unwrap_or_default();
        ClassicCombatant {
            combatant_ref: CombatantRef::new(tx.fight_channel, self.id, entry.actor, member.number),
            name: entry.member_name(member),
            group: member.number.map(|_| entry.name.clone()),
            owner: entry.owner.id,
            npc: entry.npc,
            hidden: entry.hidden,
            seen: entry.is_seen_by(tx),
            is_default_npc: self.default_npc(tx).is_some_and(|own| own.actor == entry.actor),
            is_dead: member.is_down(self.turn().0) || member.state.profile.is_some_and(|own| own.down),
            sheet: member.sheet,
            model: entry.model,
            damage: member.damage,
            body: member.body,
            wound: profile.wound,
        }
    }
}

/// Of this channel's fight.
pub(in crate::table) async fn game(tx: &Tx<'_>) -> Result<Option<Game>> {
    Ok(tx.get::<Fight>(tx.fight_channel).await?.map(|fight| fight.game()))
}

/// Hidden or not. Empty unless this channel's fight is in a classic game.
pub(in crate::table) async fn combatants(tx: &Tx<'_>) -> Result<Vec<ClassicCombatant>> {
    let Some(fight) = Fight::here(tx).await?.filter(|fight| fight.setup().is_some()) else { return Ok(Vec::new()) };
    let members = fight.entries.iter().flat_map(|entry| entry.members.iter().map(move |member| (entry, member)));
    Ok(members.map(|(entry, member)| fight.classic_combatant(tx, entry, member)).collect())
}

/// The game, and whoever is up. Refuses a button of an earlier turn, and a caller who does not play them.
pub(in crate::table) async fn acting(tx: &Tx<'_>, pressed: TurnRef) -> Result<(Game, ClassicCombatant)> {
    let fight = OpenFight::load(tx, Some(pressed.fight)).await?.fight;
    let entry =
        fight.acting().filter(|entry| fight.step == pressed.step && fight.setup().is_some() && entry.is_seen_by(tx));
    let entry = entry.ok_or(FightRefusal::PanelOutdated)?;
    if !entry.is_played_by(tx) {
        return Err(FightRefusal::NotYours { name: entry.name.clone() }.into());
    }
    let member = entry.members.iter().min_by_key(|member| member.is_down(fight.turn().0));
    Ok((fight.game(), fight.classic_combatant(tx, entry, member.ok_or(FightRefusal::PanelOutdated)?)))
}

impl CombatantRef {
    /// The change is journalled, so it can be undone.
    pub(in crate::table) async fn set_body(self, tx: &mut Tx<'_>, body: BodyDamage) -> Result<()> {
        let old = self.change(tx, |member| std::mem::replace(&mut member.body, body)).await?;
        tx.journal.record_effect(&FightEffect::BodyHurt(self, old.unwrap_or_default()));
        Ok(())
    }
}
