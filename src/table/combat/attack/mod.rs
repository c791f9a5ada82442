//! An attack, from the roll to its hits.

mod begin;
pub(super) mod bystanders;
pub(super) mod memory;
pub(super) mod on_map;
mod on_vehicle;
mod order;
pub mod pending;
pub(super) mod prepare;
pub mod second;
pub mod standing_block;

pub use begin::{AttackStart, begin};
pub use bystanders::Landing;
pub use on_map::OutOfReach;
pub use order::AttackOptions;
pub(super) use {begin::make, order::UNARMED};

use serde::{Deserialize, Serialize};

use super::{
    CombatChangeKind, CombatRefusal, Scene, SceneKind, ShownScene,
    outcomes::{self, TargetOutcome},
    participants::Participant,
};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        combat::{
            actions::{ActionsLeft, CombatAction},
            hit::Hit,
            situation::AttackModifierReason,
        },
        location::HitLocation,
        notation::Notation,
        options::is_default,
        pool::DicePool,
        rating::Rating,
        sheet::prepare::RollTool,
        skill::{Skill, Stat},
    },
    table::{
        Person, Result, RollId, SceneId, Tx,
        fights::{actions, panels::MemberRef},
        rolls::{self, PushDecision, RollPurpose, RollRecord},
    },
};

pub(super) use memory::TargetMemory;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct SceneAttack {
    pub attacker: Participant,
    pub modifiers: Vec<(AttackModifierReason, i32)>,
    pub called: Option<HitLocation>,
    pub killing_blow: bool,
    pub blast: Option<Rating>,
    /// The weapon makes no direct hits: it only explodes, or is harmless like a smoke grenade.
    pub blast_only: bool,
    /// The hexes and direction by which a missed explosive strays.
    pub scatter: Option<(u8, u8)>,
    /// The roll, unseen, while the target decides whether to block.
    pub(super) held: Option<Box<RollRecord>>,
    pub roll: Option<RollId>,
    pub block: Option<DeclaredBlock>,
    /// Who takes the extra hits, if not the target.
    pub second: Option<TargetOutcome>,
    /// How many ammo sixes go on extra hits. The rest go on damage.
    pub extra_hits: Option<u32>,
    /// The successes that count, once the hits are known.
    pub net: Option<u32>,
    /// It takes more actions than the attacker had left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_extra_action: bool,
    /// Those whom its blast has been rolled against, by its button.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blasted: Vec<MemberRef>,
    /// It is in a fight, and nobody has said yet who is near its blast.
    #[serde(default, skip_serializing_if = "is_default")]
    pub awaits_blast: bool,
    /// It is made on the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shot: Option<bystanders::MapShot>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct DeclaredBlock {
    pub by: Person,
    pub roll: Option<RollId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_extra_action: bool,
    /// Nobody was asked, so nobody is there to push it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_standing: bool,
}

impl DeclaredBlock {
    /// Spends the blocker's fast action.
    async fn by_caller(tx: &mut Tx<'_>, blocker: &Participant) -> Result<Self> {
        let left = match blocker.combatant_ref {
            Some(who) => actions::take(tx, who, &[CombatAction::Block]).await?,
            None => None,
        };
        Ok(Self {
            by: tx.caller.person.clone(),
            roll: None,
            is_extra_action: left == Some(ActionsLeft::Exceeded),
            is_standing: false,
        })
    }
}

/// What an attack is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttackStage {
    Declaring,
    /// The roller has yet to push or keep this roll.
    Deciding(RollId),
    BlockDice,
    /// The attacker has yet to spend the ammo sixes, or to keep the roll. `successes` are those left after a block.
    Spending {
        successes: u32,
    },
    Resolved,
}

impl SceneAttack {
    pub fn landing(&self) -> Option<Landing> {
        self.shot.as_ref()?.landing
    }

    pub fn stage(&self, roll: Option<&RollRecord>, block: Option<&RollRecord>) -> AttackStage {
        let (Some(id), Some(roll)) = (self.roll, roll) else { return AttackStage::Declaring };
        let successes = roll.roll.successes();
        match (self.block.as_ref().filter(|_| successes > 0).map(|block| block.roll), block) {
            _ if self.net.is_some() => AttackStage::Resolved,
            _ if roll.check_open().is_ok() => AttackStage::Deciding(id),
            (Some(None), _) => AttackStage::BlockDice,
            (Some(Some(id)), Some(block)) if block.check_open().is_ok() => AttackStage::Deciding(id),
            (_, block) => AttackStage::Spending {
                successes: successes.saturating_sub(block.map_or(0, |block| block.roll.successes())),
            },
        }
    }
}

impl Scene {
    pub(super) fn attack(&mut self) -> Result<(&mut SceneAttack, &mut Vec<TargetOutcome>)> {
        match &mut self.kind {
            SceneKind::Attack(attack) => Ok((attack, &mut self.targets)),
            _ => Err(CombatRefusal::Outdated.into()),
        }
    }

    fn target(&self) -> Participant {
        self.targets.first().map(|outcome| outcome.target.clone()).unwrap_or_default()
    }
}

async fn load_roll(tx: &Tx<'_>, id: Option<RollId>) -> Result<Option<RollRecord>> {
    match id {
        Some(id) => Ok(tx.get(id).await?),
        None => Ok(None),
    }
}

/// Reveals the held roll. Returns the earlier roll in this channel that can no longer be pushed.
async fn reveal_held_roll(tx: &mut Tx<'_>, scene: &mut Scene) -> Result<Option<RollId>> {
    let id = scene.id;
    let (attack, _) = scene.attack()?;
    let held = attack.held.take().ok_or(CombatRefusal::Outdated)?;
    let (rolled, closed) = RollRecord { purpose: RollPurpose::Within(id), ..*held }.store_new(tx).await?;
    attack.roll = Some(rolled.id);
    Ok(closed)
}

/// Resolves the attack until someone has to decide something. `picked` is the dice of a blocker with no sheet.
async fn advance(tx: &mut Tx<'_>, scene: &mut Scene, picked: Option<&DicePool>) -> Result<()> {
    let id = scene.id;
    let target = scene.target();
    let (attack, targets) = scene.attack()?;
    let Some(roll) = load_roll(tx, attack.roll).await? else { return Ok(()) };
    let mut block_roll = load_roll(tx, attack.block.as_ref().and_then(|block| block.roll)).await?;
    if attack.stage(Some(&roll), block_roll.as_ref()) == AttackStage::BlockDice
        && let Some(block) = &mut attack.block
        && (picked.is_some() || target.character(tx).await?.is_some())
    {
        let notation = Notation {
            stat: Some(Stat::Skill(Skill::CloseCombat)),
            title: Some("Block".into()),
            unpushable: block.is_standing,
            ..Notation::default()
        };
        let mut thrown = target.throw(tx, &notation, picked, RollTool::Hands).await?;
        if target.owner.is_none() {
            thrown.roller = block.by.clone();
        }
        let (rolled, _) = RollRecord { purpose: RollPurpose::Within(id), ..thrown }.store_new(tx).await?;
        block.roll = Some(rolled.id);
        block_roll = Some(rolled.record);
    }
    if let AttackStage::Spending { successes: net } = attack.stage(Some(&roll), block_roll.as_ref())
        && (attack.extra_hits.is_some() || roll.roll.result().most_extra_hits() == 0)
    {
        resolve_hits(tx, attack, targets, &roll, net).await?;
    }
    Ok(())
}

/// Under the attack roll's id: every hit that it has made. An undo leaves this alone, so that
/// working the attack out again gives the same locations and injuries.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::table) struct StoredHitDice(Vec<Hit>);

impl Record for StoredHitDice {
    const KIND: &'static str = "hit-dice";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(super::SCENE_EXPORT_BOUNDS);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(StoredHitDice);

/// Likewise, the hexes and the direction by which a missed explosive strays.
#[derive(Serialize, Deserialize)]
struct ScatterDice(u8, u8);

impl Record for ScatterDice {
    const KIND: &'static str = "scatter-dice";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(super::SCENE_EXPORT_BOUNDS);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        [self.0, self.1].iter().all(|face| (1..=6).contains(face))
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(ScatterDice);

/// Works out the hits. A hit that was worked out before keeps its dice.
pub(super) async fn resolve_hits(
    tx: &mut Tx<'_>,
    attack: &mut SceneAttack,
    targets: &mut Vec<TargetOutcome>,
    roll: &RollRecord,
    net: u32,
) -> Result<()> {
    attack.net = Some(net);
    let extra = attack.extra_hits.unwrap_or(0);
    let hits_directly = net > 0 && !attack.killing_blow && !attack.blast_only;
    if net == 0 && (attack.blast.is_some() || attack.blast_only) && attack.scatter.is_none() {
        let key = attack.roll.unwrap_or_default();
        let dice = tx.get(key).await?.unwrap_or_else(|| ScatterDice(tx.dice.roll(6), tx.dice.roll(6)));
        tx.put(key, &dice)?;
        attack.scatter = Some((dice.0, dice.1));
    }
    let blasted = Vec::from_iter(targets.extract_if(.., |outcome| outcome.blast.is_some()));
    let mut friends = Vec::from_iter(targets.extract_if(.., |outcome| outcome.is_in_line));
    if hits_directly && extra > 0 {
        targets.extend(attack.second.take());
    }
    let has_one_target = targets.len() == 1;
    let key = attack.roll.unwrap_or_default();
    let StoredHitDice(mut thrown) = tx.get(key).await?.unwrap_or_default();
    let mut hits_so_far = 0;
    for (at, outcome) in targets.iter_mut().enumerate() {
        let wanted =
            if hits_directly { u32::from(at == 0) + if has_one_target || at == 1 { extra } else { 0 } } else { 0 };
        outcome.hits.truncate(wanted as usize);
        while outcome.hits.len() < wanted as usize {
            let called = outcome.fixed_location().or(attack.called.filter(|_| at == 0 && outcome.hits.is_empty()));
            let earlier = thrown.get(hits_so_far + outcome.hits.len()).cloned();
            let hit = outcome.hits.push_mut(earlier.unwrap_or_else(|| Hit::new(called, 0, &mut *tx.dice)));
            hit.bonus = 0;
            hit.set_damage = None;
        }
        if let (0, Some(first)) = (at, outcome.hits.first_mut()) {
            first.bonus = net - 1 + roll.roll.ammo_sixes().saturating_sub(extra);
        }
        outcome.kills = attack.killing_blow && net == 0;
        outcome.suppresses = roll.roll.check.shot.is_some()
            && outcome.vehicle.is_none()
            && (!outcome.hits.is_empty() || at == 0 && !attack.blast_only && roll.roll.ammo_sixes() > 0);
        outcome.work_out(tx).await?;
        thrown.splice(
            hits_so_far.min(thrown.len())..(hits_so_far + outcome.hits.len()).min(thrown.len()),
            outcome.hits.clone(),
        );
        hits_so_far += outcome.hits.len();
    }
    if hits_so_far > 0 {
        tx.put(key, &StoredHitDice(thrown))?;
    }
    if let Some(shot) = &mut attack.shot {
        bystanders::fire_past_friends(tx, shot, &mut friends, net == 0).await?;
    }
    targets.extend(friends);
    // Nobody checks twice for one attack.
    for outcome in targets.iter_mut() {
        outcome.suppresses &= !blasted.iter().any(|other| other.target == outcome.target && other.suppresses);
    }
    targets.extend(blasted);
    if attack.shot.is_some() && (attack.blast.is_some() || attack.blast_only) {
        Box::pin(bystanders::land(tx, attack, targets)).await?;
    }
    // A suppressing miss on a player character has no damage to apply, so it goes straight to the check.
    let only_checks = |outcome: &&mut TargetOutcome| {
        outcome.suppresses
            && outcome.hits.is_empty()
            && outcome.blast.is_none()
            && !outcome.target.npc
            && !outcome.target.is_only_a_name()
    };
    for outcome in Vec::from_iter(targets.iter_mut().filter(only_checks)) {
        outcomes::apply_to_target(tx, outcome, None).await?;
    }
    Ok(())
}

/// Continues the attack after a push or Keep. A Keep spends all ammo sixes on damage.
pub(super) async fn continue_after_decision(tx: &mut Tx<'_>, mut scene: Scene, record: &RollRecord) -> Result<()> {
    if record.kept {
        scene.attack()?.0.extra_hits.get_or_insert(0);
    }
    advance(tx, &mut scene, None).await?;
    scene.save(tx, CombatChangeKind::Resolve).await.map(drop)
}

/// The target says whether they block, and the attack is rolled.
pub async fn declare(tx: &mut Tx<'_>, id: SceneId, blocks: bool) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    scene.target().need_control(tx).await?;
    tx.label_change(CombatChangeKind::Resolve, None);
    reveal_held_roll(tx, &mut scene).await?;
    let block = if blocks { Some(DeclaredBlock::by_caller(tx, &scene.target()).await?) } else { None };
    scene.attack()?.0.block = block;
    advance(tx, &mut scene, None).await?;
    scene.save(tx, CombatChangeKind::Resolve).await
}

pub async fn roll_block(tx: &mut Tx<'_>, id: SceneId, picked: Option<&DicePool>) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    let target = scene.target();
    if !target.is_only_a_name() || scene.by.id != tx.caller.person.id {
        target.need_control(tx).await?;
    }
    if scene.attack()?.0.block.as_ref().is_none_or(|block| block.roll.is_some()) {
        return Err(CombatRefusal::Outdated.into());
    } else if picked.is_none() && target.character(tx).await?.is_none() {
        return Err(CombatRefusal::NeedsDice.into());
    }
    advance(tx, &mut scene, picked).await?;
    scene.save(tx, CombatChangeKind::Resolve).await
}

/// Spends the ammo sixes, which also keeps the roll. `pushed` is its state when the button was made.
pub async fn spend(tx: &mut Tx<'_>, id: SceneId, extra_hits: u32, pushed: bool) -> Result<ShownScene> {
    let mut scene = Scene::load(tx, id).await?;
    let (attack, _) = scene.attack()?;
    let roll = rolls::load_permitted(tx, attack.roll.ok_or(CombatRefusal::Outdated)?).await?;
    if attack.net.is_some()
        || roll.record.roll.pushed != pushed
        || extra_hits > roll.record.roll.result().most_extra_hits()
    {
        return Err(CombatRefusal::Outdated.into());
    }
    attack.extra_hits = Some(extra_hits);
    if roll.record.check_open().is_err() {
        advance(tx, &mut scene, None).await?;
        return scene.save(tx, CombatChangeKind::Resolve).await;
    }
    tx.put(id, &scene)?;
    let stored = rolls::load_for_decision(tx, roll.id).await?;
    if let (_, Ok(decided)) = rolls::decide(tx, stored, PushDecision::Keep).await? {
        super::after_decision(tx, decided).await?;
    }
    super::show(tx, id).await
}
