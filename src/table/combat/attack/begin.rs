//! AttackContext an attack up from the sheet, the fight, what is remembered and what was typed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{AttackOptions, DeclaredBlock, SceneAttack, TargetMemory, advance, memory, reveal_held_roll};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        combat::{
            MAX_HELP,
            hit::DamageProfile,
            mark::MarkLabel,
            situation::{Aim, AttackModifierReason, AttackSituation, Circumstance, Cover},
        },
        names::same,
        notation::Notation,
        sheet::weapon::{Weapon, WeaponClass, WeaponFigures},
        skill::Skill,
    },
    table::{
        CampaignId, ChannelId, PendingAttackId, Result, RollId, Tx,
        combat::{
            CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
            outcomes::TargetOutcome,
            participants::{Combatants, Participant},
        },
        fights::links::Combatant,
        gear,
        rolls::{help, sheet},
    },
};

pub enum AttackStart {
    /// `closed_roll` is the earlier roll in this channel that can no longer be pushed.
    Rolled { scene: Box<ShownScene>, closed_roll: Option<RollId> },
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

/// The facts of an attack that don't depend on its weapon's class.
struct AttackContext<'a> {
    situation: AttackSituation,
    attacker: Option<&'a Combatant>,
    target: Option<&'a Combatant>,
    target_is_down: bool,
}

impl AttackContext<'_> {
    /// The typed situation, plus the states and marks that the attacker and target have in the fight.
    fn situation(&self, class: WeaponClass) -> AttackSituation {
        let mut situation = self.situation.clone();
        let melee = class == WeaponClass::Melee;
        let is_close = melee || situation.circumstances.contains(&Circumstance::SameHex);
        let is_marked = |combatant: Option<&Combatant>, circumstance: Circumstance| {
            combatant.is_some_and(|marked| marked.marks.contains(&MarkLabel::Circumstance(circumstance)))
        };
        let is_helpless = self.target_is_down || is_marked(self.target, Circumstance::Defenseless);
        let known = [
            (self.target.is_some_and(|target| target.prone), Circumstance::Prone),
            (self.attacker.is_some_and(|attacker| attacker.prone), Circumstance::AttackerProne),
            (self.attacker.is_some_and(|attacker| attacker.ambushing), Circumstance::Ambush),
            (is_helpless && is_close, Circumstance::Defenseless),
        ];
        situation.circumstances.extend(known.into_iter().filter_map(|(holds, known)| holds.then_some(known)));
        if melee {
            situation.cover = Cover::default();
        } else {
            let of_target = Circumstance::OF_TARGET.into_iter().filter(|&known| is_marked(self.target, known));
            let of_shooter = Circumstance::OF_SHOOTER.into_iter().filter(|&known| is_marked(self.attacker, known));
            situation.circumstances.extend(of_target.chain(of_shooter));
        }
        situation
    }

    /// The first of the classes, if the attack is the same with each of them.
    fn class_to_use(&self, classes: &[WeaponClass], weapon: &Weapon, typed: &Notation) -> Option<WeaponClass> {
        let outcome = |&class: &WeaponClass| {
            let mut classed = weapon.clone();
            classed.set(WeaponFigures { class: Some(class), ..WeaponFigures::default() });
            let skill = Some(classed.skill).filter(|_| typed.ratings.is_empty() && typed.stat.is_none());
            let situation = self.situation(class);
            let damage = situation.base_damage(class, weapon.damage.unwrap_or(0));
            (skill, damage, classed.is_firearm(), situation.modifiers(class, typed.ammo.unwrap_or(0)))
        };
        let (first, others) = classes.split_first()?;
        others.iter().all(|other| outcome(other) == outcome(first)).then_some(*first)
    }
}

/// What the rest of the attacker's group adds, if the group attacks as one.
fn group_bonus(
    combatants: &Combatants,
    own: Option<&Combatant>,
    order: &AttackOptions,
) -> Result<Option<(AttackModifierReason, i32)>> {
    let group = own.and_then(|own| own.group.as_ref());
    if !order.group && !group.zip(order.attacker.as_ref()).is_some_and(|(group, typed)| same(group, typed)) {
        return Ok(None);
    }
    let own = own.filter(|own| own.group.is_some()).ok_or(CombatRefusal::NotAGroup)?;
    let others = combatants.in_fight.iter().filter(|other| {
        other.combatant_ref.actor == own.combatant_ref.actor && other.combatant_ref != own.combatant_ref
    });
    let able = others.filter(|other| !other.down && !other.suppressed).count();
    Ok(Some((AttackModifierReason::Group(able as u32), able.min(MAX_HELP) as i32)))
}

/// Gives the weapon its class, and makes the attack that waited for that.
pub async fn resume(tx: &mut Tx<'_>, id: PendingAttackId, class: WeaponClass) -> Result<AttackStart> {
    let pending = tx.get::<PendingAttack>(tx.caller.person.id).await?;
    let pending = pending.filter(|pending| pending.id == id && pending.channel == tx.caller.channel);
    let PendingAttack { mut order, attacker, weapon, .. } = pending.ok_or(CombatRefusal::ClassQuestionExpired)?;
    if Combatants::read(tx).await?.actor(tx, order.attacker.as_deref()).await? != attacker {
        return Err(CombatRefusal::ClassQuestionExpired.into());
    }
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
    let typed = order.notation(tx).await?;
    let combatants = Combatants::read(tx).await?;
    let attacker = combatants.actor(tx, order.attacker.as_deref()).await?;
    let character = attacker.character(tx).await?;
    let (item, weapon) = order.item_and_weapon(character.as_ref())?;
    let target = match &order.target {
        Some(name) => combatants.target(tx, name).await?,
        // A target is optional, except for a killing blow, a bare `/attack`, or a sheet's weapon in a fight.
        None if order.kill
            || *order == AttackOptions::default()
            || item.is_some() && !combatants.in_fight.is_empty() =>
        {
            return Err(CombatRefusal::NeedsAttackTarget.into());
        }
        None => Participant::default(),
    };
    let victim = target.character(tx).await?;
    let is_down = combatants.get(&target).is_some_and(|combatant| combatant.down)
        || victim.as_ref().is_some_and(|victim| victim.sheet().down().is_some());
    if order.kill && victim.is_some() && !is_down && !tx.is_referee() {
        return Err(CombatRefusal::NotDown { name: target.name }.into());
    }

    let mut memory = TargetMemory::of(tx, &target).await?;
    memory.cover = memory::amended_cover(memory.cover, order.cover, order.cover_rating)?;
    memory.armor = order.target_armor.unwrap_or(memory.armor);
    let (range, aim) = memory.range_and_aim(&attacker);
    let ammo_dice = typed.ammo.unwrap_or(0);
    // A burst can't be aimed through a scope, whatever the last shot was.
    let aim = if ammo_dice > 0 && matches!(aim, Aim::Scope | Aim::Rest) { Aim::Fast } else { aim };
    let range = order.range.unwrap_or(range);
    let aim = order.aim.unwrap_or(aim);
    let circumstances: BTreeSet<Circumstance> =
        Circumstance::list(&order.situation).map_err(CombatRefusal::UnknownCircumstance)?;
    let context = AttackContext {
        situation: AttackSituation { range, aim, cover: memory.cover, called: order.called, circumstances },
        attacker: combatants.get(&attacker),
        target: combatants.get(&target),
        target_is_down: is_down,
    };

    let mut classes = match (item, weapon.class) {
        (None, None) => WeaponClass::SMALL_ARMS.to_vec(),
        _ => weapon.possible_classes(),
    };
    classes.retain(|class| weapon.class.is_some() || typed.ammo.is_none() || class.is_firearm());
    let usable_class =
        if order.kill { classes.first().copied() } else { context.class_to_use(&classes, &weapon, &typed) };
    let Some(class) = usable_class else {
        let id = tx.new_id().await?;
        let weapon = item.map(|item| item.name.clone());
        let question = WeaponClassQuestion { campaign: tx.campaign, id, weapon: weapon.clone() };
        tx.put(
            tx.caller.person.id,
            &PendingAttack { id, channel: tx.caller.channel, order: order.clone(), attacker, weapon },
        )?;
        return Ok(AttackStart::AsksForClass(question));
    };
    memory.remember(&attacker, range, aim);
    memory.save(tx, &target).await?;
    let situation = context.situation(class);
    let mut modifiers =
        if order.kill { Vec::new() } else { situation.modifiers(class, ammo_dice).map_err(CombatRefusal::Illegal)? };
    modifiers.extend(group_bonus(&combatants, context.attacker, order)?);

    tx.label_change(CombatChangeKind::Attack, Some(attacker.name.clone()).filter(|name| !name.is_empty()));
    let (mut prepared, notation) = order.dice(tx, &typed, character.as_ref(), item, &weapon)?;
    prepared.check.modifier += modifiers.iter().map(|(_, value)| value).sum::<i32>();
    sheet::forbid_simple_npc_push(tx, &mut prepared.check, attacker.npc);
    let held = match &character {
        Some(character) => sheet::throw(tx, character, prepared, &notation).await?,
        None => help::throw_helped(tx, None, prepared.check, &notation).await?,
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
    let answer = order.block.filter(|_| may_answer).or(target.is_only_a_name().then_some(false));
    let only_explodes = weapon.blast.is_some() && (weapon.damage.is_none() || class == WeaponClass::Grenade);
    let attack = SceneAttack {
        attacker,
        modifiers,
        called: order.called,
        killing_blow: order.kill,
        blast: weapon.blast.filter(|_| !order.kill),
        blast_only: !order.kill && (only_explodes || weapon.damage == Some(0) && class != WeaponClass::Melee),
        scatter: None,
        held: Some(Box::new(held)),
        roll: None,
        block: (blockable && answer == Some(true)).then(|| DeclaredBlock { by: tx.caller.person.clone(), roll: None }),
        second,
        extra_hits: None,
        net: None,
    };
    let first = TargetOutcome::new(target, profile, situation.cover, memory.armor);
    let mut scene = Scene::begin(tx, SceneKind::Attack(Box::new(attack)), vec![first]).await?;
    let closed = if blockable && answer.is_none() { None } else { reveal_held_roll(tx, &mut scene).await? };
    advance(tx, &mut scene, None).await?;
    Ok(AttackStart::Rolled { scene: Box::new(scene.save(tx, CombatChangeKind::Attack).await?), closed_roll: closed })
}
