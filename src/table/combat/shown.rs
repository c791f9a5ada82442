//! A scene for the table. It has no field for an NPC's armor, wounds or own dice, nor for the name of a hidden one.
//! Referees get those from [`Details`].

use std::collections::BTreeMap;

use super::{
    Kind, Scene,
    attack::{Attack, Stage},
    blows::{Blow, Reach},
    nerve::Nerve,
    requests::{Asked, Request},
    who::{Field, Who},
};
use crate::{
    rules::{
        combat::{
            hit::{Force, Hit, Layer},
            situation::{Cover, Reason},
        },
        initiative::Actor,
        location::Location,
        rating::Rating,
        roll::Die,
        roll_table::Row,
        sheet::{Down, prepare::Source},
    },
    table::{
        CampaignId, ChannelId, Id, MessageId, Person, Result, Tx, UserId,
        fights::{Pressed, links},
        rolls::{Rolled, StoredRoll},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Known(String),
    /// An NPC that is hidden in the fight.
    Unseen,
    /// The command named no one.
    Nobody,
}

/// What is asked of someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Block,
    Decide,
    Roll,
    Apply,
    Check,
}

#[derive(Clone, Debug)]
pub struct Shown {
    pub campaign: CampaignId,
    pub id: Id,
    pub channel: ChannelId,
    pub began: Id,
    pub by: UserId,
    pub step: u64,
    pub kind: ShownKind,
    /// Those in sight, and an attack's even if it is hidden.
    pub targets: Vec<ShownTarget>,
    pub rolls: BTreeMap<Id, Rolled>,
    /// `None` stands for any referee.
    pub waiting: Vec<(Option<Person>, Task)>,
    /// The referee who closed it unfinished.
    pub skipped_by: Option<Person>,
    pub message: Option<MessageId>,
    /// The turn that the attacker is still on.
    pub turn: Option<Pressed>,
    pub awaits_applying: bool,
    /// If a check against suppression is due: whether it is from someone with a sheet.
    pub check_due: Option<bool>,
    /// Referees can read more.
    pub has_details: bool,
    /// The command that made it named someone hidden.
    pub names_the_hidden: bool,
    /// It has changed a sheet or a mark, which the board may show.
    pub has_changed_board: bool,
}

#[derive(Clone, Debug)]
pub enum ShownKind {
    Attack(ShownAttack),
    Blast(Rating),
    Suppression,
    Request(ShownRequest),
}

#[derive(Clone, Debug)]
pub struct ShownAttack {
    pub attacker: Name,
    pub modifiers: Vec<(Reason, i32)>,
    pub stage: Stage,
    pub killing_blow: bool,
    pub blast: Option<Rating>,
    pub blast_only: bool,
    /// The hexes and direction by which a missed explosive strays.
    pub scatter: Option<(u8, u8)>,
    pub roll: Option<Id>,
    pub is_blocked: bool,
    pub block_roll: Option<Id>,
    /// The successes that count, once the hits are known.
    pub net: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct ShownRequest {
    pub dice: String,
    pub with: Option<String>,
    pub asked: Vec<ShownAnswer>,
    pub open_to_all: bool,
    pub death_rolls: bool,
    /// The roll that the one asked opposes.
    pub active: Option<Id>,
}

#[derive(Clone, Debug)]
pub struct ShownAnswer {
    pub who: Name,
    pub roll: Option<Id>,
    /// The passive side's successes, and its dice unless they are an NPC's own.
    pub passive: Option<(u32, Option<Vec<Die>>)>,
}

/// What an attack or a blast does to one target.
#[derive(Clone, Debug)]
pub struct ShownTarget {
    pub name: Name,
    pub owner: Option<UserId>,
    pub force: Force,
    pub cover: Cover,
    pub blast: Option<Reach>,
    pub hits: Vec<ShownHit>,
    pub kills: bool,
    pub suppresses: bool,
    pub corrected_by: Option<Person>,
    pub applied: bool,
    pub applied_by: Option<Person>,
    pub check: Option<ShownCheck>,
    /// What it left the target as.
    pub down: Option<Down>,
}

#[derive(Clone, Debug)]
pub struct ShownHit {
    pub location: Location,
    pub bonus: u32,
    pub cover: Layer,
    pub harm: HitHarm,
    /// The dice for a critical injury, of which the highest counts.
    pub crit: Vec<u8>,
    pub injury: Option<Row>,
}

#[derive(Clone, Copy, Debug)]
pub enum HitHarm {
    Known {
        armor: Layer,
        damage: u32,
        is_set_by_hand: bool,
    },
    /// It met an NPC's armor, which the damage would give away.
    OnArmor {
        goes_through: bool,
    },
}

/// Against suppression.
#[derive(Clone, Debug)]
pub enum ShownCheck {
    Due,
    Made {
        held: bool,
        /// With where they came from. `None` for an NPC's own, and for one who fails without rolling.
        dice: Option<(Vec<Source>, Vec<Die>)>,
        stress: bool,
        /// The stress incapacitated them.
        broke: bool,
    },
}

/// Targets with their figures: for a referee all, and for anyone else the hidden ones that they play.
pub struct Details(pub Vec<ShownTarget>);

impl Details {
    pub(super) async fn of(tx: &Tx<'_>, scene: &Scene) -> Result<Self> {
        let field = Field::read(tx).await?;
        let mut targets = Vec::new();
        for blow in &scene.blows {
            if !(tx.is_referee() || blow.target.is_hidden() && blow.target.is_played_by(tx).await?) {
                continue;
            }
            targets.push(ShownTarget {
                name: field.name_for_referee(tx, &blow.target).await?,
                ..ShownTarget::of(blow, false)
            });
        }
        Ok(Self(targets))
    }
}

const fn keeps_figures(who: &Who) -> bool {
    who.npc && who.sheet.is_some()
}

impl ShownHit {
    fn of(hit: &Hit, injury: Option<Row>, hides_figures: bool) -> Self {
        let outcome = &hit.outcome;
        let (harm, crit) = match hides_figures && outcome.armor.rating > 0 {
            // The number of dice would tell the damage.
            true => (
                HitHarm::OnArmor { goes_through: outcome.damage > 0 },
                Vec::from_iter(outcome.crit.iter().copied().max()),
            ),
            false => (
                HitHarm::Known {
                    armor: outcome.armor,
                    damage: outcome.damage,
                    is_set_by_hand: hit.set_damage.is_some(),
                },
                outcome.crit.clone(),
            ),
        };
        Self { location: hit.location, bonus: hit.bonus, cover: outcome.cover, harm, crit, injury }
    }
}

impl ShownTarget {
    fn of(blow: &Blow, hides_figures: bool) -> Self {
        let hit = |(hit, injury): (&Hit, &Option<Row>)| ShownHit::of(hit, injury.clone(), hides_figures);
        let check = |nerve: &Nerve| match *nerve {
            Nerve::Due => ShownCheck::Due,
            Nerve::Checked { held, ref roll, ref sources, stress, broke } => {
                let dice = roll.as_ref().filter(|_| !hides_figures).map(|roll| (sources.clone(), roll.base.clone()));
                ShownCheck::Made { held, dice, stress, broke }
            }
        };
        Self {
            name: blow.target.shown_name(),
            owner: blow.target.owner.as_ref().map(|owner| owner.id),
            force: blow.force,
            cover: blow.cover,
            blast: blow.blast.clone(),
            hits: blow.hits.iter().zip(&blow.injuries).map(hit).collect(),
            kills: blow.kills,
            suppresses: blow.suppresses,
            corrected_by: blow.corrected_by.clone(),
            applied: blow.applied,
            applied_by: blow.applied_by.clone(),
            check: blow.nerve.as_ref().map(check),
            down: blow.down,
        }
    }

    pub fn has_effect(&self) -> bool {
        !self.hits.is_empty() || self.kills || self.suppresses
    }
}

impl ShownAnswer {
    fn of(asked: &Asked) -> Self {
        let passive = asked.passive.as_ref().map(|(successes, roll)| {
            (*successes, roll.as_ref().filter(|_| !keeps_figures(&asked.who)).map(|roll| roll.base.clone()))
        });
        Self { who: asked.who.shown_name(), roll: asked.roll, passive }
    }

    pub const fn is_due(&self) -> bool {
        self.roll.is_none() && self.passive.is_none()
    }
}

impl ShownKind {
    fn of(kind: Kind, rolls: &[StoredRoll]) -> Self {
        match kind {
            Kind::Attack(attack) => Self::Attack(ShownAttack {
                attacker: attack.attacker.shown_name(),
                stage: stage_of(&attack, rolls),
                killing_blow: attack.killing_blow,
                blast: attack.blast,
                blast_only: attack.blast_only,
                scatter: attack.scatter,
                roll: attack.roll,
                is_blocked: attack.block.is_some(),
                block_roll: attack.block.and_then(|block| block.roll),
                net: attack.net,
                modifiers: attack.modifiers,
            }),
            Kind::Blast(power) => Self::Blast(power),
            Kind::Suppression => Self::Suppression,
            Kind::Request(request) => {
                let Request { dice, with, asked, open_to_all, death_rolls, active } = *request;
                let asked = asked.iter().map(ShownAnswer::of).collect();
                Self::Request(ShownRequest { dice, with, asked, open_to_all, death_rolls, active })
            }
        }
    }
}

impl Shown {
    pub(super) async fn of(tx: &Tx<'_>, mut scene: Scene) -> Result<Self> {
        if let Kind::Request(request) = &mut scene.kind {
            request.excuse(tx).await?;
        }
        let rolls = load_rolls(tx, scene.roll_ids()).await?;
        let attacker = if let Kind::Attack(attack) = &scene.kind { Some(attack.attacker.spot) } else { None };
        let is_attackers = |(turn, actor): &(Pressed, Actor)| {
            attacker.flatten().is_some_and(|spot| spot.fight == turn.fight && spot.actor == *actor)
        };
        let blows = &scene.blows;
        let in_sight = blows.iter().filter(|blow| attacker.is_some() || !blow.target.is_hidden());
        Ok(Self {
            campaign: tx.campaign,
            id: scene.id,
            channel: scene.channel,
            began: scene.dated.unwrap_or(scene.id),
            by: scene.by.id,
            step: scene.step,
            targets: in_sight.clone().map(|blow| ShownTarget::of(blow, keeps_figures(&blow.target))).collect(),
            rolls: rolls.iter().map(|roll| (roll.id, Rolled::of(tx, roll))).collect(),
            waiting: waiting(&scene, &rolls),
            message: super::posting(tx, scene.id).await?.message,
            turn: links::turn(tx).await?.filter(is_attackers).map(|(turn, _)| turn),
            awaits_applying: blows.iter().any(Blow::awaits_applying),
            check_due: blows.iter().find(|blow| blow.awaits_check()).map(|blow| blow.target.sheet.is_some()),
            has_details: in_sight.clone().any(|blow| keeps_figures(&blow.target) && blow.has_effect()),
            names_the_hidden: scene.participants().iter().any(|who| who.is_hidden())
                || rolls.iter().any(|roll| roll.record.involves_hidden()),
            has_changed_board: blows.iter().any(|blow| blow.applied)
                || rolls.iter().any(|roll| roll.record.roll.pushed),
            skipped_by: scene.skipped_by,
            kind: ShownKind::of(scene.kind, &rolls),
        })
    }

    /// A blast or a check that hits only those who are hidden is nothing for the table.
    pub fn is_wholly_hidden(&self) -> bool {
        self.targets.is_empty() && matches!(self.kind, ShownKind::Blast(_) | ShownKind::Suppression)
    }
}

pub(super) async fn load_rolls(tx: &Tx<'_>, ids: Vec<Id>) -> Result<Vec<StoredRoll>> {
    let mut rolls = Vec::new();
    for id in ids {
        rolls.extend(tx.get(id).await?.map(|record| StoredRoll { id, record }));
    }
    Ok(rolls)
}

fn stage_of(attack: &Attack, rolls: &[StoredRoll]) -> Stage {
    let record = |id: Option<Id>| rolls.iter().find(|roll| Some(roll.id) == id).map(|roll| &roll.record);
    attack.stage(record(attack.roll), record(attack.block.as_ref().and_then(|block| block.roll)))
}

fn waiting(scene: &Scene, rolls: &[StoredRoll]) -> Vec<(Option<Person>, Task)> {
    let target = scene.blows.first().and_then(|blow| blow.target.owner.clone());
    let record = |id| rolls.iter().find(|roll| roll.id == id).map(|roll| &roll.record);
    let roller = |id| Some(record(id)?.roller.clone());
    let mut waiting: Vec<(Option<Person>, Task)> = match &scene.kind {
        _ if scene.skipped_by.is_some() => return Vec::new(),
        Kind::Attack(attack) => match stage_of(attack, rolls) {
            Stage::Declaring | Stage::BlockDice => vec![(target, Task::Block)],
            Stage::Deciding(id) => vec![(roller(id), Task::Decide)],
            Stage::Spending(_) => vec![(Some(scene.by.clone()), Task::Decide)],
            Stage::Resolved => Vec::new(),
        },
        Kind::Request(request) => {
            let dying = rolls
                .iter()
                .filter(|it| request.death_rolls && it.record.open().is_ok() && it.record.roll.successes() == 0);
            request
                .waiting()
                .map(|it| (it.who.owner.clone(), Task::Roll))
                .chain(dying.map(|it| (roller(it.id), Task::Decide)))
                .collect()
        }
        Kind::Blast(_) | Kind::Suppression => Vec::new(),
    };
    for blow in &scene.blows {
        let task = if blow.awaits_applying() { Some(Task::Apply) } else { blow.awaits_check().then_some(Task::Check) };
        waiting.extend(task.map(|task| (blow.target.owner.clone(), task)));
    }
    waiting.dedup();
    waiting
}
