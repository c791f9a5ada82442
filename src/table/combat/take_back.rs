//! Taking back a result that was applied by itself, so that it can be corrected. What has happened since stays.

use super::{
    Scene, SceneKind,
    attack::TargetMemory,
    outcomes::{self, TargetOutcome},
    suppression::SuppressionCheck,
};
use crate::{
    rules::combat::{hit::Hit, mark::CombatantState, situation::CoverExtent},
    table::{
        CharacterId, Result, RollId, SceneId, Tx,
        characters::Character,
        rolls::{self, RollClosed, effects::RollEffect},
    },
};

/// Takes back the damage, injuries, death and wear of each automatic outcome, and leaves its check.
pub(super) async fn harm(tx: &mut Tx<'_>, scene: &mut Scene) -> Result<()> {
    for outcome in
        Vec::from_iter(scene.targets.iter_mut().filter(|outcome| outcome.applied && outcome.automatic.is_some()))
    {
        harm_to_target(tx, outcome).await?;
        if outcome.kills {
            outcomes::stress_killer(tx, &scene.kind, -1).await?;
        }
    }
    Ok(())
}

async fn harm_to_target(tx: &mut Tx<'_>, outcome: &mut TargetOutcome) -> Result<()> {
    let mut changes = outcome.automatic.take().unwrap_or_default();
    let damage: u32 = outcome.hits.iter().map(|hit| hit.outcome.damage).sum();
    let count = |is_worn: fn(&Hit) -> bool| outcome.hits.iter().filter(|hit| is_worn(hit)).count() as u32;
    let mut memory = TargetMemory::of(tx, &outcome.target).await?;
    match (outcome.target.character(tx).await?, outcome.target.combatant_ref) {
        (Some(mut character), _) => {
            let sheet = character.sheet_mut();
            changes.healed = damage.saturating_sub(sheet.damage);
            sheet.damage = sheet.damage.saturating_sub(damage);
            sheet.dead &= !outcome.kills;
            changes.held = sheet.conditions.extract_if(.., |held| changes.injuries.contains(&held.name)).collect();
            for hit in outcome.hits.iter().rev().filter(|hit| hit.outcome.armor.ablated) {
                sheet.gear.mend_armor_at(hit.location, hit.outcome.armor.rating);
            }
            character.save(tx)?;
        }
        (None, Some(combatant_ref)) if outcome.kills => combatant_ref.unmark(tx, &[CombatantState::Dead]).await?,
        (None, Some(combatant_ref)) => {
            combatant_ref.hurt(tx, -damage.cast_signed()).await?;
            memory.armor += count(|hit| hit.outcome.armor.ablated);
        }
        (None, None) => {}
    }
    if memory.cover.extent != CoverExtent::None {
        memory.cover.rating += count(|hit| hit.outcome.cover.ablated);
    }
    memory.save(tx, &outcome.target).await?;
    outcome.automatic = Some(changes);
    outcome.applied = false;
    outcome.down = None;
    Ok(())
}

/// Takes back what an automatic outcome's suppression did. A turn or an aim that it cost stays lost.
pub(super) async fn suppression(tx: &mut Tx<'_>, outcome: &mut TargetOutcome) -> Result<()> {
    let Some(changes) = &outcome.automatic else { return Ok(()) };
    let check = outcome.suppression_check.take();
    let has_failed = matches!(check, Some(SuppressionCheck::Checked { held: false, .. }));
    let has_fallen = has_failed || check.is_some() && outcome.blast.is_some();
    let added = [
        (has_fallen && !changes.was_prone).then_some(CombatantState::Prone),
        (has_failed && !changes.was_suppressed).then_some(CombatantState::Suppressed),
    ];
    if let Some(combatant_ref) = outcome.target.combatant_ref {
        combatant_ref.unmark(tx, &Vec::from_iter(added.into_iter().flatten())).await?;
    }
    if let Some(SuppressionCheck::Checked { stress: true, .. }) = check
        && let Some(mut character) = outcome.target.character(tx).await?
    {
        character.sheet_mut().stress = character.sheet().stress.saturating_sub(1);
        character.save(tx)?;
    }
    Ok(())
}

/// The targets that have a lethal injury.
pub(super) async fn dying_targets(tx: &Tx<'_>, scene: &Scene) -> Result<Vec<CharacterId>> {
    let mut dying = Vec::new();
    for outcome in scene.targets.iter().filter(|outcome| outcome.automatic.is_some()) {
        let character = outcome.target.character(tx).await?;
        dying.extend(character.filter(|own| own.sheet().worst_injury().is_some()).map(|own| own.id));
    }
    Ok(dying)
}

/// If the character no longer has a lethal injury, strikes out the death rolls that they have failed since a scene,
/// and takes back a death by them. Returns those rolls.
pub(super) async fn death_rolls(tx: &mut Tx<'_>, since: SceneId, id: CharacterId) -> Result<Vec<RollId>> {
    let character = Character::load(tx, id).await?;
    let Some(mut character) = character.filter(|own| own.sheet().worst_injury().is_none()) else {
        return Ok(Vec::new());
    };
    let mut struck = Vec::new();
    for scene in Scene::all_recent(tx).await?.into_iter().filter(|scene| scene.id > since) {
        let SceneKind::Request(request) = scene.kind else { continue };
        let own = request.asked.iter().filter(|asked| request.death_rolls && asked.who.sheet == Some(id));
        for roll in super::shown::load_rolls(tx, own.filter_map(|asked| asked.roll).collect()).await? {
            let state = roll.record.check_open();
            if roll.record.roll.successes() == 0 && state != Err(RollClosed::Struck) {
                character.sheet_mut().dead &= state.is_ok();
                let by = tx.caller.person.clone();
                struck.extend(rolls::amend(tx, roll.id, |record| record.struck_by = Some(by)).await?);
                tx.journal.record_effect(&RollEffect::Lapsed(roll.id));
            }
        }
    }
    character.save(tx)?;
    Ok(struck)
}
