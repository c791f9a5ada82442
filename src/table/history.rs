//! Past rolls, with only those that the reader may see.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    engine::{
        kinds,
        record::{Record, RecordKey},
    },
    rules::{notation::Visibility, odds::Luck},
    store::{AFTER_ALL_KEYS, ScanDirection},
    table::{
        Caller, ChannelId, Person, PlainDiceId, RecordId, Result, RollId, Table, Tx, UnixMicros, UserId,
        rolls::{
            self, RollRecord, StoredRoll, VisibleRoll,
            plain_dice::{self, PlainDiceRecord},
        },
    },
};

/// How many rolls are read in one action. Other actions can run between batches.
const BATCH_ROLLS: usize = 100;

pub type ChannelSet = BTreeSet<ChannelId>;

#[derive(Clone, Copy, Debug, Default)]
pub struct HistoryQuery {
    pub player: Option<UserId>,
    /// All of the campaign's channels, which needs Manage Server.
    pub everywhere: bool,
    /// The answer is for the whole table.
    pub public_only: bool,
}

/// Where reading starts, and which way it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HistoryCursor {
    Newest,
    Before(UnixMicros),
    After(UnixMicros),
}

pub struct HistoryEntry {
    /// The time in the id of its record, which orders both kinds of roll.
    pub id: UnixMicros,
    pub made: UnixMicros,
    pub channel: ChannelId,
    pub roll: HistoryRoll,
}

pub enum HistoryRoll {
    /// With the luck of its dice as they were thrown.
    Check {
        rolled: Box<VisibleRoll>,
        luck: Luck,
    },
    Dice(PlainDiceRecord),
}

/// What both kinds of roll have.
pub struct HistoryHeading<'a> {
    pub roller: &'a Person,
    pub title: Option<&'a str>,
    /// Who may see it now.
    pub audience: Visibility,
}

/// Entries in the order read.
pub struct HistoryPage {
    pub entries: Vec<HistoryEntry>,
    /// Whether there are further entries that the reader may see.
    pub more: bool,
}

impl HistoryEntry {
    fn of_check(tx: &Tx<'_>, id: RollId, record: RollRecord) -> Self {
        let mut luck = Luck::default();
        // What was undone counts too, or undoing bad rolls would make fair dice look lucky.
        luck.add(record.withdrawn.as_deref().unwrap_or(&record.roll));
        let made = record.dated.unwrap_or(id.time());
        let channel = record.channel;
        Self {
            id: id.time(),
            made,
            channel,
            roll: HistoryRoll::Check {
                rolled: Box::new(VisibleRoll::without_odds(tx, &StoredRoll { id, record })),
                luck,
            },
        }
    }

    fn of_dice(id: PlainDiceId, record: PlainDiceRecord) -> Self {
        Self {
            id: id.time(),
            made: record.dated.unwrap_or(id.time()),
            channel: record.channel,
            roll: HistoryRoll::Dice(record),
        }
    }

    pub fn heading(&self) -> HistoryHeading<'_> {
        let (roller, title, audience) = match &self.roll {
            HistoryRoll::Check { rolled, .. } => (&rolled.roller, &rolled.title, rolled.audience),
            HistoryRoll::Dice(record) => (&record.roller, &record.title, record.audience()),
        };
        HistoryHeading { roller, title: title.as_deref(), audience }
    }
}

impl HistoryPage {
    /// Each player's luck with checks, the busiest first, and then the whole table's.
    pub fn luck(&self) -> (Vec<(&Person, Luck)>, Luck) {
        let mut players = BTreeMap::new();
        let mut all = Luck::default();
        for entry in &self.entries {
            if let HistoryRoll::Check { rolled, luck } = &entry.roll {
                players.entry(rolled.roller.id).or_insert((&rolled.roller, Luck::default())).1.include(luck);
                all.include(luck);
            }
        }
        let mut players: Vec<_> = players.into_values().collect();
        players.sort_by_key(|(_, luck)| std::cmp::Reverse(luck.rolls));
        (players, all)
    }
}

/// `open` holds the channels that the caller can open.
pub async fn read(
    table: &Table,
    caller: &Caller,
    query: HistoryQuery,
    open: &ChannelSet,
    from: HistoryCursor,
    limit: usize,
) -> Result<HistoryPage> {
    let mut entries = Vec::new();
    let mut next = Some(from);
    while let Some(from) = next.filter(|_| entries.len() <= limit) {
        let (found, rest) = table.act(caller, |tx| Box::pin(read_batch(tx, query, open, from))).await?;
        entries.extend(found);
        next = rest;
        tokio::task::yield_now().await;
    }
    let more = entries.len() > limit;
    entries.truncate(limit);
    Ok(HistoryPage { entries, more })
}

/// The channels in which the campaign has history. Needs Manage Server.
pub async fn channels(tx: &Tx<'_>) -> Result<ChannelSet> {
    tx.require_manager()?;
    let mut channels = ChannelSet::new();
    for index in kinds::history().iter().filter(|kind| kind.key == RecordKey::ChannelAndId).map(|kind| kind.name) {
        let mut from = format!("{index}/");
        let end = format!("{index}/{AFTER_ALL_KEYS}");
        while let Some((path, _)) = tx.entries(&from..&end, 1).await?.pop() {
            let channel = path.split('/').nth(1).unwrap_or_default();
            channels.extend(channel.parse::<ChannelId>());
            from = format!("{index}/{channel}/{AFTER_ALL_KEYS}");
        }
    }
    Ok(channels)
}

/// A scan's result: a whole roll, or from a channel's index, only who rolled it.
enum ScannedRoll {
    WholeCheck(Box<RollRecord>),
    WholeDice(PlainDiceRecord),
    Check(UserId),
    Dice(UserId),
}

async fn scan_rolls<R: Record>(
    tx: &Tx<'_>,
    prefix: &str,
    from: HistoryCursor,
    scanned: fn(R) -> ScannedRoll,
) -> Result<Vec<(UnixMicros, ScannedRoll)>> {
    let found = match from {
        HistoryCursor::Newest => tx.scan(prefix, None, ScanDirection::Descending, BATCH_ROLLS).await?,
        HistoryCursor::Before(id) => {
            tx.scan(prefix, Some(&id.to_string()), ScanDirection::Descending, BATCH_ROLLS).await?
        }
        HistoryCursor::After(id) => tx.scan_after(prefix, &id.to_string(), BATCH_ROLLS).await?,
    };
    Ok(found.into_iter().filter_map(|(id, record)| Some((id.parse().ok()?, scanned(record)))).collect())
}

/// The rolls of the next batch that the caller may see, and the cursor of the batch after, if there may be one.
async fn read_batch(
    tx: &Tx<'_>,
    query: HistoryQuery,
    open: &ChannelSet,
    from: HistoryCursor,
) -> Result<(Vec<HistoryEntry>, Option<HistoryCursor>)> {
    let (mut found, dice) = if query.everywhere {
        tx.require_manager()?;
        let checks = scan_rolls(tx, "", from, |record| ScannedRoll::WholeCheck(Box::new(record))).await?;
        (checks, scan_rolls(tx, "", from, ScannedRoll::WholeDice).await?)
    } else {
        let channel = format!("{}/", tx.caller.channel);
        let checks = scan_rolls(tx, &channel, from, |rolls::RollByChannel(user)| ScannedRoll::Check(user)).await?;
        (
            checks,
            scan_rolls(tx, &channel, from, |plain_dice::PlainDiceChannelIndex(user)| ScannedRoll::Dice(user)).await?,
        )
    };
    found.extend(dice);
    let forward = matches!(from, HistoryCursor::After(_));
    found.sort_by(|(a, _), (b, _)| if forward { a.cmp(b) } else { b.cmp(a) });
    found.truncate(BATCH_ROLLS);
    let next = found
        .get(BATCH_ROLLS - 1)
        .map(|&(id, _)| if forward { HistoryCursor::After(id) } else { HistoryCursor::Before(id) });

    let wanted = |user: UserId| query.player.is_none_or(|player| player == user);
    let mut entries = Vec::new();
    for (id, scanned) in found {
        let entry = match scanned {
            ScannedRoll::WholeCheck(record) => Some(HistoryEntry::of_check(tx, RollId::at(id), *record)),
            ScannedRoll::WholeDice(record) => Some(HistoryEntry::of_dice(PlainDiceId::at(id), record)),
            ScannedRoll::Check(user) | ScannedRoll::Dice(user) if !wanted(user) => None,
            ScannedRoll::Check(_) => tx.get(id).await?.map(|record| HistoryEntry::of_check(tx, RollId::at(id), record)),
            ScannedRoll::Dice(_) => tx.get(id).await?.map(|record| HistoryEntry::of_dice(PlainDiceId::at(id), record)),
        };
        entries.extend(entry.filter(|entry| {
            let HistoryHeading { roller, audience, .. } = entry.heading();
            wanted(roller.id)
                && open.contains(&entry.channel)
                && tx.may_see(audience, roller.id)
                && (audience == Visibility::Public || !query.public_only)
        }));
    }
    Ok((entries, next))
}
