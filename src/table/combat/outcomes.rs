//! What an attack or a blast does to one target, and applying it.

use serde::{Deserialize, Serialize};

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
    attack::TargetMemory,
    participants::Participant,
    suppression::{self, SuppressionCheck},
};
use crate::{
    limits::CONDITIONS_PER_SHEET,
    rules::{
        combat::{
            hit::{DamageProfile, Hit},
            mark::CombatantState,
            situation::Cover,
        },
        rating::Rating,
        roll_table::RollTableRow,
        sheet::{Incapacitation, condition::Condition, gear::Kit},
    },
    table::{Person, Result, SceneId, Tx, packs},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct TargetOutcome {
    pub target: Participant,
    #[serde(rename = "force")]
    pub profile: DamageProfile,
    pub cover: Cover,
    /// The armor on every location, for a target with no sheet.
    pub armor: u32,
    pub blast: Option<BlastAtTarget>,
    pub hits: Vec<Hit>,
    /// Each hit's critical injury, where a pack has it.
    pub injuries: Vec<Option<RollTableRow>>,
    pub kills: bool,
    pub suppresses: bool,
    pub corrected_by: Option<Person>,
    /// Someone has set its damage, location or suppression by hand.
    pub(super) overridden: bool,
    pub applied: bool,
    pub applied_by: Option<Person>,
    #[serde(rename = "nerve")]
    pub suppression_check: Option<SuppressionCheck>,
    /// Whether the target was left incapacitated or dead.
    pub down: Option<Incapacitation>,
}

/// A blast at one target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BlastAtTarget {
    pub hexes: u32,
    pub prone: bool,
    /// `None` if the target is out of reach.
    pub power: Option<Rating>,
    pub faces: Vec<u8>,
}

impl TargetOutcome {
    pub(super) fn new(target: Participant, profile: DamageProfile, cover: Cover, armor: u32) -> Self {
        Self { target, profile, cover, armor, ..Self::default() }
    }

    pub fn has_effect(&self) -> bool {
        !self.hits.is_empty() || self.kills || self.suppresses
    }

    pub fn awaits_applying(&self) -> bool {
        self.has_effect() && !self.applied && !self.target.is_only_a_name()
    }

    /// Works the hits out in turn against the armor as it is now, and returns the gear, cover and
    /// sheetless armor that they leave.
    pub(super) async fn work_out(&mut self, tx: &mut Tx<'_>) -> Result<(Option<Kit>, Cover, u32)> {
        let mut kit = self.target.character(tx).await?.map(|character| character.sheet().gear.clone());
        let mut cover = self.cover;
        let mut sheetless_armor = self.armor;
        self.injuries.clear();
        for hit in &mut self.hits {
            let mut no_armor = 0;
            let armor = match &mut kit {
                Some(kit) => kit.armor_at(hit.location).map_or(&mut no_armor, |armor| &mut armor.rating),
                None => &mut sheetless_armor,
            };
            hit.work_out(self.profile, *armor, cover.at(hit.location), tx.settings.rules.ablation, &mut *tx.dice);
            *armor -= u32::from(hit.outcome.armor.ablated);
            cover.rating -= u32::from(hit.outcome.cover.ablated);
            self.injuries.push(match hit.outcome.crit.iter().max() {
                Some(&result) => packs::critical_injury(tx, hit.location, result.into()).await?,
                None => None,
            });
        }
        Ok((kit, cover, sheetless_armor))
    }

    fn conditions(&self) -> impl Iterator<Item = Condition> {
        self.hits.iter().zip(&self.injuries).filter_map(|(hit, row)| {
            Some(RollTableRow::injury(hit.location, *hit.outcome.crit.iter().max()?, row.as_ref()))
        })
    }
}

/// Applies an outcome to its target's sheet and to the board, and calls for any suppression check.
pub(super) async fn apply_to_target(tx: &mut Tx<'_>, outcome: &mut TargetOutcome, by: Option<Person>) -> Result<()> {
    let (kit, cover, armor) = outcome.work_out(tx).await?;
    let damage: u32 = outcome.hits.iter().map(|hit| hit.outcome.damage).sum();
    match (outcome.target.character(tx).await?.zip(kit), outcome.target.combatant_ref) {
        (Some((mut character, kit)), _) => {
            let sheet = character.sheet_mut();
            sheet.gear = kit;
            sheet.dead |= outcome.kills;
            sheet.suffer(damage, 0);
            let room = CONDITIONS_PER_SHEET.saturating_sub(sheet.conditions.len());
            outcome.conditions().take(room).for_each(|injury| sheet.injure(injury));
            outcome.down = sheet.down();
            character.save(tx)?;
        }
        (None, Some(combatant_ref)) if outcome.kills => {
            outcome.down = Some(Incapacitation::Dead);
            combatant_ref.mark(tx, CombatantState::Dead).await?;
        }
        (None, Some(combatant_ref)) => combatant_ref.hurt(tx, damage as i32).await?,
        (None, None) => {}
    }
    if let Some(combatant_ref) = outcome.target.combatant_ref.filter(|_| damage > 0) {
        combatant_ref.end_overwatch(tx).await?;
    }
    let mut memory = TargetMemory::of(tx, &outcome.target).await?;
    if cover != outcome.cover {
        memory.cover = cover;
    }
    memory.armor = armor;
    memory.save(tx, &outcome.target).await?;
    if let Some(combatant_ref) = outcome.target.combatant_ref.filter(|_| outcome.blast.is_some() && outcome.suppresses)
    {
        combatant_ref.mark(tx, CombatantState::Prone).await?;
    }
    outcome.applied = true;
    outcome.applied_by = by;
    if outcome.suppresses && outcome.down.is_none() {
        outcome.suppression_check = Some(suppression::call_for(tx, &outcome.target).await?);
    }
    Ok(())
}

/// Applies each outcome that the caller may apply. `step` is the scene's step when the button was made.
pub async fn apply(tx: &mut Tx<'_>, id: SceneId, step: u64) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    let mut refusal = Some(CombatRefusal::Outdated);
    let mut killed = false;
    tx.label_change(CombatChangeKind::Apply, None);
    for outcome in
        Vec::from_iter(scene.targets.iter_mut().filter(|outcome| outcome.awaits_applying() && scene.step == step))
    {
        if tx.is_referee() || outcome.target.is_played_by(tx).await? {
            apply_to_target(tx, outcome, Some(tx.caller.person.clone())).await?;
            refusal = None;
            killed |= outcome.kills;
        } else {
            refusal = refusal.map(|_| CombatRefusal::NotYours { name: outcome.target.name.clone() });
        }
    }
    refusal.map_or(Ok(()), Err)?;
    if let (SceneKind::Attack(attack), true) = (&scene.kind, killed)
        && let Some(mut killer) = attack.attacker.character(tx).await?
    {
        killer.sheet_mut().suffer(0, 1);
        killer.save(tx)?;
    }
    scene.save(tx, CombatChangeKind::Apply).await
}
