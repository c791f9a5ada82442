//! The store in a sled database, behind a write-ahead log: one sync for all the commits that are waiting.
//!
//! After a power cut, sled holds its writes up to some point at or after the last checkpoint, and the log holds the
//! rest. The modules `fdatasync`, `records` and `blocks` make sure that sled does.

mod blocks;
mod damage;
#[cfg(target_os = "linux")]
mod fdatasync;
mod folder;
mod generation;
mod log;
mod records;
#[cfg(test)]
#[cfg(unix)]
mod tests;
mod upgrade;
mod view;
mod writer;

use std::{
    fs::File,
    ops::Range,
    path::Path,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use damage::StallWatchdog;
pub use folder::Folder;
use tokio::sync::{RwLock, oneshot, watch};
use view::StoreView;
use writer::{CommitRequest, WriterRequest, WriterThread};

use super::{
    CampaignPrefix, Durability, MAX_KEY_BYTES, Revision, ScanDirection, Store, StoreEntry, StoreError, StoreWrite,
    stripe,
};

const CAMPAIGN_LOCKS: usize = 256;
/// A long scan yields its thread after this many entries.
const SCAN_PAGE_RECORDS: usize = 256;

/// The fields are dropped in this order: the writer is told to stop, then waited for, and the lock is released last.
pub struct SledStore {
    requests: mpsc::Sender<WriterRequest>,
    _writer: JoinOnDrop,
    view: Arc<parking_lot::RwLock<StoreView>>,
    folder: Folder,
    /// Keeps a campaign's commits apart from each other, and from a scan of several pages.
    campaign_locks: Vec<Arc<RwLock<()>>>,
    failure: FatalError,
    _lock: File,
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}

/// The first error that stops the store for good. After a failed write sled may hold half a commit, and damaged files
/// can't be backed up.
#[derive(Clone)]
struct FatalError {
    cause: watch::Sender<Option<String>>,
    folder: Folder,
}

impl FatalError {
    fn report(&self, error: &StoreError) {
        if let StoreError::Damaged { cause } = error {
            self.folder.note_damage(cause);
        }
        self.cause.send_modify(|first| *first = first.take().or_else(|| Some(error.cause())));
    }
}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::Failed { cause: error.to_string() }
    }
}

impl SledStore {
    pub fn open(data_dir: &Path) -> Result<Self, StoreError> {
        let folder = Folder::new(data_dir);
        let lock = folder.lock()?;
        let opening = folder.clone();
        let live = StallWatchdog::run(move |watchdog| opening.open(watchdog))?;
        let view = Arc::new(parking_lot::RwLock::new(StoreView::of(&live.blocks)));
        let (requests, queue) = mpsc::channel();
        let failure = FatalError { cause: watch::Sender::new(None), folder: folder.clone() };
        let writer = WriterThread {
            live,
            view: Arc::clone(&view),
            rebuild: None,
            folder: folder.clone(),
            failure: failure.clone(),
        };
        let writer = JoinOnDrop(Some(thread::Builder::new().spawn(move || writer.run(&queue))?));
        let campaign_locks = (0..CAMPAIGN_LOCKS).map(|_| Arc::default()).collect();
        Ok(Self { requests, _writer: writer, view, folder, campaign_locks, failure, _lock: lock })
    }

    /// Resolves, with the cause, once the store has failed for good.
    pub async fn failed(&self) -> String {
        let mut failure = self.failure.cause.subscribe();
        let cause = failure.wait_for(Option::is_some).await;
        cause.ok().and_then(|cause| cause.clone()).unwrap_or_default()
    }

    /// Copies the live records into new files while play goes on. sled's own files keep what was deleted.
    pub async fn rebuild(&self) -> Result<(), StoreError> {
        self.send_request(WriterRequest::Rebuild).await??;
        let folder = self.folder.clone();
        tokio::task::spawn_blocking(move || folder.remove_retired()).await.map_err(|_| self.stopped())?
    }

    async fn send_request<T>(
        &self,
        request: impl FnOnce(oneshot::Sender<T>) -> WriterRequest,
    ) -> Result<T, StoreError> {
        self.check_running()?;
        let (answer, answered) = oneshot::channel();
        drop(self.requests.send(request(answer)));
        answered.await.map_err(|_| self.stopped())
    }

    fn check_running(&self) -> Result<(), StoreError> {
        self.failure.cause.borrow().clone().map_or(Ok(()), |cause| Err(StoreError::Failed { cause }))
    }

    fn stopped(&self) -> StoreError {
        self.check_running().err().unwrap_or_else(|| StoreError::Failed { cause: "the writer has stopped".into() })
    }

    fn read<T>(&self, read: impl FnOnce(&StoreView) -> Result<T, StoreError>) -> Result<T, StoreError> {
        self.check_running()?;
        read(&self.view.read()).inspect_err(|error| {
            if matches!(error, StoreError::Damaged { .. }) {
                self.failure.report(error);
            }
        })
    }
}

#[async_trait::async_trait]
impl Store for SledStore {
    async fn get(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.read(|view| view.get(key))
    }

    async fn scan(
        &self,
        keys: Range<String>,
        direction: ScanDirection,
        limit: usize,
    ) -> Result<Vec<StoreEntry>, StoreError> {
        let page = self.read(|view| view.take(&mut keys.clone(), direction, limit.min(SCAN_PAGE_RECORDS)))?;
        if page.len() < SCAN_PAGE_RECORDS || limit == SCAN_PAGE_RECORDS {
            return Ok(page);
        }
        let _campaign_lock = self.campaign_locks[stripe(&keys.start, CAMPAIGN_LOCKS)].read().await;
        let mut remaining = keys;
        let mut found = Vec::new();
        loop {
            let wanted = SCAN_PAGE_RECORDS.min(limit - found.len());
            let entries = self.read(|view| view.take(&mut remaining, direction, wanted))?;
            let is_last = entries.len() < SCAN_PAGE_RECORDS;
            found.extend(entries);
            if is_last {
                return Ok(found);
            }
            tokio::task::yield_now().await;
        }
    }

    async fn commit(
        &self,
        campaign: &CampaignPrefix,
        revisions: Range<Revision>,
        mut writes: Vec<StoreWrite>,
        durability: Durability,
    ) -> Result<(), StoreError> {
        if writes.iter().any(|(key, _)| key.len() > MAX_KEY_BYTES) {
            return Err(StoreError::Failed { cause: format!("a key is longer than {MAX_KEY_BYTES} bytes") });
        }
        let campaign_lock = Arc::clone(&self.campaign_locks[campaign.stripe(CAMPAIGN_LOCKS)]).write_owned().await;
        let revision_key = campaign.revision_key();
        if Revision::read(self.read(|view| view.get(&revision_key))?.as_deref())? != revisions.start {
            return Err(StoreError::Conflict);
        }
        writes.push((revision_key, Some(revisions.end.bytes())));
        if durability == Durability::Deferred {
            self.view.write().deferred.extend(writes);
            return Ok(());
        }
        self.send_request(|saved| {
            WriterRequest::Commit(CommitRequest { writes, campaign_lock: Some(campaign_lock), saved })
        })
        .await
    }

    async fn sync(&self) -> Result<(), StoreError> {
        self.send_request(|saved| {
            WriterRequest::Commit(CommitRequest { writes: Vec::new(), campaign_lock: None, saved })
        })
        .await
    }

    async fn campaigns_with(&self, text: &str) -> Result<Vec<CampaignPrefix>, StoreError> {
        let has_text = |(key, value): &&StoreEntry| {
            key.contains(text) || str::from_utf8(value).is_ok_and(|value| value.contains(text))
        };
        let mut remaining = generation::all_keys();
        let mut found = Vec::new();
        loop {
            let page = self.read(|view| view.take(&mut remaining, ScanDirection::Ascending, SCAN_PAGE_RECORDS))?;
            if page.is_empty() {
                return Ok(found);
            }
            found.extend(page.iter().filter(has_text).filter_map(|(key, _)| CampaignPrefix::of_key(key)));
            found.dedup();
            tokio::task::yield_now().await;
        }
    }
}
