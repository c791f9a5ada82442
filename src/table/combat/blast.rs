//! An explosion against several targets.

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
    attack::{TargetMemory, memory},
    outcomes::{BlastAtTarget, TargetOutcome},
    participants::{Combatants, Participant},
};
use crate::{
    limits::TARGETS_PER_BLAST,
    rules::{
        combat::{
            blast_power,
            hit::{DamageProfile, Hit},
            situation::{Cover, CoverExtent},
        },
        pool::DicePool,
        rating::Rating,
        roll::Check,
    },
    table::{
        Result, SceneId, Tx,
        combat::links::Combatant,
        fights::{maps::MapRefusal, panels::MemberRef},
    },
};

/// Cover is no help in the center hex. Elsewhere, cover that the blast can't pierce spares the check.
pub(super) fn apply_blast_cover(outcome: &mut TargetOutcome) {
    let Some(reach) = &outcome.blast else { return };
    if reach.hexes == 0 {
        outcome.cover = Cover::default();
    }
    outcome.suppresses =
        reach.power.is_some() && outcome.vehicle.is_none() && !outcome.profile.is_stopped_by(outcome.cover.rating);
}

/// `rings` lists the names at each distance in hexes, unless a referee gives the hex `at`. With nobody near that hex,
/// there is no scene. `power` defaults to that of the channel's last explosive.
pub async fn begin(
    tx: &mut Tx<'_>,
    power: Option<Rating>,
    rings: [Option<&str>; 4],
    at: Option<&str>,
    (cover, cover_rating): (Option<CoverExtent>, Option<u32>),
) -> Result<Vec<ShownScene>> {
    let is_explosive =
        |scene: &Scene| matches!(&scene.kind, SceneKind::Attack(attack) if attack.blast.is_some() || attack.blast_only);
    let mut last_power = None;
    if let Some(mut scene) = Scene::recent(tx).await?.into_iter().find(is_explosive) {
        let (attack, _) = scene.attack()?;
        last_power = attack.blast;
        if std::mem::take(&mut attack.awaits_blast) {
            tx.put(scene.id, &scene)?;
        }
    }
    let power = power.or(last_power).ok_or(CombatRefusal::NeedsPower)?;
    let combatants = Combatants::read(tx).await?;
    let mut near = Vec::new();
    if let Some(at) = at {
        tx.require_referee()?;
        let size = combatants.battlefield.as_ref().ok_or(MapRefusal::NoMap)?.map.size();
        if rings.iter().any(Option::is_some) {
            return Err(MapRefusal::HexAndNames.into());
        }
        near = reached(&combatants, size.check(at.parse()?)?.axial(), power);
        if near.is_empty() {
            return Ok(Vec::new());
        }
    }
    for (names, hexes) in rings.into_iter().zip(0..) {
        near.extend(
            combatants.list(tx, names.unwrap_or_default(), true).await?.into_iter().map(|target| (target, hexes)),
        );
    }
    roll(tx, &combatants, power, near, (cover, cover_rating)).await
}

/// Those against whom an attack's blast may still be rolled.
pub struct BlastChoices {
    /// How many hexes it reaches.
    pub reach: u32,
    pub unrolled: Vec<(MemberRef, String)>,
}

/// Rolls an attack's blast against the `picked` combatants, who are so many hexes from where it landed.
/// With none picked, it only lists the choices.
pub async fn of_attack(
    tx: &mut Tx<'_>,
    id: SceneId,
    hexes: u32,
    picked: &[MemberRef],
) -> Result<(Vec<ShownScene>, BlastChoices)> {
    let mut scene = Scene::load(tx, id).await?;
    let (attack, _) = scene.attack()?;
    attack.attacker.need_control(tx).await?;
    let power = attack.blast.filter(|_| attack.net.is_some()).ok_or(CombatRefusal::Outdated)?;
    let combatants = Combatants::read(tx).await?;
    let fight = attack.attacker.combatant_ref.map(|attacker| attacker.fight);
    let open = combatants.with_vehicles().filter(|other| {
        Some(other.combatant_ref.fight) == fight
            && !other.is_shielded()
            && other.seen
            && !other.dead
            && !attack.blasted.contains(&other.combatant_ref.into())
    });
    let (near, mut others): (Vec<&Combatant>, Vec<&Combatant>) =
        open.partition(|other| picked.contains(&other.combatant_ref.into()));
    others.sort_by_key(|other| other.npc == attack.attacker.npc);
    let choices = BlastChoices {
        reach: (1..).take_while(|&hexes| blast_power(power, hexes, false).is_some()).last().unwrap_or(0),
        unrolled: others.into_iter().map(|other| (other.combatant_ref.into(), other.name.clone())).collect(),
    };
    if near.len() != picked.len() {
        return Err(CombatRefusal::Outdated.into());
    } else if near.is_empty() {
        return Ok((Vec::new(), choices));
    }
    attack.blasted.extend(picked);
    attack.awaits_blast = false;
    tx.put(id, &scene)?;
    let near = near.into_iter().map(|target| (target.into(), hexes)).collect();
    Ok((roll(tx, &combatants, power, near, (None, None)).await?, choices))
}

/// The attacker says that the blast reaches no one.
pub async fn leave_unrolled(tx: &mut Tx<'_>, id: SceneId) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    let (attack, _) = scene.attack()?;
    attack.attacker.need_control(tx).await?;
    if !std::mem::take(&mut attack.awaits_blast) {
        return Err(CombatRefusal::Outdated.into());
    }
    scene.save(tx, CombatChangeKind::Resolve).await
}

/// The living on the map whom a blast reaches, each with their distance, the nearest first.
pub(super) fn reached(combatants: &Combatants, center: hexx::Hex, power: Rating) -> Vec<(Participant, u32)> {
    let reach = |who: &Combatant| {
        let hexes = who.position.hex?.axial().unsigned_distance_to(center);
        blast_power(power, hexes, who.prone).map(|_| (who.into(), hexes))
    };
    let mut near =
        Vec::from_iter(combatants.with_vehicles().filter(|who| !who.dead && !who.is_shielded()).filter_map(reach));
    near.sort_by_key(|(_, hexes)| *hexes);
    near
}

pub(super) async fn roll_against(
    tx: &mut Tx<'_>,
    combatants: &Combatants,
    power: Rating,
    target: Participant,
    hexes: u32,
    (cover, cover_rating): (Option<CoverExtent>, Option<u32>),
) -> Result<TargetOutcome> {
    let memory = TargetMemory::of(tx, &target).await?;
    let prone = combatants.get(&target).is_some_and(|combatant| combatant.prone);
    let power = blast_power(power, hexes, prone);
    let roll = power.map(|power| Check::new(DicePool::new(power, Some(power))).roll(tx.settings.rules, &mut *tx.dice));
    let bonus = roll.as_ref().and_then(|roll| roll.successes().checked_sub(1));
    let profile = power.map(DamageProfile::of_blast).unwrap_or_default();
    let cover = memory::amended_cover(memory.cover, cover, cover_rating)?;
    let mut outcome = TargetOutcome::new(target, profile, cover, memory.armor);
    let faces = roll.iter().flat_map(|roll| roll.dice()).map(|die| die.face).collect();
    outcome.blast = Some(BlastAtTarget { hexes, prone, power, faces });
    outcome.vehicle.iter_mut().for_each(|vehicle| vehicle.explosive = power);
    let location = outcome.fixed_location();
    outcome.hits.extend(bonus.map(|bonus| Hit::new(location, bonus, &mut *tx.dice)));
    apply_blast_cover(&mut outcome);
    outcome.work_out(tx).await?;
    Ok(outcome)
}

/// `near` has each target's distance in hexes. The hidden get a scene of their own, which comes first.
async fn roll(
    tx: &mut Tx<'_>,
    combatants: &Combatants,
    power: Rating,
    near: Vec<(Participant, u32)>,
    cover: (Option<CoverExtent>, Option<u32>),
) -> Result<Vec<ShownScene>> {
    let mut targets: Vec<TargetOutcome> = Vec::new();
    for (target, hexes) in near {
        target.need_to_be_open(tx).await?;
        if targets.iter().any(|outcome| outcome.target == target) {
            return Err(CombatRefusal::CountedTwice { name: target.name }.into());
        } else if targets.len() == TARGETS_PER_BLAST {
            return Err(CombatRefusal::TooManyTargets { limit: TARGETS_PER_BLAST }.into());
        }
        targets.push(roll_against(tx, combatants, power, target, hexes, cover).await?);
    }
    if targets.is_empty() {
        return Err(CombatRefusal::NeedsTarget.into());
    }
    let (hidden, in_sight): (Vec<TargetOutcome>, Vec<TargetOutcome>) =
        targets.into_iter().partition(|outcome| outcome.target.is_hidden());
    let mut scenes = Vec::new();
    for targets in [hidden, in_sight].into_iter().filter(|targets| !targets.is_empty()) {
        scenes
            .push(Scene::begin(tx, SceneKind::Blast(power), targets).await?.save(tx, CombatChangeKind::Attack).await?);
    }
    Ok(scenes)
}
