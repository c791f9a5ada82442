//! Setting an attack up from the sheet, the fight, what is remembered and what was typed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Attack, Block, Order, Stance, advance, release, stance};
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        combat::{
            MAX_HELP,
            hit::Force,
            mark::Label,
            situation::{Aim, Circumstance, Cover, Reason, Situation},
        },
        names::same,
        notation::Notation,
        sheet::weapon::{Class, Figures, Weapon},
        skill::Skill,
    },
    table::{
        CampaignId, ChannelId, Id, Result, Tx,
        combat::{
            ChangeKind, CombatRefusal, Kind, Scene, Shown,
            blows::Blow,
            who::{Field, Who},
        },
        fights::links::Combatant,
        gear,
        rolls::{help, sheet},
    },
};

pub enum Begun {
    /// With the roll in this channel that it closed.
    Rolled(Box<Shown>, Option<Id>),
    /// Nothing was rolled, since the dice depend on a class that the weapon lacks.
    AsksForClass(ClassQuestion),
}

pub struct ClassQuestion {
    pub campaign: CampaignId,
    pub id: Id,
    /// `None` for one that is on no sheet.
    pub weapon: Option<String>,
}

/// Under a user's id: their latest attack that waits for its weapon's class.
#[derive(Serialize, Deserialize)]
struct PendingAttack {
    id: Id,
    channel: ChannelId,
    order: Order,
    attacker: Who,
    weapon: Option<String>,
}

impl Record for PendingAttack {
    const KIND: &'static str = "pending-attack";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        Tie::inseparable_if(self.attacker.owner.as_ref().is_some_and(|owner| user.is(owner)))
    }
}
register_record!(PendingAttack);

/// All that is known of an attack before its weapon's class counts.
struct Setting<'a> {
    situation: Situation,
    attacker: Option<&'a Combatant>,
    target: Option<&'a Combatant>,
    target_is_down: bool,
}

impl Setting<'_> {
    /// With what the board says.
    fn situation(&self, class: Class) -> Situation {
        let mut situation = self.situation.clone();
        let melee = class == Class::Melee;
        let is_close = melee || situation.circumstances.contains(&Circumstance::SameHex);
        let is_marked = |combatant: Option<&Combatant>, circumstance: Circumstance| {
            combatant.is_some_and(|marked| marked.marks.contains(&Label::Circumstance(circumstance)))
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
    fn class_to_use(&self, classes: &[Class], weapon: &Weapon, typed: &Notation) -> Option<Class> {
        let outcome = |&class: &Class| {
            let mut classed = weapon.clone();
            classed.set(Figures { class: Some(class), ..Figures::default() });
            let skill = Some(classed.skill).filter(|_| typed.ratings.is_empty() && typed.stat.is_none());
            let situation = self.situation(class);
            let damage = situation.base_damage(class, weapon.damage.unwrap_or(0));
            (skill, damage, classed.is_firearm(), situation.modifiers(class, typed.ammo.unwrap_or(0)))
        };
        let (first, others) = classes.split_first()?;
        others.iter().all(|other| outcome(other) == outcome(first)).then_some(*first)
    }
}

/// What the rest of the attacker's group adds, if it joins in.
fn group_bonus(field: &Field, own: Option<&Combatant>, order: &Order) -> Result<Option<(Reason, i32)>> {
    let group = own.and_then(|own| own.group.as_ref());
    if !order.group && !group.zip(order.attacker.as_ref()).is_some_and(|(group, typed)| same(group, typed)) {
        return Ok(None);
    }
    let own = own.filter(|own| own.group.is_some()).ok_or(CombatRefusal::NotAGroup)?;
    let others = field.0.iter().filter(|other| other.spot.actor == own.spot.actor && other.spot != own.spot);
    let able = others.filter(|other| !other.down && !other.suppressed).count();
    Ok(Some((Reason::Group(able as u32), able.min(MAX_HELP) as i32)))
}

/// Gives the weapon its class, and makes the attack that waited for that.
pub async fn resume(tx: &mut Tx<'_>, id: Id, class: Class) -> Result<Begun> {
    let pending = tx.get::<PendingAttack>(tx.seat.who.id).await?;
    let pending = pending.filter(|pending| pending.id == id && pending.channel == tx.seat.channel);
    let PendingAttack { mut order, attacker, weapon, .. } = pending.ok_or(CombatRefusal::QuestionIsOver)?;
    if Field::read(tx).await?.actor(tx, order.attacker.as_deref()).await? != attacker {
        return Err(CombatRefusal::QuestionIsOver.into());
    }
    tx.delete::<PendingAttack>(tx.seat.who.id);
    tx.call_it(ChangeKind::Attack, Some(attacker.name).filter(|name| !name.is_empty()));
    if let Some(name) = &weapon {
        gear::set_class(tx, attacker.sheet, name, class).await?;
        order.weapon = weapon;
    } else {
        order.class = Some(class);
    }
    begin(tx, &order).await
}

pub async fn begin(tx: &mut Tx<'_>, order: &Order) -> Result<Begun> {
    let typed = order.notation(tx).await?;
    let field = Field::read(tx).await?;
    let attacker = field.actor(tx, order.attacker.as_deref()).await?;
    let character = attacker.character(tx).await?;
    let (item, weapon) = order.arms(character.as_ref())?;
    let target = match &order.target {
        Some(name) => field.target(tx, name).await?,
        // Where there is no board to pick from, an order that says something may be rolled at no one.
        None if order.kill || *order == Order::default() || item.is_some() && !field.0.is_empty() => {
            return Err(CombatRefusal::NeedsVictim.into());
        }
        None => Who::default(),
    };
    let victim = target.character(tx).await?;
    let is_down = field.get(&target).is_some_and(|combatant| combatant.down)
        || victim.as_ref().is_some_and(|victim| victim.sheet().down().is_some());
    if order.kill && victim.is_some() && !is_down && !tx.is_referee() {
        return Err(CombatRefusal::NotDown(target.name).into());
    }

    let mut stance = Stance::of(tx, &target).await?;
    stance.cover = stance::amended(stance.cover, order.cover, order.cover_rating)?;
    stance.armor = order.target_armor.unwrap_or(stance.armor);
    let (range, aim) = stance.range_and_aim(&attacker);
    let ammo_dice = typed.ammo.unwrap_or(0);
    // A burst can't be aimed through a scope, whatever the last shot was.
    let aim = if ammo_dice > 0 && matches!(aim, Aim::Scope | Aim::Rest) { Aim::Fast } else { aim };
    let range = order.range.unwrap_or(range);
    let aim = order.aim.unwrap_or(aim);
    let circumstances: BTreeSet<Circumstance> =
        Circumstance::list(&order.situation).map_err(CombatRefusal::Circumstance)?;
    let setting = Setting {
        situation: Situation { range, aim, cover: stance.cover, called: order.called, circumstances },
        attacker: field.get(&attacker),
        target: field.get(&target),
        target_is_down: is_down,
    };

    let mut classes = match (item, weapon.class) {
        (None, None) => Class::SMALL_ARMS.to_vec(),
        _ => weapon.possible_classes(),
    };
    classes.retain(|class| weapon.class.is_some() || typed.ammo.is_none() || class.is_firearm());
    let settled = if order.kill { classes.first().copied() } else { setting.class_to_use(&classes, &weapon, &typed) };
    let Some(class) = settled else {
        let id = tx.new_id().await?;
        let weapon = item.map(|item| item.name.clone());
        let question = ClassQuestion { campaign: tx.campaign, id, weapon: weapon.clone() };
        tx.put(
            tx.seat.who.id,
            &PendingAttack { id, channel: tx.seat.channel, order: order.clone(), attacker, weapon },
        )?;
        return Ok(Begun::AsksForClass(question));
    };
    stance.remember(&attacker, range, aim);
    stance.keep(tx, &target).await?;
    let situation = setting.situation(class);
    let mut modifiers =
        if order.kill { Vec::new() } else { situation.modifiers(class, ammo_dice).map_err(CombatRefusal::Illegal)? };
    modifiers.extend(group_bonus(&field, setting.attacker, order)?);

    tx.call_it(ChangeKind::Attack, Some(attacker.name.clone()).filter(|name| !name.is_empty()));
    let (mut prepared, notation) = order.dice(tx, &typed, character.as_ref(), item, &weapon)?;
    prepared.check.modifier += modifiers.iter().map(|(_, value)| value).sum::<i32>();
    sheet::bar_push(tx, &mut prepared.check, attacker.npc);
    let held = match &character {
        Some(character) => sheet::throw(tx, character, prepared, &notation).await?,
        None => help::throw_helped(tx, None, prepared.check, &notation).await?,
    };

    let damage = situation.base_damage(class, weapon.damage.unwrap_or(0));
    let force = Force { damage, crit: weapon.crit, armor: weapon.armor };
    let mut second = None;
    if let Some(name) = &order.second {
        let other = field.target(tx, name).await?;
        let Stance { cover, armor, .. } = Stance::of(tx, &other).await?;
        second = (other != target).then(|| Blow::new(other, force, cover, armor));
    }
    let is_unblockable =
        [Circumstance::Ambush, Circumstance::Defenseless].iter().any(|known| situation.circumstances.contains(known));
    let blockable = weapon.skill == Skill::CloseCombat && !order.kill && !is_unblockable;
    // Only the target's side, or for a stranger the attacker, may answer in advance.
    let may_answer = target.is_stranger() || tx.is_referee() || target.is_played_by(tx).await?;
    let answer = order.block.filter(|_| may_answer).or(target.is_stranger().then_some(false));
    let only_explodes = weapon.blast.is_some() && (weapon.damage.is_none() || class == Class::Grenade);
    let attack = Attack {
        attacker,
        modifiers,
        called: order.called,
        killing_blow: order.kill,
        blast: weapon.blast.filter(|_| !order.kill),
        blast_only: !order.kill && (only_explodes || weapon.damage == Some(0) && class != Class::Melee),
        scatter: None,
        held: Some(Box::new(held)),
        roll: None,
        block: (blockable && answer == Some(true)).then(|| Block { by: tx.seat.who.clone(), roll: None }),
        second,
        extra_hits: None,
        net: None,
    };
    let first = Blow::new(target, force, situation.cover, stance.armor);
    let mut scene = Scene::begin(tx, Kind::Attack(Box::new(attack)), vec![first]).await?;
    let closed = if blockable && answer.is_none() { None } else { release(tx, &mut scene).await? };
    advance(tx, &mut scene, None).await?;
    Ok(Begun::Rolled(Box::new(scene.save(tx, ChangeKind::Attack).await?), closed))
}
