//! The write-ahead log. A group of commits is one entry, which is saved with one write and one sync.
//!
//! An entry is `START` and a checksum, followed by the checksummed number, length and writes. Once sled has saved all
//! entries, the file is overwritten from its beginning, so it also holds stale entries with lower numbers.

use std::{
    fs::File,
    io::{self, Read, Seek, Write as _},
    path::Path,
};

use crate::store::{StoreError, StoreWrite, disk};

/// Begins each entry. This byte never occurs in UTF-8.
const START: u8 = 0xfe;
/// Written in place of a value's length to mark a deletion.
const DELETED: u64 = u64::MAX;
/// Past this length the log is due to start again. It bounds the work of a recovery.
const FULL_BYTES: u64 = 1 << 20;

pub struct WriteAheadLog {
    file: File,
    /// The number of the last entry.
    last: u64,
    /// Where the next entry goes.
    end: u64,
}

pub fn checksum(bytes: &[u8]) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    sum.sum()
}

fn push_sized(to: &mut Vec<u8>, bytes: &[u8]) {
    to.extend((bytes.len() as u64).to_le_bytes());
    to.extend_from_slice(bytes);
}

fn take_number(from: &mut &[u8]) -> Option<u64> {
    Some(u64::from_le_bytes(from.split_off(..8)?.try_into().ok()?))
}

fn take_sized<'b>(from: &mut &'b [u8]) -> Option<&'b [u8]> {
    let length = take_number(from)?.try_into().ok()?;
    from.split_off(..length)
}

fn encode(number: u64, writes: &[StoreWrite]) -> Vec<u8> {
    let sizes = writes.iter().map(|(key, value)| 2 * size_of::<u64>() + key.len() + value.as_ref().map_or(0, Vec::len));
    let body_bytes: usize = sizes.sum();
    let mut entry = vec![START, 0, 0, 0, 0];
    entry.extend(number.to_le_bytes());
    entry.extend((body_bytes as u64).to_le_bytes());
    entry.reserve_exact(body_bytes);
    for (key, value) in writes {
        push_sized(&mut entry, key.as_bytes());
        match value {
            Some(value) => push_sized(&mut entry, value),
            None => entry.extend(DELETED.to_le_bytes()),
        }
    }
    let sum = checksum(&entry[5..]);
    entry[1..5].copy_from_slice(&sum.to_le_bytes());
    entry
}

struct LogEntry<'b> {
    number: u64,
    body: &'b [u8],
    /// The rest of the file.
    after: &'b [u8],
}

impl<'b> LogEntry<'b> {
    /// The whole entry that `bytes` begin with, if its number is at least `lowest`.
    fn read(bytes: &'b [u8], lowest: u64) -> Option<Self> {
        let (sum, summed) = bytes.strip_prefix(&[START])?.split_first_chunk()?;
        let mut after = summed;
        let number = take_number(&mut after).filter(|number| *number >= lowest)?;
        let body = take_sized(&mut after)?;
        (checksum(&summed[..summed.len() - after.len()]) == u32::from_le_bytes(*sum)).then_some(Self {
            number,
            body,
            after,
        })
    }

    fn writes(&self) -> Option<Vec<StoreWrite>> {
        let mut body = self.body;
        let mut writes = Vec::new();
        while !body.is_empty() {
            let key = String::from_utf8(take_sized(&mut body)?.to_vec()).ok()?;
            if let Some(rest) = body.strip_prefix(&DELETED.to_le_bytes()) {
                body = rest;
                writes.push((key, None));
            } else {
                writes.push((key, Some(take_sized(&mut body)?.to_vec())));
            }
        }
        Some(writes)
    }
}

impl WriteAheadLog {
    /// Also returns the writes of the entries after number `saved`. Save them, and [`Self::restart`], before appending.
    pub fn open(path: &Path, saved: u64) -> Result<(Self, Vec<StoreWrite>), StoreError> {
        let damaged = || StoreError::Damaged { cause: "some commits are missing from between others".into() };
        let mut log = Self { file: disk::open_or_create(path)?, last: saved, end: 0 };
        let mut bytes = Vec::new();
        log.file.read_to_end(&mut bytes)?;
        let mut rest = bytes.as_slice();
        let mut writes = Vec::new();
        while let Some(entry) = LogEntry::read(rest, log.last + 1).filter(|entry| entry.number == log.last + 1) {
            writes.extend(entry.writes().ok_or_else(damaged)?);
            log.last = entry.number;
            rest = entry.after;
        }
        // A power cut can tear only the last entry, which was never acknowledged. A whole entry after it means lost
        // data.
        if (0..rest.len()).any(|at| rest[at] == START && LogEntry::read(&rest[at..], log.last + 1).is_some()) {
            return Err(damaged());
        }
        Ok((log, writes))
    }

    pub fn append(&mut self, writes: &[StoreWrite]) -> io::Result<()> {
        let entry = encode(self.last + 1, writes);
        self.file.write_all(&entry)?;
        self.file.sync_data()?;
        self.last += 1;
        self.end += entry.len() as u64;
        Ok(())
    }

    pub const fn last(&self) -> u64 {
        self.last
    }

    pub const fn is_full(&self) -> bool {
        self.end >= FULL_BYTES
    }

    /// Lets every entry be overwritten. The file keeps its length, since a sync costs more when that changes.
    pub fn restart(&mut self) -> io::Result<()> {
        if self.file.metadata()?.len() > 2 * FULL_BYTES {
            self.file.set_len(FULL_BYTES)?;
            self.file.sync_data()?;
        }
        self.end = 0;
        self.file.rewind()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    fn writes(n: u64) -> Vec<StoreWrite> {
        vec![(format!("é{n}"), Some(n.to_string().repeat(3).into())), ("gone".into(), None), ("e".into(), Some(vec![]))]
    }

    fn recover(bytes: &[u8], saved: u64) -> Result<Vec<StoreWrite>, StoreError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        WriteAheadLog::open(file.path(), saved).map(|(_, writes)| writes)
    }

    #[test]
    fn a_torn_last_entry_is_dropped_whole_and_stale_ones_are_skipped() {
        let stale = Vec::from_iter((1..=4).flat_map(|n| encode(n, &writes(n))));
        assert_eq!(recover(&stale, 4).unwrap(), []);
        let first = encode(5, &writes(50));
        let both = [first.clone(), encode(6, &writes(600))].concat();
        for written in first.len()..=both.len() {
            let expected = if written == both.len() { [writes(50), writes(600)].concat() } else { writes(50) };
            assert_eq!(recover(&both[..written], 4).unwrap(), expected);
            let overwritten = [&both[..written], &stale[written..]].concat();
            let expected = if overwritten.starts_with(&both) { [writes(50), writes(600)].concat() } else { expected };
            assert_eq!(recover(&overwritten, 4).unwrap(), expected);
        }
    }

    #[test]
    fn a_gap_before_a_whole_entry_is_damage() {
        let first = encode(5, &writes(5));
        let both = [first.clone(), encode(6, &writes(6))].concat();
        assert!(matches!(recover(&both, 3), Err(StoreError::Damaged { .. })));
        for at in 0..first.len() {
            let mut changed = both.clone();
            changed[at] ^= 1;
            assert!(matches!(recover(&changed, 4), Err(StoreError::Damaged { .. })), "at byte {at}");
        }
    }
}
