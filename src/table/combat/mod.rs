//! A firefight's steps that take more than one tap: attacks, blasts, opposed rolls and requests.
//!
//! Each is a stored [`Scene`] that one message shows, so it can be finished after any wait or restart.

pub mod assist;
pub mod attack;
pub mod blast;
pub mod blows;
pub mod care;
pub mod correct;
pub mod nerve;
pub mod requests;
pub mod status;
pub mod who;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::{attack::Attack, blows::Blow, requests::Request};
use super::{
    CampaignId, ChannelId, Id, MessageId, Person, Result, Tx,
    fights::{Pressed, links},
    journal::{Change, Deed, Effect},
    rolls::{Purpose, RollRecord, Rolled},
};
use crate::{
    rules::{combat::situation::Illegal, names::Unmatched, rating::Rating, roll::Roll},
    store::{Direction, Record},
};

/// How many of a channel's scenes are searched for unfinished ones.
const RECENT: usize = 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scene {
    pub id: Id,
    pub(super) channel: ChannelId,
    /// When it began, if its id says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    dated: Option<Id>,
    pub by: Person,
    pub kind: Kind,
    /// What it does to each target.
    pub blows: Vec<Blow>,
    /// Rises with each correction, so that Apply never applies what its presser has not seen.
    pub step: u64,
    /// The referee who closed it unfinished.
    pub skipped_by: Option<Person>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Attack(Box<Attack>),
    Blast(Rating),
    /// A check on its own.
    Suppression,
    Request(Box<Request>),
}

impl Record for Scene {
    const KIND: &'static str = "scene";
    const UNDOABLE: bool = true;
}

/// Index, under `channel/scene`: the message that shows it. An undo leaves this alone.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Posting {
    pub message: Option<MessageId>,
    /// So that they can be shown struck out if the scene is undone.
    rolls: Vec<Id>,
}

impl Record for Posting {
    const KIND: &'static str = "scene-by-channel";
}

#[derive(Debug)]
pub enum CombatRefusal {
    Gone,
    /// The button is of a step that is done.
    Outdated,
    /// Only this combatant's player or a referee may.
    NotYours(String),
    /// They have no sheet, so the presser must say which dice.
    NeedsDice,
    NoWeapon,
    NeedsDamage,
    NeedsCoverRating,
    NeedsTarget,
    /// An attack names no target.
    NeedsVictim,
    /// The target is this vehicle or other piece of gear.
    TargetIsGear(String),
    /// The attack that asked for a class was made, or can no longer be.
    QuestionIsOver,
    NeedsPower,
    NeedsSheet(String),
    NotDown(String),
    PatientIsDead(String),
    /// Incapacitated by stress, with nothing for Medical Aid to treat.
    PatientIsStressed(String),
    /// Neither this character nor the stash has that gear.
    LacksGear {
        character: String,
        gear: String,
    },
    NotAGroup,
    MustBePublic,
    Illegal(Illegal),
    Circumstance(Unmatched),
    Twice(String),
    TooManyTargets(usize),
    NothingToCorrect,
    WhichTarget(Vec<String>),
    NoSuchHit(usize),
    AwaitingOpponent,
    NobodyAsked,
    /// A request would list a hidden NPC for all to see.
    AsksHidden,
    AlreadyAnswered,
    HelpingSelf,
    EnoughHelp,
}

pub type Rolls = BTreeMap<Id, Rolled>;

/// A scene with its rolls. Its NPCs' figures are there only if `secrets` says so.
#[derive(Clone, Debug)]
pub struct Shown {
    pub campaign: CampaignId,
    pub scene: Scene,
    pub rolls: Rolls,
    pub message: Option<MessageId>,
    /// The turn that the attacker is still on.
    pub turn: Option<Pressed>,
    pub secrets: bool,
}

impl Scene {
    async fn begin(tx: &mut Tx<'_>, kind: Kind, blows: Vec<Blow>) -> Result<Self> {
        let (id, channel) = (tx.new_id().await?, tx.seat.channel);
        let dated = tx.date_unless_in(id);
        if blows.iter().any(|blow| blow.target.spot.is_some()) && !matches!(kind, Kind::Suppression) {
            links::note_attack(tx, id).await?;
        }
        Ok(Self { id, channel, dated, by: tx.seat.who.clone(), kind, blows, step: 0, skipped_by: None })
    }

    /// The fight that its attacker or a target was in.
    fn fight(&self) -> Option<Id> {
        let attacker = if let Kind::Attack(attack) = &self.kind { attack.attacker.spot } else { None };
        attacker.or_else(|| self.blows.iter().find_map(|blow| blow.target.spot)).map(|spot| spot.fight)
    }

    pub const fn channel(&self) -> ChannelId {
        self.channel
    }

    pub fn began(&self) -> Id {
        self.dated.unwrap_or(self.id)
    }

    /// For one that comes from a file.
    pub(super) fn is_sound(&self) -> bool {
        let checks = self.blows.iter().filter_map(|blow| match &blow.nerve {
            Some(nerve::Nerve::Checked { roll, .. }) => roll.as_deref(),
            _ => None,
        });
        let own: Vec<&Roll> = match &self.kind {
            Kind::Attack(attack) => attack.held.iter().map(|held| &held.roll).collect(),
            Kind::Request(request) => {
                request.asked.iter().filter_map(|asked| asked.passive.as_ref()?.1.as_deref()).collect()
            }
            Kind::Blast(_) | Kind::Suppression => Vec::new(),
        };
        let has_target = matches!(self.kind, Kind::Request(_)) || !self.blows.is_empty();
        has_target && checks.chain(own).all(Roll::is_sound)
    }

    async fn find(tx: &Tx<'_>, id: Id) -> Result<Option<Self>> {
        Ok(tx.get::<Self>(id).await?.filter(|scene| scene.channel == tx.seat.channel))
    }

    /// One that is still to be acted on.
    async fn load(tx: &Tx<'_>, id: Id) -> Result<Self> {
        match Self::find(tx, id).await?.ok_or(CombatRefusal::Gone)? {
            scene if scene.skipped_by.is_some() => Err(CombatRefusal::Outdated.into()),
            scene => Ok(scene),
        }
    }

    /// This channel's, newest first, but for the attacks of fights that are over.
    async fn recent(tx: &Tx<'_>) -> Result<Vec<Self>> {
        let fight = links::fight_id(tx).await?;
        let is_current =
            |scene: &Self| scene.skipped_by.is_none() && scene.fight().is_none_or(|own| Some(own) == fight);
        let mut scenes = Vec::new();
        for (id, _) in postings(tx).await? {
            scenes.extend(Self::find(tx, id).await?.filter(is_current));
        }
        Ok(scenes)
    }

    async fn save(self, tx: &mut Tx<'_>, deed: Deed) -> Result<Shown> {
        tx.call_it(deed, None);
        tx.put(self.id, &self)?;
        let posting = Posting { rolls: self.roll_ids(), ..posting(tx, self.id).await? };
        tx.put(format!("{}/{}", self.channel, self.id), &posting)?;
        self.shown(tx, false).await
    }

    fn roll_ids(&self) -> Vec<Id> {
        match &self.kind {
            Kind::Attack(attack) => {
                attack.roll.into_iter().chain(attack.block.as_ref().and_then(|it| it.roll)).collect()
            }
            Kind::Request(request) => {
                request.active.into_iter().chain(request.asked.iter().filter_map(|it| it.roll)).collect()
            }
            Kind::Blast(_) | Kind::Suppression => Vec::new(),
        }
    }

    async fn shown(mut self, tx: &Tx<'_>, secrets: bool) -> Result<Shown> {
        let rolls = load_rolls(tx, self.roll_ids()).await?;
        let mut spot = None;
        match &mut self.kind {
            Kind::Attack(attack) => (attack.held, spot) = (None, attack.attacker.spot),
            Kind::Request(request) => {
                request.excuse(tx).await?;
                request.asked.iter_mut().filter(|_| !secrets).for_each(requests::Asked::conceal);
            }
            _ => {}
        }
        self.blows.iter_mut().filter(|_| !secrets).for_each(Blow::conceal);
        let turn = links::turn(tx)
            .await?
            .filter(|(turn, actor)| spot.is_some_and(|it| (it.fight, it.actor) == (turn.fight, *actor)));
        Ok(Shown {
            campaign: tx.campaign,
            message: posting(tx, self.id).await?.message,
            turn: turn.map(|(turn, _)| turn),
            scene: self,
            rolls,
            secrets,
        })
    }
}

async fn posting(tx: &Tx<'_>, id: Id) -> Result<Posting> {
    Ok(tx.get(format!("{}/{id}", tx.seat.channel)).await?.unwrap_or_default())
}

async fn load_rolls(tx: &Tx<'_>, ids: Vec<Id>) -> Result<Rolls> {
    let mut rolls = Rolls::new();
    for id in ids {
        let record = tx.get(id).await?;
        rolls.extend(record.map(|record| (id, Rolled::of(tx, id, record))));
    }
    Ok(rolls)
}

async fn postings(tx: &Tx<'_>) -> Result<Vec<(Id, Option<MessageId>)>> {
    let found = tx.scan(&format!("{}/", tx.seat.channel), None, Direction::Descending, RECENT).await?;
    Ok(found.into_iter().filter_map(|(id, Posting { message, .. })| Some((id.parse().ok()?, message))).collect())
}

pub async fn show(tx: &Tx<'_>, id: Id) -> Result<Shown> {
    Scene::find(tx, id).await?.ok_or(CombatRefusal::Gone)?.shown(tx, false).await
}

/// The scene as it is now, or if it was undone, the message that showed it and its rolls.
pub async fn show_or_message(tx: &Tx<'_>, id: Id) -> Result<Result<Shown, (Option<MessageId>, Rolls)>> {
    match Scene::find(tx, id).await? {
        Some(scene) => Ok(Ok(scene.shown(tx, false).await?)),
        None => {
            let Posting { message, rolls } = posting(tx, id).await?;
            Ok(Err((message, load_rolls(tx, rolls).await?)))
        }
    }
}

/// With the NPCs' figures, for a referee.
pub async fn details(tx: &Tx<'_>, id: Id) -> Result<Shown> {
    Scene::find(tx, id).await?.ok_or(CombatRefusal::Gone)?.shown(tx, tx.is_referee()).await
}

pub async fn posted(tx: &mut Tx<'_>, id: Id, message: MessageId) -> Result<()> {
    let posting = Posting { message: Some(message), ..posting(tx, id).await? };
    Ok(tx.put(format!("{}/{id}", tx.seat.channel), &posting)?)
}

/// A referee, or whoever made a request, closes it with the rest undone.
pub async fn skip(tx: &mut Tx<'_>, id: Id) -> Result<Shown> {
    let scene = Scene::load(tx, id).await?;
    if scene.by.id != tx.seat.who.id || !matches!(&scene.kind, Kind::Request(request) if request.is_plain()) {
        tx.need_referee()?;
    }
    Scene { skipped_by: Some(tx.seat.who.clone()), ..scene }.save(tx, Deed::Resolve).await
}

impl Change {
    /// The scenes that it changed.
    pub fn scenes(&self) -> impl Iterator<Item = Id> {
        self.before.keys().filter_map(|path| path.strip_prefix(Scene::KIND)?.strip_prefix('/')?.parse().ok())
    }
}

/// The roll that a reaction to a scene's message would push.
pub(super) async fn open_roll_in(tx: &Tx<'_>, message: MessageId) -> Result<Option<Id>> {
    let Some((id, _)) = postings(tx).await?.into_iter().find(|(_, shown)| *shown == Some(message)) else {
        return Ok(None);
    };
    let Ok(shown) = show_or_message(tx, id).await? else { return Ok(None) };
    let within = |it: &Rolled| matches!(it.record.purpose, Purpose::Within(_)) && it.record.open().is_ok();
    Ok(shown.rolls.into_values().find(within).map(|rolled| rolled.id))
}

/// The active side of an opposed roll decides once it has seen the other.
pub(super) async fn before_decision(tx: &Tx<'_>, record: &RollRecord) -> Result<()> {
    let Purpose::Within(id) = record.purpose else { return Ok(()) };
    match Scene::find(tx, id).await? {
        Some(Scene { kind: Kind::Request(request), skipped_by: None, .. }) if request.waiting().next().is_some() => {
            Err(CombatRefusal::AwaitingOpponent.into())
        }
        // It was pruned or erased, so the result could not be shown.
        None if record.open().is_ok() => Err(CombatRefusal::Gone.into()),
        _ => Ok(()),
    }
}

/// What follows once a roll is pushed or kept.
pub(super) async fn after_decision(tx: &mut Tx<'_>, roll: Id, record: &RollRecord) -> Result<()> {
    match &record.purpose {
        Purpose::Within(id) => match Scene::find(tx, *id).await? {
            Some(scene @ Scene { kind: Kind::Attack(_), skipped_by: None, .. }) => {
                attack::decided(tx, scene, record).await
            }
            _ => Ok(()),
        },
        Purpose::Death(_) | Purpose::HiddenDeath => {
            tx.journal.effects.extend((record.kept && record.roll.successes() == 0).then_some(Effect::Kept(roll)));
            care::settle_death(tx, record).await
        }
        Purpose::Aid(aid) if record.roll.pushed => aid.apply(tx, &record.roll).await,
        _ => Ok(()),
    }
}
