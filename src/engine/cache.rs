//! What recent actions have read, so that the next one in a campaign asks the store only for the revision.
//!
//! A campaign's cache holds for one revision, and is dropped if the store has another. So several processes may share a
//! store.

use std::{collections::VecDeque, ops::Range};

use lru::LruCache;
use parking_lot::Mutex;

use crate::store::{CampaignPrefix, Revision, ScanDirection, StoreEntry, layers::WriteSet};

const ALL_BYTES: usize = 8 << 20;
/// For one campaign's values, and as much again for its scans.
const CAMPAIGN_BYTES: usize = 256 << 10;
const SCANS: usize = 16;
/// A new record is often read once more, soon after it is written.
const RECENT_WRITES: usize = 24;
const RECENT_WRITE_BYTES: usize = 2000;
/// What an entry takes beyond its key and value.
const ENTRY_BYTES: usize = 128;

fn bytes_of(key: &str, value: Option<&[u8]>) -> usize {
    ENTRY_BYTES + key.len() + value.map_or(0, <[u8]>::len)
}

struct CachedScan {
    keys: Range<String>,
    direction: ScanDirection,
    /// The first so many of the range, in the scan's direction.
    entries: Vec<StoreEntry>,
    /// The range holds nothing else.
    is_whole: bool,
    limit: usize,
    bytes: usize,
}

impl CachedScan {
    fn apply(&mut self, key: &str, value: Option<&Vec<u8>>) {
        let place = self.entries.binary_search_by(|(other, _)| self.direction.order(other, key));
        if let Ok(at) = place {
            self.remove(at);
        }
        let (Ok(at) | Err(at)) = place;
        if let Some(value) = value.filter(|_| place.is_ok() || at < self.entries.len() || self.is_whole) {
            self.bytes += bytes_of(key, Some(value));
            self.entries.insert(at, (key.to_owned(), value.clone()));
        }
        if self.entries.len() > self.limit {
            self.remove(self.limit);
            self.is_whole = false;
        }
    }

    fn remove(&mut self, at: usize) {
        let (key, value) = self.entries.remove(at);
        self.bytes -= bytes_of(&key, Some(&value));
    }
}

pub struct CampaignCache {
    revision: Revision,
    values: LruCache<String, Option<Vec<u8>>>,
    value_bytes: usize,
    /// The latest first.
    scans: VecDeque<CachedScan>,
    recent_writes: VecDeque<StoreEntry>,
}

impl CampaignCache {
    pub fn new(revision: Revision) -> Self {
        let values = LruCache::unbounded();
        Self { revision, values, value_bytes: 0, scans: VecDeque::new(), recent_writes: VecDeque::new() }
    }

    fn bytes(&self) -> usize {
        let scans = self.scans.iter().map(|scan| 4 * ENTRY_BYTES + scan.bytes);
        let written = self.recent_writes.iter().map(|(key, value)| bytes_of(key, Some(value)));
        8 * ENTRY_BYTES + self.value_bytes + scans.chain(written).sum::<usize>()
    }

    /// `None` if the store must be asked.
    pub fn get(&mut self, key: &str) -> Option<Option<Vec<u8>>> {
        let written = || self.recent_writes.iter().find(|(written, _)| written == key);
        self.values.get(key).cloned().or_else(|| written().map(|(_, value)| Some(value.clone())))
    }

    pub fn put(&mut self, key: &str, value: Option<&[u8]>) {
        if let Some(old) = self.values.pop(key) {
            self.value_bytes -= bytes_of(key, old.as_deref());
        }
        if bytes_of(key, value) <= CAMPAIGN_BYTES / 2 {
            self.value_bytes += bytes_of(key, value);
            self.values.put(key.to_owned(), value.map(<[u8]>::to_vec));
        }
        while self.value_bytes > CAMPAIGN_BYTES
            && let Some((key, value)) = self.values.pop_lru()
        {
            self.value_bytes -= bytes_of(&key, value.as_deref());
        }
    }

    pub fn scan(&mut self, keys: &Range<String>, direction: ScanDirection, limit: usize) -> Option<Vec<StoreEntry>> {
        let at = self.scans.iter().position(|scan| scan.keys == *keys && scan.direction == direction)?;
        let scan = self.scans.remove(at).filter(|scan| scan.is_whole || scan.entries.len() >= limit)?;
        let entries = scan.entries.iter().take(limit).cloned().collect();
        self.scans.push_front(scan);
        Some(entries)
    }

    pub fn put_scan(&mut self, keys: Range<String>, direction: ScanDirection, limit: usize, entries: &[StoreEntry]) {
        let bytes = entries.iter().map(|(key, value)| bytes_of(key, Some(value))).sum();
        if bytes <= CAMPAIGN_BYTES / 2 {
            let is_whole = entries.len() < limit;
            self.scans.push_front(CachedScan { keys, direction, entries: entries.to_vec(), is_whole, limit, bytes });
            self.trim_scans();
        }
    }

    fn trim_scans(&mut self) {
        while self.scans.len() > SCANS || self.scans.iter().map(|scan| scan.bytes).sum::<usize>() > CAMPAIGN_BYTES {
            self.scans.pop_back();
        }
    }

    /// Moves on to the revision that these writes make.
    pub fn apply(&mut self, writes: &WriteSet, revision: Revision) {
        self.revision = revision;
        self.recent_writes.retain(|(key, _)| !writes.contains_key(key));
        for (key, value) in writes {
            let scans = self.scans.iter_mut().filter(|scan| scan.keys.contains(key));
            scans.for_each(|scan| scan.apply(key, value.as_ref()));
            if self.values.contains(key) {
                self.put(key, value.as_deref());
            } else if let Some(value) = value.as_ref().filter(|value| value.len() <= RECENT_WRITE_BYTES)
                && writes.len() <= RECENT_WRITES
            {
                self.recent_writes.push_front((key.clone(), value.clone()));
            }
        }
        self.recent_writes.truncate(RECENT_WRITES);
        self.trim_scans();
    }
}

/// The caches of the campaigns that no action is using, each with its size, and the sum of those sizes.
pub struct IdleCaches(Mutex<(SizedCaches, usize)>);

type SizedCaches = LruCache<CampaignPrefix, (CampaignCache, usize)>;

impl Default for IdleCaches {
    fn default() -> Self {
        Self(Mutex::new((LruCache::unbounded(), 0)))
    }
}

impl IdleCaches {
    pub fn take(&self, prefix: &CampaignPrefix, revision: Revision) -> CampaignCache {
        let (caches, total) = &mut *self.0.lock();
        let cache = caches.pop(prefix).inspect(|(_, bytes)| *total -= bytes).map(|(cache, _)| cache);
        cache.filter(|cache| cache.revision == revision).unwrap_or_else(|| CampaignCache::new(revision))
    }

    /// The campaign's cache must have been taken.
    pub fn give_back(&self, prefix: &CampaignPrefix, cache: CampaignCache) {
        let bytes = cache.bytes();
        let (caches, total) = &mut *self.0.lock();
        caches.put(prefix.clone(), (cache, bytes));
        *total += bytes;
        while *total > ALL_BYTES
            && let Some((_, (_, bytes))) = caches.pop_lru()
        {
            *total -= bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn it_answers_as_the_store_would_or_not_at_all() {
        let mut rng = StdRng::seed_from_u64(22);
        let mut cache = CampaignCache::new(Revision(0));
        let mut store = BTreeMap::<String, Vec<u8>>::new();
        let mut hits = [0, 0];
        for step in 0..20_000_u32 {
            let key = format!("{}{}", ["a", "b"][rng.random_range(0..2)], rng.random_range(0..9));
            match rng.random_range(0..3) {
                0 => {
                    let size = [0, 1, 1, 1, 10_000, 40_000][rng.random_range(0..6)];
                    let value = rng.random_bool(0.6).then(|| step.to_le_bytes().repeat(size));
                    store.remove(&key);
                    store.extend(value.clone().map(|value| (key.clone(), value)));
                    cache.apply(&WriteSet::from([(key, value)]), Revision(step.into()));
                }
                1 => match cache.get(&key) {
                    Some(value) => {
                        assert!(value.as_ref() == store.get(&key), "at {step}");
                        hits[0] += 1;
                    }
                    None => cache.put(&key, store.get(&key).map(Vec::as_slice)),
                },
                _ => {
                    let keys = key[..1].to_owned()..format!("{}~", &key[..1]);
                    let direction = [ScanDirection::Ascending, ScanDirection::Descending][rng.random_range(0..2)];
                    let limit = [1, 2, 4, usize::MAX][rng.random_range(0..4)];
                    let stored = direction.arrange(store.range(keys.clone())).take(limit);
                    let stored = Vec::from_iter(stored.map(|(key, value)| (key.clone(), value.clone())));
                    match cache.scan(&keys, direction, limit) {
                        Some(entries) => {
                            assert!(entries == stored, "at {step}");
                            hits[1] += 1;
                        }
                        None => cache.put_scan(keys, direction, limit, &stored),
                    }
                }
            }
            assert!(cache.bytes() < 3 * CAMPAIGN_BYTES);
        }
        assert!(hits.iter().all(|&hits| hits > 2000), "{hits:?}");
    }
}
