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
pub mod shown;
pub mod status;
pub mod who;

use serde::{Deserialize, Serialize};

use self::{attack::Attack, blows::Blow, requests::Request, who::Who};
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::{self, Bounds, Flaw, Import},
        quota::MEGABYTE,
        record::{Export, Key, Migration, Origin, Record, Retention, register_record},
    },
    rules::{combat::situation::Illegal, names::Unmatched, rating::Rating, roll::Roll},
    store::Direction,
    table::{
        ChannelId, Id, MessageId, Person, Result, Tx,
        fights::links,
        rolls::{self, Decided, Purpose, RollRecord, Rolled, SCENE_KIND, StoredRoll, effects::RollEffect},
    },
};

pub use self::shown::Shown;

/// How many of a channel's scenes are searched for unfinished ones.
const RECENT: usize = 20;
const BOUNDS: Bounds = Bounds { bytes: MEGABYTE, items: 1000, number: 10_000 };

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scene {
    id: Id,
    channel: ChannelId,
    /// When it began, if its id says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    dated: Option<Id>,
    by: Person,
    kind: Kind,
    /// What it does to each target.
    blows: Vec<Blow>,
    /// Rises with each correction, so that Apply never applies what its presser has not seen.
    step: u64,
    /// The referee who closed it unfinished.
    skipped_by: Option<Person>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Attack(Box<Attack>),
    Blast(Rating),
    /// A check on its own.
    Suppression,
    Request(Box<Request>),
}

impl Record for Scene {
    const KIND: &'static str = SCENE_KIND;
    const KEY: Key = Key::Id;
    const RETENTION: Retention = Retention::History { shows_others: true };
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(BOUNDS);
    const MIGRATIONS: &'static [Migration] =
        &[|scene| scene.pointer_mut("/kind/attack/held").into_iter().for_each(rolls::roll_to_2)];
    const HAS_MESSAGE: bool = true;

    fn is_sound(&self) -> bool {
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

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        // It repeats its people's names and figures in too many places to keep without them.
        let held = if let Kind::Attack(attack) = &mut self.kind { attack.held.as_mut() } else { None };
        let is_in_held = held.is_some_and(|roll| roll.erase_user("", user) != Tie::Unrelated);
        Tie::inseparable_if(is_in_held || self.people().into_iter().any(|person| user.is(person)))
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin { channel: self.channel, secret_of: None })
    }

    fn import(mut self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        import::need(self.id.to_string() == id)?;
        self.channel = import.rehouse(self.channel);
        import.put(id, &self)
    }
}
register_record!(Scene);

/// Index, under `channel/scene`: the message that shows it. An undo leaves this alone.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Posting {
    pub message: Option<MessageId>,
    /// So that they can be shown struck out if the scene is undone.
    rolls: Vec<Id>,
}

impl Record for Posting {
    const KIND: &'static str = "scene-by-channel";
    const KEY: Key = Key::ChannelAndId;
    const RETENTION: Retention = Retention::HistoryOf(Scene::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }

    fn import(mut self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        self.message.take_if(|_| !import.route.same_campaign);
        import.put(id, &self)
    }
}
register_record!(Posting);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
    Attack,
    Resolve,
    Correct,
    Apply,
    Suppression,
    Request,
    Assist,
    Damage,
    Heal,
    Death,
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

    /// Everyone who acts in it or is waited for.
    fn participants(&self) -> Vec<&Who> {
        let others: Vec<&Who> = match &self.kind {
            Kind::Attack(attack) => {
                [&attack.attacker].into_iter().chain(attack.second.iter().map(|blow| &blow.target)).collect()
            }
            Kind::Request(request) => request.asked.iter().map(|asked| &asked.who).collect(),
            Kind::Blast(_) | Kind::Suppression => Vec::new(),
        };
        self.blows.iter().map(|blow| &blow.target).chain(others).collect()
    }

    fn people(&self) -> Vec<&Person> {
        let blocker =
            if let Kind::Attack(attack) = &self.kind { attack.block.as_ref().map(|block| &block.by) } else { None };
        let owners = self.participants().into_iter().flat_map(|who| &who.owner);
        let appliers = self.blows.iter().flat_map(|blow| blow.corrected_by.iter().chain(&blow.applied_by));
        owners.chain(appliers).chain(blocker).chain(&self.skipped_by).chain([&self.by]).collect()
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

    async fn save(self, tx: &mut Tx<'_>, deed: ChangeKind) -> Result<Shown> {
        tx.call_it(deed, None);
        tx.put(self.id, &self)?;
        let posting = Posting { rolls: self.roll_ids(), ..posting(tx, self.id).await? };
        tx.put(format!("{}/{}", self.channel, self.id), &posting)?;
        Shown::of(tx, self).await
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
}

async fn posting(tx: &Tx<'_>, id: Id) -> Result<Posting> {
    Ok(tx.get(format!("{}/{id}", tx.seat.channel)).await?.unwrap_or_default())
}

async fn postings(tx: &Tx<'_>) -> Result<Vec<(Id, Option<MessageId>)>> {
    let found = tx.scan(&format!("{}/", tx.seat.channel), None, Direction::Descending, RECENT).await?;
    Ok(found.into_iter().filter_map(|(id, Posting { message, .. })| Some((id.parse().ok()?, message))).collect())
}

pub async fn show(tx: &Tx<'_>, id: Id) -> Result<Shown> {
    Shown::of(tx, Scene::find(tx, id).await?.ok_or(CombatRefusal::Gone)?).await
}

/// What a scene's message shows.
pub enum InMessage {
    Scene(Box<Shown>),
    /// With the rolls that were part of it.
    Undone(Option<MessageId>, Vec<Rolled>),
}

pub async fn in_its_message(tx: &Tx<'_>, id: Id) -> Result<InMessage> {
    if let Some(scene) = Scene::find(tx, id).await? {
        return Ok(InMessage::Scene(Box::new(Shown::of(tx, scene).await?)));
    }
    let Posting { message, rolls } = posting(tx, id).await?;
    Ok(InMessage::Undone(
        message,
        shown::load_rolls(tx, rolls).await?.iter().map(|roll| Rolled::of(tx, roll)).collect(),
    ))
}

/// `None` if the seat may read nothing there.
pub async fn details(tx: &Tx<'_>, id: Id) -> Result<Option<shown::Details>> {
    let scene = Scene::find(tx, id).await?.ok_or(CombatRefusal::Gone)?;
    Ok(Some(shown::Details::of(tx, &scene).await?).filter(|details| !details.0.is_empty()))
}

/// Takes note of a message that shows a scene. Of two, the newer is its own, and the other is returned.
pub async fn note_message(tx: &mut Tx<'_>, id: Id, message: MessageId) -> Result<Option<MessageId>> {
    let Some(posting) = tx.get::<Posting>(format!("{}/{id}", tx.seat.channel)).await? else { return Ok(None) };
    let earlier = posting.message;
    if earlier >= Some(message) {
        return Ok(Some(message).filter(|_| earlier != Some(message)));
    }
    let channel = tx.seat.channel;
    tx.messages.outdated.extend(earlier.map(|earlier| (channel, earlier)));
    tx.put(format!("{channel}/{id}"), &Posting { message: Some(message), ..posting })?;
    Ok(earlier)
}

/// A referee, or whoever made a request, closes it with the rest undone.
pub async fn skip(tx: &mut Tx<'_>, id: Id) -> Result<Shown> {
    let scene = Scene::load(tx, id).await?;
    if scene.by.id != tx.seat.who.id || !matches!(&scene.kind, Kind::Request(request) if request.is_plain()) {
        tx.need_referee()?;
    }
    Scene { skipped_by: Some(tx.seat.who.clone()), ..scene }.save(tx, ChangeKind::Resolve).await
}

/// The roll that a reaction to a scene's message would push.
pub(super) async fn open_roll_in(tx: &Tx<'_>, message: MessageId) -> Result<Option<Id>> {
    let Some((id, _)) = postings(tx).await?.into_iter().find(|(_, shown)| *shown == Some(message)) else {
        return Ok(None);
    };
    let InMessage::Scene(shown) = in_its_message(tx, id).await? else { return Ok(None) };
    let is_open = |rolled: &&Rolled| matches!(rolled.purpose, Purpose::Within(_)) && rolled.state.is_ok();
    Ok(shown.rolls.values().find(is_open).map(|rolled| rolled.id))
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
pub(super) async fn after_decision(tx: &mut Tx<'_>, Decided(StoredRoll { id: roll, record }): Decided) -> Result<()> {
    let record = &record;
    match &record.purpose {
        Purpose::Within(id) => match Scene::find(tx, *id).await? {
            Some(scene @ Scene { kind: Kind::Attack(_), skipped_by: None, .. }) => {
                attack::decided(tx, scene, record).await
            }
            _ => Ok(()),
        },
        Purpose::Death(_) | Purpose::HiddenDeath => {
            if record.kept && record.roll.successes() == 0 {
                tx.journal.note(&RollEffect::Kept(roll));
            }
            care::settle_death(tx, record).await
        }
        Purpose::Aid(aid) if record.roll.pushed => care::apply_aid(tx, aid, &record.roll).await,
        _ => Ok(()),
    }
}
