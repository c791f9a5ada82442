//! Turning an export's records into a campaign's. The file is a user's, so nothing gets in that play could not have stored.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    ops::Range,
};

use serde_json::Value;

use super::{
    ChannelId, Id, UserId,
    kinds::{self, Class, Kind},
    quota::{self, Keeping, MEGABYTE},
    record::{self, Export, Key, Record},
};
use crate::store::{Entry, StoreError};

/// Ids have 16 digits from 2001 on. A host whose clock was fast may have given out any of them.
const IDS: Range<Id> = Id(10u64.pow(15))..Id(9 * 10u64.pow(15));
const MAX_NAME_IN_KEY_BYTES: usize = 400;

/// The most that a kind's records hold.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub bytes: usize,
    /// In any one list.
    pub items: usize,
    pub number: u64,
}

impl Bounds {
    pub const USUAL: Self = Self { bytes: 100_000, items: 1000, number: 1_000_000 };

    /// For a kind whose own check covers every field.
    pub const fn megabytes(megabytes: usize) -> Self {
        Self { bytes: megabytes * MEGABYTE, items: usize::MAX, number: u64::MAX }
    }

    /// An editor may have indented it. And `{}` is two bytes here and hundreds in memory, so those are counted first.
    fn may_hold(self, text: &str) -> bool {
        let count = |mark: u8| text.bytes().filter(|&byte| byte == mark).count();
        text.len() <= 4 * self.bytes && count(b'{') + count(b'[') <= self.bytes / 30 && count(b',') <= self.bytes / 6
    }

    fn hold_encoded(self, encoded: &[u8]) -> bool {
        let is_unbounded = self.items == usize::MAX;
        encoded.len() <= self.bytes
            && (is_unbounded || serde_json::from_slice(encoded).is_ok_and(|value| self.hold(&value)))
    }

    /// Counts and sizes drive loops, so none may be huge. Above 32 bits, a number can only be an id.
    fn hold(self, value: &Value) -> bool {
        match value {
            Value::Number(number) => {
                let size = number.as_i64().map_or(u64::MAX, i64::unsigned_abs);
                size <= self.number || size > u32::MAX.into() && size < 1 << 63
            }
            Value::Array(items) => items.len() <= self.items && items.iter().all(|item| self.hold(item)),
            Value::Object(fields) => {
                let counter = |name: &str, value: &Value| {
                    matches!(name, "step" | "version") && value.as_u64().is_some_and(|count| count < 1 << 32)
                };
                fields.len() <= self.items && fields.iter().all(|(name, it)| counter(name, it) || self.hold(it))
            }
            Value::Null | Value::Bool(_) | Value::String(_) => true,
        }
    }
}

/// Why a file is refused.
pub enum Flaw {
    Newer,
    Damaged,
    /// For the campaign's quota.
    TooLarge,
    /// For the host's limits on history.
    TooMuchHistory,
    TooOld,
    TooMany {
        what: &'static str,
        limit: u32,
    },
}

impl From<StoreError> for Flaw {
    fn from(error: StoreError) -> Self {
        if matches!(error, StoreError::Newer) { Self::Newer } else { Self::Damaged }
    }
}

pub fn need(sound: bool) -> Result<(), Flaw> {
    if sound { Ok(()) } else { Err(Flaw::Damaged) }
}

pub fn parse<T: std::str::FromStr>(id: &str) -> Result<T, Flaw> {
    id.parse().map_err(|_| Flaw::Damaged)
}

pub(super) fn read<R: Record>(id: &str, text: &str, import: &mut Import) -> Result<(), Flaw> {
    let Export::Within(bounds) = R::EXPORT else { return Err(Flaw::Newer) };
    need(bounds.may_hold(text))?;
    let record: R = record::decode(text.as_bytes())?;
    need(bounds.hold_encoded(&record::encode(&record)?))?;
    record.import(id, import)
}

/// Where a file came from, and where it goes.
#[derive(Clone, Copy)]
pub struct Route {
    pub same_campaign: bool,
    pub same_server: bool,
    /// In which the import was asked for.
    pub channel: ChannelId,
}

/// The records of one file so far, by `kind/id`.
pub struct Import {
    pub route: Route,
    in_file: BTreeSet<String>,
    earliest: Id,
    /// In bytes, for the records still to come.
    room: usize,
    history_room: usize,
    pub kept: BTreeMap<String, Vec<u8>>,
    pub history: BTreeMap<String, Vec<u8>>,
    pub latest: Id,
    counts: BTreeMap<&'static str, u32>,
}

impl Import {
    /// `in_file` is the `kind/id` of each of the file's records.
    pub fn new(route: Route, keeping: Keeping, in_file: BTreeSet<String>) -> Self {
        Self {
            route,
            in_file,
            earliest: Id::now().earlier_by(keeping.age()),
            // A campaign is full only once it is over its quota.
            room: 2 * keeping.quota,
            history_room: keeping.history_bytes.unwrap_or(usize::MAX),
            kept: BTreeMap::new(),
            history: BTreeMap::new(),
            latest: Id::default(),
            counts: BTreeMap::new(),
        }
    }

    /// Takes one of the file's records.
    pub fn take(&mut self, path: &str, text: &str) -> Result<(), Flaw> {
        let (_, id) = path.split_once('/').ok_or(Flaw::Damaged)?;
        let kind = Kind::at(path).ok_or(Flaw::Newer)?;
        let in_channel = || id.split_once('/').ok_or(Flaw::Damaged);
        let id = match kind.key {
            Key::Single => String::new(),
            Key::Id => self.id(parse(id)?)?.to_string(),
            Key::User => parse::<UserId>(id)?.to_string(),
            Key::Channel => parse::<ChannelId>(id)?.to_string(),
            Key::ChannelAndId => {
                let (channel, id) = in_channel()?;
                format!("{}/{}", self.rehouse(parse(channel)?), self.id(parse(id)?)?)
            }
            Key::ChannelAndName => {
                let (channel, name) = in_channel()?;
                need(name.len() <= MAX_NAME_IN_KEY_BYTES && !name.contains(char::is_control))?;
                format!("{}/{name}", parse::<ChannelId>(channel)?)
            }
            Key::Other => return Err(Flaw::Newer),
        };
        (kind.import)(&id, text, self)
    }

    /// Checks an id, and keeps the campaign from giving it out again.
    pub fn id(&mut self, id: Id) -> Result<Id, Flaw> {
        need(IDS.contains(&id))?;
        self.latest = self.latest.max(id);
        Ok(id)
    }

    /// Nobody here can open another server's channels.
    pub fn rehouse(&self, channel: ChannelId) -> ChannelId {
        if self.route.same_server || channel == self.route.channel { channel } else { ChannelId::ELSEWHERE }
    }

    pub fn file_has(&self, kind: &str, id: impl Display) -> bool {
        self.in_file.contains(&format!("{kind}/{id}"))
    }

    /// Counts one more of something, of which a campaign takes up to `limit`.
    pub fn count(&mut self, what: &'static str, limit: usize) -> Result<(), Flaw> {
        let count = self.counts.entry(what).or_default();
        *count += 1;
        if *count as usize <= limit { Ok(()) } else { Err(Flaw::TooMany { what, limit: *count - 1 }) }
    }

    pub fn counted(&self, what: &str) -> u32 {
        self.counts.get(what).copied().unwrap_or(0)
    }

    pub fn put<R: Record>(&mut self, id: impl Display, record: &R) -> Result<(), Flaw> {
        self.keep(record::entry(id, record)?)
    }

    /// Takes out a kept record that was put before, to be put again with changes.
    pub fn take_back<R: Record>(&mut self, id: impl Display) -> Result<Option<R>, Flaw> {
        let Some((path, value)) = self.kept.remove_entry(&format!("{}/{id}", R::KIND)) else { return Ok(None) };
        self.room += quota::weight(&path, Some(&value));
        Ok(Some(record::decode(&value)?))
    }

    pub fn keep(&mut self, (path, value): Entry) -> Result<(), Flaw> {
        let weight = quota::weight(&path, Some(&value));
        if kinds::class(&path) != Class::History {
            self.room = self.room.checked_sub(weight).ok_or(Flaw::TooLarge)?;
            // Two things of one name would share an index entry.
            return need(self.kept.insert(path, value).is_none());
        } else if kinds::made(&path, &value) < Some(self.earliest) {
            return Err(Flaw::TooOld);
        }
        // An index may be written again.
        if self.history.insert(path, value).is_none() {
            self.history_room = self.history_room.checked_sub(weight).ok_or(Flaw::TooMuchHistory)?;
        }
        Ok(())
    }
}
