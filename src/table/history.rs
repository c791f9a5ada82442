//! Past rolls, with only those that the reader may see.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    engine::{
        kinds,
        record::{Key, Record},
    },
    rules::{notation::Visibility, odds::Luck},
    store::{Direction, LAST},
    table::{
        ChannelId, Id, Person, Result, Seat, Table, Tx, UserId,
        rolls::{
            self, RollRecord, Rolled, StoredRoll,
            plain_dice::{self, DiceRecord},
        },
    },
};

/// How many rolls one count of luck or one export takes in.
pub const MAX_READ: usize = 5000;
/// History is read so many rolls at a time, and the campaign plays on in between.
const STRETCH: usize = 100;

pub type Channels = BTreeSet<ChannelId>;

#[derive(Clone, Copy, Debug, Default)]
pub struct Query {
    pub player: Option<UserId>,
    /// All of the campaign's channels, which takes Manage Server.
    pub everywhere: bool,
    /// The answer is for the whole table.
    pub public_only: bool,
}

/// Where reading starts, and which way it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cursor {
    Newest,
    Before(Id),
    After(Id),
}

pub struct Entry {
    pub id: Id,
    pub made: Id,
    pub channel: ChannelId,
    pub what: What,
}

pub enum What {
    /// With the luck of its dice as they were thrown.
    Check(Box<Rolled>, Luck),
    Dice(DiceRecord),
}

/// What both kinds of roll have.
pub struct Heading<'a> {
    pub roller: &'a Person,
    pub title: Option<&'a str>,
    /// Who may see it now.
    pub audience: Visibility,
}

/// Entries in the order read.
pub struct Found {
    pub entries: Vec<Entry>,
    /// Whether the reader may see any beyond them.
    pub more: bool,
}

impl Entry {
    fn of_check(tx: &Tx<'_>, id: Id, record: RollRecord) -> Self {
        let mut luck = Luck::default();
        // What was undone counts too, or undoing bad rolls would make fair dice look lucky.
        luck.add(record.withdrawn.as_deref().unwrap_or(&record.roll));
        let made = record.dated.unwrap_or(id);
        let channel = record.channel;
        Self {
            id,
            made,
            channel,
            what: What::Check(Box::new(Rolled::without_odds(tx, &StoredRoll { id, record })), luck),
        }
    }

    fn of_dice(id: Id, record: DiceRecord) -> Self {
        Self { id, made: record.dated.unwrap_or(id), channel: record.channel, what: What::Dice(record) }
    }

    pub fn heading(&self) -> Heading<'_> {
        let (roller, title, audience) = match &self.what {
            What::Check(rolled, _) => (&rolled.roller, &rolled.title, rolled.audience),
            What::Dice(record) => (&record.roller, &record.title, record.audience()),
        };
        Heading { roller, title: title.as_deref(), audience }
    }
}

impl Found {
    /// Each player's luck with checks, the busiest first, and then the whole table's.
    pub fn luck(&self) -> (Vec<(&Person, Luck)>, Luck) {
        let (mut players, mut all) = (BTreeMap::new(), Luck::default());
        for entry in &self.entries {
            if let What::Check(rolled, luck) = &entry.what {
                players.entry(rolled.roller.id).or_insert((&rolled.roller, Luck::default())).1.include(luck);
                all.include(luck);
            }
        }
        let mut players: Vec<_> = players.into_values().collect();
        players.sort_by_key(|(_, luck)| std::cmp::Reverse(luck.rolls));
        (players, all)
    }
}

/// `open` is the channels that the seat can open.
pub async fn read(
    table: &Table,
    seat: &Seat,
    query: Query,
    open: &Channels,
    from: Cursor,
    limit: usize,
) -> Result<Found> {
    let (mut entries, mut next) = (Vec::new(), Some(from));
    while let Some(from) = next.filter(|_| entries.len() <= limit) {
        let (found, rest) = table.act(seat, |tx| Box::pin(stretch(tx, query, open, from))).await?;
        entries.extend(found);
        next = rest;
        tokio::task::yield_now().await;
    }
    let more = entries.len() > limit;
    entries.truncate(limit);
    Ok(Found { entries, more })
}

/// The channels in which the campaign has history. It takes Manage Server.
pub async fn channels(tx: &Tx<'_>) -> Result<Channels> {
    tx.need_manager()?;
    let mut channels = Channels::new();
    for index in kinds::history().iter().filter(|kind| kind.key == Key::ChannelAndId).map(|kind| kind.name) {
        let mut from = format!("{index}/");
        let end = format!("{index}/{LAST}");
        while let Some((path, _)) = tx.entries(&from..&end, 1).await?.pop() {
            let channel = path.split('/').nth(1).unwrap_or_default();
            channels.extend(channel.parse::<ChannelId>());
            from = format!("{index}/{channel}/{LAST}");
        }
    }
    Ok(channels)
}

/// What a scan turned up: a roll, or only who made it.
enum Lead {
    WholeCheck(Box<RollRecord>),
    WholeDice(DiceRecord),
    Check(UserId),
    Dice(UserId),
}

async fn leads<R: Record>(tx: &Tx<'_>, prefix: &str, from: Cursor, lead: fn(R) -> Lead) -> Result<Vec<(Id, Lead)>> {
    let found = match from {
        Cursor::Newest => tx.scan(prefix, None, Direction::Descending, STRETCH).await?,
        Cursor::Before(id) => tx.scan(prefix, Some(&id.to_string()), Direction::Descending, STRETCH).await?,
        Cursor::After(id) => tx.scan_after(prefix, &id.to_string(), STRETCH).await?,
    };
    Ok(found.into_iter().filter_map(|(id, record)| Some((id.parse().ok()?, lead(record)))).collect())
}

/// What the seat may see of the next few rolls, and where to go on if there may be more.
async fn stretch(tx: &Tx<'_>, query: Query, open: &Channels, from: Cursor) -> Result<(Vec<Entry>, Option<Cursor>)> {
    let (mut found, dice) = if query.everywhere {
        tx.need_manager()?;
        let checks = leads(tx, "", from, |record| Lead::WholeCheck(Box::new(record))).await?;
        (checks, leads(tx, "", from, Lead::WholeDice).await?)
    } else {
        let channel = format!("{}/", tx.seat.channel);
        let checks = leads(tx, &channel, from, |rolls::InChannel(user)| Lead::Check(user)).await?;
        (checks, leads(tx, &channel, from, |plain_dice::InChannel(user)| Lead::Dice(user)).await?)
    };
    found.extend(dice);
    let forward = matches!(from, Cursor::After(_));
    found.sort_by(|(a, _), (b, _)| if forward { a.cmp(b) } else { b.cmp(a) });
    found.truncate(STRETCH);
    let next = found.get(STRETCH - 1).map(|&(id, _)| if forward { Cursor::After(id) } else { Cursor::Before(id) });

    let wanted = |user: UserId| query.player.is_none_or(|player| player == user);
    let mut entries = Vec::new();
    for (id, lead) in found {
        let entry = match lead {
            Lead::WholeCheck(record) => Some(Entry::of_check(tx, id, *record)),
            Lead::WholeDice(record) => Some(Entry::of_dice(id, record)),
            Lead::Check(user) | Lead::Dice(user) if !wanted(user) => None,
            Lead::Check(_) => tx.get(id).await?.map(|record| Entry::of_check(tx, id, record)),
            Lead::Dice(_) => tx.get(id).await?.map(|record| Entry::of_dice(id, record)),
        };
        entries.extend(entry.filter(|entry| {
            let Heading { roller, audience, .. } = entry.heading();
            wanted(roller.id)
                && open.contains(&entry.channel)
                && tx.may_see(audience, roller.id)
                && (audience == Visibility::Public || !query.public_only)
        }));
    }
    Ok((entries, next))
}
