//! Correcting a result before it is applied, or after it was applied by itself. No die is rolled again.

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
    attack::{self, TargetMemory, memory},
    blast,
    outcomes::TargetOutcome,
    participants::Combatants,
    take_back,
};
use crate::{
    rules::{combat::situation::CoverExtent, location::HitLocation, names, vehicle::figures::Facing},
    table::{NameKind, Result, RollId, Tx, fights::links, rolls::RollRecord, vehicles::VehicleRefusal},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct OutcomeCorrection<'a> {
    /// Which target's result, where there are several.
    pub of: Option<&'a str>,
    /// Counts from 1.
    pub hit: Option<usize>,
    pub target: Option<&'a str>,
    pub cover: Option<CoverExtent>,
    pub cover_rating: Option<u32>,
    pub damage: Option<u32>,
    pub location: Option<HitLocation>,
    pub successes: Option<u32>,
    pub suppresses: Option<bool>,
    pub facing: Option<Facing>,
}

pub struct Corrected {
    pub scene: ShownScene,
    /// Its applied result has gone to another target, who must be told.
    pub has_moved: bool,
    /// The death rolls that were struck out with an injury.
    pub struck: Vec<RollId>,
}

/// The name of the caller's character whom a result was last applied to by itself, unless the newest is their own doing.
fn own_victim(tx: &Tx<'_>, scenes: &[Scene]) -> Option<String> {
    let caller = tx.caller.person.id;
    scenes.first().filter(|newest| newest.by.id != caller && !tx.is_referee())?;
    let applied = scenes.iter().flat_map(|scene| &scene.targets).filter(|outcome| outcome.automatic.is_some());
    let mut targets = applied.map(|outcome| &outcome.target);
    targets.find(|who| who.owner.as_ref().is_some_and(|owner| owner.id == caller)).map(|who| who.name.clone())
}

/// Changes this channel's newest attack or blast, or if someone has applied that, the newest that waits to be applied.
/// Of those that were applied by themselves, it reaches the newest with the target that `of` names.
pub async fn correct(tx: &mut Tx<'_>, correction: OutcomeCorrection<'_>) -> Result<Corrected> {
    let fight = links::fight_id(tx).await?;
    let mut scenes = Scene::all_recent(tx).await?;
    scenes.retain(|scene| {
        matches!(scene.kind, SceneKind::Attack(_) | SceneKind::Blast(_))
            && (scene.is_current(fight) || scene.targets.iter().any(|outcome| outcome.automatic.is_some()))
    });
    let own = own_victim(tx, &scenes);
    let correction = OutcomeCorrection { of: correction.of.or(own.as_deref()), ..correction };
    // A suppressing miss went straight to its check, and is as good as unapplied until that is rolled.
    for outcome in scenes
        .iter_mut()
        .take(1)
        .flat_map(|scene| &mut scene.targets)
        .filter(|outcome| outcome.awaits_check() && outcome.applied_by.is_none() && outcome.automatic.is_none())
    {
        outcome.applied = false;
        outcome.suppression_check = None;
    }
    let is_named = |outcome: &TargetOutcome| {
        correction.of.is_none_or(|name| names::find(name, [(&outcome.target.name, ())]).is_ok())
    };
    let open = |(age, scene): &(usize, Scene)| {
        scene.targets.iter().any(|outcome| match outcome.automatic {
            Some(_) => is_named(outcome) && (*age == 0 || correction.of.is_some()),
            None if tx.applies_at_once() && !is_named(outcome) => false,
            None if *age == 0 => !outcome.applied,
            None => outcome.awaits_applying(),
        })
    };
    let (_, mut scene) = scenes.into_iter().enumerate().find(open).ok_or(CombatRefusal::NothingToCorrect)?;
    let dying = take_back::dying_targets(tx, &scene).await?;
    take_back::harm(tx, &mut scene).await?;
    let mut unapplied: Vec<(&String, usize)> = scene
        .targets
        .iter()
        .zip(0..)
        .filter(|(outcome, _)| !outcome.applied)
        .map(|(outcome, at)| (&outcome.target.name, at))
        .collect();
    // Whoever a grenade was thrown at counts only as a victim of its blast.
    let is_blasted = |at: usize| scene.targets[at].blast.is_some();
    if unapplied.iter().any(|&(_, at)| is_blasted(at)) {
        unapplied.retain(|&(_, at)| is_blasted(at) || scene.targets[at].has_effect());
    }
    let mut at = match (correction.of, &unapplied[..]) {
        (Some(name), _) => NameKind::Combatant.find(name, unapplied)?,
        (None, [(_, at)]) => *at,
        (None, _) if correction.successes.is_some() => 0,
        (None, all) => {
            return Err(
                CombatRefusal::WhichTarget { names: all.iter().map(|(name, _)| (*name).clone()).collect() }.into()
            );
        }
    };
    // The attacker may change the target or the cover. Changing the result takes the target's player or a referee.
    let result_changes = correction.damage.is_some()
        || correction.location.is_some()
        || correction.suppresses.is_some()
        || correction.facing.is_some();
    let cover_changes = correction.cover.is_some() || correction.cover_rating.is_some();
    let outcome = &scene.targets[at];
    // Trying one cover after another would find out an NPC's armor.
    let could_reveal_armor = cover_changes
        && outcome.target.npc
        && (outcome.target.sheet.is_some() || outcome.vehicle.is_some())
        && !outcome.hits.is_empty();
    let was_applied = outcome.automatic.is_some();
    let has_moved = was_applied && correction.target.is_some();
    // Either would have a check rolled again.
    if has_moved
        || was_applied && correction.suppresses == Some(true)
        || correction.target.is_some()
            && (scene.by.id != tx.caller.person.id || result_changes || cover_changes || outcome.overridden)
    {
        tx.require_referee()?;
    } else if scene.by.id != tx.caller.person.id
        || could_reveal_armor
        || (result_changes || was_applied) && !outcome.target.is_only_a_name()
    {
        outcome.target.need_control(tx).await?;
    }

    let is_vehicle = outcome.vehicle.is_some();
    let is_for_person = correction.location.is_some() || correction.suppresses.is_some();
    if is_vehicle && is_for_person || !is_vehicle && correction.facing.is_some() {
        return Err(VehicleRefusal::WrongKindOfTarget { is_vehicle }.into());
    }
    if let Some(successes) = correction.successes {
        tx.require_referee()?;
        let (attack, targets) = scene.attack()?;
        let roll = tx
            .get::<RollRecord>(attack.roll.unwrap_or_default())
            .await?
            .filter(|_| attack.net.is_some() && targets.iter().all(|outcome| !outcome.applied));
        attack::resolve_hits(tx, attack, targets, &roll.ok_or(CombatRefusal::NothingToCorrect)?, successes).await?;
    }
    let mut hit = correction.hit.unwrap_or(1).saturating_sub(1);
    if (correction.hit.is_some() || correction.damage.is_some() || correction.location.is_some())
        && hit >= scene.targets[at].hits.len()
    {
        return Err(CombatRefusal::NoSuchHit { hits: scene.targets[at].hits.len() }.into());
    }
    if let Some(name) = correction.target {
        let target = Combatants::read(tx).await?.target(tx, name).await?;
        if scene.targets.iter().any(|outcome| outcome.target == target) {
            return Err(CombatRefusal::CountedTwice { name: target.name }.into());
        } else if target.vehicle.is_some() != is_vehicle {
            return Err(VehicleRefusal::BetweenPersonAndVehicle.into());
        }
        let memory = TargetMemory::of(tx, &target).await?;
        let old = &mut scene.targets[at];
        let unchecked = TargetOutcome { suppression_check: None, automatic: None, ..old.clone() };
        let mut new = TargetOutcome { target, cover: memory.cover, armor: memory.armor, ..unchecked };
        new.vehicle.iter_mut().for_each(|vehicle| vehicle.aboard = None);
        if correction.hit.is_some() && old.hits.len() > 1 {
            new.hits = vec![old.hits.remove(hit)];
            old.work_out(tx).await?;
            at = scene.targets.len();
            hit = 0;
            scene.targets.push(new);
        } else {
            take_back::suppression(tx, old).await?;
            *old = new;
        }
    }

    let outcome = &mut scene.targets[at];
    if cover_changes {
        outcome.cover = memory::amended_cover(outcome.cover, correction.cover, correction.cover_rating)?;
        let mut memory = TargetMemory::of(tx, &outcome.target).await?;
        memory.cover = outcome.cover;
        memory.save(tx, &outcome.target).await?;
    }
    if cover_changes || correction.target.is_some() {
        blast::apply_blast_cover(outcome);
    }
    outcome.overridden |= result_changes;
    outcome.vehicle.iter_mut().for_each(|vehicle| vehicle.facing = correction.facing.unwrap_or(vehicle.facing));
    if let Some(hit) = outcome.hits.get_mut(hit) {
        hit.set_damage = correction.damage.or(hit.set_damage);
        hit.location = correction.location.unwrap_or(hit.location);
    }
    outcome.suppresses = correction.suppresses.unwrap_or(outcome.suppresses);
    outcome.corrected_by = Some(tx.caller.person.clone());
    outcome.work_out(tx).await?;
    for outcome in Vec::from_iter(scene.targets.iter_mut().filter(|outcome| !outcome.suppresses)) {
        take_back::suppression(tx, outcome).await?;
    }
    scene.step += 1;
    let scene = scene.save(tx, CombatChangeKind::Correct).await?;
    let mut struck = Vec::new();
    for character in dying {
        struck.extend(take_back::death_rolls(tx, scene.id, character).await?);
    }
    Ok(Corrected { scene, has_moved, struck })
}
