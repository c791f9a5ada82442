//! A failed suppression check makes allies in the same hex check too. Without a map, they say who is there.

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
    outcomes::TargetOutcome,
    participants::{Combatants, Participant},
    suppression::{self, SuppressionCheck},
};
use crate::{
    limits::TARGETS_PER_BLAST,
    rules::notation::Notation,
    table::{
        Result, SceneId, Tx,
        fights::{
            links::{self, Combatant},
            panels::MemberRef,
        },
        rolls::sheet::is_simple_npc,
    },
};

pub enum AllyChecks {
    Rolled(Box<ShownScene>),
    /// The caller may roll for these, and must say which are in the hex.
    Choose(Vec<(MemberRef, String)>),
}

impl TargetOutcome {
    fn has_failed_check(&self) -> bool {
        matches!(self.suppression_check, Some(SuppressionCheck::Checked { held: false, .. }))
    }
}

fn has_check(scene: &Scene, ally: &Combatant) -> bool {
    let mut own = scene.outcomes().filter(|outcome| outcome.target.combatant_ref == Some(ally.combatant_ref));
    own.any(|outcome| outcome.suppresses || outcome.suppression_check.is_some())
}

fn add_check(scene: &mut Scene, who: Participant, check: SuppressionCheck) {
    scene.allies.push(TargetOutcome {
        target: who,
        applied: true,
        suppression_check: Some(check),
        ..TargetOutcome::default()
    });
}

/// On a map, calls for the checks of those who share a hex with someone who has failed. It never passes between the
/// hidden and those in sight, and an attack's message, which is public, has no checks of hidden allies.
pub(super) async fn spread(tx: &mut Tx<'_>, scene: &mut Scene) -> Result<()> {
    let is_attack = matches!(scene.kind, SceneKind::Attack(_));
    let is_new = |outcome: &&mut TargetOutcome| outcome.has_failed_check() && !outcome.has_spread;
    if !scene.outcomes_mut().any(|outcome| is_new(&outcome)) {
        return Ok(());
    }
    let combatants = Combatants::read(tx).await?;
    let mut failed = Vec::new();
    for outcome in scene.outcomes_mut().filter(is_new) {
        let placed = combatants.get(&outcome.target).filter(|who| who.position.hex.is_some());
        outcome.has_spread = placed.is_some();
        failed.extend(placed.filter(|who| !(who.hidden && is_attack)));
    }
    for ally in &combatants.in_fight {
        let is_beside =
            |who: &&Combatant| who.distance_to(ally) == Some(0) && who.npc == ally.npc && who.hidden == ally.hidden;
        if failed.iter().any(is_beside)
            && !ally.down
            && !ally.is_shielded()
            && !has_check(scene, ally)
            && scene.allies.len() < TARGETS_PER_BLAST
        {
            let check = suppression::call_for(tx, &ally.into()).await?;
            add_check(scene, ally.into(), check);
            scene.allies.last_mut().into_iter().for_each(|added| added.has_spread = true);
        }
    }
    Ok(())
}

/// Those in sight who are on the side of someone who failed, and have no check in this scene, unless the map says
/// where both are. Their own group is first. The offer ends with the round after the scene's.
pub(super) async fn unchecked(tx: &Tx<'_>, scene: &Scene) -> Result<Vec<Combatant>> {
    let in_sight = scene.outcomes().filter(|outcome| outcome.has_failed_check() && !outcome.target.is_hidden());
    let failed = Vec::from_iter(in_sight.filter_map(|outcome| Some((outcome.target.combatant_ref?, outcome))));
    if failed.is_empty() || links::round(tx).await? > scene.round + 1 {
        return Ok(Vec::new());
    }
    let mut allies = links::combatants(tx).await?;
    allies.retain(|ally| {
        let may_be_beside = failed.iter().any(|(who, outcome)| {
            let is_known = outcome.has_spread && ally.position.hex.is_some();
            who.fight == ally.combatant_ref.fight && outcome.target.npc == ally.npc && !is_known
        });
        may_be_beside && !ally.hidden && !ally.down && !has_check(scene, ally)
    });
    allies.sort_by_key(|ally| failed.iter().all(|(who, _)| who.actor != ally.combatant_ref.actor));
    Ok(allies)
}

/// Rolls for the `picked` allies or, with none, for the caller's own character.
pub async fn check(tx: &mut Tx<'_>, id: SceneId, picked: &[MemberRef]) -> Result<AllyChecks> {
    let mut scene = Scene::load(tx, id).await?;
    let mut allies = unchecked(tx, &scene).await?;
    allies.retain(|ally| tx.is_referee() || ally.owner.id == tx.caller.person.id);
    let is_picked = |ally: &Combatant| picked.contains(&ally.combatant_ref.into());
    match &allies[..] {
        _ if !picked.is_empty() => allies.retain(is_picked),
        [own] if !own.npc && own.owner.id == tx.caller.person.id => {}
        [] => {}
        _ => {
            return Ok(AllyChecks::Choose(
                allies.into_iter().map(|ally| (ally.combatant_ref.into(), ally.name)).collect(),
            ));
        }
    }
    if allies.is_empty() {
        return Err(CombatRefusal::NoAllyToCheck.into());
    } else if scene.allies.len() + allies.len() > TARGETS_PER_BLAST {
        return Err(CombatRefusal::TooManyTargets { limit: TARGETS_PER_BLAST }.into());
    }
    for who in Vec::from_iter(allies.iter().map(Participant::from)) {
        who.need_control(tx).await?;
        let check = if who.sheet.is_some() || is_simple_npc(tx, who.npc) {
            suppression::check(tx, &who, &Notation::default(), None).await?
        } else {
            SuppressionCheck::Due
        };
        add_check(&mut scene, who, check);
    }
    Ok(AllyChecks::Rolled(Box::new(scene.save(tx, CombatChangeKind::Suppression).await?)))
}
