//! What an attack or a blast does to one target, and applying it.

use serde::{Deserialize, Serialize};

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
    attack::TargetMemory,
    participants::Participant,
    suppression::{self, SuppressionCheck},
    vehicle_hits::VehicleOutcome,
};
use crate::{
    limits::{CONDITIONS_PER_SHEET, SHEET_NUMBER},
    rules::{
        combat::{
            hit::{DamageProfile, Hit},
            mark::{CombatantState, MarkLabel},
            situation::Cover,
        },
        names::{same, unnumbered},
        options::is_default,
        rating::Rating,
        roll_table::RollTableRow,
        sheet::{FourthEditionSheet, Incapacitation, condition::Condition, gear::Kit},
    },
    table::{Person, Result, SceneId, Tx, fights::links, packs},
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
    /// They are a friend whom the shot passed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_in_line: bool,
    /// They failed their check on a map, and the allies in their hex have been called on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_spread: bool,
    pub hits: Vec<Hit>,
    /// Set if the target is a vehicle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub vehicle: Option<Box<VehicleOutcome>>,
    /// The hits are from fire.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ignores_armor: bool,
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
    /// It was applied without anyone's tap, so a correction may still take that back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automatic: Option<AutomaticChanges>,
}

/// What applying an outcome changed, as far as the outcome itself does not say.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct AutomaticChanges {
    /// As they are named on the sheet.
    pub injuries: Vec<String>,
    /// The target had these marks before.
    pub was_prone: bool,
    pub was_suppressed: bool,
    /// During a correction: how much of the damage had healed.
    #[serde(skip)]
    pub healed: u32,
    /// During a correction: those of the injuries that were still on the sheet, as treatment had left them.
    #[serde(skip)]
    pub held: Vec<Condition>,
}

impl AutomaticChanges {
    /// An injury that a correction brings again stays as treated or healed as it was.
    fn injure(&mut self, sheet: &mut FourthEditionSheet, injuries: impl Iterator<Item = Condition>) {
        let mut former = std::mem::take(&mut self.injuries);
        for injury in injuries.take(CONDITIONS_PER_SHEET.saturating_sub(sheet.conditions.len())) {
            let name = former.iter().position(|name| same(unnumbered(name), &injury.name)).map(|at| former.remove(at));
            let held = self.held.iter().find(|held| Some(&held.name) == name.as_ref());
            if name.is_some() && held.is_none() {
                self.injuries.extend(name);
            } else {
                sheet.injure(held.cloned().unwrap_or(injury));
                self.injuries.extend(sheet.conditions.last().map(|injury| injury.name.clone()));
            }
        }
    }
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
        Self { vehicle: target.vehicle.map(|_| Box::default()), target, profile, cover, armor, ..Self::default() }
    }

    /// With the cover and armor that are remembered of the target.
    pub(super) async fn remembered(tx: &Tx<'_>, target: Participant, profile: DamageProfile) -> Result<Self> {
        let TargetMemory { cover, armor, .. } = TargetMemory::of(tx, &target).await?;
        Ok(Self::new(target, profile, cover, armor))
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
        if let Some(id) = self.target.vehicle {
            return Box::pin(self.work_out_on_vehicle(tx, id)).await.map(|_| (None, self.cover, self.armor));
        }
        let mut kit = self.target.character(tx).await?.map(|character| character.sheet().gear.clone());
        let mut cover = self.cover;
        let mut sheetless_armor = self.armor;
        self.injuries.clear();
        for hit in &mut self.hits {
            let mut no_armor = 0;
            let armor = match &mut kit {
                _ if self.ignores_armor => &mut no_armor,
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
    if let Some(id) = outcome.target.vehicle {
        return Box::pin(outcome.apply_to_vehicle(tx, id, by)).await;
    }
    let marks = if let Some(own) = outcome.target.combatant_ref { links::marks_on(tx, own).await? } else { Vec::new() };
    let had = |state: CombatantState| marks.contains(&MarkLabel::State(state));
    let is_first = outcome.automatic.is_none();
    let mut changes = outcome.automatic.take().unwrap_or_else(|| AutomaticChanges {
        was_prone: had(CombatantState::Prone),
        was_suppressed: had(CombatantState::Suppressed),
        ..AutomaticChanges::default()
    });
    let (kit, cover, armor) = outcome.work_out(tx).await?;
    let damage: u32 = outcome.hits.iter().map(|hit| hit.outcome.damage).sum();
    match (outcome.target.character(tx).await?.zip(kit), outcome.target.combatant_ref) {
        (Some((mut character, kit)), _) => {
            let sheet = character.sheet_mut();
            sheet.gear = kit;
            sheet.dead |= outcome.kills;
            sheet.suffer(damage.saturating_sub(changes.healed), 0);
            changes.injure(sheet, outcome.conditions());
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
    if let Some(combatant_ref) = outcome.target.combatant_ref.filter(|_| damage > 0 && is_first) {
        combatant_ref.end_overwatch(tx).await?;
    }
    let mut memory = TargetMemory::of(tx, &outcome.target).await?;
    if cover != outcome.cover {
        memory.cover = cover;
    }
    memory.armor = armor;
    memory.save(tx, &outcome.target).await?;
    // A correction leaves a check as it was rolled.
    let calls_for_check = outcome.suppresses && outcome.suppression_check.is_none();
    if let Some(combatant_ref) = outcome.target.combatant_ref.filter(|_| outcome.blast.is_some() && calls_for_check) {
        combatant_ref.mark(tx, CombatantState::Prone).await?;
    }
    outcome.applied = true;
    outcome.automatic = (by.is_none() && tx.applies_at_once()).then_some(changes);
    outcome.applied_by = by;
    if calls_for_check && outcome.down.is_none() {
        outcome.suppression_check = Some(suppression::call_for(tx, &outcome.target).await?);
    }
    Ok(())
}

/// A killing blow costs the attacker a point of stress.
pub(super) async fn stress_killer(tx: &mut Tx<'_>, kind: &SceneKind, change: i32) -> Result<()> {
    if let SceneKind::Attack(attack) = kind
        && let Some(mut killer) = attack.attacker.character(tx).await?
    {
        let sheet = killer.sheet_mut();
        sheet.stress = sheet.stress.saturating_add_signed(change).min(SHEET_NUMBER);
        killer.save(tx)?;
    }
    Ok(())
}

/// Applies every outcome that waits for it, in nobody's name.
pub(super) async fn apply_all(tx: &mut Tx<'_>, scene: &mut Scene) -> Result<()> {
    for outcome in Vec::from_iter(scene.targets.iter_mut().filter(|outcome| outcome.awaits_applying())) {
        apply_to_target(tx, outcome, None).await?;
        if outcome.kills {
            stress_killer(tx, &scene.kind, 1).await?;
        }
    }
    Ok(())
}

/// Applies each outcome that the caller may apply. `step` is the scene's step when the button was made.
pub async fn apply(tx: &mut Tx<'_>, id: SceneId, step: u64) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    let mut refusal = Some(CombatRefusal::Outdated);
    let mut killed = false;
    let mut has_changed = false;
    tx.label_change(CombatChangeKind::Apply, None);
    for outcome in
        Vec::from_iter(scene.targets.iter_mut().filter(|outcome| outcome.awaits_applying() && scene.step == step))
    {
        if tx.is_referee() || outcome.target.is_played_by(tx).await? {
            refusal = None;
            // The message shows the new result first.
            if Box::pin(outcome.is_overtaken(tx)).await? {
                outcome.vehicle.iter_mut().for_each(|vehicle| vehicle.has_changed = true);
                has_changed = true;
                continue;
            }
            apply_to_target(tx, outcome, Some(tx.caller.person.clone())).await?;
            killed |= outcome.kills;
        } else {
            refusal = refusal.map(|_| CombatRefusal::NotYours { name: outcome.target.name.clone() });
        }
    }
    refusal.map_or(Ok(()), Err)?;
    scene.step += u64::from(has_changed);
    if killed {
        stress_killer(tx, &scene.kind, 1).await?;
    }
    scene.save(tx, CombatChangeKind::Apply).await
}
