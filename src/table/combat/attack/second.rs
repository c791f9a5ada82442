//! On a map, extra hits may go to another enemy in the target's hex.

use super::SceneAttack;
use crate::table::{
    Result, SceneId, Tx,
    combat::{
        CombatChangeKind, CombatRefusal, Scene, ShownScene,
        outcomes::TargetOutcome,
        participants::{Combatants, Participant},
    },
    fights::{links::Combatant, panels::MemberRef},
};

/// Who could take the extra hits, the target first. Empty if the target is alone there.
pub(in crate::table::combat) async fn choices(
    tx: &Tx<'_>,
    attack: &SceneAttack,
    target: &Participant,
) -> Result<Vec<Combatant>> {
    let is_open = attack.net.is_none() && !attack.blast_only && !target.is_hidden();
    let Some(shot) = attack.shot.as_ref().filter(|_| is_open) else { return Ok(Vec::new()) };
    let mut all = Combatants::read(tx).await?.in_fight;
    let is_target = |who: &Combatant| Some(who.combatant_ref) == target.combatant_ref;
    all.retain(|who| {
        is_target(who)
            || who.position.hex == Some(shot.to)
                && who.npc != attack.attacker.npc
                && !who.hidden
                && !who.dead
                && !who.is_shielded()
    });
    all.sort_by_key(|who| (!is_target(who), who.down));
    Ok(if all.len() > 1 && is_target(&all[0]) { all } else { Vec::new() })
}

pub async fn choose(tx: &mut Tx<'_>, id: SceneId, picked: MemberRef) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    let (attack, targets) = scene.attack()?;
    attack.attacker.need_control(tx).await?;
    let first = targets.first().ok_or(CombatRefusal::Outdated)?;
    let chosen =
        choices(tx, attack, &first.target).await?.into_iter().find(|who| MemberRef::from(who.combatant_ref) == picked);
    let other = Participant::from(&chosen.ok_or(CombatRefusal::Outdated)?);
    let other = TargetOutcome::remembered(tx, other, first.profile).await?;
    attack.second = (other.target != first.target).then_some(other);
    scene.save(tx, CombatChangeKind::Resolve).await
}
