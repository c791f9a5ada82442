//! sled's files, and values of any size stored in them so that it never makes a blob.
//!
//! A node of the tree that is over a quarter of a segment goes to a file of its own, which sled never syncs. A leaf
//! splits past 16 entries and an inner node past 256, and a merge adds up to 3 or 63. So keys have a limit, and a
//! large value is cut into pieces, which lie in a second tree.

use std::{collections::BTreeSet, fs, path::Path};

use super::damage::catch_panic;
use crate::store::{MAX_KEY_BYTES, StoreEntry, StoreError, disk};

/// sled's default of 1 GiB would dwarf the rest of the bot.
const CACHE_BYTES: u64 = 8 << 20;
const SEGMENT_BYTES: usize = 1 << 20;
pub const MAX_WHOLE_BYTES: usize = 4000;
/// sled's cache lags a fixed number of writes behind its limit, so smaller pieces keep it smaller.
const PIECE_BYTES: usize = MAX_WHOLE_BYTES / 2;
/// More than sled and a piece's number add to an entry.
const ENTRY_OVERHEAD: usize = 32;
const _: () = assert!(48 * (MAX_KEY_BYTES + MAX_WHOLE_BYTES + ENTRY_OVERHEAD) < SEGMENT_BYTES / 4);
const _: () = assert!(384 * (MAX_KEY_BYTES + ENTRY_OVERHEAD) < SEGMENT_BYTES / 4);

/// Begins a value that holds only a count of pieces, and separates a piece's key from its number. This byte never
/// occurs in UTF-8.
const PIECES_MARKER: u8 = 0xff;
const CHECKPOINT: &str = "checkpoint";

pub struct SledRecords {
    db: sled::Db,
    pieces: sled::Tree,
    state: sled::Tree,
}

/// Opens sled's files, which are synced and private afterwards.
pub fn open_sled(folder: &Path, config: sled::Config) -> Result<sled::Db, StoreError> {
    #[cfg(target_os = "linux")]
    super::fdatasync::link();
    remove_torn_snapshots(folder)?;
    // A process that was killed may have left writes unsynced, on which recovery is about to build.
    disk::sync_tree(folder)?;
    // sled's periodic flush would add syncs, and the log makes it needless.
    let db = catch_panic(|| Ok(config.path(folder).cache_capacity(CACHE_BYTES).flush_every_ms(None).open()?))?;
    disk::make_tree_private(folder);
    disk::sync_tree(folder)?;
    Ok(db)
}

/// sled reads a snapshot that it had not finished writing, and then refuses to open. The one before is still there.
fn remove_torn_snapshots(folder: &Path) -> Result<(), StoreError> {
    for name in disk::names(folder).iter().filter(|name| name.starts_with("snap.") && name.ends_with(".generating")) {
        let bytes = fs::read(folder.join(name))?;
        // A snapshot ends with an 8-byte length and the checksum of its content.
        let whole = bytes.split_last_chunk::<12>().is_some_and(|(content, end)| {
            !content.is_empty() && end.ends_with(&super::log::checksum(content).to_le_bytes())
        });
        if !whole {
            fs::remove_file(folder.join(name))?;
        }
    }
    Ok(())
}

fn piece_key(key: &[u8], number: u64) -> Vec<u8> {
    [key, &[PIECES_MARKER], &number.to_be_bytes()].concat()
}

fn piece_count(stored: &[u8]) -> Option<u64> {
    Some(u64::from_be_bytes(stored.strip_prefix(&[PIECES_MARKER])?.try_into().ok()?))
}

impl SledRecords {
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let db = open_sled(folder, sled::Config::new().segment_size(SEGMENT_BYTES))?;
        catch_panic(|| Ok(Self { pieces: db.open_tree("pieces")?, state: db.open_tree("state")?, db }))
    }

    fn join_pieces(&self, key: &[u8], stored: &[u8]) -> Result<Vec<u8>, StoreError> {
        let Some(count) = piece_count(stored) else { return Ok(stored.to_vec()) };
        let piece = |number| {
            let piece = self.pieces.get(piece_key(key, number))?;
            piece.ok_or_else(|| StoreError::Damaged { cause: "part of a record is missing".into() })
        };
        Ok((0..count).map(piece).collect::<Result<Vec<_>, _>>()?.concat())
    }

    pub fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        catch_panic(|| self.db.get(key)?.map(|stored| self.join_pieces(key.as_bytes(), &stored)).transpose())
    }

    /// It does not catch sled's panics.
    pub fn all_but(&self, keys: &BTreeSet<&[u8]>) -> impl Iterator<Item = Result<StoreEntry, StoreError>> {
        self.db.iter().filter(|entry| !entry.as_ref().is_ok_and(|(key, _)| keys.contains(&**key))).map(|entry| {
            let (key, stored) = entry?;
            Ok((String::from_utf8_lossy(&key).into_owned(), self.join_pieces(&key, &stored)?))
        })
    }

    pub fn open_tree(&self, name: &str) -> Result<sled::Tree, StoreError> {
        catch_panic(|| Ok(self.db.open_tree(name)?))
    }

    pub fn note(&self, name: &str) -> Result<Option<sled::IVec>, StoreError> {
        catch_panic(|| Ok(self.state.get(name)?))
    }

    pub fn set_note(&self, name: &str, value: &[u8]) -> Result<(), StoreError> {
        catch_panic(|| Ok(self.state.insert(name, value).map(drop)?))
    }

    /// Neither atomic nor durable, but safe to repeat after an interruption.
    pub fn set(&self, key: &str, value: Option<&[u8]>) -> Result<(), StoreError> {
        catch_panic(|| {
            let mut count = 0;
            let replaced = match value {
                None => self.db.remove(key)?,
                Some(value) if value.len() <= MAX_WHOLE_BYTES && piece_count(value).is_none() => {
                    self.db.insert(key, value)?
                }
                Some(value) => {
                    for piece in value.chunks(PIECE_BYTES) {
                        self.pieces.insert(piece_key(key.as_bytes(), count), piece)?;
                        count += 1;
                    }
                    self.db.insert(key, [&[PIECES_MARKER], &count.to_be_bytes()[..]].concat())?
                }
            };
            // Remove the old value's extra pieces. Any that a crash leaves behind are never read, and a rebuild drops
            // them.
            for number in count..replaced.as_deref().and_then(piece_count).unwrap_or(0) {
                self.pieces.remove(piece_key(key.as_bytes(), number))?;
            }
            Ok(())
        })
    }

    /// The number of the last entry of the log that is known to be saved here.
    pub fn checkpoint(&self) -> Result<u64, StoreError> {
        let number = self.note(CHECKPOINT)?.and_then(|bytes| bytes.as_ref().try_into().ok()).map(u64::from_be_bytes);
        number.ok_or_else(|| StoreError::Damaged { cause: "sled's files have lost their records".into() })
    }

    /// Saves all that was applied, which is the log up to entry `number`.
    pub fn save(&self, number: u64) -> Result<(), StoreError> {
        catch_panic(|| {
            // sled recovers its writes in order, so it never has this number without the records.
            self.state.insert(CHECKPOINT, &number.to_be_bytes())?;
            Ok(self.db.flush().map(drop)?)
        })
    }
}
