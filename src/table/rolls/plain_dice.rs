//! Stored throws of ordinary dice, and who may read or reveal them.

use serde::{Deserialize, Serialize};

use super::{BLIND_TO_ROLLER, BlindRollNotice, DOUBLE_CLICK_MICROS, IMPORTED, RollRefusal};
use crate::{
    engine::{
        erasure::{ErasedUser, OwnerDisclosure, UserRelation},
        import::{self, CampaignImport, ImportBounds, ImportError},
        record::{self, ExportRule, HistoryOrigin, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        classic::ClassicOutcome,
        notation::Visibility,
        options::is_default,
        plain_dice::{DiceSum, PlainDiceRequest},
    },
    store::{StoreEntry, StoreError},
    table::{
        CampaignId, ChannelId, MessageId, Person, PlainDiceId, Result, Tx, UnixMicros, UserId,
        fights::{FightUpdate, classic::PendingFreeze, classic_members::DamageTarget},
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlainDiceRecord {
    pub roller: Person,
    pub channel: ChannelId,
    /// When it was rolled, if that differs from the time in its id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dated: Option<UnixMicros>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prose: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub visibility: Visibility,
    /// When it was revealed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub revealed: Option<UnixMicros>,
    pub sums: Vec<DiceSum>,
    /// What the dice mean, if they were rolled for a classic game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<Box<ClassicRollDetails>>,
}

impl Record for PlainDiceRecord {
    const KIND: &'static str = "dice";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::History { shows_others: false };
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.sums.iter().all(DiceSum::is_valid) && (!self.sums.is_empty() || self.reading.is_some())
    }

    fn erase_user(&mut self, _: &str, user: &ErasedUser) -> UserRelation {
        UserRelation::owned_if(user.is(&self.roller))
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
        self.channel = import.local_channel(self.channel);
        self.reading.iter_mut().filter(|_| !import.route.same_campaign).for_each(|reading| reading.message = None);
        import.count(IMPORTED, usize::MAX)?;
        import.keep(self.index(import::parse(id)?)?)?;
        import.put(id, &self)
    }
}
register_record!(PlainDiceRecord);

/// What makes a throw of dice a roll in a classic game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClassicRollDetails {
    pub outcome: ClassicOutcome,
    /// Who it was for, unless they are hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// An NPC's figures are not shown.
    pub npc: bool,
    /// What a secret or blind panic does to the board once it is revealed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub freeze: Option<PendingFreeze>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hits: Vec<ClassicHit>,
    /// The hidden combatants that it names for as long as it is secret.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hidden_names: Vec<String>,
    /// The public message on which a hit was last applied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<MessageId>,
}

impl ClassicRollDetails {
    /// Leaves an empty name in place of each.
    pub(in crate::table) fn forget_hidden_names(&mut self) {
        let hidden = std::mem::take(&mut self.hidden_names);
        let names = self.outcome.names_mut().into_iter().chain(self.hits.iter_mut().map(|hit| &mut hit.name));
        names.filter(|name| hidden.contains(name)).for_each(String::clear);
    }
}

/// Under a roll's id, for each of its hits: once it is applied, whether it left its target at 0 hit points.
#[derive(Default, Serialize, Deserialize)]
pub struct AppliedHits(pub(in crate::table) Vec<Option<bool>>);

impl Record for AppliedHits {
    const KIND: &'static str = "applied-hits";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::HistoryOf(PlainDiceRecord::KIND);
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];
    const HAS_MESSAGE: bool = true;

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(AppliedHits);

impl record::IdentifiedRecord for AppliedHits {
    type Id = PlainDiceId;
}

/// Damage that a tap puts on its target.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClassicHit {
    pub target: DamageTarget,
    pub name: String,
    pub damage: u16,
    /// From [`AppliedHits`].
    #[serde(skip)]
    pub has_killed: Option<bool>,
}

/// An index of who rolled, keyed by `channel/roll id`.
#[derive(Serialize, Deserialize)]
pub(in crate::table) struct PlainDiceChannelIndex(pub UserId);

impl Record for PlainDiceChannelIndex {
    const KIND: &'static str = "dice-by-channel";
    const KEY: RecordKey = RecordKey::ChannelAndId;
    const RETENTION: Retention = Retention::HistoryOf(PlainDiceRecord::KIND);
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
register_record!(PlainDiceChannelIndex);

/// A throw for someone who may see its faces.
pub struct VisiblePlainDice {
    pub campaign: CampaignId,
    pub id: PlainDiceId,
    pub record: PlainDiceRecord,
}

/// A new throw, as its roller may see it.
pub enum NewPlainDice {
    Seen(VisiblePlainDice),
    Blind(BlindRollNotice<PlainDiceId>),
}

impl PlainDiceRecord {
    pub(super) fn index(&self, id: PlainDiceId) -> Result<StoreEntry, StoreError> {
        record::entry(format!("{}/{id}", self.channel), &PlainDiceChannelIndex(self.roller.id))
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

pub async fn throw(tx: &mut Tx<'_>, request: &PlainDiceRequest) -> Result<NewPlainDice> {
    let sums = request.sums.iter().map(|sum| sum.clone().roll(&mut *tx.dice)).collect();
    store(tx, request.title.clone(), request.visibility, sums, None).await
}

/// Stores dice that have just been rolled.
pub(in crate::table) async fn store(
    tx: &mut Tx<'_>,
    title: Option<String>,
    visibility: Visibility,
    sums: Vec<DiceSum>,
    reading: Option<ClassicRollDetails>,
) -> Result<NewPlainDice> {
    let reading = reading.map(Box::new);
    let roller = tx.caller.person.clone();
    let channel = tx.caller.channel;
    let campaign = tx.campaign;
    let id = tx.new_id().await?;
    let dated = tx.time_unless_in_id(id);
    let prose = tx.prose.clone();
    let record = PlainDiceRecord { roller, channel, dated, title, prose, visibility, revealed: None, sums, reading };
    let (index, value) = record.index(id)?;
    tx.write_raw(&index, Some(value));
    tx.put(id, &record)?;
    tx.journal.secret |= visibility == Visibility::Secret;
    let for_hidden = record.is_for_hidden();
    Ok(match record.visibility {
        Visibility::Blind => NewPlainDice::Blind(BlindRollNotice {
            campaign,
            id,
            roller: record.roller,
            title: record.title,
            prose: record.prose,
            for_hidden,
        }),
        _ => NewPlainDice::Seen(VisiblePlainDice { campaign, id, record }),
    })
}

pub async fn read(tx: &Tx<'_>, id: PlainDiceId) -> Result<VisiblePlainDice> {
    // A throw that was public from the start has no buttons, except to apply it.
    let has_buttons_here = |record: &PlainDiceRecord| {
        let has_hits = record.reading.as_ref().is_some_and(|reading| !reading.hits.is_empty());
        record.channel == tx.caller.channel && (record.visibility != Visibility::Public || has_hits)
    };
    let mut record = tx.get::<PlainDiceRecord>(id).await?.filter(has_buttons_here);
    let AppliedHits(applied) = tx.get(id).await?.unwrap_or_default();
    let hits = record.iter_mut().flat_map(|record| &mut record.reading).flat_map(|reading| &mut reading.hits);
    hits.zip(applied).for_each(|(hit, has_killed)| hit.has_killed = has_killed);
    match record.ok_or(RollRefusal::Gone)? {
        record if tx.may_see(record.audience(), record.roller.id) => {
            Ok(VisiblePlainDice { campaign: tx.campaign, id, record })
        }
        record if record.visibility == Visibility::Blind => Err(RollRefusal::Blind.into()),
        _ => Err(RollRefusal::Gone.into()),
    }
}

/// A public roll in this channel, with the message on which its hits were applied.
pub async fn with_message(tx: &Tx<'_>, id: PlainDiceId) -> Result<Option<(MessageId, VisiblePlainDice)>> {
    let record = tx.get::<PlainDiceRecord>(id).await?;
    let public = record.filter(|record| record.channel == tx.caller.channel && record.audience() == Visibility::Public);
    let Some(message) = public.and_then(|record| record.reading?.message) else { return Ok(None) };
    Ok(Some((message, read(tx, id).await?)))
}

pub struct RevealedPlainDice {
    pub thrown: VisiblePlainDice,
    /// The roll needs a public message. A later press posts it again, in case Discord lost it; a double click does not.
    pub needs_public_message: bool,
    /// The change to the fight, if the roll was a panic that froze someone.
    pub fight: Option<FightUpdate>,
}

pub async fn reveal(tx: &mut Tx<'_>, id: PlainDiceId) -> Result<RevealedPlainDice> {
    let mut thrown = read(tx, id).await?;
    let now = tx.now();
    let earlier = thrown.record.revealed.replace(now);
    let fight = match thrown.record.reading.as_mut().and_then(|reading| reading.freeze.take()) {
        Some(freeze) => freeze.apply(tx).await?,
        None => None,
    };
    thrown.record.reading.iter_mut().for_each(|reading| reading.forget_hidden_names());
    tx.put(id, &thrown.record)?;
    let unshown = earlier.is_none_or(|then| now.0.abs_diff(then.0) >= DOUBLE_CLICK_MICROS);
    Ok(RevealedPlainDice { thrown, needs_public_message: unshown, fight })
}
