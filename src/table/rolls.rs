//! Stored rolls: making them, and who may push, keep or reveal them.

use serde::{Deserialize, Serialize};

use super::{CampaignId, ChannelId, Id, MessageId, Person, Result, Tx, UserId};
use crate::{
    rules::{
        notation::{Notation, Visibility},
        options::is_default,
        roll::{NoPush, Roll},
    },
    store::{Direction, Record},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RollRecord {
    pub roller: Person,
    pub channel: ChannelId,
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

/// Index, under `channel/roll`: who rolled.
#[derive(Serialize, Deserialize)]
struct InChannel(UserId);

impl Record for InChannel {
    const KIND: &'static str = "roll-by-channel";
}

/// Index, under `user/channel/roll`.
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
    Rules(NoPush),
}

/// All that the table may know of a blind roll.
pub struct Blind {
    pub campaign: CampaignId,
    pub id: Id,
    pub roller: Person,
    pub title: Option<String>,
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
}

impl RollRecord {
    pub fn is_public(&self) -> bool {
        self.visibility == Visibility::Public || self.revealed.is_some()
    }

    pub fn is_blind(&self) -> bool {
        self.visibility == Visibility::Blind && self.revealed.is_none()
    }

    pub fn open(&self) -> Result<(), Closed> {
        if self.kept { Err(Closed::Kept) } else { self.roll.pushable().map_err(Closed::Rules) }
    }
}

impl Rolled {
    fn save(self, tx: &mut Tx<'_>) -> Result<Self> {
        tx.put(self.id, &self.record)?;
        Ok(self)
    }
}

pub async fn roll(tx: &mut Tx<'_>, notation: &Notation) -> Result<Made> {
    let record = RollRecord {
        roller: tx.seat.who.clone(),
        channel: tx.seat.channel,
        title: notation.title.clone(),
        visibility: notation.visibility.unwrap_or_default(),
        revealed: None,
        roll: notation.check()?.roll(tx.settings.rules, &mut *tx.dice),
        kept: false,
        decided_by: None,
        notice: None,
        message: None,
    };
    let (id, user, channel) = (tx.new_id().await?, record.roller.id, record.channel);
    tx.put(format!("{channel}/{id}"), &InChannel(user))?;
    tx.put(format!("{user}/{channel}/{id}"), &ByUser(id))?;
    let rolled = Rolled { campaign: tx.campaign, id, record }.save(tx)?;
    Ok(match rolled.record {
        record if record.is_blind() => {
            Made::Blind(Blind { campaign: tx.campaign, id, roller: record.roller, title: record.title })
        }
        _ => Made::Seen(Box::new(rolled), tx.settings.offer_reaction),
    })
}

/// Every push and Keep passes through here. A closed roll comes back as it is, with the reason.
pub async fn decide(tx: &mut Tx<'_>, id: Id, decision: Decision<'_>) -> Result<(Rolled, Option<Closed>)> {
    let mut rolled = read(tx, id).await?;
    let record = &mut rolled.record;
    let decided = record.open().and_then(|()| match decision {
        Decision::Push(chosen) => record.roll.push(chosen, &mut *tx.dice).map_err(Closed::Rules),
        Decision::Keep => {
            record.kept = true;
            Ok(())
        }
    });
    match decided {
        Ok(()) => {
            record.decided_by = Some(tx.seat.who.clone()).filter(|who| who.id != record.roller.id);
            Ok((rolled.save(tx)?, None))
        }
        Err(closed) => Ok((rolled, Some(closed))),
    }
}

/// Makes a roll public, and says whether it needs a public message: it does again if Discord lost
/// the first, but not on a double click.
pub async fn reveal(tx: &mut Tx<'_>, id: Id) -> Result<(Rolled, bool)> {
    const DOUBLE_CLICK_MICROS: u64 = 2_000_000;
    let (mut rolled, now) = (read(tx, id).await?, tx.new_id().await?);
    let record = &mut rolled.record;
    let just_now = record.revealed.is_some_and(|then| now.0.saturating_sub(then.0) < DOUBLE_CLICK_MICROS);
    if record.visibility == Visibility::Public || record.is_public() && (just_now || record.message.is_some()) {
        return Ok((rolled, false));
    }
    (record.revealed, record.message) = (Some(now), None);
    Ok((rolled.save(tx)?, true))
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
    Ok(tx.get(message).await?.map(|ByMessage(id)| (tx.campaign, id)))
}

async fn load(tx: &Tx<'_>, id: Id) -> Result<Rolled> {
    let record = tx.get::<RollRecord>(id).await?.filter(|record| record.channel == tx.seat.channel);
    Ok(Rolled { campaign: tx.campaign, id, record: record.ok_or(RollRefusal::Gone)? })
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
