//! A failed suppression check makes allies in the same hex check too. The bot has no map, so they say who is there.

use super::{
    CombatChangeKind, CombatRefusal, Scene, ShownScene,
    outcomes::TargetOutcome,
    participants::Participant,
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

/// Those in sight who are on the side of someone who failed, and have no check in this scene. Their own group is first.
/// The offer ends with the round after the scene's.
pub(super) async fn unchecked(tx: &Tx<'_>, scene: &Scene) -> Result<Vec<Combatant>> {
    let has_failed = |outcome: &&TargetOutcome| {
        matches!(outcome.suppression_check, Some(SuppressionCheck::Checked { held: false, .. }))
    };
    let in_sight = scene.outcomes().filter(has_failed).filter(|outcome| !outcome.target.is_hidden());
    let failed =
        Vec::from_iter(in_sight.filter_map(|outcome| Some((outcome.target.combatant_ref?, outcome.target.npc))));
    if failed.is_empty() || links::round(tx).await? > scene.round + 1 {
        return Ok(Vec::new());
    }
    let has_check = |ally: &Combatant| {
        let mut own = scene.outcomes().filter(|outcome| outcome.target.combatant_ref == Some(ally.combatant_ref));
        own.any(|outcome| outcome.suppresses || outcome.suppression_check.is_some())
    };
    let mut allies = links::combatants(tx).await?;
    allies.retain(|ally| {
        let is_on_side = failed.iter().any(|(who, npc)| who.fight == ally.combatant_ref.fight && *npc == ally.npc);
        is_on_side && !ally.hidden && !ally.down && !has_check(ally)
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
        scene.allies.push(TargetOutcome {
            target: who,
            applied: true,
            suppression_check: Some(check),
            ..TargetOutcome::default()
        });
    }
    Ok(AllyChecks::Rolled(Box::new(scene.save(tx, CombatChangeKind::Suppression).await?)))
}
