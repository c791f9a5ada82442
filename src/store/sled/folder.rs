//! Where sled's files lie: in `db` at first, and after each rebuild in `db-1`, `db-2` and so on.
//! An open database can't be moved, so `store.json` says which one is live.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::store::{FORMAT, FORMAT_KEY, StoreError, check_format};

const MARKER: &str = "store.json";
/// sled's default of 1 GiB would dwarf the rest of the bot.
const CACHE_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Marker {
    /// Here too, so that a newer database is refused without being opened.
    format: u32,
    generation: u64,
    /// The generation before is still to be removed.
    retiring: bool,
}

pub struct Folder {
    path: PathBuf,
    _lock: File,
}

fn open(path: &Path) -> sled::Result<sled::Db> {
    sled::Config::new().path(path).cache_capacity(CACHE_BYTES).open()
}

fn remove(folder: &Path) -> io::Result<()> {
    if folder.is_dir() { fs::remove_dir_all(folder) } else { Ok(()) }
}

/// sled's flush does not reach past the disk's own cache.
fn sync(path: &Path) -> io::Result<()> {
    if path.is_dir() {
        fs::read_dir(path)?.try_for_each(|entry| sync(&entry?.path()))?;
    }
    // Only Unix syncs a folder, and sled may delete a file meanwhile.
    File::open(path).map_or(Ok(()), |file| if cfg!(unix) { file.sync_all() } else { Ok(()) })
}

impl Folder {
    pub fn lock(path: &Path) -> Result<Self, StoreError> {
        fs::create_dir_all(path)?;
        let lock = File::create(path.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(Self { path: path.to_owned(), _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Locked),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    fn generation(&self, generation: u64) -> PathBuf {
        self.path.join(if generation == 0 { "db".to_owned() } else { format!("db-{generation}") })
    }

    fn marker(&self) -> Result<Marker, StoreError> {
        let marker: Marker = match fs::read(self.path.join(MARKER)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Marker::default(),
            read => serde_json::from_slice(&read?).map_err(|error| StoreError::Unreadable(MARKER, error))?,
        };
        if marker.format > FORMAT { Err(StoreError::Newer) } else { Ok(marker) }
    }

    fn mark(&self, generation: u64, retiring: bool) -> io::Result<()> {
        let file = tempfile::NamedTempFile::new_in(&self.path)?;
        serde_json::to_writer(&file, &Marker { format: FORMAT, generation, retiring })?;
        file.as_file().sync_all()?;
        file.persist(self.path.join(MARKER))?;
        // The rename has happened, so a failure from here on must not be taken for "unchanged".
        drop(File::open(&self.path).and_then(|folder| folder.sync_all()));
        Ok(())
    }

    /// Opens the live database, and clears away what an interrupted rebuild left.
    pub fn open(&self) -> Result<sled::Db, StoreError> {
        let generation = self.marker()?.generation;
        let live = self.generation(generation);
        if generation > 0 && !live.is_dir() {
            return Err(StoreError::Failed(format!("{MARKER} names {}, which is missing", live.display())));
        }
        let db = open(&live)?;
        match db.get(FORMAT_KEY)? {
            Some(format) => check_format(&format)?,
            None => drop(db.insert(FORMAT_KEY, FORMAT.to_string().as_bytes())?),
        }
        super::pending::recover(&db)?;
        db.flush()?;
        self.remove_next()?;
        self.remove_retired()?;
        Ok(db)
    }

    pub fn open_next(&self) -> Result<sled::Db, StoreError> {
        self.remove_next()?;
        self.remove_retired()?;
        Ok(open(&self.generation(self.marker()?.generation + 1))?)
    }

    pub fn remove_next(&self) -> Result<(), StoreError> {
        Ok(remove(&self.generation(self.marker()?.generation + 1))?)
    }

    pub fn switch_to(&self, next: &sled::Db) -> Result<(), StoreError> {
        let generation = self.marker()?.generation + 1;
        next.flush()?;
        sync(&self.generation(generation))?;
        Ok(self.mark(generation, true)?)
    }

    pub fn remove_retired(&self) -> Result<(), StoreError> {
        let Marker { generation, retiring, .. } = self.marker()?;
        if retiring {
            remove(&self.generation(generation.saturating_sub(1)))?;
            // Keeps a release that knows only `db` from starting afresh beside the real data.
            fs::write(self.generation(0), format!("{MARKER} says which folder holds the database.\n"))?;
            self.mark(generation, false)?;
        }
        Ok(())
    }
}
