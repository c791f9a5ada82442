//! When each campaign next has something to do by itself. These are only in memory: a stored record stands behind each.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use parking_lot::Mutex;
use tokio::{sync::Notify, time::timeout};

use super::{Caller, Engine, Result, Tx, UnixMicros};
use crate::store::{AFTER_ALL_KEYS, CampaignCursor, CampaignPrefix, ScanDirection};

/// A sleep does not count the time that the machine is suspended.
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Alarms {
    earliest: Mutex<HashMap<CampaignPrefix, UnixMicros>>,
    /// The time of the newest event, which counts if the host's clock is behind Discord's.
    latest_event: AtomicU64,
    changed: Notify,
}

impl Alarms {
    fn set(&self, campaign: CampaignPrefix, time: UnixMicros) {
        self.earliest.lock().entry(campaign).and_modify(|set| *set = time.min(*set)).or_insert(time);
        self.changed.notify_one();
    }

    pub fn saw_event(&self, time: UnixMicros) {
        if self.latest_event.fetch_max(time.0, Ordering::Relaxed) + 1_000_000 < time.0 && UnixMicros::now() < time {
            self.changed.notify_one();
        }
    }
}

/// An alarm that goes off too early does no harm, so this need not wait for the commit.
pub fn set(tx: &Tx<'_>, time: UnixMicros) {
    tx.engine().alarms.set(tx.prefix.clone(), time);
}

impl Engine {
    /// Sets off the alarm of each campaign that has a record of this kind, such as one from before this start.
    pub async fn alarm_campaigns_with(&self, kind: &str) -> Result<()> {
        let mut campaigns = CampaignCursor::all();
        while let Some(prefix) = campaigns.next(self.store()).await? {
            let keys = prefix.key(kind, "")..prefix.key(kind, AFTER_ALL_KEYS);
            if !self.store().scan(keys, ScanDirection::Ascending, 1).await?.is_empty() {
                self.alarms.set(prefix, UnixMicros(0));
            }
        }
        Ok(())
    }

    /// Waits for an alarm. Returns the bot as the caller in its campaign, and the time.
    pub async fn next_alarm(&self) -> (Caller, UnixMicros) {
        let alarms = &self.alarms;
        loop {
            let now = UnixMicros::now().max(UnixMicros(alarms.latest_event.load(Ordering::Relaxed)));
            let due = alarms.earliest.lock().extract_if(|_, time| *time <= now).next();
            if let Some(caller) = due.and_then(|(prefix, _)| Caller::maintenance(&prefix)) {
                return (caller, now);
            }
            let wait =
                alarms.earliest.lock().values().min().map(|time| Duration::from_micros(time.0.saturating_sub(now.0)));
            _ = timeout(wait.map_or(Duration::MAX, |wait| wait.min(LONGEST_SLEEP)), alarms.changed.notified()).await;
        }
    }
}
