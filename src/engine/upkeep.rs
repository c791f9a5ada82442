//! Measuring a campaign, and pruning what is too old or too much.

use crate::{
    engine::{
        Caller, Engine, Result, UnixMicros,
        journal::{self, JournalEntry},
        kinds::{self, RetentionClass},
        quota::{self, MEGABYTE, QuotaExceeded},
        receipts,
        record::{self, Record},
        sweep::SweepVerdict,
    },
    store::{CampaignCursor, CampaignPrefix},
};

#[derive(Default)]
struct CampaignUsage {
    /// The size of the lasting records, in bytes.
    kept: usize,
    /// Each history record's time and size.
    history: Vec<(u64, usize)>,
    /// Each change's revision and size.
    journal: Vec<(u64, usize)>,
    stale_receipts: bool,
    full: Option<QuotaExceeded>,
}

/// Entries are `(position, size)`, and those before the returned position are pruned: all before `earliest`, and the
/// oldest that don't fit into `max_bytes`. `None` if nothing needs pruning.
fn cutoff(mut entries: Vec<(u64, usize)>, earliest: u64, max_bytes: usize) -> Option<u64> {
    entries.sort_unstable_by(|a, b| b.cmp(a));
    let mut total = 0;
    let newest_pruned = entries.into_iter().find(|&(position, bytes)| {
        total += bytes;
        total > max_bytes || position < earliest
    });
    newest_pruned.map(|(position, _)| position + 1)
}

impl CampaignUsage {
    fn add(&mut self, path: &str, value: &[u8], now: UnixMicros) {
        let bytes = quota::stored_bytes(path, Some(value));
        match kinds::retention_class(path) {
            RetentionClass::Lasting => self.kept += bytes,
            RetentionClass::History => self.history.extend(kinds::created_at(path, value).map(|id| (id.0, bytes))),
            RetentionClass::Journal => self.journal.extend(journal::revision(value).map(|revision| (revision, bytes))),
            RetentionClass::Receipt => {
                self.stale_receipts |= kinds::kind_name(path) == receipts::KIND && receipts::is_expired(path, now)
            }
            RetentionClass::Permanent if kinds::kind_name(path) == QuotaExceeded::KIND => {
                self.full = record::decode(value).ok()
            }
            RetentionClass::Permanent => {}
        }
    }
}

impl Engine {
    async fn prune(&self, prefix: &CampaignPrefix, now: UnixMicros) -> Result<()> {
        let Some(caller) = &Caller::maintenance(prefix) else { return Ok(()) };
        self.finish_jobs(caller).await?;
        self.growth.reset(prefix);
        let mut usage = CampaignUsage::default();
        let quota = self.retention.quota_bytes;
        self.visit_records(prefix, self.retention.prunes(), |path, value| usage.add(path, value, now)).await?;

        let full = (usage.kept > quota).then_some(QuotaExceeded(quota / MEGABYTE));
        if full != usage.full {
            self.run_maintenance(caller, |tx| {
                Box::pin(async move {
                    tx.delete::<QuotaExceeded>("");
                    Ok(full.map_or(Ok(()), |full| tx.put("", &full))?)
                })
            })
            .await?;
        }
        if let Some(first) = cutoff(usage.journal, 0, quota) {
            self.sweep(caller, JournalEntry::KIND, &|_, value| {
                SweepVerdict::delete_if(journal::revision(value) < Some(first))
            })
            .await?;
        }
        let max_bytes = self.retention.history_bytes.unwrap_or(usize::MAX);
        if let Some(first) = cutoff(usage.history, now.earlier_by(self.retention.max_age()).0, max_bytes) {
            for kind in kinds::history() {
                self.sweep(caller, kind.name, &|path, value| {
                    SweepVerdict::delete_if(kinds::created_at(path, value) < Some(UnixMicros(first)))
                })
                .await?;
            }
        }
        if usage.stale_receipts {
            self.sweep(caller, receipts::KIND, &|path, _| SweepVerdict::delete_if(receipts::is_expired(path, now)))
                .await?;
        }
        Ok(())
    }

    /// Logs an error, so that one campaign does not hold up the rest.
    async fn prune_or_log(&self, prefix: &CampaignPrefix) {
        if let Err(error) = self.prune(prefix, UnixMicros::now()).await {
            tracing::error!("pruning {}: {error}", prefix.key_of_path(""));
        }
    }

    pub async fn prune_all(&self) -> Result<()> {
        let mut campaigns = CampaignCursor::all();
        while let Some(prefix) = campaigns.next(&*self.store).await? {
            self.prune_or_log(&prefix).await;
        }
        Ok(())
    }

    /// Measures and prunes each campaign as soon as it has grown enough to need it. Never returns.
    pub async fn watch_growth(&self) {
        loop {
            let prefix = self.growth.next_due(self.retention).await;
            self.prune_or_log(&prefix).await;
            tracing::debug!("measured a campaign");
        }
    }
}
