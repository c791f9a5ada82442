//! Stored rolls: making them, and who may push, keep or reveal them.

pub mod costs;
pub(super) mod effects;
pub(super) mod help;
pub mod odds;
pub(super) mod passive;
pub mod plain_dice;
pub(super) mod sheet;
pub mod visible;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    engine::{
        erasure::{ErasedUser, OwnerDisclosure, UserRelation},
        import::{self, CampaignImport, ImportBounds, ImportError},
        record::{
            self, ExportRule, HistoryOrigin, IdentifiedRecord, Migration, Record, RecordKey, Retention, register_record,
        },
    },
    rules::{
        map::hex::MapHex,
        notation::{Notation, Visibility},
        options::is_default,
        roll::{CannotPush, Check, Roll},
        sheet::{condition::TimeInterval, migrate, prepare::DiceSource},
        vehicle::repair::RepairJob,
    },
    store::{StoreEntry, StoreError},
    table::{
        CampaignId, ChannelId, CharacterId, MessageId, Person, RecordId, Result, RollId, SceneId, Tx, UnixMicros,
        UserId, VehicleId,
        fights::links::CombatantRef,
        rolls::{effects::RollEffect, sheet::SheetUse},
    },
};

pub use self::{sheet::RollRequest, visible::VisibleRoll};
pub use sheet::{WeaponNotReady, possible_bonuses};
pub(super) use sheet::{close_open_shot, shooter};

/// The name under which an import counts rolls and plain dice.
pub(super) const IMPORTED: &str = "rolls";
/// The kind of record that a [`RollPurpose`] may name.
pub(super) const SCENE_KIND: &str = "scene";
const BLIND_TO_ROLLER: OwnerDisclosure =
    OwnerDisclosure::Fields(&["roller", "channel", "title", "prose", "visibility"]);
pub(super) const DOUBLE_CLICK_MICROS: u64 = 2_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RollRecord {
    pub(super) roller: Person,
    pub(super) channel: ChannelId,
    /// A thread's channel, if the roll was part of the fight there. A reaction does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fight_channel: Option<ChannelId>,
    /// When it was made, if its id says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) dated: Option<UnixMicros>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) prose: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) visibility: Visibility,
    /// When it was revealed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) revealed: Option<UnixMicros>,
    pub(super) roll: Roll,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) kept: bool,
    /// The referee who pushed or kept it in the roller's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) decided_by: Option<Person>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sheet: Option<SheetUse>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) purpose: RollPurpose,
    /// Each helper added +1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) helpers: Vec<help::Helper>,
    /// Its weapon has since been fired, reloaded or otherwise changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) overtaken: bool,
    /// The roll as it was pushed, before that was undone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) withdrawn: Option<Box<Roll>>,
    /// Who undid it. It stays on record, and counts for nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) struck_by: Option<Person>,
    /// The message that told the table of a blind roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) notice: Option<MessageId>,
    /// The latest message that shows it, once Discord has told us.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) message: Option<MessageId>,
}

impl Record for RollRecord {
    const KIND: &'static str = "roll";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::History { shows_others: false };
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[roll_to_2];
    const HAS_MESSAGE: bool = true;

    fn is_valid(&self) -> bool {
        self.roll.is_valid() && self.withdrawn.as_ref().is_none_or(|roll| roll.is_valid())
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        if user.is(&self.roller) {
            return UserRelation::Owned;
        }
        let helped = self.helpers.iter_mut().map(|helper| helper.erase(user)).filter(|&erased| erased).count() > 0;
        UserRelation::anonymized_if(user.anonymize(self.decided_by.iter_mut().chain(&mut self.struck_by)) || helped)
    }

    fn disclosure(&self) -> OwnerDisclosure {
        if self.audience() == Visibility::Blind { BLIND_TO_ROLLER } else { OwnerDisclosure::All }
    }

    fn origin(&self) -> Option<HistoryOrigin> {
        Some(HistoryOrigin {
            channel: self.channel,
            secret_of: (self.audience() == Visibility::Secret).then_some(self.roller.id),
        })
    }

    fn import(mut self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import::require(self.has_short_names())?;
        if self.purpose.scene().is_some_and(|scene| !import.file_has(SCENE_KIND, scene)) {
            // The roll's scene is not in the file.
            self.kept |= self.check_open().is_ok();
            self.purpose = RollPurpose::Check;
        }
        self.channel = import.local_channel(self.channel);
        if !import.route.same_campaign {
            self.message = None;
            self.notice = None;
        }
        import.count(IMPORTED, usize::MAX)?;
        self.indexes(import::parse(id)?)?.into_iter().try_for_each(|index| import.keep(index))?;
        import.put(id, &self)
    }
}
register_record!(RollRecord);

impl IdentifiedRecord for RollRecord {
    type Id = RollId;
}

pub(super) fn roll_to_2(roll: &mut Value) {
    if let Some(item) = roll.pointer_mut("/sheet/item")
        && let Some(name) = item.as_str()
    {
        *item = json!({ "id": migrate::item_id(name), "name": name });
    }
}

/// An imported record repeats names that were checked where they were typed. No name is longer than a roll's text.
pub(super) fn is_short_name(name: &str) -> bool {
    name.chars().count() <= crate::limits::ROLL_TEXT_CHARS
}

/// What follows from a roll's result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RollPurpose {
    #[default]
    Check,
    Unjam,
    /// A success makes the reload a fast action.
    Reload,
    /// A suppression check or the passive side of an opposed roll. Its scene shows it, and this is for the history.
    Passive,
    /// An attack, a block or the active side of an opposed roll, shown in that scene's own message.
    Within(SceneId),
    /// The answer to this request for a roll.
    Answer(SceneId),
    /// A death roll that this request called for. Failing it kills.
    Death(SceneId),
    /// A death roll that fell due while its NPC was hidden, so that no request shows it.
    HiddenDeath,
    Aid(Box<MedicalAid>),
    /// For each who moves: where that ends with no success, with one, and so on.
    Run(Vec<(CombatantRef, Vec<MapHex>)>),
    /// On a failure, the enemies in the hex that was left get a free blow.
    Retreat {
        mover: CombatantRef,
        enemies: Vec<CombatantRef>,
    },
    /// A failure gets the vehicle stuck. On a map, a success takes the driver further, as on a run.
    Drive(VehicleId, Vec<(CombatantRef, Vec<MapHex>)>),
    FreeVehicle(VehicleId),
    RepairVehicle(VehicleId, RepairJob),
}

/// Medical Aid on a patient, as they were when it began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MedicalAid {
    pub(super) patient: CharacterId,
    pub name: String,
    /// The lethal injury that it treats.
    pub lethal: Option<(String, TimeInterval)>,
    /// The aid gets an incapacitated patient up, if there is no lethal injury to treat.
    pub revives: bool,
    /// The patient stays incapacitated by stress even if revived.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stressed: bool,
    /// It is a Command roll that restores stress, and no Medical Aid.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rallies: bool,
    /// The same helper has tried before to get this patient up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_second_try: bool,
}

impl RollPurpose {
    pub const fn scene(&self) -> Option<SceneId> {
        match self {
            Self::Within(id) | Self::Answer(id) | Self::Death(id) => Some(*id),
            Self::Check
            | Self::Unjam
            | Self::Reload
            | Self::Passive
            | Self::HiddenDeath
            | Self::Aid(_)
            | Self::Run(_)
            | Self::Retreat { .. }
            | Self::Drive(..)
            | Self::FreeVehicle(_)
            | Self::RepairVehicle(..) => None,
        }
    }
}

/// Index, under `channel/roll`: who rolled.
#[derive(Serialize, Deserialize)]
pub(super) struct RollByChannel(pub UserId);

impl Record for RollByChannel {
    const KIND: &'static str = "roll-by-channel";
    const KEY: RecordKey = RecordKey::ChannelAndId;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::owned_if(self.0 == user.id)
    }
}
register_record!(RollByChannel);

/// Index, under `user/channel/latest`.
#[derive(Serialize, Deserialize)]
struct LatestRollByUser(RollId);

impl Record for LatestRollByUser {
    const KIND: &'static str = "roll-by-user";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(LatestRollByUser);

/// Index, under a public message's id.
#[derive(Serialize, Deserialize)]
struct RollByMessage(RollId);

impl Record for RollByMessage {
    const KIND: &'static str = "roll-by-message";
    const KEY: RecordKey = RecordKey::Other;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(RollByMessage);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum RollChangeKind {
    Roll,
    Push,
    /// The costs of a roll that is not revealed were put on its sheet.
    ApplyCosts,
    /// A revealed roll's costs reached its sheet. It is no step of its own for an undo, since a Reveal is for good.
    RevealCosts,
}

#[derive(Debug)]
pub enum RollRefusal {
    /// A secret or blind roll with this item is not on the sheet yet.
    CostsWait {
        item: String,
    },
    LeftTheStash {
        item: String,
    },
    NoneHere,
    Gone,
    NotYours(Person),
    CannotPush(CannotPush),
    Blind,
    /// Pushing it would change a sheet that is no longer the roller's.
    SheetChangedHands,
    /// Too many rolls have costs that are not on this sheet yet.
    TooManyWaiting {
        limit: usize,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum PushDecision<'a> {
    /// The usual dice, or those at these positions.
    Push(Option<&'a [usize]>),
    Keep,
}

/// Why a roll can't be pushed or kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollClosed {
    Kept,
    Struck,
    Withdrawn,
    Overtaken,
    Rules(CannotPush),
}

/// All that the table may know of a blind roll.
pub struct BlindRollNotice<I = RollId> {
    pub campaign: CampaignId,
    pub id: I,
    pub roller: Person,
    pub title: Option<String>,
    pub prose: Option<String>,
    /// It was made for an NPC that is hidden in a fight.
    pub for_hidden: bool,
}

/// A new roll, as its roller may see it.
pub enum NewRoll {
    Seen { rolled: Box<VisibleRoll>, offer_reaction: bool },
    Blind(BlindRollNotice),
}

#[derive(Clone, Debug)]
pub(super) struct StoredRoll {
    pub id: RollId,
    pub record: RollRecord,
}

/// The event of a roll being pushed or kept.
#[must_use]
pub(super) struct RollDecided(pub StoredRoll);

impl RollRecord {
    pub fn is_public(&self) -> bool {
        self.visibility == Visibility::Public || self.revealed.is_some()
    }

    /// Who may see it now.
    pub fn audience(&self) -> Visibility {
        if self.is_public() { Visibility::Public } else { self.visibility }
    }

    /// Whether the names that its message shows would fit that message.
    pub(super) fn has_short_names(&self) -> bool {
        let of_sheet = self.sheet.iter().flat_map(|used| {
            let sources = used
                .sources
                .iter()
                .filter_map(|source| if let DiceSource::Named(name, _) = source { Some(name) } else { None });
            [&used.name].into_iter().chain(used.item.as_ref().map(|item| &item.name)).chain(sources)
        });
        let aid = if let RollPurpose::Aid(aid) = &self.purpose { Some(aid) } else { None };
        let of_aid = aid
            .into_iter()
            .flat_map(|aid| [&aid.name].into_iter().chain(aid.lethal.as_ref().map(|(injury, _)| injury)));
        let people =
            [&self.roller].into_iter().chain(&self.decided_by).chain(&self.struck_by).map(|person| &person.name);
        let names = of_sheet.chain(of_aid).chain(people).map(String::as_str);
        names.chain(self.helpers.iter().map(|helper| &**helper)).all(is_short_name)
    }

    pub fn is_blind(&self) -> bool {
        self.visibility == Visibility::Blind && self.revealed.is_none()
    }

    /// Whether it was made by or for an NPC that is hidden in a fight.
    pub fn involves_hidden(&self) -> bool {
        self.sheet.as_ref().is_some_and(|used| used.name.is_empty())
            || matches!(&self.purpose, RollPurpose::Aid(aid) if aid.name.is_empty())
    }

    pub fn check_open(&self) -> Result<(), RollClosed> {
        let reasons = [
            (self.struck_by.is_some(), RollClosed::Struck),
            (self.withdrawn.is_some(), RollClosed::Withdrawn),
            (self.kept, RollClosed::Kept),
            (self.overtaken, RollClosed::Overtaken),
        ];
        match reasons.into_iter().find(|(holds, _)| *holds) {
            Some((_, closed)) => Err(closed),
            None => self.roll.pushable().map_err(RollClosed::Rules),
        }
    }

    /// Brings the first faces back. The roll stays closed.
    pub(super) fn withdraw_push(&mut self) {
        self.withdrawn = Some(Box::new(self.roll.clone()));
        self.decided_by = None;
        self.roll.unpush();
        self.sheet.iter_mut().for_each(SheetUse::forget_cost);
    }

    pub(super) fn journal(&self, tx: &mut Tx<'_>, kind: RollChangeKind, effect: &RollEffect) {
        let character = self.sheet.as_ref().filter(|sheet| !sheet.npc).map(|sheet| sheet.name.clone());
        tx.label_change(kind, self.title.clone().or(character).filter(|_| self.is_public()));
        tx.journal.secret = self.audience() == Visibility::Secret;
        // The table is told only that a blind roll was made.
        tx.journal.private = self.is_blind() && kind != RollChangeKind::Roll;
        tx.journal.record_effect(effect);
    }
}

impl StoredRoll {
    fn save(self, tx: &mut Tx<'_>) -> Result<Self> {
        tx.put(self.id, &self.record)?;
        Ok(self)
    }
}

impl RollRecord {
    /// Rolls a check for the caller.
    pub(super) fn throw(tx: &mut Tx<'_>, check: Check, notation: &Notation) -> Self {
        let roll = check.roll(tx.settings.rules, &mut *tx.dice);
        Self::of(tx, roll, notation)
    }

    fn of(tx: &Tx<'_>, roll: Roll, notation: &Notation) -> Self {
        Self {
            roller: tx.caller.person.clone(),
            channel: tx.caller.channel,
            fight_channel: Some(tx.fight_channel).filter(|&channel| channel != tx.caller.channel),
            dated: None,
            title: notation.title.clone(),
            prose: None,
            visibility: notation.visibility.unwrap_or_default(),
            revealed: None,
            roll,
            kept: false,
            decided_by: None,
            sheet: None,
            purpose: RollPurpose::Check,
            helpers: Vec::new(),
            overtaken: false,
            withdrawn: None,
            struck_by: None,
            notice: None,
            message: None,
        }
    }

    pub(super) fn indexes(&self, id: RollId) -> Result<Vec<StoreEntry>, StoreError> {
        let user = self.roller.id;
        let channel = self.channel;
        let shown = self
            .message
            .filter(|_| self.is_public())
            .or(self.notice)
            .map(|message| record::entry(message, &RollByMessage(id)));
        let is_own_roll = self.purpose != RollPurpose::Passive;
        let by_user = is_own_roll.then(|| record::entry(format!("{user}/{channel}/latest"), &LatestRollByUser(id)));
        [record::entry(format!("{channel}/{id}"), &RollByChannel(user))]
            .into_iter()
            .chain(by_user)
            .chain(shown)
            .collect()
    }

    /// Dates a new roll, and writes its indexes.
    async fn assign_id(&mut self, tx: &mut Tx<'_>) -> Result<RollId> {
        let id = tx.new_id().await?;
        self.dated = tx.time_unless_in_id(id);
        self.indexes(id)?.into_iter().for_each(|(path, value)| tx.write_raw(&path, Some(value)));
        Ok(id)
    }

    /// Stores a new roll, and applies it to its sheet. Also returns the roll that this one closed.
    pub(super) async fn store_new(mut self, tx: &mut Tx<'_>) -> Result<(StoredRoll, Option<RollId>)> {
        let id = self.assign_id(tx).await?;
        // A scene shows the prose of its own rolls.
        self.prose = tx.prose.clone().filter(|_| self.purpose.scene().is_none());
        self.journal(tx, RollChangeKind::Roll, &RollEffect::Rolled(id));

        let closed = sheet::apply_to_sheet(tx, id, &mut self).await?;
        Ok((StoredRoll { id, record: self }.save(tx)?, closed))
    }
}

impl NewRoll {
    pub fn id(&self) -> RollId {
        match self {
            Self::Seen { rolled, .. } => rolled.id,
            Self::Blind(blind) => blind.id,
        }
    }

    pub(super) fn of(tx: &Tx<'_>, stored: &StoredRoll) -> Self {
        let record = &stored.record;
        if !record.is_blind() {
            return Self::Seen {
                rolled: Box::new(VisibleRoll::of(tx, stored)),
                offer_reaction: tx.settings.offer_reaction,
            };
        }
        Self::Blind(BlindRollNotice {
            campaign: tx.campaign,
            id: stored.id,
            roller: record.roller.clone(),
            title: record.title.clone(),
            prose: record.prose.clone(),
            for_hidden: record.involves_hidden(),
        })
    }
}

/// The new roll, and the one in this channel that it closed.
pub async fn roll(tx: &mut Tx<'_>, request: RollRequest<'_>) -> Result<(NewRoll, Option<RollId>)> {
    let (rolled, closed) = request.throw(tx).await?.store_new(tx).await?;
    Ok((NewRoll::of(tx, &rolled), closed))
}

/// A roll that the caller has just made.
pub async fn read_new(tx: &Tx<'_>, id: RollId) -> Result<NewRoll> {
    Ok(NewRoll::of(tx, &load(tx, id).await?))
}

/// Changes a stored roll without checking permissions, and returns its id if it is in this channel.
pub(super) async fn amend(tx: &mut Tx<'_>, id: RollId, change: impl FnOnce(&mut RollRecord)) -> Result<Option<RollId>> {
    let Some(mut record) = tx.get::<RollRecord>(id).await? else { return Ok(None) };
    change(&mut record);
    tx.put(id, &record)?;
    Ok((record.channel == tx.caller.channel).then_some(id))
}

/// The roll, if the caller may decide on it. The action is then in the fight that the roll was in.
pub(super) async fn load_for_decision(tx: &mut Tx<'_>, id: RollId) -> Result<StoredRoll> {
    let stored = load_permitted(tx, id).await?;
    tx.fight_channel = stored.record.fight_channel.unwrap_or(tx.fight_channel);
    Ok(stored)
}

/// Pushes or keeps a roll. A closed one stays as it is.
pub(super) async fn decide(
    tx: &mut Tx<'_>,
    mut stored: StoredRoll,
    decision: PushDecision<'_>,
) -> Result<(VisibleRoll, Result<RollDecided, RollClosed>)> {
    let StoredRoll { id, ref mut record } = stored;
    let decided = record.check_open().and_then(|()| match decision {
        PushDecision::Push(chosen) => record.roll.push(chosen, &mut *tx.dice).map_err(RollClosed::Rules),
        PushDecision::Keep => {
            record.kept = true;
            Ok(())
        }
    });
    if let Err(closed) = decided {
        return Ok((VisibleRoll::of(tx, &stored), Err(closed)));
    } else if record.roll.pushed {
        record.journal(tx, RollChangeKind::Push, &RollEffect::Pushed(id));
        sheet::apply_to_sheet(tx, id, record).await?;
    }
    record.decided_by = Some(tx.caller.person.clone()).filter(|who| who.id != record.roller.id);
    let stored = stored.save(tx)?;
    Ok((VisibleRoll::of(tx, &stored), Ok(RollDecided(stored))))
}

/// Makes a roll public, and says whether it needs a public message: it does again if Discord lost
/// the first, but not on a double click.
pub async fn reveal(tx: &mut Tx<'_>, id: RollId) -> Result<(VisibleRoll, bool)> {
    let mut stored = load_permitted(tx, id).await?;
    let now = tx.now();
    let record = &mut stored.record;
    let just_now = record.revealed.is_some_and(|then| now.0.abs_diff(then.0) < DOUBLE_CLICK_MICROS);
    if record.visibility == Visibility::Public || record.is_public() && (just_now || record.message.is_some()) {
        return Ok((VisibleRoll::of(tx, &stored), false));
    }
    record.revealed = Some(now);
    record.message = None;
    costs::stop_waiting(tx, id, record).await?;
    let stored = stored.save(tx)?;
    Ok((VisibleRoll::of(tx, &stored), true))
}

/// Puts the costs of a roll on its sheet, and leaves its dice unrevealed.
pub async fn apply_costs(tx: &mut Tx<'_>, id: RollId) -> Result<VisibleRoll> {
    let mut stored = load_permitted(tx, id).await?;
    if stored.record.sheet.as_ref().is_some_and(|used| used.costs_wait) {
        costs::stop_waiting(tx, id, &mut stored.record).await?;
        stored = stored.save(tx)?;
    }
    Ok(VisibleRoll::of(tx, &stored))
}

/// Stores the id of the message that shows a roll.
pub async fn set_message(tx: &mut Tx<'_>, id: RollId, message: MessageId, public: bool) -> Result<()> {
    let Some(record) = tx.get::<RollRecord>(id).await? else { return Ok(()) };
    if public {
        tx.put(message, &RollByMessage(id))?;
    }
    if record.is_blind() {
        tx.put(id, &RollRecord { notice: Some(message), ..record })?;
    } else if public == record.is_public() {
        tx.put(id, &RollRecord { message: Some(message), ..record })?;
    }
    Ok(())
}

/// A recent roll that needs a message of its own, and has none that we know of.
pub async fn unposted(tx: &Tx<'_>, id: RollId) -> Result<Option<NewRoll>> {
    const RECENT: Duration = Duration::from_secs(24 * 60 * 60);
    let stored = load(tx, id).await?;
    let record = &stored.record;
    let own = if record.is_blind() { record.notice } else { record.message };
    let is_recent = record.revealed.or(record.dated).unwrap_or(id.time()) >= tx.now().earlier_by(RECENT);
    let may_post = record.audience() != Visibility::Secret || record.roller.id == tx.caller.person.id;
    let is_due = own.is_none()
        && is_recent
        && may_post
        && !matches!(record.purpose, RollPurpose::Within(_) | RollPurpose::Passive);
    Ok(is_due.then(|| NewRoll::of(tx, &stored)))
}

/// The caller's latest roll in this channel.
pub async fn latest(tx: &Tx<'_>) -> Result<RollId> {
    let LatestRollByUser(id) =
        tx.get(format!("{}/{}/latest", tx.caller.person.id, tx.caller.channel)).await?.ok_or(RollRefusal::NoneHere)?;
    Ok(id)
}

pub(super) async fn in_message(tx: &Tx<'_>, message: MessageId) -> Result<Option<RollId>> {
    Ok(tx.get(message).await?.map(|RollByMessage(id)| id))
}

async fn load(tx: &Tx<'_>, id: RollId) -> Result<StoredRoll> {
    let record = tx.get::<RollRecord>(id).await?.filter(|record| record.channel == tx.caller.channel);
    Ok(StoredRoll { id, record: record.ok_or(RollRefusal::Gone)? })
}

/// The roll, for someone who may decide on it: its roller, or a referee in their place.
pub(super) async fn load_permitted(tx: &Tx<'_>, id: RollId) -> Result<StoredRoll> {
    let stored = load(tx, id).await?;
    match &stored.record {
        record if record.is_blind() && !tx.is_referee() => Err(RollRefusal::Blind.into()),
        record if record.roller.id == tx.caller.person.id => Ok(stored),
        record if record.visibility == Visibility::Secret && record.revealed.is_none() => Err(RollRefusal::Gone.into()),
        _ if tx.is_referee() => Ok(stored),
        record => Err(RollRefusal::NotYours(record.roller.clone()).into()),
    }
}

/// The scene whose message shows this roll, if the roll has no message of its own.
pub async fn scene_showing(tx: &Tx<'_>, id: RollId) -> Result<Option<SceneId>> {
    Ok(if let RollPurpose::Within(scene) = load(tx, id).await?.record.purpose { Some(scene) } else { None })
}

pub async fn read(tx: &Tx<'_>, id: RollId) -> Result<VisibleRoll> {
    Ok(VisibleRoll::of(tx, &load_permitted(tx, id).await?))
}

/// What a roll's own messages show. It does not depend on who the caller is.
pub enum RollMessageContent {
    /// Its message is private if the roll is.
    Seen(Box<VisibleRoll>),
    Blind {
        notice: Option<MessageId>,
        is_undone: bool,
        scene: Option<SceneId>,
    },
}

pub async fn message_content(tx: &Tx<'_>, id: RollId) -> Result<RollMessageContent> {
    let stored = load(tx, id).await?;
    let record = &stored.record;
    Ok(match record.is_blind() {
        true => RollMessageContent::Blind {
            notice: record.notice,
            is_undone: record.struck_by.is_some(),
            scene: record.purpose.scene(),
        },
        false => RollMessageContent::Seen(Box::new(VisibleRoll::of(tx, &stored))),
    })
}
