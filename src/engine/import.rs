//! Importing an export's records. The file is untrusted, so only what play could have stored is accepted.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
    ops::Range,
};

use serde_json::Value;

use crate::{
    engine::{
        ChannelId, RecordId, UnixMicros, UserId,
        kinds::{self, RecordKind, RetentionClass},
        quota::{self, MEGABYTE, RetentionPolicy},
        record::{self, ExportRule, Record, RecordKey},
    },
    store::{StoreEntry, StoreError},
};

/// Ids have 16 digits from 2001 on. A host whose clock was fast may have given out any of them.
const VALID_ID_TIMES: Range<UnixMicros> = UnixMicros(10u64.pow(15))..UnixMicros(9 * 10u64.pow(15));
const MAX_NAME_IN_KEY_BYTES: usize = 400;

/// The size limits for one kind of imported record.
#[derive(Clone, Copy)]
pub struct ImportBounds {
    pub bytes: usize,
    /// The most items in any one list.
    pub items: usize,
    pub number: u64,
}

impl ImportBounds {
    pub const USUAL: Self = Self { bytes: 100_000, items: 1000, number: 1_000_000 };

    /// For a kind whose own check covers every field.
    pub const fn megabytes(megabytes: usize) -> Self {
        Self { bytes: megabytes * MEGABYTE, items: usize::MAX, number: u64::MAX }
    }

    /// A check before parsing. It allows for indentation, and counts brackets because `{}` takes hundreds of bytes in memory.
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
                fields.len() <= self.items
                    && fields.iter().all(|(name, field)| counter(name, field) || self.hold(field))
            }
            Value::Null | Value::Bool(_) | Value::String(_) => true,
        }
    }
}

/// Why a file is refused.
pub enum ImportError {
    Newer,
    Damaged,
    /// The records exceed the campaign's quota.
    TooLarge,
    /// The history exceeds the host's limit.
    TooMuchHistory,
    TooOld,
    TooMany {
        counter: &'static str,
        limit: u32,
    },
}

impl From<StoreError> for ImportError {
    fn from(error: StoreError) -> Self {
        if matches!(error, StoreError::Newer) { Self::Newer } else { Self::Damaged }
    }
}

pub fn require(is_valid: bool) -> Result<(), ImportError> {
    if is_valid { Ok(()) } else { Err(ImportError::Damaged) }
}

pub fn parse<T: std::str::FromStr>(id: &str) -> Result<T, ImportError> {
    id.parse().map_err(|_| ImportError::Damaged)
}

pub(super) fn read<R: Record>(id: &str, text: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
    let ExportRule::Within(bounds) = R::EXPORT else { return Err(ImportError::Newer) };
    require(bounds.may_hold(text))?;
    let record: R = record::decode(text.as_bytes())?;
    require(bounds.hold_encoded(&record::encode(&record)?))?;
    record.import(id, import)
}

/// Where a file came from, and where it goes.
#[derive(Clone, Copy)]
pub struct ImportRoute {
    pub same_campaign: bool,
    pub same_server: bool,
    /// The channel in which the import was asked for.
    pub channel: ChannelId,
}

/// The records of one file so far, by `kind/id`.
pub struct CampaignImport {
    pub route: ImportRoute,
    in_file: BTreeSet<String>,
    earliest: UnixMicros,
    /// The bytes left for the records still to come.
    room: usize,
    history_room: usize,
    pub kept: BTreeMap<String, Vec<u8>>,
    pub history: BTreeMap<String, Vec<u8>>,
    pub latest: UnixMicros,
    counts: BTreeMap<&'static str, u32>,
}

impl CampaignImport {
    /// `in_file` is the `kind/id` of each of the file's records.
    pub fn new(route: ImportRoute, keeping: RetentionPolicy, in_file: BTreeSet<String>) -> Self {
        Self {
            route,
            in_file,
            earliest: UnixMicros::now().earlier_by(keeping.max_age()),
            // A campaign is full only once it is over its quota.
            room: 2 * keeping.quota_bytes,
            history_room: keeping.history_bytes.unwrap_or(usize::MAX),
            kept: BTreeMap::new(),
            history: BTreeMap::new(),
            latest: UnixMicros::default(),
            counts: BTreeMap::new(),
        }
    }

    /// Takes one of the file's records.
    pub fn add_record(&mut self, path: &str, text: &str) -> Result<(), ImportError> {
        let (_, id) = path.split_once('/').ok_or(ImportError::Damaged)?;
        let kind = RecordKind::of_path(path).ok_or(ImportError::Newer)?;
        let in_channel = || id.split_once('/').ok_or(ImportError::Damaged);
        let id = match kind.key {
            RecordKey::Single => String::new(),
            RecordKey::Id => self.id::<UnixMicros>(parse(id)?)?.to_string(),
            RecordKey::User => parse::<UserId>(id)?.to_string(),
            RecordKey::Channel => parse::<ChannelId>(id)?.to_string(),
            RecordKey::ChannelAndId => {
                let (channel, id) = in_channel()?;
                format!("{}/{}", self.local_channel(parse(channel)?), self.id::<UnixMicros>(parse(id)?)?)
            }
            RecordKey::ChannelAndName => {
                let (channel, name) = in_channel()?;
                require(name.len() <= MAX_NAME_IN_KEY_BYTES && !name.contains(char::is_control))?;
                format!("{}/{name}", parse::<ChannelId>(channel)?)
            }
            RecordKey::Digest => parse::<u64>(id)?.to_string(),
            RecordKey::Other => return Err(ImportError::Newer),
        };
        (kind.import)(&id, text, self)
    }

    /// Checks an id, and keeps the campaign from giving it out again.
    pub fn id<I: RecordId>(&mut self, id: I) -> Result<I, ImportError> {
        require(VALID_ID_TIMES.contains(&id.time()))?;
        self.latest = self.latest.max(id.time());
        Ok(id)
    }

    /// Replaces another server's channel by `ELSEWHERE`, since nobody here can open it.
    pub fn local_channel(&self, channel: ChannelId) -> ChannelId {
        if self.route.same_server || channel == self.route.channel { channel } else { ChannelId::ELSEWHERE }
    }

    pub fn file_has(&self, kind: &str, id: impl Display) -> bool {
        self.in_file.contains(&format!("{kind}/{id}"))
    }

    /// Adds one to a counter, and refuses the file if that passes `limit`. `file_too_many_records` selects on the key.
    pub fn count(&mut self, counter: &'static str, limit: usize) -> Result<(), ImportError> {
        let count = self.counts.entry(counter).or_default();
        *count += 1;
        if *count as usize <= limit { Ok(()) } else { Err(ImportError::TooMany { counter, limit: *count - 1 }) }
    }

    pub fn counted(&self, counter: &str) -> u32 {
        self.counts.get(counter).copied().unwrap_or(0)
    }

    pub fn put<R: Record>(&mut self, id: impl Display, record: &R) -> Result<(), ImportError> {
        self.keep(record::entry(id, record)?)
    }

    /// Takes out a kept record that was put before, to be put again with changes.
    pub fn take_back<R: Record>(&mut self, id: impl Display) -> Result<Option<R>, ImportError> {
        let Some((path, value)) = self.kept.remove_entry(&format!("{}/{id}", R::KIND)) else { return Ok(None) };
        self.room += quota::stored_bytes(&path, Some(&value));
        Ok(Some(record::decode(&value)?))
    }

    pub fn keep(&mut self, (path, value): StoreEntry) -> Result<(), ImportError> {
        let weight = quota::stored_bytes(&path, Some(&value));
        if kinds::retention_class(&path) != RetentionClass::History {
            self.room = self.room.checked_sub(weight).ok_or(ImportError::TooLarge)?;
            // Two things of one name would share an index entry.
            return require(self.kept.insert(path, value).is_none());
        } else if kinds::created_at(&path, &value) < Some(self.earliest) {
            return Err(ImportError::TooOld);
        }
        // An index may be written again.
        if self.history.insert(path, value).is_none() {
            self.history_room = self.history_room.checked_sub(weight).ok_or(ImportError::TooMuchHistory)?;
        }
        Ok(())
    }
}
