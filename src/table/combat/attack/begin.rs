//! Beginning an attack: its roll, its scene, and the actions that it takes.

use super::{
    AttackOptions, DeclaredBlock, SceneAttack, advance,
    bystanders::MapShot,
    on_map,
    pending::{self, ReachQuestion, WeaponClassQuestion},
    prepare::{AttackPreparation, AttackRequest, PreparedAttack},
    reveal_held_roll, standing_block,
};
use crate::{
    rules::{
        combat::{actions::ActionsLeft, hit::DamageProfile, situation::Circumstance},
        sheet::weapon::WeaponClass,
        skill::{Skill, Stat},
    },
    table::{
        Result, RollId, SceneId, Tx,
        combat::{CombatChangeKind, Scene, SceneKind, ShownScene, outcomes::TargetOutcome, participants::Combatants},
        fights::{
            actions, links,
            maps::{self, Position},
            panels::{self, AttackChoices, WeaponChoice},
        },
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
    /// Nothing was rolled, since the map says that the attack can't be made.
    OutOfReach(Box<ReachQuestion>),
    /// Nothing was rolled, since it is not known which side of a vehicle is attacked.
    AsksForFacing(pending::FacingQuestion),
}

pub async fn begin(tx: &mut Tx<'_>, order: &AttackOptions) -> Result<AttackStart> {
    let combatants = Combatants::read(tx).await?;
    let attacker = combatants.actor(tx, order.attacker.as_deref()).await?;
    let target = if let Some(name) = &order.target { Some(combatants.target_or_hex(tx, name).await?) } else { None };
    make(tx, &AttackRequest { order, combatants: &combatants, attacker: &attacker, target: target.as_ref() }).await
}

/// The choices with which Again makes the same attack. `None` unless it is all from the sheet, and at a combatant.
fn choices_to_repeat(order: &AttackOptions, attack: &PreparedAttack) -> Option<AttackChoices> {
    let has_figures = order.class.is_some() || order.damage.is_some() || order.crit.is_some() || order.armor.is_some();
    let is_plain = !has_figures
        && !order.kill
        && order.called_part.is_none()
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
        range: order.range.filter(|_| attack.reading.as_ref().is_none_or(|reading| reading.band().is_none())),
        aim: order.aim,
        called: order.called,
        // The vehicle may have turned by then.
        circumstances: &Circumstance::list(&order.situation).ok()?
            - &Circumstance::FACINGS.map(|(word, _)| word).into(),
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
    if let Some(striker) = request.combatants.get(request.attacker).filter(|_| attack.is_free_blow) {
        maps::set_positions(tx, vec![(own, Position { free_blow: None, ..striker.position.clone() })]).await?;
        return panels::outdate(tx, own.actor).await.map(|()| false);
    }
    for &joiner in attack.joiners.iter().flatten() {
        actions::take(tx, joiner, &attack.actions).await?;
    }
    panels::set_last(tx, own.actor, choices_to_repeat(request.order, attack)).await?;
    Ok(actions::take(tx, own, &attack.actions).await? == Some(ActionsLeft::Exceeded))
}

pub(in crate::table::combat) async fn make(tx: &mut Tx<'_>, request: &AttackRequest<'_>) -> Result<AttackStart> {
    let prepared = match request.prepare(tx).await? {
        AttackPreparation::Ready(prepared) => *prepared,
        AttackPreparation::NeedsClass { weapon } => return pending::ask_for_class(tx, request, weapon).await,
    };
    if let Some(cause) = prepared.out_of_reach.filter(|_| !request.order.is_allowed) {
        return pending::ask_to_allow(tx, request, cause).await;
    } else if prepared.target.vehicle.is_some() && prepared.facing.is_none() {
        return pending::ask_for_facing(tx, request).await;
    }
    let AttackRequest { order, combatants, attacker, .. } = *request;
    tx.label_change(CombatChangeKind::Attack, Some(attacker.name.clone()).filter(|name| !name.is_empty()));
    let is_extra_action = count_actions(tx, request, &prepared).await?;
    let PreparedAttack {
        character,
        target,
        weapon,
        class,
        memory,
        situation,
        mut modifiers,
        roll,
        notation,
        reading,
        is_free_blow,
        facing,
        ..
    } = prepared;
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
        second = Some(TargetOutcome::remembered(tx, other, profile).await?).filter(|other| other.target != target);
    }
    let is_unblockable =
        [Circumstance::Ambush, Circumstance::Defenseless].iter().any(|known| situation.circumstances.contains(known));
    let blockable = weapon.skill == Skill::CloseCombat
        && !order.kill
        && !is_unblockable
        && !is_free_blow
        && target.vehicle.is_none();
    // Only the target's player or a referee may declare the block in advance, unless the target is only a name.
    let may_answer = target.is_only_a_name() || tx.is_referee() || target.is_played_by(tx).await?;
    let declared = order.block.filter(|_| may_answer).or(target.is_only_a_name().then_some(false));
    let answer = match declared {
        None if blockable => standing_block::answer(tx, combatants, &target).await?,
        declared => declared,
    };
    let only_explodes = weapon.only_explodes() || weapon.blast.is_some() && class == WeaponClass::Grenade;
    let is_harmless = weapon.damage == Some(0) && class != WeaponClass::Melee;
    if reading.is_some() && (attacker.is_hidden() || target.is_hidden()) {
        on_map::hide_position(&mut modifiers);
    }
    let leaves_smoke =
        is_harmless && weapon.blast.is_none() && matches!(class, WeaponClass::Grenade | WeaponClass::Heavy);
    let attack = SceneAttack {
        shot: reading.as_ref().map(|reading| MapShot {
            from: reading.from,
            to: reading.to,
            leaves_smoke,
            ..MapShot::default()
        }),
        attacker: attacker.clone(),
        is_extra_action,
        blasted: Vec::new(),
        awaits_blast: weapon.blast.is_some() && !order.kill && attacker.combatant_ref.is_some(),
        modifiers,
        called: order.called,
        killing_blow: order.kill,
        blast: weapon.blast.filter(|_| !order.kill),
        blast_only: !order.kill && (only_explodes || is_harmless),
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
    let mut targets = vec![TargetOutcome::new(target, profile, situation.cover, armor)];
    for vehicle in targets.iter_mut().filter_map(|outcome| outcome.vehicle.as_mut()) {
        (vehicle.facing, vehicle.called, vehicle.explosive) =
            (facing.unwrap_or_default(), order.called_part, weapon.blast);
    }
    for friend in reading.filter(|_| !attack.blast_only).map(|reading| reading.friends).unwrap_or_default() {
        targets.push(TargetOutcome { is_in_line: true, ..TargetOutcome::remembered(tx, friend, profile).await? });
    }
    let is_member = attacker.combatant_ref.is_some_and(|own| own.number.is_some());
    let earlier = links::latest_attack(tx).await?.filter(|_| is_member);
    let mut scene = Scene::begin(tx, SceneKind::Attack(Box::new(attack)), targets).await?;
    let closed = if blockable && answer.is_none() { None } else { reveal_held_roll(tx, &mut scene).await? };
    advance(tx, &mut scene, None).await?;
    Ok(AttackStart::Rolled {
        scene: Box::new(scene.save(tx, CombatChangeKind::Attack).await?),
        closed_roll: closed,
        earlier,
    })
}
