//! Work on a campaign's history that is too long for one commit. A job is stored by the action that needs it, and is
//! run a page at a time while play goes on. A job that a crash interrupts is finished at the next start.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    engine::{
        Caller, ChannelId, Engine, Result, Tx, UnixMicros,
        erasure::{ErasedUser, UserRelation},
        kinds::{self, RecordKind, RetentionClass},
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
        sweep::{PAGE_RECORDS, SweepVerdict},
    },
    store::{AFTER_ALL_KEYS, CampaignCursor, ScanDirection},
};

/// A campaign's jobs are run in the order of their ids.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum HistoryJob {
    /// Applies `rule` to the history that is older than `before`. `from` is the next path to visit.
    Sweep { rule: SweepRule, before: UnixMicros, from: String },
    /// Adds these records, by `kind/id`.
    Fill(BTreeMap<String, Box<RawValue>>),
}

impl Record for HistoryJob {
    const KIND: &'static str = "unfinished";
    const KEY: RecordKey = RecordKey::Id;
    const RETENTION: Retention = Retention::Permanent;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(HistoryJob);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SweepRule {
    DeleteAllBut(PreservedHistory),
    Erase(ErasedUser),
}

impl SweepRule {
    async fn decide(&self, tx: &Tx<'_>, path: &str, value: &[u8]) -> Result<SweepVerdict> {
        Ok(match self {
            Self::DeleteAllBut(spared) => SweepVerdict::delete_if(!spared.includes(tx, path, value).await?),
            Self::Erase(user) => user.verdict(path, value),
        })
    }
}

/// The history that an import leaves in place, because the imported file could not contain it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PreservedHistory {
    pub secret_rolls: bool,
    pub channels: BTreeSet<ChannelId>,
    pub everything: bool,
}

impl PreservedHistory {
    /// A dependent record is kept if its parent record was kept.
    async fn includes(&self, tx: &Tx<'_>, path: &str, value: &[u8]) -> Result<bool> {
        if self.everything || *self == Self::default() {
            return Ok(self.everything);
        }
        Ok(match (kinds::origin(path, value)?, kinds::parent_path(path, value)) {
            (Some(origin), _) => {
                self.channels.contains(&origin.channel) || self.secret_rolls && origin.secret_of.is_some()
            }
            (None, Some(parent)) => tx.committed(&parent).await?.is_some(),
            (None, None) => false,
        })
    }
}

/// Deletes the campaign's lasting records and its journal, and queues a job to delete its history.
pub async fn clear_campaign(tx: &mut Tx<'_>, spared: PreservedHistory) -> Result<()> {
    for class in [RetentionClass::Lasting, RetentionClass::Journal] {
        tx.all_in_class(class).await?.iter().for_each(|(path, _)| tx.write_raw(path, None));
    }
    queue_sweep(tx, SweepRule::DeleteAllBut(spared)).await
}

fn first_path(kinds: &[&RecordKind]) -> Option<String> {
    Some(format!("{}/", kinds.first()?.name))
}

/// Queues a job that applies the rule to all history so far.
pub async fn queue_sweep(tx: &mut Tx<'_>, rule: SweepRule) -> Result<()> {
    let before = tx.new_id().await?;
    Ok(tx.put(before, &HistoryJob::Sweep { rule, before, from: first_path(kinds::history()).unwrap_or_default() })?)
}

pub async fn queue_records(tx: &mut Tx<'_>, records: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    for page in Vec::from_iter(records).chunks(PAGE_RECORDS) {
        let raw = page.iter().map(|&(path, value)| Ok((path.clone(), crate::store::raw_json(value)?)));
        let job = HistoryJob::Fill(raw.collect::<Result<_>>()?);
        let id: UnixMicros = tx.new_id().await?;
        tx.put(id, &job)?;
    }
    Ok(())
}

/// Runs one page of the oldest job. Returns false if there is no job.
async fn run_next_page(tx: &mut Tx<'_>) -> Result<bool> {
    let Some((id, job)) = tx.scan::<HistoryJob>("", None, ScanDirection::Ascending, 1).await?.pop() else {
        return Ok(false);
    };
    tx.delete::<HistoryJob>(&id);
    match job {
        HistoryJob::Fill(records) => {
            for (path, value) in records {
                let value = value.get().as_bytes();
                // A user's index of their latest record may point to one that is newer than the imported file.
                let existing = if RecordKind::of_path(&path).is_some_and(|kind| kind.key == RecordKey::User) {
                    tx.committed(&path).await?
                } else {
                    None
                };
                if existing.is_none_or(|existing| kinds::created_at(&path, &existing) < kinds::created_at(&path, value))
                {
                    tx.write_raw(&path, Some(value.to_vec()));
                }
            }
        }
        HistoryJob::Sweep { rule, before, from } => {
            let kind = kinds::kind_name(&from);
            let entries = tx.entries(&from..&format!("{kind}/{AFTER_ALL_KEYS}"), PAGE_RECORDS).await?;
            for (path, value) in &entries {
                if kinds::created_at(path, value) < Some(before) {
                    let verdict = rule.decide(tx, path, value).await?;
                    tx.apply_verdict(path, verdict);
                }
            }
            let next_kind = || first_path(kinds::history().split(|other| other.name == kind).nth(1)?);
            if let Some(from) = entries.get(PAGE_RECORDS - 1).map(|(last, _)| format!("{last}\0")).or_else(next_kind) {
                tx.put(id, &HistoryJob::Sweep { rule, before, from })?;
            }
        }
    }
    Ok(true)
}

impl Engine {
    /// Runs the campaign's jobs to the end. Several processes may do this at once, and then share the work.
    pub async fn finish_jobs(&self, caller: &Caller) -> Result<()> {
        while self.run_maintenance(caller, |tx| Box::pin(run_next_page(tx))).await? {
            tracing::debug!("did a page of an import or an erasure");
        }
        Ok(())
    }

    /// Finishes the imports and erasures that were interrupted.
    pub async fn finish_all_jobs(&self) -> Result<()> {
        let mut campaigns = CampaignCursor::all();
        while let Some(prefix) = campaigns.next(&*self.store).await? {
            let jobs = prefix.key(HistoryJob::KIND, "")..prefix.key(HistoryJob::KIND, AFTER_ALL_KEYS);
            if !self.store.scan(jobs, ScanDirection::Ascending, 1).await?.is_empty()
                && let Some(caller) = Caller::maintenance(&prefix)
            {
                tracing::info!("finishing an import or an erasure that was interrupted");
                self.finish_jobs(&caller).await?;
            }
        }
        Ok(())
    }
}
