//! The store's files in the data folder are in `db-1`, and after each rebuild in `db-2`, `db-3` and so on. An open
//! database can't be moved, so `store.json` says which generation is live. Layout 1 began in `db`.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{
    damage::StallWatchdog,
    generation::{DAMAGE_NOTE, Generation, LOG},
    upgrade::EarlierStore,
};
use crate::store::{StoreError, disk};

const MARKER: &str = "store.json";
const LOCK: &str = "lock";
/// Begins the name of a folder that holds a damaged store.
const DAMAGED_PREFIX: &str = "damaged-";
/// How the files hold the records. A program that knows only an earlier layout refuses the folder.
const LAYOUT: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct StoreMarker {
    #[serde(rename = "format")]
    layout: u32,
    /// From layout 2 on, 0 means that the first generation has not been created yet.
    #[serde(default)]
    generation: u64,
    /// The previous generation is still to be removed.
    #[serde(default)]
    retiring: bool,
}

#[derive(Clone)]
pub struct Folder(PathBuf);

fn is_numbered(name: &str, prefix: &str) -> bool {
    name.strip_prefix(prefix).is_some_and(|number| number.parse::<u64>().is_ok())
}

/// sled makes these at its first open.
const SLED_FILES: [&str; 3] = ["db", "blobs", "conf"];

/// Removes only the store's own files. sled's go last, since they are what identifies the folder as the store's.
fn remove_generation(folder: &Path) -> io::Result<()> {
    let names = disk::names(folder);
    let others = names.iter().map(String::as_str).filter(|name| {
        [LOG, DAMAGE_NOTE].contains(name) || name.starts_with("snap.") || name.starts_with(disk::TEMP_PREFIX)
    });
    for path in others.chain(SLED_FILES).map(|name| folder.join(name)).filter(|path| path.exists()) {
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }?;
    }
    drop(fs::remove_dir(folder));
    Ok(())
}

pub(super) fn lock_file(path: &Path) -> Result<File, StoreError> {
    let lock = disk::open_or_create(path)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

impl Folder {
    pub fn new(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// No other process gets the lock while the file is open.
    pub fn lock(&self) -> Result<File, StoreError> {
        disk::create_folder(&self.0)?;
        lock_file(&self.0.join(LOCK))
    }

    fn generation(&self, generation: u64) -> PathBuf {
        self.0.join(if generation == 0 { "db".to_owned() } else { format!("db-{generation}") })
    }

    /// The data folder may be shared with other programs, which have a `db` too.
    fn is_database(&self, name: &str) -> bool {
        let path = self.0.join(name);
        let is_sled = || SLED_FILES.iter().filter(|file| path.join(file).exists()).count() > 1;
        name == MARKER || (name == "db" || is_numbered(name, "db-")) && is_sled()
    }

    fn database_names(&self) -> Vec<String> {
        disk::names(&self.0).into_iter().filter(|name| self.is_database(name)).collect()
    }

    pub fn has_database(&self) -> bool {
        !self.database_names().is_empty()
    }

    /// Whether the store created the file or folder of this name.
    pub fn owns(&self, name: &str) -> bool {
        name == LOCK || is_numbered(name, DAMAGED_PREFIX) || self.is_database(name)
    }

    fn marker(&self) -> Result<StoreMarker, StoreError> {
        let damaged = |how: &str| StoreError::Damaged { cause: format!("{MARKER} {how}") };
        let marker: StoreMarker = match fs::read(self.0.join(MARKER)) {
            Ok(bytes) => serde_json::from_slice(&bytes).map_err(|_| damaged("can't be read"))?,
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            Err(_) if self.is_database("db") && self.generation(0).is_dir() => {
                StoreMarker { layout: 1, generation: 0, retiring: false }
            }
            Err(_) if self.has_database() => return Err(damaged("is missing")),
            Err(_) => StoreMarker { layout: LAYOUT, generation: 0, retiring: false },
        };
        if marker.layout > LAYOUT { Err(StoreError::Newer) } else { Ok(marker) }
    }

    fn write_marker(&self, marker: StoreMarker) -> io::Result<()> {
        disk::write(&self.0.join(MARKER), &serde_json::to_vec(&marker)?)
    }

    /// Opens the live generation, making or upgrading it if need be. Clears away what an interrupted rebuild left.
    pub fn open(&self, watchdog: &StallWatchdog) -> Result<Generation, StoreError> {
        let marker = self.marker()?;
        // A process that was killed may have left the marker's name unsynced.
        disk::sync_folder(&self.0)?;
        let live = match marker {
            StoreMarker { layout: 2.., generation: 0, .. } => {
                // The marker is written first, so that a generation without a marker always means damage and is never
                // deleted.
                self.write_marker(marker)?;
                self.create_live(|_| Ok(()))?
            }
            StoreMarker { layout: LAYOUT, generation, .. } => Generation::open(&self.generation(generation), watchdog)?,
            StoreMarker { layout, generation, .. } => {
                let old = EarlierStore::open(layout, &self.generation(generation), watchdog)?;
                tracing::info!("copying the database into this version's files, which is done once");
                // After its first rebuild, layout 1 kept a plain file named `db`.
                if layout == 1 {
                    drop(fs::remove_file(self.generation(0)));
                }
                self.create_live(|new| old.copy_to(new, watchdog))?
            }
        };
        self.remove_next()?;
        self.remove_retired()?;
        disk::remove_temp_files(&self.0)?;
        Ok(live)
    }

    fn create_live(
        &self,
        fill: impl FnOnce(&mut Generation) -> Result<(), StoreError>,
    ) -> Result<Generation, StoreError> {
        let filled =
            self.create_next().and_then(|mut next| fill(&mut next).and_then(|()| next.finish()).map(|()| next));
        let next = filled.inspect_err(|_| drop(self.remove_next()))?;
        self.switch_to_next()?;
        Ok(next)
    }

    pub fn create_next(&self) -> Result<Generation, StoreError> {
        self.remove_next()?;
        self.remove_retired()?;
        Generation::create(&self.generation(self.marker()?.generation + 1))
    }

    pub fn remove_next(&self) -> Result<(), StoreError> {
        Ok(remove_generation(&self.generation(self.marker()?.generation + 1))?)
    }

    /// After a failure, it is unknown which generation a restart will find live.
    pub fn switch_to_next(&self) -> Result<(), StoreError> {
        Ok(self.write_marker(StoreMarker {
            layout: LAYOUT,
            generation: self.marker()?.generation + 1,
            retiring: true,
        })?)
    }

    pub fn remove_retired(&self) -> Result<(), StoreError> {
        let marker = self.marker()?;
        if marker.retiring {
            let retired = marker.generation.saturating_sub(1);
            if retired > 0 || self.is_database("db") {
                remove_generation(&self.generation(retired))?;
            }
            self.write_marker(StoreMarker { retiring: false, ..marker })?;
        }
        Ok(())
    }

    fn damage_note(&self) -> Option<PathBuf> {
        Some(self.generation(self.marker().ok()?.generation).join(DAMAGE_NOTE))
    }

    /// Makes the next start read the whole store. If the note can't be written, a later read finds the damage again.
    pub fn note_damage(&self, cause: &str) {
        drop(self.damage_note().map(|note| disk::write(&note, cause.as_bytes())));
    }

    /// What was found wrong with the store while it was last open.
    pub fn noted_damage(&self) -> Option<String> {
        fs::read_to_string(self.damage_note()?).ok()
    }

    /// Moves the store into a new subfolder, and returns that subfolder's path.
    pub fn set_aside(&self) -> Result<PathBuf, StoreError> {
        let _lock = self.lock()?;
        let mut free = (1..u32::MAX).map(|n| self.0.join(format!("{DAMAGED_PREFIX}{n}"))).filter(|path| !path.exists());
        let aside = free.next().unwrap_or_default();
        disk::create_folder(&aside)?;
        self.database_names().iter().try_for_each(|name| fs::rename(self.0.join(name), aside.join(name)))?;
        disk::sync_folder(&aside)?;
        disk::sync_folder(&self.0)?;
        Ok(aside)
    }
}
