//! Stored rolls: making them, and who may push, keep or reveal them.

pub mod costs;
pub(super) mod effects;
pub(super) mod help;
pub mod odds;
pub mod plain_dice;
pub(super) mod sheet;
pub mod shown;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::{effects::RollEffect, sheet::SheetUse};
use crate::{
    engine::{
        erasure::{Disclosure, ErasedUser, Tie},
        import::{self, Bounds, Flaw, Import},
        record::{self, Export, Key, Migration, Origin, Record, Retention, register_record},
    },
    rules::{
        notation::{Notation, Visibility},
        options::is_default,
        roll::{Check, NoPush, Roll},
        sheet::{condition::Interval, migrate},
    },
    store::{Entry, StoreError},
    table::{CampaignId, ChannelId, Id, MessageId, Person, Result, Tx, UserId},
};

pub use self::{sheet::Request, shown::Rolled};
pub(super) use sheet::{overtake, shooter};

/// What an import counts rolls and throws of dice as.
pub(super) const IMPORTED: &str = "rolls";
/// The kind of record that a [`Purpose`] may name.
pub(super) const SCENE_KIND: &str = "scene";
const BLIND_TO_ROLLER: Disclosure = Disclosure::Fields(&["roller", "channel", "title", "visibility"]);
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
    pub(super) dated: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) title: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) visibility: Visibility,
    /// When.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) revealed: Option<Id>,
    pub(super) roll: Roll,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) kept: bool,
    /// The referee who pushed or kept it in the roller's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) decided_by: Option<Person>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sheet: Option<SheetUse>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) purpose: Purpose,
    /// Those who each added +1.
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
    const KEY: Key = Key::Id;
    const RETENTION: Retention = Retention::History { shows_others: false };
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[roll_to_2];
    const HAS_MESSAGE: bool = true;

    fn is_sound(&self) -> bool {
        self.roll.is_sound() && self.withdrawn.as_ref().is_none_or(|roll| roll.is_sound())
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        if user.is(&self.roller) {
            return Tie::Own;
        }
        let helped = self.helpers.iter_mut().map(|helper| helper.erase(user)).filter(|&erased| erased).count() > 0;
        Tie::cleared_if(user.clear(self.decided_by.iter_mut().chain(&mut self.struck_by)) || helped)
    }

    fn disclosure(&self) -> Disclosure {
        if self.audience() == Visibility::Blind { BLIND_TO_ROLLER } else { Disclosure::All }
    }

    fn origin(&self) -> Option<Origin> {
        Some(Origin {
            channel: self.channel,
            secret_of: (self.audience() == Visibility::Secret).then_some(self.roller.id),
        })
    }

    fn import(mut self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        if self.purpose.scene().is_some_and(|scene| !import.file_has(SCENE_KIND, scene)) {
            // What it was part of is not in the file.
            self.kept |= self.open().is_ok();
            self.purpose = Purpose::Check;
        }
        self.channel = import.rehouse(self.channel);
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

pub(super) fn roll_to_2(roll: &mut Value) {
    if let Some(item) = roll.pointer_mut("/sheet/item")
        && let Some(name) = item.as_str()
    {
        *item = json!({ "id": migrate::item_id(name), "name": name });
    }
}

/// What follows from a roll's result.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    #[default]
    Check,
    Unjam,
    /// An attack, a block or the active side of an opposed roll, shown in that scene's own message.
    Within(Id),
    /// To that request.
    Answer(Id),
    /// Called for by that request. Failing it kills.
    Death(Id),
    /// A death roll that fell due while its NPC was hidden, so that no request shows it.
    HiddenDeath,
    Aid(Box<Aid>),
}

/// Medical Aid on a patient, as they were when it began.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aid {
    pub(super) patient: Id,
    pub name: String,
    /// The lethal injury that it treats.
    pub lethal: Option<(String, Interval)>,
    /// Otherwise, it gets an incapacitated patient up.
    pub revives: bool,
    /// Stress keeps them down even so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stressed: bool,
}

impl Purpose {
    pub const fn scene(&self) -> Option<Id> {
        match self {
            Self::Within(id) | Self::Answer(id) | Self::Death(id) => Some(*id),
            Self::Check | Self::Unjam | Self::HiddenDeath | Self::Aid(_) => None,
        }
    }
}

/// Index, under `channel/roll`: who rolled.
#[derive(Serialize, Deserialize)]
pub(super) struct InChannel(pub UserId);

impl Record for InChannel {
    const KIND: &'static str = "roll-by-channel";
    const KEY: Key = Key::ChannelAndId;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        Tie::own_if(self.0 == user.id)
    }
}
register_record!(InChannel);

/// Index, under `user/channel/latest`.
#[derive(Serialize, Deserialize)]
struct ByUser(Id);

impl Record for ByUser {
    const KIND: &'static str = "roll-by-user";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(ByUser);

/// Index, under a public message's id.
#[derive(Serialize, Deserialize)]
struct ByMessage(Id);

impl Record for ByMessage {
    const KIND: &'static str = "roll-by-message";
    const KEY: Key = Key::Other;
    const RETENTION: Retention = Retention::HistoryOf(RollRecord::KIND);
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Rebuilt;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(ByMessage);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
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
    CostsWait(String),
    LeftTheStash(String),
    NoneHere,
    Gone,
    NotYours(Person),
    Blind,
    /// Pushing it would change a sheet that is no longer the roller's.
    SheetChangedHands,
    /// With the limit on rolls whose costs wait.
    TooManyWaiting(usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Decision<'a> {
    /// The usual dice, or those at these positions.
    Push(Option<&'a [usize]>),
    Keep,
}

/// Why a decision changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closed {
    Kept,
    Struck,
    Withdrawn,
    Overtaken,
    Rules(NoPush),
}

/// All that the table may know of a blind roll.
pub struct Blind {
    pub campaign: CampaignId,
    pub id: Id,
    pub roller: Person,
    pub title: Option<String>,
    /// It was made for an NPC that is hidden in a fight.
    pub for_hidden: bool,
}

/// A new roll, as its roller may see it.
pub enum Made {
    /// With whether to offer the push reaction.
    Seen(Box<Rolled>, bool),
    Blind(Blind),
}

#[derive(Clone, Debug)]
pub(super) struct StoredRoll {
    pub id: Id,
    pub record: RollRecord,
}

/// The event of a roll being pushed or kept.
#[must_use]
pub(super) struct Decided(pub StoredRoll);

impl RollRecord {
    pub fn is_public(&self) -> bool {
        self.visibility == Visibility::Public || self.revealed.is_some()
    }

    /// Who may see it now.
    pub fn audience(&self) -> Visibility {
        if self.is_public() { Visibility::Public } else { self.visibility }
    }

    pub fn is_blind(&self) -> bool {
        self.visibility == Visibility::Blind && self.revealed.is_none()
    }

    /// Whether it was made by or for an NPC that is hidden in a fight.
    pub fn involves_hidden(&self) -> bool {
        self.sheet.as_ref().is_some_and(|used| used.name.is_empty())
            || matches!(&self.purpose, Purpose::Aid(aid) if aid.name.is_empty())
    }

    pub fn open(&self) -> Result<(), Closed> {
        let reasons = [
            (self.struck_by.is_some(), Closed::Struck),
            (self.withdrawn.is_some(), Closed::Withdrawn),
            (self.kept, Closed::Kept),
            (self.overtaken, Closed::Overtaken),
        ];
        match reasons.into_iter().find(|(holds, _)| *holds) {
            Some((_, closed)) => Err(closed),
            None => self.roll.pushable().map_err(Closed::Rules),
        }
    }

    /// Brings the first faces back. The roll stays closed.
    pub(super) fn withdraw_push(&mut self) {
        self.withdrawn = Some(Box::new(self.roll.clone()));
        self.decided_by = None;
        self.roll.unpush();
        self.sheet.iter_mut().for_each(SheetUse::forget_cost);
    }

    pub(super) fn journal(&self, tx: &mut Tx<'_>, deed: ChangeKind, effect: &RollEffect) {
        let character = self.sheet.as_ref().filter(|sheet| !sheet.npc).map(|sheet| sheet.name.clone());
        tx.call_it(deed, self.title.clone().or(character).filter(|_| self.is_public()));
        tx.journal.secret = self.audience() == Visibility::Secret;
        // The table is told only that a blind roll was made.
        tx.journal.private = self.is_blind() && deed != ChangeKind::Roll;
        tx.journal.note(effect);
    }
}

impl StoredRoll {
    fn save(self, tx: &mut Tx<'_>) -> Result<Self> {
        tx.put(self.id, &self.record)?;
        Ok(self)
    }
}

impl RollRecord {
    /// Rolls a check for the seat.
    pub(super) fn throw(tx: &mut Tx<'_>, check: Check, notation: &Notation) -> Self {
        Self {
            roller: tx.seat.who.clone(),
            channel: tx.seat.channel,
            fight_channel: Some(tx.fight_channel).filter(|&channel| channel != tx.seat.channel),
            dated: None,
            title: notation.title.clone(),
            visibility: notation.visibility.unwrap_or_default(),
            revealed: None,
            roll: check.roll(tx.settings.rules, &mut *tx.dice),
            kept: false,
            decided_by: None,
            sheet: None,
            purpose: Purpose::Check,
            helpers: Vec::new(),
            overtaken: false,
            withdrawn: None,
            struck_by: None,
            notice: None,
            message: None,
        }
    }

    pub(super) fn indexes(&self, id: Id) -> Result<Vec<Entry>, StoreError> {
        let (user, channel) = (self.roller.id, self.channel);
        let shown = self
            .message
            .filter(|_| self.is_public())
            .or(self.notice)
            .map(|message| record::entry(message, &ByMessage(id)));
        let by_user = record::entry(format!("{user}/{channel}/latest"), &ByUser(id));
        [record::entry(format!("{channel}/{id}"), &InChannel(user)), by_user].into_iter().chain(shown).collect()
    }

    /// Stores a new roll, and books it on its sheet. Also returns the roll that this one closed.
    pub(super) async fn enter(mut self, tx: &mut Tx<'_>) -> Result<(StoredRoll, Option<Id>)> {
        let id = tx.new_id().await?;
        self.dated = tx.date_unless_in(id);
        self.indexes(id)?.into_iter().for_each(|(path, value)| tx.restore(&path, Some(value)));
        self.journal(tx, ChangeKind::Roll, &RollEffect::Rolled(id));

        let closed = sheet::book(tx, id, &mut self).await?;
        Ok((StoredRoll { id, record: self }.save(tx)?, closed))
    }
}

impl Made {
    pub fn id(&self) -> Id {
        match self {
            Self::Seen(rolled, _) => rolled.id,
            Self::Blind(blind) => blind.id,
        }
    }

    pub(super) fn of(tx: &Tx<'_>, stored: &StoredRoll) -> Self {
        let record = &stored.record;
        if !record.is_blind() {
            return Self::Seen(Box::new(Rolled::of(tx, stored)), tx.settings.offer_reaction);
        }
        Self::Blind(Blind {
            campaign: tx.campaign,
            id: stored.id,
            roller: record.roller.clone(),
            title: record.title.clone(),
            for_hidden: record.involves_hidden(),
        })
    }
}

/// The new roll, and the one in this channel that it closed.
pub async fn roll(tx: &mut Tx<'_>, request: Request<'_>) -> Result<(Made, Option<Id>)> {
    let (rolled, closed) = request.throw(tx).await?.enter(tx).await?;
    Ok((Made::of(tx, &rolled), closed))
}

/// A roll that the seat has just made.
pub async fn as_new(tx: &Tx<'_>, id: Id) -> Result<Made> {
    Ok(Made::of(tx, &load(tx, id).await?))
}

/// Changes a stored roll for no one in particular, and returns its id if it is in this channel.
pub(super) async fn amend(tx: &mut Tx<'_>, id: Id, change: impl FnOnce(&mut RollRecord)) -> Result<Option<Id>> {
    let Some(mut record) = tx.get::<RollRecord>(id).await? else { return Ok(None) };
    change(&mut record);
    tx.put(id, &record)?;
    Ok((record.channel == tx.seat.channel).then_some(id))
}

/// The roll, if the seat may decide on it. The action is then in the fight that the roll was in.
pub(super) async fn to_decide(tx: &mut Tx<'_>, id: Id) -> Result<StoredRoll> {
    let stored = permitted(tx, id).await?;
    tx.fight_channel = stored.record.fight_channel.unwrap_or(tx.fight_channel);
    Ok(stored)
}

/// Pushes or keeps a roll. A closed one stays as it is.
pub(super) async fn decide(
    tx: &mut Tx<'_>,
    mut stored: StoredRoll,
    decision: Decision<'_>,
) -> Result<(Rolled, Result<Decided, Closed>)> {
    let StoredRoll { id, ref mut record } = stored;
    let decided = record.open().and_then(|()| match decision {
        Decision::Push(chosen) => record.roll.push(chosen, &mut *tx.dice).map_err(Closed::Rules),
        Decision::Keep => {
            record.kept = true;
            Ok(())
        }
    });
    if let Err(closed) = decided {
        return Ok((Rolled::of(tx, &stored), Err(closed)));
    } else if record.roll.pushed {
        record.journal(tx, ChangeKind::Push, &RollEffect::Pushed(id));
        sheet::book(tx, id, record).await?;
    }
    record.decided_by = Some(tx.seat.who.clone()).filter(|who| who.id != record.roller.id);
    let stored = stored.save(tx)?;
    Ok((Rolled::of(tx, &stored), Ok(Decided(stored))))
}

/// Makes a roll public, and says whether it needs a public message: it does again if Discord lost
/// the first, but not on a double click.
pub async fn reveal(tx: &mut Tx<'_>, id: Id) -> Result<(Rolled, bool)> {
    let mut stored = permitted(tx, id).await?;
    let now = tx.now();
    let record = &mut stored.record;
    let just_now = record.revealed.is_some_and(|then| now.0.abs_diff(then.0) < DOUBLE_CLICK_MICROS);
    if record.visibility == Visibility::Public || record.is_public() && (just_now || record.message.is_some()) {
        return Ok((Rolled::of(tx, &stored), false));
    }
    record.revealed = Some(now);
    record.message = None;
    costs::stop_waiting(tx, id, record).await?;
    let stored = stored.save(tx)?;
    Ok((Rolled::of(tx, &stored), true))
}

/// Puts the costs of a roll on its sheet, and leaves its dice unrevealed.
pub async fn apply_costs(tx: &mut Tx<'_>, id: Id) -> Result<Rolled> {
    let mut stored = permitted(tx, id).await?;
    if stored.record.sheet.as_ref().is_some_and(|used| used.costs_wait) {
        costs::stop_waiting(tx, id, &mut stored.record).await?;
        stored = stored.save(tx)?;
    }
    Ok(Rolled::of(tx, &stored))
}

/// Discord has told us which message shows a roll.
pub async fn posted(tx: &mut Tx<'_>, id: Id, message: MessageId, public: bool) -> Result<()> {
    let Some(record) = tx.get::<RollRecord>(id).await? else { return Ok(()) };
    if public {
        tx.put(message, &ByMessage(id))?;
    }
    if record.is_blind() {
        tx.put(id, &RollRecord { notice: Some(message), ..record })?;
    } else if public == record.is_public() {
        tx.put(id, &RollRecord { message: Some(message), ..record })?;
    }
    Ok(())
}

/// A recent roll that needs a message of its own, and has none that we know of.
pub async fn unposted(tx: &Tx<'_>, id: Id) -> Result<Option<Made>> {
    const RECENT: Duration = Duration::from_secs(24 * 60 * 60);
    let stored = load(tx, id).await?;
    let record = &stored.record;
    let own = if record.is_blind() { record.notice } else { record.message };
    let is_recent = record.revealed.or(record.dated).unwrap_or(id) >= tx.now().earlier_by(RECENT);
    let may_post = record.audience() != Visibility::Secret || record.roller.id == tx.seat.who.id;
    let is_due = own.is_none() && is_recent && may_post && !matches!(record.purpose, Purpose::Within(_));
    Ok(is_due.then(|| Made::of(tx, &stored)))
}

/// The seat's latest roll in this channel.
pub async fn latest(tx: &Tx<'_>) -> Result<Id> {
    let ByUser(id) =
        tx.get(format!("{}/{}/latest", tx.seat.who.id, tx.seat.channel)).await?.ok_or(RollRefusal::NoneHere)?;
    Ok(id)
}

pub(super) async fn in_message(tx: &Tx<'_>, message: MessageId) -> Result<Option<Id>> {
    Ok(tx.get(message).await?.map(|ByMessage(id)| id))
}

async fn load(tx: &Tx<'_>, id: Id) -> Result<StoredRoll> {
    let record = tx.get::<RollRecord>(id).await?.filter(|record| record.channel == tx.seat.channel);
    Ok(StoredRoll { id, record: record.ok_or(RollRefusal::Gone)? })
}

/// The roll, for someone who may decide on it: its roller, or a referee in their place.
pub(super) async fn permitted(tx: &Tx<'_>, id: Id) -> Result<StoredRoll> {
    let stored = load(tx, id).await?;
    match &stored.record {
        record if record.is_blind() && !tx.is_referee() => Err(RollRefusal::Blind.into()),
        record if record.roller.id == tx.seat.who.id => Ok(stored),
        record if record.visibility == Visibility::Secret && record.revealed.is_none() => Err(RollRefusal::Gone.into()),
        _ if tx.is_referee() => Ok(stored),
        record => Err(RollRefusal::NotYours(record.roller.clone()).into()),
    }
}

pub async fn read(tx: &Tx<'_>, id: Id) -> Result<Rolled> {
    Ok(Rolled::of(tx, &permitted(tx, id).await?))
}

/// What a roll's own messages show, whoever has made them stale.
pub enum InMessages {
    /// Its message is private if the roll is.
    Seen(Box<Rolled>),
    Blind {
        notice: Option<MessageId>,
        is_undone: bool,
        scene: Option<Id>,
    },
}

pub async fn in_its_messages(tx: &Tx<'_>, id: Id) -> Result<InMessages> {
    let stored = load(tx, id).await?;
    let record = &stored.record;
    Ok(match record.is_blind() {
        true => InMessages::Blind {
            notice: record.notice,
            is_undone: record.struck_by.is_some(),
            scene: record.purpose.scene(),
        },
        false => InMessages::Seen(Box::new(Rolled::of(tx, &stored))),
    })
}
