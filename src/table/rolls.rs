//! Stored rolls: making them, and who may push, keep or reveal them.

pub mod costs;
mod sheet;

use serde::{Deserialize, Serialize};
pub use sheet::{Request, SheetUse, unjam};
pub(super) use sheet::{overtake, shooter};

use super::{
    CampaignId, ChannelId, Id, MessageId, Person, Result, Tx, UserId, combat,
    journal::{Deed, Effect},
};
use crate::{
    rules::{
        notation::{Notation, Visibility},
        options::is_default,
        roll::{Check, NoPush, Roll},
    },
    store::{self, Direction, Entry, Record, StoreError},
};

pub(super) const DOUBLE_CLICK_MICROS: u64 = 2_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RollRecord {
    pub roller: Person,
    pub channel: ChannelId,
    /// A thread's channel, if the roll was part of the fight there. A reaction does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight_channel: Option<ChannelId>,
    /// When it was made, if its id says otherwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dated: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub visibility: Visibility,
    /// When.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revealed: Option<Id>,
    pub roll: Roll,
    #[serde(default, skip_serializing_if = "is_default")]
    pub kept: bool,
    /// The referee who pushed or kept it in the roller's place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub decided_by: Option<Person>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<SheetUse>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub purpose: Purpose,
    /// Those who each added +1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub helpers: Vec<combat::assist::Helper>,
    /// Its weapon has since been fired, reloaded or otherwise changed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overtaken: bool,
    /// The roll as it was pushed, before that was undone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub withdrawn: Option<Box<Roll>>,
    /// Who undid it. It stays on record, and counts for nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub struck_by: Option<Person>,
    /// The message that told the table of a blind roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notice: Option<MessageId>,
    /// The latest message that shows it, once Discord has told us.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<MessageId>,
}

impl Record for RollRecord {
    const KIND: &'static str = "roll";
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
    Aid(Box<combat::care::Aid>),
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
}

/// Index, under `user/channel/latest`. Release 0.1 has one for each roll, under its id, which sorts before that.
#[derive(Serialize, Deserialize)]
struct ByUser(Id);

impl Record for ByUser {
    const KIND: &'static str = "roll-by-user";
}

/// Index, under a public message's id.
#[derive(Serialize, Deserialize)]
struct ByMessage(Id);

impl Record for ByMessage {
    const KIND: &'static str = "roll-by-message";
}

#[derive(Debug)]
pub enum RollRefusal {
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

/// A roll for someone who may see its faces.
#[derive(Clone, Debug)]
pub struct Rolled {
    pub campaign: CampaignId,
    pub id: Id,
    pub record: RollRecord,
    /// The campaign wants the odds of a push under its rolls.
    pub show_odds: bool,
}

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

    pub(super) fn journal(&self, tx: &mut Tx<'_>, deed: Deed, effect: Effect) {
        let character = self.sheet.as_ref().filter(|sheet| !sheet.npc).map(|sheet| sheet.name.clone());
        tx.call_it(deed, self.title.clone().or(character).filter(|_| self.is_public()));
        tx.journal.secret = self.audience() == Visibility::Secret;
        // The table is told only that a blind roll was made.
        tx.journal.private = self.is_blind() && deed != Deed::Roll;
        tx.journal.effects.push(effect);
    }
}

impl Rolled {
    pub(super) fn of(tx: &Tx<'_>, id: Id, record: RollRecord) -> Self {
        Self { campaign: tx.campaign, id, record, show_odds: !tx.settings.hide_odds }
    }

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
            .map(|message| store::entry(message, &ByMessage(id)));
        let by_user = store::entry(format!("{user}/{channel}/latest"), &ByUser(id));
        [store::entry(format!("{channel}/{id}"), &InChannel(user)), by_user].into_iter().chain(shown).collect()
    }

    /// Stores a new roll, and books it on its sheet. Also returns the roll that this one closed.
    pub(super) async fn enter(mut self, tx: &mut Tx<'_>) -> Result<(Rolled, Option<Rolled>)> {
        let id = tx.new_id().await?;
        self.dated = tx.date_unless_in(id);
        self.indexes(id)?.into_iter().for_each(|(path, value)| tx.restore(&path, Some(value)));
        self.journal(tx, Deed::Roll, Effect::Rolled(id));

        let closed = sheet::book(tx, id, &mut self).await?;
        Ok((Rolled::of(tx, id, self).save(tx)?, closed))
    }
}

impl Made {
    pub(super) fn of(tx: &Tx<'_>, rolled: Rolled) -> Self {
        match rolled.record {
            record if record.is_blind() => {
                let for_hidden = record.involves_hidden();
                Self::Blind(Blind {
                    campaign: tx.campaign,
                    id: rolled.id,
                    roller: record.roller,
                    title: record.title,
                    for_hidden,
                })
            }
            _ => Self::Seen(Box::new(rolled), tx.settings.offer_reaction),
        }
    }
}

/// The new roll, and the one in this channel that it closed.
pub async fn roll(tx: &mut Tx<'_>, request: Request<'_>) -> Result<(Made, Option<Rolled>)> {
    let (rolled, closed) = request.throw(tx).await?.enter(tx).await?;
    Ok((Made::of(tx, rolled), closed))
}

/// Changes a stored roll for no one in particular, and returns it if it is in this channel.
pub(super) async fn amend(tx: &mut Tx<'_>, id: Id, change: impl FnOnce(&mut RollRecord)) -> Result<Option<Rolled>> {
    let Some(mut record) = tx.get::<RollRecord>(id).await? else { return Ok(None) };
    change(&mut record);
    let rolled = Rolled::of(tx, id, record).save(tx)?;
    Ok(Some(rolled).filter(|rolled| rolled.record.channel == tx.seat.channel))
}

/// Every push and Keep passes through here. A closed roll comes back as it is, with the reason.
pub async fn decide(tx: &mut Tx<'_>, id: Id, decision: Decision<'_>) -> Result<(Rolled, Option<Closed>)> {
    let mut rolled = read(tx, id).await?;
    let record = &mut rolled.record;
    tx.fight_channel = record.fight_channel.unwrap_or(tx.fight_channel);
    combat::before_decision(tx, record).await?;
    let decided = record.open().and_then(|()| match decision {
        Decision::Push(chosen) => record.roll.push(chosen, &mut *tx.dice).map_err(Closed::Rules),
        Decision::Keep => {
            record.kept = true;
            Ok(())
        }
    });
    match decided {
        Ok(()) => {
            if record.roll.pushed {
                record.journal(tx, Deed::Push, Effect::Pushed(id));

                sheet::book(tx, id, record).await?;
            }
            record.decided_by = Some(tx.seat.who.clone()).filter(|who| who.id != record.roller.id);
            let rolled = rolled.save(tx)?;
            combat::after_decision(tx, id, &rolled.record).await?;
            Ok((rolled, None))
        }
        Err(closed) => Ok((rolled, Some(closed))),
    }
}

/// Makes a roll public, and says whether it needs a public message: it does again if Discord lost
/// the first, but not on a double click.
pub async fn reveal(tx: &mut Tx<'_>, id: Id) -> Result<(Rolled, bool)> {
    let mut rolled = read(tx, id).await?;
    let now = tx.now();
    let record = &mut rolled.record;
    let just_now = record.revealed.is_some_and(|then| now.0.abs_diff(then.0) < DOUBLE_CLICK_MICROS);
    if record.visibility == Visibility::Public || record.is_public() && (just_now || record.message.is_some()) {
        return Ok((rolled, false));
    }
    (record.revealed, record.message) = (Some(now), None);
    costs::stop_waiting(tx, id, record).await?;
    Ok((rolled.save(tx)?, true))
}

/// Puts the costs of a roll on its sheet, and leaves its dice unrevealed.
pub async fn apply_costs(tx: &mut Tx<'_>, id: Id) -> Result<Rolled> {
    let mut rolled = read(tx, id).await?;
    if !rolled.record.sheet.as_ref().is_some_and(|used| used.costs_wait) {
        return Ok(rolled);
    }
    costs::stop_waiting(tx, id, &mut rolled.record).await?;
    rolled.save(tx)
}

/// Discord has told us which message shows a roll.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Posted {
    pub campaign: CampaignId,
    pub roll: Id,
    pub message: MessageId,
    pub public: bool,
}

impl Posted {
    pub(super) async fn save(self, tx: &mut Tx<'_>) -> Result<()> {
        let Some(record) = tx.get::<RollRecord>(self.roll).await? else { return Ok(()) };
        if self.public {
            tx.put(self.message, &ByMessage(self.roll))?;
        }
        if record.is_blind() {
            tx.put(self.roll, &RollRecord { notice: Some(self.message), ..record })?;
        } else if self.public == record.is_public() {
            tx.put(self.roll, &RollRecord { message: Some(self.message), ..record })?;
        }
        Ok(())
    }
}

/// The seat's latest roll in this channel.
pub async fn latest(tx: &Tx<'_>) -> Result<Id> {
    let prefix = format!("{}/{}/", tx.seat.who.id, tx.seat.channel);
    let (_, ByUser(id)) = tx.scan(&prefix, None, Direction::Descending, 1).await?.pop().ok_or(RollRefusal::NoneHere)?;
    Ok(id)
}

pub async fn in_message(tx: &Tx<'_>, message: MessageId) -> Result<Option<(CampaignId, Id)>> {
    let id = match tx.get(message).await? {
        Some(ByMessage(id)) => Some(id),
        None => combat::open_roll_in(tx, message).await?,
    };
    Ok(id.map(|id| (tx.campaign, id)))
}

async fn load(tx: &Tx<'_>, id: Id) -> Result<Rolled> {
    let record = tx.get::<RollRecord>(id).await?.filter(|record| record.channel == tx.seat.channel);
    Ok(Rolled::of(tx, id, record.ok_or(RollRefusal::Gone)?))
}

/// The roll, for someone who may decide on it: its roller, or a referee in their place.
pub async fn read(tx: &Tx<'_>, id: Id) -> Result<Rolled> {
    let rolled = load(tx, id).await?;
    match &rolled.record {
        record if record.is_blind() && !tx.is_referee() => Err(RollRefusal::Blind.into()),
        record if record.roller.id == tx.seat.who.id => Ok(rolled),
        record if record.visibility == Visibility::Secret && record.revealed.is_none() => Err(RollRefusal::Gone.into()),
        _ if tx.is_referee() => Ok(rolled),
        record => Err(RollRefusal::NotYours(record.roller.clone()).into()),
    }
}
