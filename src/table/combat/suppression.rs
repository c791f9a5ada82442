//! Suppression checks.

use std::collections::BTreeSet;

use crate::{limits::TARGETS_PER_BLAST, table::fights::links::Combatant};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
    outcomes::TargetOutcome,
    participants::{Combatants, Participant},
};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        combat::mark::CombatantState,
        notation::Notation,
        pool::DicePool,
        roll::Roll,
        sheet::prepare::{DiceSource, RollTool},
        skill::Stat,
    },
    table::{Result, SceneId, Tx, rolls::sheet::is_simple_npc},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SuppressionCheck {
    Due,
    Checked {
        held: bool,
        /// `None` for an NPC who fails without rolling.
        roll: Option<Box<Roll>>,
        sources: Vec<DiceSource>,
        stress: bool,
        /// The stress incapacitated them.
        broke: bool,
    },
}

impl TargetOutcome {
    pub fn awaits_check(&self) -> bool {
        matches!(self.suppression_check, Some(SuppressionCheck::Due))
    }
}

/// Under a user's id: their checks are rolled without asking.
#[derive(Serialize, Deserialize)]
pub(in crate::table) struct AutomaticCuf;

impl Record for AutomaticCuf {
    const KIND: &'static str = "automatic-cuf";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(AutomaticCuf);

pub async fn set_automatic(tx: &mut Tx<'_>, on: bool) -> Result<()> {
    if on {
        tx.put(tx.caller.person.id, &AutomaticCuf)?
    } else {
        tx.delete::<AutomaticCuf>(tx.caller.person.id)
    }
    Ok(())
}

/// Rolls at once for an NPC, by post, and for a player who is away or has asked for that. Otherwise it is offered.
pub(super) async fn call_for(tx: &mut Tx<'_>, who: &Participant) -> Result<SuppressionCheck> {
    let rolls_at_once = match who.character(tx).await?.map(|character| character.owner) {
        Some(Some(owner)) if tx.applies_at_once() || tx.is_away(owner.id) => true,
        Some(Some(owner)) => tx.get::<AutomaticCuf>(owner.id).await?.is_some(),
        Some(None) => true,
        None => is_simple_npc(tx, who.npc),
    };
    if rolls_at_once { check(tx, who, &Notation::default(), None).await } else { Ok(SuppressionCheck::Due) }
}

/// `None` for an NPC who fails without rolling.
pub(super) async fn roll_coolness(
    tx: &mut Tx<'_>,
    who: &Participant,
    typed: &Notation,
    picked: Option<&DicePool>,
) -> Result<Option<(Roll, Vec<DiceSource>)>> {
    if is_simple_npc(tx, who.npc) {
        return Ok(None);
    }
    // The unit's morale helps only while someone else in it stands unsuppressed and, on a map, in sight.
    let combatants = Combatants::read(tx).await?;
    let others = Vec::from_iter(
        combatants.in_fight.iter().filter(|other| !other.npc && Some(other.combatant_ref) != who.combatant_ref),
    );
    let own = combatants.battlefield.as_ref().zip(combatants.get(who));
    let is_out_of_sight =
        |other: &Combatant| own.is_some_and(|(battlefield, own)| battlefield.obstacle(own, other).is_some());
    let alone = typed.alone
        || who.combatant_ref.is_some()
            && !others.is_empty()
            && others.iter().all(|other| other.suppressed || other.down || is_out_of_sight(other));
    let notation = Notation { stat: Some(Stat::Cuf), alone, unpushable: true, ..typed.clone() };
    let (prepared, _) = who.prepare(tx, &notation, picked, RollTool::Hands).await?;
    Ok(Some((who.roll_passively(tx, &prepared, &notation).await?, prepared.sources)))
}

pub(super) async fn check(
    tx: &mut Tx<'_>,
    who: &Participant,
    typed: &Notation,
    picked: Option<&DicePool>,
) -> Result<SuppressionCheck> {
    let (roll, sources) =
        roll_coolness(tx, who, typed, picked).await?.map(|(roll, sources)| (Box::new(roll), sources)).unzip();
    let sources = sources.unwrap_or_default();
    let held = roll.as_ref().is_some_and(|roll| roll.successes() > 0);
    let stress = !held && roll.is_some();
    let mut broke = false;
    if let Some(combatant_ref) = who.combatant_ref.filter(|_| !held) {
        combatant_ref.unmark(tx, &CombatantState::READY_TO_FIRE).await?;
        combatant_ref.mark(tx, CombatantState::Prone).await?;
        combatant_ref.mark(tx, CombatantState::Suppressed).await?;
    }
    if let Some(mut character) = who.character(tx).await?.filter(|_| stress) {
        let standing = character.sheet().down().is_none();
        character.sheet_mut().suffer(0, 1);
        broke = standing && character.sheet().down().is_some();
        character.save(tx)?;
    }
    Ok(SuppressionCheck::Checked { held, roll, sources, stress, broke })
}

/// Rolls the caller's first check that is due. A referee with none of their own rolls anyone's.
pub async fn answer(tx: &mut Tx<'_>, id: SceneId, alone: bool, picked: Option<&DicePool>) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    let mut chosen = None;
    for (at, outcome) in Vec::from_iter(scene.outcomes().enumerate().filter(|(_, outcome)| outcome.awaits_check())) {
        if outcome.target.is_played_by(tx).await? {
            chosen = Some(at);
            break;
        }
        chosen.get_or_insert(at);
    }
    let outcome = chosen.and_then(|at| scene.outcomes_mut().nth(at)).ok_or(CombatRefusal::Outdated)?;
    outcome.target.need_control(tx).await?;
    outcome.suppression_check =
        Some(check(tx, &outcome.target, &Notation { alone, ..Notation::default() }, picked).await?);
    scene.save(tx, CombatChangeKind::Suppression).await
}

/// Applies a result, and rolls the check that it calls for from the caller's own character.
pub async fn apply_and_answer(tx: &mut Tx<'_>, id: SceneId, step: u64) -> Result<ShownScene> {
    let applied = super::outcomes::apply(tx, id, step).await?;
    for outcome in Scene::load(tx, id).await?.targets {
        if outcome.awaits_check() && outcome.target.sheet.is_some() && outcome.target.is_played_by(tx).await? {
            return answer(tx, id, false, None).await;
        }
    }
    Ok(applied)
}

/// Rolls the checks of several people in one scene, unless they are owed in others. Returns each scene once.
pub async fn roll_by_command(tx: &mut Tx<'_>, names: Option<&str>, notation: &Notation) -> Result<Vec<ShownScene>> {
    let combatants = Combatants::read(tx).await?;
    let all = match names {
        Some(names) => combatants.list(tx, names, false).await?,
        None => vec![combatants.actor(tx, None).await?],
    };
    let all = Vec::from_iter(all.into_iter().unique_by(Participant::key));
    if all.is_empty() {
        return Err(CombatRefusal::NobodyAsked.into());
    } else if all.len() > TARGETS_PER_BLAST {
        return Err(CombatRefusal::TooManyTargets { limit: TARGETS_PER_BLAST }.into());
    }
    let mut recent = Scene::recent(tx).await?;
    let mut answered = BTreeSet::new();
    let mut unasked = Vec::new();
    for who in all {
        who.need_control(tx).await?;
        let suppression_check = Some(check(tx, &who, notation, None).await?);
        let mut outcomes = recent.iter_mut().flat_map(|scene| std::iter::repeat(scene.id).zip(scene.outcomes_mut()));
        match outcomes.find(|(_, outcome)| outcome.awaits_check() && outcome.target.key() == who.key()) {
            Some((scene, outcome)) => {
                outcome.suppression_check = suppression_check;
                answered.insert(scene);
            }
            None => unasked.push(TargetOutcome {
                target: who,
                applied: true,
                suppression_check,
                ..TargetOutcome::default()
            }),
        }
    }
    recent.retain(|scene| answered.contains(&scene.id));
    for scene in recent.iter_mut().filter(|_| tx.prose.is_some()) {
        scene.prose = Some(scene.prose.iter().chain(&tx.prose).join(" — "));
    }
    if !unasked.is_empty() {
        recent.push(Scene::begin(tx, SceneKind::Suppression, unasked).await?);
    }
    let mut shown = Vec::new();
    for scene in recent {
        shown.push(scene.save(tx, CombatChangeKind::Suppression).await?);
    }
    Ok(shown)
}
