//! Stored throws of ordinary dice, and who may read or reveal them.

use serde::{Deserialize, Serialize};

use super::{BLIND_TO_ROLLER, Blind, DOUBLE_CLICK_MICROS, IMPORTED, RollRefusal};
use crate::{
    engine::{
        erasure::{Disclosure, ErasedUser, Tie},
        import::{self, Bounds, Flaw, Import},
        record::{self, Export, Key, Migration, Origin, Record, Retention, register_record},
    },
    rules::{
        notation::Visibility,
        older::Outcome,
        options::is_default,
        ordinary::{Request, Sum},
    },
    store::{Entry, StoreError},
    table::{
        CampaignId, ChannelId, Id, Person, Result, Tx, UserId,
        fights::{Changed, older::PendingFreeze},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DiceRecord {
    pub roller: Person,
    pub channel: ChannelId,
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
    pub sums: Vec<Sum>,
    /// What the dice mean, if they were rolled for an older game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Box<Reading>>,
}

impl Record for DiceRecord {
    const KIND: &'static str = "dice";
    const KEY: Key = Key::Id;
    const RETENTION: Retention = Retention::History { shows_others: false };
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        self.sums.iter().all(Sum::is_sound) && (!self.sums.is_empty() || self.reading.is_some())
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> Tie {
        Tie::own_if(user.is(&self.roller))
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
        self.channel = import.rehouse(self.channel);
        import.count(IMPORTED, usize::MAX)?;
        import.keep(self.index(import::parse(id)?)?)?;
        import.put(id, &self)
    }
}
register_record!(DiceRecord);

/// What makes a throw of dice a roll in an older game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub outcome: Outcome,
    /// Who it was for, unless they are hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// An NPC's figures are not shown.
    pub npc: bool,
    /// What a secret or blind panic does to the board once it is revealed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub freeze: Option<PendingFreeze>,
}

/// Index, under `channel/throw`: who threw.
#[derive(Serialize, Deserialize)]
pub(in crate::table) struct InChannel(pub UserId);

impl Record for InChannel {
    const KIND: &'static str = "dice-by-channel";
    const KEY: Key = Key::ChannelAndId;
    const RETENTION: Retention = Retention::HistoryOf(DiceRecord::KIND);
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

/// A throw for someone who may see its faces.
pub struct Thrown {
    pub campaign: CampaignId,
    pub id: Id,
    pub record: DiceRecord,
}

/// A new throw, as its roller may see it.
pub enum Made {
    Seen(Thrown),
    Blind(Blind),
}

impl DiceRecord {
    pub(super) fn index(&self, id: Id) -> Result<Entry, StoreError> {
        record::entry(format!("{}/{id}", self.channel), &InChannel(self.roller.id))
    }

    /// Whether it was made for an NPC that is hidden in a fight.
    pub fn is_for_hidden(&self) -> bool {
        self.reading.as_ref().is_some_and(|reading| reading.npc && reading.character.is_none())
    }

    /// Who may see it now.
    pub fn audience(&self) -> Visibility {
        if self.revealed.is_some() { Visibility::Public } else { self.visibility }
    }
}

pub async fn throw(tx: &mut Tx<'_>, request: &Request) -> Result<Made> {
    let sums = request.sums.iter().map(|sum| sum.clone().roll(&mut *tx.dice)).collect();
    keep(tx, request.title.clone(), request.visibility, sums, None).await
}

/// Stores dice that have just been rolled.
pub(in crate::table) async fn keep(
    tx: &mut Tx<'_>,
    title: Option<String>,
    visibility: Visibility,
    sums: Vec<Sum>,
    reading: Option<Reading>,
) -> Result<Made> {
    let reading = reading.map(Box::new);
    let (roller, channel) = (tx.seat.who.clone(), tx.seat.channel);
    let campaign = tx.campaign;
    let id = tx.new_id().await?;
    let dated = tx.date_unless_in(id);
    let record = DiceRecord { roller, channel, dated, title, visibility, revealed: None, sums, reading };
    let (index, value) = record.index(id)?;
    tx.restore(&index, Some(value));
    tx.put(id, &record)?;
    tx.journal.secret |= visibility == Visibility::Secret;
    let for_hidden = record.is_for_hidden();
    Ok(match record.visibility {
        Visibility::Blind => {
            Made::Blind(Blind { campaign, id, roller: record.roller, title: record.title, for_hidden })
        }
        _ => Made::Seen(Thrown { campaign, id, record }),
    })
}

pub async fn read(tx: &Tx<'_>, id: Id) -> Result<Thrown> {
    // A throw that was public from the start has no buttons.
    let fits = |record: &DiceRecord| record.channel == tx.seat.channel && record.visibility != Visibility::Public;
    let record = tx.get::<DiceRecord>(id).await?.filter(fits);
    match record.ok_or(RollRefusal::Gone)? {
        record if tx.may_see(record.audience(), record.roller.id) => Ok(Thrown { campaign: tx.campaign, id, record }),
        record if record.visibility == Visibility::Blind => Err(RollRefusal::Blind.into()),
        _ => Err(RollRefusal::Gone.into()),
    }
}

pub struct Revealed {
    pub thrown: Thrown,
    /// It needs a public message: again if Discord lost the first, but not on a double click.
    pub unshown: bool,
    /// What its panic has now done to the fight.
    pub fight: Option<Changed>,
}

pub async fn reveal(tx: &mut Tx<'_>, id: Id) -> Result<Revealed> {
    let mut thrown = read(tx, id).await?;
    let now = tx.now();
    let earlier = thrown.record.revealed.replace(now);
    let fight = match thrown.record.reading.as_mut().and_then(|reading| reading.freeze.take()) {
        Some(freeze) => freeze.apply(tx).await?,
        None => None,
    };
    tx.put(id, &thrown.record)?;
    let unshown = earlier.is_none_or(|then| now.0.abs_diff(then.0) >= DOUBLE_CLICK_MICROS);
    Ok(Revealed { thrown, unshown, fight })
}
