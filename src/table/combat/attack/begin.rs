//! Beginning an attack: its roll, its scene, and the actions that it takes.

use serde::{Deserialize, Serialize};

use super::{
    AttackOptions, DeclaredBlock, SceneAttack, TargetMemory, advance,
    prepare::{AttackPreparation, AttackRequest, PreparedAttack},
    reveal_held_roll, standing_block,
};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        combat::{actions::ActionsLeft, hit::DamageProfile, situation::Circumstance},
        sheet::weapon::WeaponClass,
        skill::{Skill, Stat},
    },
    table::{
        CampaignId, ChannelId, PendingAttackId, Result, RollId, SceneId, Tx,
        combat::{
            CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
            outcomes::TargetOutcome,
            participants::{Combatants, Participant},
        },
        fights::{
            actions, links,
            panels::{self, AttackChoices, WeaponChoice},
        },
        gear,
        rolls::{help, sheet},
    },
};

pub enum AttackStart {
    Rolled {
        scene: Box<ShownScene>,
        /// The earlier roll in this channel that can no longer be pushed.
        closed_roll: Option<RollId>,
        /// The attack before a group member's, which may have offered this one.
        earlier: Option<SceneId>,
    },
    /// Nothing was rolled, since the dice depend on a class that the weapon lacks.
    AsksForClass(WeaponClassQuestion),
}

pub struct WeaponClassQuestion {
    pub campaign: CampaignId,
    pub id: PendingAttackId,
    /// `None` for a weapon that is on no sheet.
    pub weapon: Option<String>,
}

/// Under a user's id: their latest attack that waits for its weapon's class.
#[derive(Serialize, Deserialize)]
struct PendingAttack {
    id: PendingAttackId,
    channel: ChannelId,
    order: AttackOptions,
    attacker: Participant,
    weapon: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prose: Option<String>,
}

impl Record for PendingAttack {
    const KIND: &'static str = "pending-attack";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::inseparable_if(self.attacker.owner.as_ref().is_some_and(|owner| user.is(owner)))
    }
}
register_record!(PendingAttack);

/// Gives the weapon its class, and makes the attack that waited for that.
pub async fn resume(tx: &mut Tx<'_>, id: PendingAttackId, class: WeaponClass) -> Result<AttackStart> {
    let pending = tx.get::<PendingAttack>(tx.caller.person.id).await?;
    let pending = pending.filter(|pending| pending.id == id && pending.channel == tx.caller.channel);
    let PendingAttack { mut order, attacker, weapon, prose, .. } =
        pending.ok_or(CombatRefusal::ClassQuestionExpired)?;
    if Combatants::read(tx).await?.actor(tx, order.attacker.as_deref()).await? != attacker {
        return Err(CombatRefusal::ClassQuestionExpired.into());
    }
    tx.prose = prose;
    tx.delete::<PendingAttack>(tx.caller.person.id);
    tx.label_change(CombatChangeKind::Attack, Some(attacker.name).filter(|name| !name.is_empty()));
    if let Some(name) = &weapon {
        gear::set_class(tx, attacker.sheet, name, class).await?;
        order.weapon = weapon;
    } else {
        order.class = Some(class);
    }
    begin(tx, &order).await
}

pub async fn begin(tx: &mut Tx<'_>, order: &AttackOptions) -> Result<AttackStart> {
    let combatants = Combatants::read(tx).await?;
    let attacker = combatants.actor(tx, order.attacker.as_deref()).await?;
    let target = if let Some(name) = &order.target { Some(combatants.target(tx, name).await?) } else { None };
    make(tx, &AttackRequest { order, combatants: &combatants, attacker: &attacker, target: target.as_ref() }).await
}

async fn ask_for_class(tx: &mut Tx<'_>, request: &AttackRequest<'_>, weapon: Option<String>) -> Result<AttackStart> {
    let id = tx.new_id().await?;
    let question = WeaponClassQuestion { campaign: tx.campaign, id, weapon: weapon.clone() };
    let order = request.order.clone();
    let attacker = request.attacker.clone();
    tx.put(
        tx.caller.person.id,
        &PendingAttack { id, channel: tx.caller.channel, order, attacker, weapon, prose: tx.prose.clone() },
    )?;
    Ok(AttackStart::AsksForClass(question))
}

/// The choices with which Again makes the same attack. `None` unless it is all from the sheet, and at a combatant.
fn choices_to_repeat(order: &AttackOptions, attack: &PreparedAttack) -> Option<AttackChoices> {
    let has_figures = order.class.is_some() || order.damage.is_some() || order.crit.is_some() || order.armor.is_some();
    let is_plain = !has_figures
        && !order.kill
        && attack.notation.ratings.is_empty()
        && attack.notation.stat == Some(Stat::Skill(attack.weapon.skill));
    let gear = &attack.character.as_ref().filter(|_| is_plain)?.sheet().gear;
    Some(AttackChoices {
        weapon: match &attack.roll.item {
            None => WeaponChoice::Unarmed,
            Some(item) if gear.readied == Some(item.id) => WeaponChoice::InHand,
            Some(item) => WeaponChoice::Named(item.name.clone()),
        },
        target: Some(attack.target.combatant_ref?.into()),
        ammo: attack.notation.ammo.unwrap_or(0),
        range: order.range,
        aim: order.aim,
        called: order.called,
        circumstances: Circumstance::list(&order.situation).ok()?,
        modifier: attack.notation.modifier.try_into().ok()?,
        together: attack.joiners.is_some(),
    })
}

/// Spends the attacker's actions, and stores the attack for Again. Says whether that is more than the round allows.
async fn count_actions(tx: &mut Tx<'_>, request: &AttackRequest<'_>, attack: &PreparedAttack) -> Result<bool> {
    if let Some(target) = attack.target.combatant_ref.filter(|_| attack.class == WeaponClass::Melee) {
        target.end_overwatch(tx).await?;
    }
    let Some(own) = request.attacker.combatant_ref else { return Ok(false) };
    for &joiner in attack.joiners.iter().flatten() {
        actions::take(tx, joiner, &attack.actions).await?;
    }
    panels::set_last(tx, own.actor, choices_to_repeat(request.order, attack)).await?;
    Ok(actions::take(tx, own, &attack.actions).await? == Some(ActionsLeft::Exceeded))
}

pub(in crate::table::combat) async fn make(tx: &mut Tx<'_>, request: &AttackRequest<'_>) -> Result<AttackStart> {
    let prepared = match request.prepare(tx).await? {
        AttackPreparation::Ready(prepared) => *prepared,
        AttackPreparation::NeedsClass { weapon } => return ask_for_class(tx, request, weapon).await,
    };
    let AttackRequest { order, combatants, attacker, .. } = *request;
    tx.label_change(CombatChangeKind::Attack, Some(attacker.name.clone()).filter(|name| !name.is_empty()));
    let is_extra_action = count_actions(tx, request, &prepared).await?;
    let PreparedAttack { character, target, weapon, class, memory, situation, modifiers, roll, notation, .. } =
        prepared;
    let armor = memory.armor;
    memory.save(tx, &target).await?;
    let held = match &character {
        Some(character) => sheet::throw(tx, character, roll, &notation).await?,
        None => help::throw_helped(tx, None, roll.check, &notation).await?,
    };

    let damage = situation.base_damage(class, weapon.damage.unwrap_or(0));
    let profile = DamageProfile { damage, crit: weapon.crit, armor: weapon.armor };
    let mut second = None;
    if let Some(name) = &order.second {
        let other = combatants.target(tx, name).await?;
        let TargetMemory { cover, armor, .. } = TargetMemory::of(tx, &other).await?;
        second = (other != target).then(|| TargetOutcome::new(other, profile, cover, armor));
    }
    let is_unblockable =
        [Circumstance::Ambush, Circumstance::Defenseless].iter().any(|known| situation.circumstances.contains(known));
    let blockable = weapon.skill == Skill::CloseCombat && !order.kill && !is_unblockable;
    // Only the target's player or a referee may declare the block in advance, unless the target is only a name.
    let may_answer = target.is_only_a_name() || tx.is_referee() || target.is_played_by(tx).await?;
    let declared = order.block.filter(|_| may_answer).or(target.is_only_a_name().then_some(false));
    let answer = match declared {
        None if blockable => standing_block::answer(tx, combatants, &target).await?,
        declared => declared,
    };
    let only_explodes = weapon.blast.is_some() && (weapon.damage.is_none() || class == WeaponClass::Grenade);
    let attack = SceneAttack {
        attacker: attacker.clone(),
        is_extra_action,
        blasted: Vec::new(),
        awaits_blast: weapon.blast.is_some() && !order.kill && attacker.combatant_ref.is_some(),
        modifiers,
        called: order.called,
        killing_blow: order.kill,
        blast: weapon.blast.filter(|_| !order.kill),
        blast_only: !order.kill && (only_explodes || weapon.damage == Some(0) && class != WeaponClass::Melee),
        scatter: None,
        held: Some(Box::new(held)),
        roll: None,
        block: if blockable && answer == Some(true) {
            Some(DeclaredBlock { is_standing: declared.is_none(), ..DeclaredBlock::by_caller(tx, &target).await? })
        } else {
            None
        },
        second,
        extra_hits: None,
        net: None,
    };
    let first = TargetOutcome::new(target, profile, situation.cover, armor);
    let is_member = attacker.combatant_ref.is_some_and(|own| own.number.is_some());
    let earlier = links::latest_attack(tx).await?.filter(|_| is_member);
    let mut scene = Scene::begin(tx, SceneKind::Attack(Box::new(attack)), vec![first]).await?;
    let closed = if blockable && answer.is_none() { None } else { reveal_held_roll(tx, &mut scene).await? };
    advance(tx, &mut scene, None).await?;
    Ok(AttackStart::Rolled {
        scene: Box::new(scene.save(tx, CombatChangeKind::Attack).await?),
        closed_roll: closed,
        earlier,
    })
}
