//! Correcting a result before it is applied. No die is rolled again.

use super::{
    ChangeKind, CombatRefusal, Kind, Scene, Shown,
    attack::{self, Stance, stance},
    blast,
    blows::Blow,
    who::Field,
};
use crate::{
    rules::{combat::situation::Extent, location::Location},
    table::{Result, Thing, Tx, rolls::RollRecord},
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Correction<'a> {
    /// Which target's result, where there are several.
    pub of: Option<&'a str>,
    /// Counts from 1.
    pub hit: Option<usize>,
    pub target: Option<&'a str>,
    pub cover: Option<Extent>,
    pub cover_rating: Option<u32>,
    pub damage: Option<u32>,
    pub location: Option<Location>,
    pub successes: Option<u32>,
    pub suppresses: Option<bool>,
}

/// Changes this channel's newest attack or blast, or if that is applied, the newest that waits to be.
pub async fn correct(tx: &mut Tx<'_>, it: Correction<'_>) -> Result<Shown> {
    let mut scenes = Scene::recent(tx).await?;
    scenes.retain(|scene| matches!(scene.kind, Kind::Attack(_) | Kind::Blast(_)));
    // A suppressing miss went straight to its check, and is as good as unapplied until that is rolled.
    for blow in scenes
        .iter_mut()
        .take(1)
        .flat_map(|scene| &mut scene.blows)
        .filter(|blow| blow.awaits_check() && blow.applied_by.is_none())
    {
        (blow.applied, blow.nerve) = (false, None);
    }
    let open = |(age, scene): &(usize, Scene)| {
        scene.blows.iter().any(|blow| if *age == 0 { !blow.applied } else { blow.awaits_applying() })
    };
    let (_, mut scene) = scenes.into_iter().enumerate().find(open).ok_or(CombatRefusal::NothingToCorrect)?;
    let unapplied: Vec<(&String, usize)> = scene
        .blows
        .iter()
        .zip(0..)
        .filter(|(blow, _)| !blow.applied)
        .map(|(blow, at)| (&blow.target.name, at))
        .collect();
    let mut at = match (it.of, &unapplied[..]) {
        (Some(name), _) => Thing::Combatant.find(name, unapplied)?,
        (None, [(_, at)]) => *at,
        (None, _) if it.successes.is_some() => 0,
        (None, all) => {
            return Err(CombatRefusal::WhichTarget(all.iter().map(|(name, _)| (*name).clone()).collect()).into());
        }
    };
    // The attacker may say whom they meant and what shields them; the result itself is the other side's.
    let result_changes = it.damage.is_some() || it.location.is_some() || it.suppresses.is_some();
    let (cover_changes, blow) = (it.cover.is_some() || it.cover_rating.is_some(), &scene.blows[at]);
    // Trying one cover after another would find out an NPC's armor.
    let probes = cover_changes && blow.target.npc && blow.target.sheet.is_some() && !blow.hits.is_empty();
    if it.target.is_some() && (scene.by.id != tx.seat.who.id || result_changes || cover_changes || blow.overridden) {
        tx.need_referee()?;
    } else if scene.by.id != tx.seat.who.id || probes || result_changes && !blow.target.is_stranger() {
        blow.target.need_control(tx).await?;
    }

    if let Some(successes) = it.successes {
        tx.need_referee()?;
        let (attack, blows) = scene.attack()?;
        let roll = tx
            .get::<RollRecord>(attack.roll.unwrap_or_default())
            .await?
            .filter(|_| attack.net.is_some() && blows.iter().all(|it| !it.applied));
        attack::land(tx, attack, blows, &roll.ok_or(CombatRefusal::NothingToCorrect)?, successes).await?;
    }
    let mut hit = it.hit.unwrap_or(1).saturating_sub(1);
    if (it.hit.is_some() || it.damage.is_some() || it.location.is_some()) && hit >= scene.blows[at].hits.len() {
        return Err(CombatRefusal::NoSuchHit(scene.blows[at].hits.len()).into());
    }
    if let Some(name) = it.target {
        let target = Field::read(tx).await?.target(tx, name).await?;
        if scene.blows.iter().any(|blow| blow.target == target) {
            return Err(CombatRefusal::Twice(target.name).into());
        }
        let stance = Stance::of(tx, &target).await?;
        let old = &mut scene.blows[at];
        let mut new = Blow { target, cover: stance.cover, armor: stance.armor, ..old.clone() };
        if it.hit.is_some() && old.hits.len() > 1 {
            new.hits = vec![old.hits.remove(hit)];
            old.work_out(tx).await?;
            (at, hit) = (scene.blows.len(), 0);
            scene.blows.push(new);
        } else {
            *old = new;
        }
    }

    let blow = &mut scene.blows[at];
    if cover_changes {
        blow.cover = stance::amended(blow.cover, it.cover, it.cover_rating)?;
        let mut stance = Stance::of(tx, &blow.target).await?;
        stance.cover = blow.cover;
        stance.keep(tx, &blow.target).await?;
    }
    if cover_changes || it.target.is_some() {
        blast::shelter(blow);
    }
    blow.overridden |= result_changes;
    if let Some(hit) = blow.hits.get_mut(hit) {
        (hit.set_damage, hit.location) = (it.damage.or(hit.set_damage), it.location.unwrap_or(hit.location));
    }
    blow.suppresses = it.suppresses.unwrap_or(blow.suppresses);
    blow.corrected_by = Some(tx.seat.who.clone());
    blow.work_out(tx).await?;
    scene.step += 1;
    scene.save(tx, ChangeKind::Correct).await
}
