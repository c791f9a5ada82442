//! What readers see: sled's blocks, under the writes that only the log holds, under those that are not logged yet.

use std::{ops::Range, sync::Arc};

use itertools::Itertools;

use super::{blocks::Blocks, damage::catch_panic};
use crate::store::{
    ScanDirection, StoreEntry, StoreError,
    layers::{WriteSet, with_writes},
};

pub struct StoreView {
    pub deferred: WriteSet,
    /// A checkpoint shares it, and readers go on meanwhile.
    pub logged: Arc<WriteSet>,
    pub blocks: Arc<Blocks>,
}

impl StoreView {
    pub fn of(blocks: &Arc<Blocks>) -> Self {
        Self { deferred: WriteSet::new(), logged: Arc::default(), blocks: Arc::clone(blocks) }
    }

    /// Only what is on the disk, or on its way there.
    pub fn without_deferred(&self) -> Self {
        Self { logged: Arc::clone(&self.logged), ..Self::of(&self.blocks) }
    }

    pub fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        match self.deferred.get(key).or_else(|| self.logged.get(key)) {
            Some(written) => Ok(written.clone()),
            None => self.blocks.get(key),
        }
    }

    /// Takes up to `limit` entries off one end of `keys`, which is then the range that is left.
    pub fn take(
        &self,
        keys: &mut Range<String>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<StoreEntry>, StoreError> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        let found = catch_panic(|| {
            self.blocks.scan(keys, direction).process_results(|stored| {
                let logged = with_writes(stored, &self.logged, keys, direction);
                Vec::from_iter(with_writes(logged, &self.deferred, keys, direction).take(limit))
            })
        })?;
        match (found.last(), direction) {
            (Some((key, _)), ScanDirection::Ascending) => keys.start = format!("{key}\0"),
            (Some((key, _)), ScanDirection::Descending) => keys.end.clone_from(key),
            (None, _) => {}
        }
        Ok(found)
    }
}
