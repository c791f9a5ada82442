//! Past rolls, with only those that the reader may see.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    ChannelId, Id, Person, Result, Seat, Table, Tx, UserId, kinds,
    ordinary::{self, DiceRecord},
    rolls::{self, RollRecord},
};
use crate::{
    rules::{notation::Visibility, odds::Luck},
    store::{Direction, LAST, Record},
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
    pub what: What,
}

pub enum What {
    Check(Box<RollRecord>),
    Dice(DiceRecord),
}

/// What both kinds of roll have.
pub struct Heading<'a> {
    pub roller: &'a Person,
    pub channel: ChannelId,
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
    pub fn made(&self) -> Id {
        let dated = match &self.what {
            What::Check(record) => record.dated,
            What::Dice(record) => record.dated,
        };
        dated.unwrap_or(self.id)
    }

    pub fn heading(&self) -> Heading<'_> {
        let (roller, channel, title, audience) = match &self.what {
            What::Check(it) => (&it.roller, it.channel, &it.title, it.audience()),
            What::Dice(it) => (&it.roller, it.channel, &it.title, it.audience()),
        };
        Heading { roller, channel, title: title.as_deref(), audience }
    }
}

impl Found {
    /// Each player's luck with checks, the busiest first, and then the whole table's.
    pub fn luck(&self) -> (Vec<(&Person, Luck)>, Luck) {
        let (mut players, mut all) = (BTreeMap::new(), Luck::default());
        for entry in &self.entries {
            if let What::Check(record) = &entry.what {
                // What was undone counts too, or undoing bad rolls would make fair dice look lucky.
                let thrown = record.withdrawn.as_deref().unwrap_or(&record.roll);
                players.entry(record.roller.id).or_insert((&record.roller, Luck::default())).1.add(thrown);
                all.add(thrown);
            }
        }
        let mut players: Vec<_> = players.into_values().collect();
        players.sort_by_key(|(_, luck)| std::cmp::Reverse(luck.rolls));
        (players, all)
    }
}

impl Tx<'_> {
    pub(super) fn may_see(&self, audience: Visibility, roller: UserId) -> bool {
        match audience {
            Visibility::Public => true,
            Visibility::Secret => roller == self.seat.who.id,
            Visibility::Blind => self.is_referee(),
        }
    }
}

impl Table {
    /// `open` is the channels that the seat can open.
    pub async fn history(
        &self,
        seat: &Seat,
        query: Query,
        open: &Channels,
        from: Cursor,
        limit: usize,
    ) -> Result<Found> {
        let (mut entries, mut next) = (Vec::new(), Some(from));
        while let Some(from) = next.filter(|_| entries.len() <= limit) {
            let (found, rest) = self.act(seat, |tx| Box::pin(stretch(tx, query, open, from))).await?;
            entries.extend(found);
            next = rest;
            tokio::task::yield_now().await;
        }
        let more = entries.len() > limit;
        entries.truncate(limit);
        Ok(Found { entries, more })
    }
}

/// The channels in which the campaign has history. It takes Manage Server.
pub async fn channels(tx: &Tx<'_>) -> Result<Channels> {
    tx.need_manager()?;
    let mut channels = Channels::new();
    for index in kinds::BY_CHANNEL {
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
    Whole(What),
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
        let checks = leads(tx, "", from, |record| Lead::Whole(What::Check(Box::new(record)))).await?;
        (checks, leads(tx, "", from, |record| Lead::Whole(What::Dice(record))).await?)
    } else {
        let channel = format!("{}/", tx.seat.channel);
        let checks = leads(tx, &channel, from, |rolls::InChannel(user)| Lead::Check(user)).await?;
        (checks, leads(tx, &channel, from, |ordinary::InChannel(user)| Lead::Dice(user)).await?)
    };
    found.extend(dice);
    let forward = matches!(from, Cursor::After(_));
    found.sort_by(|(a, _), (b, _)| if forward { a.cmp(b) } else { b.cmp(a) });
    found.truncate(STRETCH);
    let next = found.get(STRETCH - 1).map(|&(id, _)| if forward { Cursor::After(id) } else { Cursor::Before(id) });

    let wanted = |user: UserId| query.player.is_none_or(|player| player == user);
    let mut entries = Vec::new();
    for (id, lead) in found {
        let what = match lead {
            Lead::Whole(what) => Some(what),
            Lead::Check(user) | Lead::Dice(user) if !wanted(user) => None,
            Lead::Check(_) => tx.get(id).await?.map(|record| What::Check(Box::new(record))),
            Lead::Dice(_) => tx.get(id).await?.map(What::Dice),
        };
        entries.extend(what.map(|what| Entry { id, what }).filter(|entry| {
            let Heading { roller, channel, audience, .. } = entry.heading();
            wanted(roller.id)
                && open.contains(&channel)
                && tx.may_see(audience, roller.id)
                && (audience == Visibility::Public || !query.public_only)
        }));
    }
    Ok((entries, next))
}
