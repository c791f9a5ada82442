//! A firefight's steps that take more than one tap: attacks, blasts, opposed rolls and requests.
//!
//! Each is a stored [`Scene`] that one message shows, so it can be finished after any wait or restart.

pub mod allies;
pub mod assist;
pub mod attack;
pub mod blast;
pub mod care;
pub mod correct;
pub mod critical;
pub mod hazards;
pub mod outcomes;
pub mod participants;
pub mod requests;
pub mod shown;
pub mod status;
pub mod summary;
pub mod suppression;
mod take_back;
pub mod turn;
pub mod vehicle_hits;

use serde::{Deserialize, Serialize};

use self::{attack::SceneAttack, outcomes::TargetOutcome, participants::Participant, requests::RequestedRolls};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::{self, CampaignImport, ImportBounds, ImportError},
        quota::MEGABYTE,
        record::{
            ExportRule, HistoryOrigin, IdentifiedRecord, Migration, Record, RecordKey, Retention, register_record,
        },
    },
    limits::SCENES_SEARCHED_PER_CHANNEL,
    rules::{combat::situation::IllegalAttack, names::UnmatchedName, rating::Rating, roll::Roll},
    store::ScanDirection,
    table::{
        ChannelId, FightId, MessageId, Person, Result, RollId, SceneId, Tx, UnixMicros,
        fights::links,
        rolls::{self, RollDecided, RollPurpose, RollRecord, SCENE_KIND, StoredRoll, VisibleRoll, effects::RollEffect},
        waits,
    },
};

pub use self::shown::ShownScene;

const SCENE_EXPORT_BOUNDS: ImportBounds = ImportBounds { bytes: MEGABYTE, items: 1000, number: 10_000 };

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scene {
    id: SceneId,
    channel: ChannelId,
    /// When the scene began, if that differs from the time in its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    dated: Option<UnixMicros>,
    /// When its latest step was taken, if that was much later.
    #[serde(skip_serializing_if = "Option::is_none")]
    stepped: Option<UnixMicros>,
    #[serde(skip_serializing_if = "Option::is_none")]
    prose: Option<String>,
    by: Person,
    kind: SceneKind,
    /// What it does to each target.
    #[serde(rename = "blows")]
    targets: Vec<TargetOutcome>,
    /// The checks of those who share a hex with someone who was suppressed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    allies: Vec<TargetOutcome>,
    /// Rises with each correction, so that Apply never applies what its presser has not seen.
    step: u64,
    /// The round of the channel's fight in which it began, or 0.
    #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
    round: u32,
    /// The referee who closed it unfinished.
    skipped_by: Option<Person>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SceneKind {
    Attack(Box<SceneAttack>),
    Blast(Rating),
    /// A suppression check with no attack.
    Suppression,
    Request(Box<RequestedRolls>),
}

impl Record for Scene {
    const KIND: &'static str = SCENE_KIND;
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::History { shows_others: true };
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(SCENE_EXPORT_BOUNDS);
    const MIGRATIONS: &'static [Migration] =
        &[|scene| scene.pointer_mut("/kind/attack/held").into_iter().for_each(rolls::roll_to_2)];
    const HAS_MESSAGE: bool = true;

    fn is_valid(&self) -> bool {
        let outcomes = self.outcomes().chain(self.unseen()).chain(self.outcomes_aboard());
        let checks = outcomes.filter_map(|outcome| match &outcome.suppression_check {
            Some(suppression::SuppressionCheck::Checked { roll, .. }) => roll.as_deref(),
            _ => None,
        });
        let own: Vec<&Roll> = match &self.kind {
            SceneKind::Attack(attack) => attack.held.iter().map(|held| &held.roll).collect(),
            SceneKind::Request(request) => {
                request.asked.iter().filter_map(|asked| asked.passive.as_ref()?.1.as_deref()).collect()
            }
            SceneKind::Blast(_) | SceneKind::Suppression => Vec::new(),
        };
        let has_target = matches!(self.kind, SceneKind::Request(_)) || !self.targets.is_empty();
        has_target && checks.chain(own).all(Roll::is_valid)
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        // A scene repeats names and figures in too many places to remove one person from it.
        let held = if let SceneKind::Attack(attack) = &mut self.kind { attack.held.as_mut() } else { None };
        let is_in_held = held.is_some_and(|roll| roll.erase_user("", user) != UserRelation::Unrelated);
        UserRelation::inseparable_if(is_in_held || self.people().into_iter().any(|person| user.is(person)))
    }

    fn origin(&self) -> Option<HistoryOrigin> {
        Some(HistoryOrigin { channel: self.channel, secret_of: None })
    }

    fn import(mut self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import::require(self.id.to_string() == id)?;
        let mut names = self
            .participants()
            .into_iter()
            .map(|who| &who.name)
            .chain(self.people().into_iter().map(|person| &person.name));
        import::require(names.all(|name| rolls::is_short_name(name)))?;
        self.channel = import.local_channel(self.channel);
        import.put(id, &self)
    }
}
register_record!(Scene);

impl IdentifiedRecord for Scene {
    type Id = SceneId;
}

/// Index, under `channel/scene`: the message that shows it. An undo leaves this alone.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct ScenePosting {
    pub message: Option<MessageId>,
    /// The scene's rolls, which are shown struck out if the scene is undone.
    rolls: Vec<RollId>,
}

impl Record for ScenePosting {
    const KIND: &'static str = "scene-by-channel";
    const KEY: RecordKey = RecordKey::ChannelAndId;
    const RETENTION: Retention = Retention::HistoryOf(Scene::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    fn import(mut self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        self.message.take_if(|_| !import.route.same_campaign);
        import.put(id, &self)
    }
}
register_record!(ScenePosting);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CombatChangeKind {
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
    Injury,
    StandingBlock,
}

#[derive(Debug)]
pub enum CombatRefusal {
    Gone,
    /// The button belongs to a step that is done.
    Outdated,
    /// Only this combatant's player or a referee may.
    NotYours {
        name: String,
    },
    /// The roller has no sheet, so the presser must say which dice.
    NeedsDice,
    NoWeapon,
    NeedsDamage,
    NeedsCoverRating,
    NeedsTarget,
    /// An attack names no target.
    NeedsAttackTarget,
    /// The target is this piece of gear.
    TargetIsGear {
        name: String,
    },
    /// The attack that waited was made, or can no longer be.
    QuestionExpired,
    NeedsPower,
    NeedsSheet {
        name: String,
    },
    NotDown {
        name: String,
    },
    PatientIsDead {
        name: String,
    },
    /// Incapacitated by stress, with nothing for Medical Aid to treat.
    PatientIsStressed {
        name: String,
    },
    /// Neither this character nor the stash has that gear.
    LacksGear {
        character: String,
        gear: String,
    },
    /// A rally is for someone who is incapacitated by stress.
    NotStressed {
        name: String,
    },
    /// The caller plays nobody who could still check beside a suppressed ally.
    NoAllyToCheck,
    NotInFight {
        name: String,
    },
    NoAttackToRepeat,
    /// `/act` takes cover, and gives no rating for it.
    ActionNeedsRating,
    RatingWithoutCover,
    NotAGroup,
    MustBePublic,
    Illegal(IllegalAttack),
    UnknownCircumstance(UnmatchedName),
    CountedTwice {
        name: String,
    },
    TooManyDeathRolls {
        limit: usize,
    },
    NotBurning {
        name: String,
    },
    FireMovedOn,
    OneHazard,
    TooManyTargets {
        limit: usize,
    },
    NothingToCorrect,
    WhichTarget {
        names: Vec<String>,
    },
    NoSuchHit {
        hits: usize,
    },
    AwaitingOpponent,
    NobodyAsked,
    /// A request would list a hidden NPC for all to see.
    AsksHidden,
    AlreadyAnswered,
    HelpingSelf,
    TooManyHelpers,
    /// `/correct` names nothing to change.
    EmptyCorrection,
    /// `/damage` gives no amount or injury.
    NeedsDamageAmount,
    /// `/heal` gives neither amounts nor Medical Aid, or mixes the two.
    NeedsHealingOrAid,
}

impl Scene {
    async fn begin(tx: &mut Tx<'_>, kind: SceneKind, targets: Vec<TargetOutcome>) -> Result<Self> {
        let id = tx.new_id().await?;
        let channel = tx.caller.channel;
        let dated = tx.time_unless_in_id(id);
        let has_combatant = targets.iter().any(|outcome| outcome.target.combatant_ref.is_some());
        if has_combatant && !matches!(kind, SceneKind::Suppression)
            || matches!(&kind, SceneKind::Attack(attack) if attack.awaits_blast)
        {
            links::note_attack(tx, id).await?;
        }
        Ok(Self {
            id,
            channel,
            dated,
            stepped: None,
            prose: tx.prose.clone(),
            by: tx.caller.person.clone(),
            kind,
            targets,
            allies: Vec::new(),
            step: 0,
            round: links::round(tx).await?,
            skipped_by: None,
        })
    }

    fn outcomes(&self) -> impl Iterator<Item = &TargetOutcome> {
        self.targets.iter().chain(&self.allies)
    }

    fn outcomes_mut(&mut self) -> impl Iterator<Item = &mut TargetOutcome> {
        self.targets.iter_mut().chain(&mut self.allies)
    }

    /// The hidden whom an attack's blast reached on the map. Only referees learn of them.
    fn unseen(&self) -> &[TargetOutcome] {
        match &self.kind {
            SceneKind::Attack(attack) if let Some(shot) = &attack.shot => &shot.unseen,
            _ => &[],
        }
    }

    /// What reached the people in the vehicles that were hit.
    fn outcomes_aboard(&self) -> impl Iterator<Item = &TargetOutcome> {
        let vehicles = self.outcomes().chain(self.unseen()).flat_map(|outcome| &outcome.vehicle);
        vehicles.flat_map(|vehicle| &vehicle.people).map(|(_, harm)| harm)
    }

    /// The fight that its attacker or a target was in.
    fn fight(&self) -> Option<FightId> {
        let attacker = if let SceneKind::Attack(attack) = &self.kind { attack.attacker.combatant_ref } else { None };
        attacker
            .or_else(|| self.targets.iter().find_map(|outcome| outcome.target.combatant_ref))
            .map(|combatant_ref| combatant_ref.fight)
    }

    /// Everyone who acts in it or is waited for.
    fn participants(&self) -> Vec<&Participant> {
        let others: Vec<&Participant> = match &self.kind {
            SceneKind::Attack(attack) => {
                [&attack.attacker].into_iter().chain(attack.second.iter().map(|outcome| &outcome.target)).collect()
            }
            SceneKind::Request(request) => request.asked.iter().map(|asked| &asked.who).collect(),
            SceneKind::Blast(_) | SceneKind::Suppression => Vec::new(),
        };
        self.outcomes().flat_map(TargetOutcome::participants).chain(others).collect()
    }

    fn people(&self) -> Vec<&Person> {
        let blocker = if let SceneKind::Attack(attack) = &self.kind {
            attack.block.as_ref().map(|block| &block.by)
        } else {
            None
        };
        let unseen = self.unseen().iter().flat_map(TargetOutcome::participants);
        let owners = self.participants().into_iter().chain(unseen).flat_map(|who| &who.owner);
        let appliers = self.targets.iter().flat_map(|outcome| outcome.corrected_by.iter().chain(&outcome.applied_by));
        owners.chain(appliers).chain(blocker).chain(&self.skipped_by).chain([&self.by]).collect()
    }

    async fn find(tx: &Tx<'_>, id: SceneId) -> Result<Option<Self>> {
        Ok(tx.get::<Self>(id).await?.filter(|scene| scene.channel == tx.caller.channel))
    }

    /// Refuses a scene that is gone or was skipped.
    async fn load(tx: &Tx<'_>, id: SceneId) -> Result<Self> {
        match Self::find(tx, id).await?.ok_or(CombatRefusal::Gone)? {
            scene if scene.skipped_by.is_some() => Err(CombatRefusal::Outdated.into()),
            scene => Ok(scene),
        }
    }

    /// This channel's scenes, newest first, without those that were skipped.
    async fn all_recent(tx: &Tx<'_>) -> Result<Vec<Self>> {
        let mut scenes = Vec::new();
        for (id, _) in postings(tx).await? {
            scenes.extend(Self::find(tx, id).await?.filter(|scene| scene.skipped_by.is_none()));
        }
        Ok(scenes)
    }

    /// As [`Self::all_recent`], without those whose fight is over.
    async fn recent(tx: &Tx<'_>) -> Result<Vec<Self>> {
        let fight = links::fight_id(tx).await?;
        let mut scenes = Self::all_recent(tx).await?;
        scenes.retain(|scene| scene.is_current(fight));
        Ok(scenes)
    }

    fn is_current(&self, fight: Option<FightId>) -> bool {
        self.fight().is_none_or(|own| Some(own) == fight)
    }

    /// By post, this first applies what is final.
    async fn save(mut self, tx: &mut Tx<'_>, change: CombatChangeKind) -> Result<ShownScene> {
        tx.label_change(change, None);
        if tx.applies_at_once() && self.skipped_by.is_none() {
            Box::pin(outcomes::apply_all(tx, &mut self)).await?;
        }
        if self.skipped_by.is_none() {
            Box::pin(allies::spread(tx, &mut self)).await?;
        }
        self.stepped = tx.time_unless_in_id(self.id).filter(|&now| Some(now) != self.dated);
        waits::note_step(tx)?;
        tx.put(self.id, &self)?;
        let posting = ScenePosting { rolls: self.roll_ids(), ..posting(tx, self.id).await? };
        tx.put(format!("{}/{}", self.channel, self.id), &posting)?;
        ShownScene::of(tx, self).await
    }

    fn roll_ids(&self) -> Vec<RollId> {
        match &self.kind {
            SceneKind::Attack(attack) => {
                attack.roll.into_iter().chain(attack.block.as_ref().and_then(|block| block.roll)).collect()
            }
            SceneKind::Request(request) => {
                request.active.into_iter().chain(request.asked.iter().filter_map(|asked| asked.roll)).collect()
            }
            SceneKind::Blast(_) | SceneKind::Suppression => Vec::new(),
        }
    }
}

async fn posting(tx: &Tx<'_>, id: SceneId) -> Result<ScenePosting> {
    Ok(tx.get(format!("{}/{id}", tx.caller.channel)).await?.unwrap_or_default())
}

async fn postings(tx: &Tx<'_>) -> Result<Vec<(SceneId, Option<MessageId>)>> {
    let found = tx
        .scan(&format!("{}/", tx.caller.channel), None, ScanDirection::Descending, SCENES_SEARCHED_PER_CHANNEL)
        .await?;
    Ok(found.into_iter().filter_map(|(id, ScenePosting { message, .. })| Some((id.parse().ok()?, message))).collect())
}

pub async fn show(tx: &Tx<'_>, id: SceneId) -> Result<ShownScene> {
    ShownScene::of(tx, Scene::find(tx, id).await?.ok_or(CombatRefusal::Gone)?).await
}

/// What a scene's message shows.
pub enum SceneMessageState {
    Scene(Box<ShownScene>),
    /// With the rolls that were part of it.
    Undone {
        message: Option<MessageId>,
        rolls: Vec<VisibleRoll>,
    },
}

pub async fn message_state(tx: &Tx<'_>, id: SceneId) -> Result<SceneMessageState> {
    if let Some(scene) = Scene::find(tx, id).await? {
        return Ok(SceneMessageState::Scene(Box::new(ShownScene::of(tx, scene).await?)));
    }
    let ScenePosting { message, rolls } = posting(tx, id).await?;
    Ok(SceneMessageState::Undone {
        message,
        rolls: shown::load_rolls(tx, rolls).await?.iter().map(|roll| VisibleRoll::of(tx, roll)).collect(),
    })
}

pub async fn details(tx: &Tx<'_>, id: SceneId) -> Result<shown::SceneDetails> {
    shown::SceneDetails::of(tx, &Scene::find(tx, id).await?.ok_or(CombatRefusal::Gone)?).await
}

/// Stores which message shows a scene. If two do, the newer is stored and the older is returned.
pub async fn store_message(tx: &mut Tx<'_>, id: SceneId, message: MessageId) -> Result<Option<MessageId>> {
    let Some(posting) = tx.get::<ScenePosting>(format!("{}/{id}", tx.caller.channel)).await? else { return Ok(None) };
    let earlier = posting.message;
    if earlier >= Some(message) {
        return Ok(Some(message).filter(|_| earlier != Some(message)));
    }
    let channel = tx.caller.channel;
    tx.messages.outdated.extend(earlier.map(|earlier| (channel, earlier)));
    tx.put(format!("{channel}/{id}"), &ScenePosting { message: Some(message), ..posting })?;
    Ok(earlier)
}

/// A referee, or whoever made a request, closes the scene unfinished.
pub async fn skip(tx: &mut Tx<'_>, id: SceneId) -> Result<ShownScene> {
    let scene = Scene::load(tx, id).await?;
    if scene.by.id != tx.caller.person.id || !matches!(&scene.kind, SceneKind::Request(request) if request.is_plain()) {
        tx.require_referee()?;
    }
    Scene { skipped_by: Some(tx.caller.person.clone()), ..scene }.save(tx, CombatChangeKind::Resolve).await
}

/// The roll that a reaction to a scene's message would push.
pub(super) async fn open_roll_in(tx: &Tx<'_>, message: MessageId) -> Result<Option<RollId>> {
    let Some((id, _)) = postings(tx).await?.into_iter().find(|(_, shown)| *shown == Some(message)) else {
        return Ok(None);
    };
    let SceneMessageState::Scene(shown) = message_state(tx, id).await? else { return Ok(None) };
    let is_open = |rolled: &&VisibleRoll| matches!(rolled.purpose, RollPurpose::Within(_)) && rolled.state.is_ok();
    Ok(shown.rolls.values().find(is_open).map(|rolled| rolled.id))
}

/// The active side of an opposed roll decides once it has seen the other.
pub(super) async fn before_decision(tx: &Tx<'_>, record: &RollRecord) -> Result<()> {
    let RollPurpose::Within(id) = record.purpose else { return Ok(()) };
    match Scene::find(tx, id).await? {
        Some(Scene { kind: SceneKind::Request(request), skipped_by: None, .. })
            if request.waiting().next().is_some() =>
        {
            Err(CombatRefusal::AwaitingOpponent.into())
        }
        // It was pruned or erased, so the result could not be shown.
        None if record.check_open().is_ok() => Err(CombatRefusal::Gone.into()),
        _ => Ok(()),
    }
}

/// What follows once a roll is pushed or kept.
pub(super) async fn after_decision(
    tx: &mut Tx<'_>,
    RollDecided(StoredRoll { id: roll, record }): RollDecided,
) -> Result<()> {
    let record = &record;
    match &record.purpose {
        RollPurpose::Within(id) => match Scene::find(tx, *id).await? {
            Some(scene @ Scene { kind: SceneKind::Attack(_), skipped_by: None, .. }) => {
                attack::continue_after_decision(tx, scene, record).await
            }
            _ => Ok(()),
        },
        RollPurpose::Death(_) | RollPurpose::HiddenDeath => {
            if record.kept && record.roll.successes() == 0 {
                tx.journal.record_effect(&RollEffect::Kept(roll));
            }
            care::settle_death(tx, record).await
        }
        RollPurpose::Reload if record.roll.pushed => turn::after_reload_roll(tx, record).await,
        RollPurpose::Run(_) | RollPurpose::Retreat { .. } | RollPurpose::Drive(..) | RollPurpose::FreeVehicle(_)
            if record.roll.pushed =>
        {
            turn::move_rolls::apply(tx, record).await
        }
        RollPurpose::Aid(aid) if record.roll.pushed => care::apply_aid(tx, aid, &record.roll).await,
        _ => Ok(()),
    }
}
