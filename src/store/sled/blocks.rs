//! Neighbouring records, compressed together into one of sled's values. sled's cost in time and disk is mostly per value.
//!
//! A block lies under the highest key that it may hold, and takes all keys above the block before it. A large value
//! lies outside its block, which only lists its key.

use std::{num::NonZeroUsize, ops::Range, path::Path};

use itertools::{Either, EitherOrBoth, Itertools};
use lru::LruCache;
use lz4_flex::block::{compress_prepend_size, decompress_size_prepended};
use parking_lot::{Mutex, RwLock, RwLockReadGuard};
use sled::IVec;

use super::{
    damage::catch_panic,
    records::{MAX_WHOLE_BYTES, SledRecords},
};
use crate::store::{MAX_KEY_BYTES, ScanDirection, StoreEntry, StoreError};

/// Before compression.
const BLOCK_BYTES: usize = 16_000;
const LARGE_VALUE_BYTES: usize = 3000;
const _: () = assert!((MAX_KEY_BYTES + LARGE_VALUE_BYTES) * 105 / 100 < MAX_WHOLE_BYTES, "one record must fit a block");
/// Written in place of the length of a value that lies outside.
const OUTSIDE: u16 = u16::MAX;
/// The key of the last block. This byte never occurs in UTF-8.
const LAST: &[u8] = &[0xff];
/// The name of the note that holds the key of the block which was last split.
const SPLITTING: &str = "splitting";
const REMEMBERED_KEYS: NonZeroUsize = NonZeroUsize::new(1024).unwrap();
const REMEMBERED_VALUE_BYTES: usize = 512;

pub type Write<'w> = (&'w String, &'w Option<Vec<u8>>);

#[derive(Clone, Copy)]
struct BlockRecord<'b> {
    key: &'b [u8],
    /// `None` if it lies outside.
    value: Option<&'b [u8]>,
}

impl BlockRecord<'_> {
    fn bytes(&self) -> usize {
        2 * size_of::<u16>() + self.key.len() + self.value.map_or(0, <[u8]>::len)
    }
}

fn damaged() -> StoreError {
    StoreError::Damaged { cause: "a block of records can't be read".into() }
}

fn compress(records: &[BlockRecord<'_>]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(records.iter().map(BlockRecord::bytes).sum());
    for BlockRecord { key, value } in records {
        bytes.extend((key.len() as u16).to_le_bytes());
        bytes.extend(value.map_or(OUTSIDE, |value| value.len() as u16).to_le_bytes());
        bytes.extend_from_slice(key);
        bytes.extend_from_slice(value.unwrap_or_default());
    }
    compress_prepend_size(&bytes)
}

/// A block that has been decompressed.
#[derive(Default)]
struct Block(Vec<u8>);

impl Block {
    fn read(stored: &[u8]) -> Result<Self, StoreError> {
        decompress_size_prepended(stored).map(Self).map_err(|_| damaged())
    }

    fn records(&self) -> Result<Vec<BlockRecord<'_>>, StoreError> {
        fn take<'b>(rest: &mut &'b [u8]) -> Option<BlockRecord<'b>> {
            let mut length = || Some(u16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?));
            let (key_length, value_length) = (length()?, length()?);
            let key = rest.split_off(..key_length.into())?;
            let value = if value_length == OUTSIDE { None } else { Some(rest.split_off(..value_length.into())?) };
            Some(BlockRecord { key, value })
        }
        let mut rest = self.0.as_slice();
        std::iter::from_fn(|| (!rest.is_empty()).then(|| take(&mut rest).ok_or_else(damaged))).collect()
    }
}

/// Cuts records into runs of about the same size, and gives each run's last key and its block.
fn pack<'b>(records: &[BlockRecord<'b>], blocks: &mut Vec<(&'b [u8], Vec<u8>)>) {
    let Some(last) = records.last() else { return };
    let bytes: usize = records.iter().map(BlockRecord::bytes).sum();
    let block = (bytes <= BLOCK_BYTES).then(|| compress(records));
    if let Some(block) = block.filter(|block| block.len() <= MAX_WHOLE_BYTES || records.len() == 1) {
        return blocks.push((last.key, block));
    }
    let runs = bytes.div_ceil(BLOCK_BYTES).max(2);
    let mut wanted = bytes / runs * (runs / 2);
    let middle =
        records.iter().position(|record| wanted.checked_sub(record.bytes()).map(|left| wanted = left).is_none());
    let (lower, upper) = records.split_at(middle.unwrap_or(0).clamp(1, records.len() - 1));
    pack(lower, blocks);
    pack(upper, blocks);
}

pub struct Blocks {
    pub records: SledRecords,
    tree: sled::Tree,
    /// Keeps readers out while a block is being split.
    lock: RwLock<()>,
    /// Recent results of [`Self::get`]. Every action asks for a few keys that are seldom written.
    remembered: Mutex<LruCache<String, Option<Vec<u8>>>>,
}

impl Blocks {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let records = SledRecords::open(folder)?;
        let tree = records.open_tree("blocks")?;
        Ok(Self { records, tree, lock: RwLock::default(), remembered: Mutex::new(LruCache::sparse(REMEMBERED_KEYS)) })
    }

    /// The block that holds or would hold a key, and that block's own key.
    fn block_of(&self, key: &[u8]) -> Result<(IVec, Block), StoreError> {
        match catch_panic(|| Ok(self.tree.range(key..).next().transpose()?))? {
            Some((highest, stored)) => Ok((highest, Block::read(&stored)?)),
            None => Ok((LAST.into(), Block::default())),
        }
    }

    fn entry(&self, record: BlockRecord<'_>) -> Result<StoreEntry, StoreError> {
        let key = String::from_utf8(record.key.to_vec()).map_err(|_| damaged())?;
        let value =
            record.value.map_or_else(|| self.records.get(&key)?.ok_or_else(damaged), |value| Ok(value.to_vec()))?;
        Ok((key, value))
    }

    pub fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        let _reading = self.lock.read();
        if let Some(value) = self.remembered.lock().get(key) {
            return Ok(value.clone());
        }
        let (_, block) = self.block_of(key.as_bytes())?;
        let found = block.records()?.into_iter().find(|record| record.key == key.as_bytes());
        let value = found.map(|record| self.entry(record)).transpose()?.map(|(_, value)| value);
        if value.as_ref().is_none_or(|value| value.len() <= REMEMBERED_VALUE_BYTES) {
            self.remembered.lock().put(key.to_owned(), value.clone());
        }
        Ok(value)
    }

    /// Holds up [`Self::apply`] until it is dropped. It does not catch sled's panics.
    pub fn scan<'s>(
        &'s self,
        keys: &'s Range<String>,
        direction: ScanDirection,
    ) -> impl Iterator<Item = Result<StoreEntry, StoreError>> {
        let reading: RwLockReadGuard<'s, ()> = self.lock.read();
        let (start, end) = (keys.start.as_bytes(), keys.end.as_bytes());
        let (inner, last) = (self.tree.range(start..end), self.tree.range(end..).take(1));
        let blocks = match direction {
            ScanDirection::Ascending => Either::Left(inner.chain(last)),
            ScanDirection::Descending => Either::Right(last.chain(inner.rev())),
        };
        let records_in = move |stored: sled::Result<(IVec, IVec)>| {
            let block = Block::read(&stored?.1)?;
            let records = block.records()?.into_iter().filter(|record| (start..end).contains(&record.key));
            let owned = |record: BlockRecord<'_>| (record.key.to_vec(), record.value.map(<[u8]>::to_vec));
            Ok::<_, StoreError>(Vec::from_iter(direction.arrange(records).map(owned)))
        };
        blocks.map(records_in).flatten_ok().map(move |record| {
            let _held = &reading;
            record.and_then(|(key, value)| self.entry(BlockRecord { key: &key, value: value.as_deref() }))
        })
    }

    /// `writes` are in order of key. Neither atomic nor durable, but safe to repeat after [`Self::finish_split`].
    pub fn apply(&self, mut writes: &[Write<'_>]) -> Result<(), StoreError> {
        while let Some((first, _)) = writes.first() {
            let (highest, block) = self.block_of(first.as_bytes())?;
            let (own, rest) = writes.split_at(writes.partition_point(|(key, _)| key.as_bytes() <= &*highest));
            catch_panic(|| self.apply_to_block(&highest, &block, own))?;
            writes = rest;
        }
        Ok(())
    }

    fn apply_to_block(&self, highest: &[u8], block: &Block, writes: &[Write<'_>]) -> Result<(), StoreError> {
        let mut records = Vec::new();
        let mut large = Vec::new();
        let mut no_longer_large = Vec::new();
        for pair in block.records()?.into_iter().merge_join_by(writes, |old, (key, _)| old.key.cmp(key.as_bytes())) {
            let (was_large, (key, value)) = match pair {
                EitherOrBoth::Left(old) => {
                    records.push(old);
                    continue;
                }
                EitherOrBoth::Right(write) => (false, *write),
                EitherOrBoth::Both(old, write) => (old.value.is_none(), *write),
            };
            let small = value.as_deref().filter(|value| value.len() <= LARGE_VALUE_BYTES);
            match value.as_deref().filter(|_| small.is_none()) {
                Some(value) => large.push((key, value)),
                None => no_longer_large.extend(was_large.then_some(key)),
            }
            records.extend(value.is_some().then_some(BlockRecord { key: key.as_bytes(), value: small }));
        }
        let mut blocks = Vec::new();
        pack(&records, &mut blocks);

        let _writing = self.lock.write();
        writes.iter().for_each(|(key, _)| drop(self.remembered.lock().pop(*key)));
        large.into_iter().try_for_each(|(key, value)| self.records.set(key, Some(value)))?;
        let last = blocks.pop();
        if !blocks.is_empty() {
            self.records.set_note(SPLITTING, highest)?;
        }
        blocks.into_iter().try_for_each(|(key, block)| self.tree.insert(key, block).map(drop))?;
        match last {
            Some((_, block)) => self.tree.insert(highest, block)?,
            None => self.tree.remove(highest)?,
        };
        no_longer_large.into_iter().try_for_each(|key| self.records.set(key, None))
    }

    /// A crash in a split leaves records both in the new blocks and in the old one. sled recovers its writes in order,
    /// so only the last split can be unfinished.
    pub fn finish_split(&self) -> Result<(), StoreError> {
        catch_panic(|| {
            let Some(highest) = self.records.note(SPLITTING)? else { return Ok(()) };
            let (Some(stored), Some((below, _))) = (self.tree.get(&highest)?, self.tree.get_lt(&highest)?) else {
                return Ok(());
            };
            let block = Block::read(&stored)?;
            let records = block.records()?;
            let moved = records.partition_point(|record| record.key <= &*below);
            if moved > 0 {
                self.tree.insert(highest, compress(&records[moved..]))?;
            }
            Ok(())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::{layers::WriteSet, sled::generation::all_keys};

    #[test]
    fn a_split_that_was_cut_short_leaves_each_record_once() {
        let folder = tempfile::tempdir().unwrap();
        let blocks = Blocks::open(folder.path()).unwrap();
        let writes =
            |numbers: Range<u32>| WriteSet::from_iter(numbers.map(|n| (format!("{n:03}"), Some(vec![7; 500]))));
        let count = || blocks.scan(&all_keys(), ScanDirection::Ascending).count();
        blocks.apply(&Vec::from_iter(&writes(0..30))).unwrap();
        let unsplit = blocks.tree.get(LAST).unwrap().unwrap();
        blocks.apply(&Vec::from_iter(&writes(30..40))).unwrap();
        blocks.tree.insert(LAST, unsplit).unwrap();
        assert!(count() > 40);
        blocks.finish_split().unwrap();
        assert_eq!(count(), 30);
        blocks.apply(&Vec::from_iter(&writes(30..40))).unwrap();
        assert_eq!(count(), 40);
    }
}
