//! An attack, from the roll to its hits.

mod begin;
mod order;
pub(super) mod stance;

pub use begin::{Begun, ClassQuestion, begin, resume};
pub use order::Order;

use serde::{Deserialize, Serialize};

use super::{
    ChangeKind, CombatRefusal, Kind, Scene, Shown,
    blows::{self, Blow},
    who::Who,
};
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        combat::{hit::Hit, situation::Reason},
        location::Location,
        notation::Notation,
        pool::Pool,
        rating::Rating,
        sheet::prepare::Tool,
        skill::{Skill, Stat},
    },
    table::{
        Id, Person, Result, Tx,
        rolls::{self, Decision, Purpose, RollRecord},
    },
};

pub(super) use stance::Stance;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Attack {
    pub attacker: Who,
    pub modifiers: Vec<(Reason, i32)>,
    pub called: Option<Location>,
    pub killing_blow: bool,
    pub blast: Option<Rating>,
    /// An explosive that does no damage of its own, or with no blast, a smoke grenade or the like.
    pub blast_only: bool,
    /// The hexes and direction by which a missed explosive strays.
    pub scatter: Option<(u8, u8)>,
    /// The roll, unseen, while the target decides whether to block.
    pub(super) held: Option<Box<RollRecord>>,
    pub roll: Option<Id>,
    pub block: Option<Block>,
    /// Who takes the extra hits, if not the target.
    pub second: Option<Blow>,
    /// How many ammo sixes go on extra hits. The rest go on damage.
    pub extra_hits: Option<u32>,
    /// The successes that count, once the hits are known.
    pub net: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Block {
    pub by: Person,
    pub roll: Option<Id>,
}

/// What an attack is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Declaring,
    /// That roll's Push or Keep.
    Deciding(Id),
    BlockDice,
    /// So many successes are left, and the shooter has ammo sixes to spend or only a Keep to give.
    Spending(u32),
    Resolved,
}

impl Attack {
    pub fn stage(&self, roll: Option<&RollRecord>, block: Option<&RollRecord>) -> Stage {
        let (Some(id), Some(roll)) = (self.roll, roll) else { return Stage::Declaring };
        let successes = roll.roll.successes();
        match (self.block.as_ref().filter(|_| successes > 0).map(|it| it.roll), block) {
            _ if self.net.is_some() => Stage::Resolved,
            _ if roll.open().is_ok() => Stage::Deciding(id),
            (Some(None), _) => Stage::BlockDice,
            (Some(Some(id)), Some(block)) if block.open().is_ok() => Stage::Deciding(id),
            (_, block) => Stage::Spending(successes.saturating_sub(block.map_or(0, |it| it.roll.successes()))),
        }
    }
}

impl Scene {
    pub(super) fn attack(&mut self) -> Result<(&mut Attack, &mut Vec<Blow>)> {
        match &mut self.kind {
            Kind::Attack(attack) => Ok((attack, &mut self.blows)),
            _ => Err(CombatRefusal::Outdated.into()),
        }
    }

    fn target(&self) -> Who {
        self.blows.first().map(|blow| blow.target.clone()).unwrap_or_default()
    }
}

async fn record(tx: &Tx<'_>, id: Option<Id>) -> Result<Option<RollRecord>> {
    match id {
        Some(id) => Ok(tx.get(id).await?),
        None => Ok(None),
    }
}

/// Lets the held roll be seen. Returns the roll in this channel that it closed.
async fn release(tx: &mut Tx<'_>, scene: &mut Scene) -> Result<Option<Id>> {
    let (id, (attack, _)) = (scene.id, scene.attack()?);
    let held = attack.held.take().ok_or(CombatRefusal::Outdated)?;
    let (rolled, closed) = RollRecord { purpose: Purpose::Within(id), ..*held }.enter(tx).await?;
    attack.roll = Some(rolled.id);
    Ok(closed)
}

/// Goes on as far as it can without anyone's say. `picked` is the dice of a blocker with no sheet.
async fn advance(tx: &mut Tx<'_>, scene: &mut Scene, picked: Option<&Pool>) -> Result<()> {
    let (id, target, (attack, blows)) = (scene.id, scene.target(), scene.attack()?);
    let Some(roll) = record(tx, attack.roll).await? else { return Ok(()) };
    let mut parry = record(tx, attack.block.as_ref().and_then(|it| it.roll)).await?;
    if attack.stage(Some(&roll), parry.as_ref()) == Stage::BlockDice
        && let Some(block) = &mut attack.block
        && (picked.is_some() || target.character(tx).await?.is_some())
    {
        let notation = Notation {
            stat: Some(Stat::Skill(Skill::CloseCombat)),
            title: Some("Block".into()),
            ..Notation::default()
        };
        let mut thrown = target.throw(tx, &notation, picked, Tool::Hands).await?;
        if target.owner.is_none() {
            thrown.roller = block.by.clone();
        }
        let (rolled, _) = RollRecord { purpose: Purpose::Within(id), ..thrown }.enter(tx).await?;
        (block.roll, parry) = (Some(rolled.id), Some(rolled.record));
    }
    if let Stage::Spending(net) = attack.stage(Some(&roll), parry.as_ref())
        && (attack.extra_hits.is_some() || roll.roll.result().most_extra_hits() == 0)
    {
        land(tx, attack, blows, &roll, net).await?;
    }
    Ok(())
}

/// Under the attack roll's id: every hit that it has made. An undo leaves this alone, so that
/// working the attack out again gives the same locations and injuries.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::table) struct Thrown(Vec<Hit>);

impl Record for Thrown {
    const KIND: &'static str = "hit-dice";
    const KEY: Key = Key::Id;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(super::BOUNDS);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Thrown);

/// Makes the hits, with the dice that they had before, if any.
pub(super) async fn land(
    tx: &mut Tx<'_>,
    attack: &mut Attack,
    blows: &mut Vec<Blow>,
    roll: &RollRecord,
    net: u32,
) -> Result<()> {
    attack.net = Some(net);
    let extra = attack.extra_hits.unwrap_or(0);
    let hits_directly = net > 0 && !attack.killing_blow && !attack.blast_only;
    if net == 0 && (attack.blast.is_some() || attack.blast_only) && attack.scatter.is_none() {
        attack.scatter = Some((tx.dice.roll(6), tx.dice.roll(6)));
    }
    if hits_directly && extra > 0 {
        blows.extend(attack.second.take());
    }
    let (alone, key) = (blows.len() == 1, attack.roll.unwrap_or_default());
    let (Thrown(mut thrown), mut made) = (tx.get(key).await?.unwrap_or_default(), 0);
    for (at, blow) in blows.iter_mut().enumerate() {
        let wanted = if hits_directly { u32::from(at == 0) + if alone || at == 1 { extra } else { 0 } } else { 0 };
        blow.hits.truncate(wanted as usize);
        while blow.hits.len() < wanted as usize {
            let called = attack.called.filter(|_| at == 0 && blow.hits.is_empty());
            let earlier = thrown.get(made + blow.hits.len()).cloned();
            let hit = blow.hits.push_mut(earlier.unwrap_or_else(|| Hit::new(called, 0, &mut *tx.dice)));
            (hit.bonus, hit.set_damage) = (0, None);
        }
        if let (0, Some(first)) = (at, blow.hits.first_mut()) {
            first.bonus = net - 1 + roll.roll.ammo_sixes().saturating_sub(extra);
        }
        blow.kills = attack.killing_blow && net == 0;
        blow.suppresses = roll.roll.check.shot.is_some()
            && (!blow.hits.is_empty() || at == 0 && !attack.blast_only && roll.roll.ammo_sixes() > 0);
        blow.work_out(tx).await?;
        thrown.splice(made.min(thrown.len())..(made + blow.hits.len()).min(thrown.len()), blow.hits.clone());
        made += blow.hits.len();
        // A miss leaves a player nothing to apply but the check itself.
        if blow.suppresses && blow.hits.is_empty() && !blow.target.npc && !blow.target.is_stranger() {
            blows::land(tx, blow, None).await?;
        }
    }
    if made > 0 {
        tx.put(key, &Thrown(thrown))?;
    }
    Ok(())
}

/// A Keep leaves all ammo sixes on damage.
pub(super) async fn decided(tx: &mut Tx<'_>, mut scene: Scene, record: &RollRecord) -> Result<()> {
    if record.kept {
        scene.attack()?.0.extra_hits.get_or_insert(0);
    }
    advance(tx, &mut scene, None).await?;
    scene.save(tx, ChangeKind::Resolve).await.map(drop)
}

/// The target says whether they block, and the attack is rolled.
pub async fn declare(tx: &mut Tx<'_>, id: Id, blocks: bool) -> Result<Shown> {
    let mut scene = Scene::load(tx, id).await?;
    scene.target().need_control(tx).await?;
    tx.call_it(ChangeKind::Resolve, None);
    release(tx, &mut scene).await?;
    scene.attack()?.0.block = blocks.then(|| Block { by: tx.seat.who.clone(), roll: None });
    advance(tx, &mut scene, None).await?;
    scene.save(tx, ChangeKind::Resolve).await
}

pub async fn roll_block(tx: &mut Tx<'_>, id: Id, picked: Option<&Pool>) -> Result<Shown> {
    let mut scene = Scene::load(tx, id).await?;
    let target = scene.target();
    if !target.is_stranger() || scene.by.id != tx.seat.who.id {
        target.need_control(tx).await?;
    }
    if scene.attack()?.0.block.as_ref().is_none_or(|block| block.roll.is_some()) {
        return Err(CombatRefusal::Outdated.into());
    } else if picked.is_none() && target.character(tx).await?.is_none() {
        return Err(CombatRefusal::NeedsDice.into());
    }
    advance(tx, &mut scene, picked).await?;
    scene.save(tx, ChangeKind::Resolve).await
}

/// Spends the ammo sixes, which also keeps the roll. `pushed` is the roll as the presser saw it.
pub async fn spend(tx: &mut Tx<'_>, id: Id, extra_hits: u32, pushed: bool) -> Result<Shown> {
    let mut scene = Scene::load(tx, id).await?;
    let (attack, _) = scene.attack()?;
    let roll = rolls::permitted(tx, attack.roll.ok_or(CombatRefusal::Outdated)?).await?;
    if attack.net.is_some()
        || roll.record.roll.pushed != pushed
        || extra_hits > roll.record.roll.result().most_extra_hits()
    {
        return Err(CombatRefusal::Outdated.into());
    }
    attack.extra_hits = Some(extra_hits);
    if roll.record.open().is_err() {
        advance(tx, &mut scene, None).await?;
        return scene.save(tx, ChangeKind::Resolve).await;
    }
    tx.put(id, &scene)?;
    let stored = rolls::to_decide(tx, roll.id).await?;
    if let (_, Ok(decided)) = rolls::decide(tx, stored, Decision::Keep).await? {
        super::after_decision(tx, decided).await?;
    }
    super::show(tx, id).await
}
