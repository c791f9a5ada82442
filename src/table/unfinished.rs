//! Work on a campaign's history that is too long for one commit. It is stored with the action that calls for it, and
//! done in stretches while play goes on. What a crash leaves of it is done at the next start.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{
    Id, Result, Seat, Table, Tx,
    kinds::{self, HISTORY},
    personal::User,
    sweep::{Fate, STRETCH},
    whole::Spared,
};
use crate::store::{self, Direction, LAST, Record, Shelves};

/// Under an id. A campaign's jobs are done in the order of their ids.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Job {
    /// Goes over the history that is older than `before`. It has come as far as the path `from`.
    Sweep { rule: SweepRule, before: Id, from: String },
    /// Adds these records, by `kind/id`.
    Fill(BTreeMap<String, Box<RawValue>>),
}

impl Record for Job {
    const KIND: &'static str = "unfinished";
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SweepRule {
    DeleteAllBut(Spared),
    Erase(User),
}

impl SweepRule {
    async fn fate(&self, tx: &Tx<'_>, path: &str, value: &[u8]) -> Result<Fate> {
        Ok(match self {
            Self::DeleteAllBut(spared) => Fate::go_if(!spared.holds(tx, path, value).await?),
            Self::Erase(user) => user.fate(path, value),
        })
    }
}

/// Has the rule applied to all history so far.
pub(super) async fn queue_sweep(tx: &mut Tx<'_>, rule: SweepRule) -> Result<()> {
    let before = tx.new_id().await?;
    Ok(tx.put(before, &Job::Sweep { rule, before, from: format!("{}/", HISTORY[0]) })?)
}

pub(super) async fn queue_records(tx: &mut Tx<'_>, records: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    for stretch in Vec::from_iter(records).chunks(STRETCH) {
        let raw = stretch.iter().map(|&(path, value)| Ok((path.clone(), store::raw(value)?)));
        let job = Job::Fill(raw.collect::<Result<_>>()?);
        let id = tx.new_id().await?;
        tx.put(id, &job)?;
    }
    Ok(())
}

/// Does one stretch of the oldest job. Says whether there was one.
async fn step(tx: &mut Tx<'_>) -> Result<bool> {
    let Some((id, job)) = tx.scan::<Job>("", None, Direction::Ascending, 1).await?.pop() else { return Ok(false) };
    tx.delete::<Job>(&id);
    match job {
        Job::Fill(records) => {
            for (path, value) in records {
                let value = value.get().as_bytes();
                // A player's latest roll may be a later one than the file knows.
                let held = if kinds::kind(&path) == "roll-by-user" { tx.committed(&path).await? } else { None };
                if held.is_none_or(|held| kinds::made(&path, &held) < kinds::made(&path, value)) {
                    tx.restore(&path, Some(value.to_vec()));
                }
            }
        }
        Job::Sweep { rule, before, from } => {
            let kind = kinds::kind(&from);
            let entries = tx.entries(&from..&format!("{kind}/{LAST}"), STRETCH).await?;
            for (path, value) in &entries {
                if kinds::made(path, value) < Some(before) {
                    let fate = rule.fate(tx, path, value).await?;
                    tx.deal(path, fate);
                }
            }
            let next_kind = || HISTORY.iter().skip_while(|&&other| other != kind).nth(1).map(|next| format!("{next}/"));
            if let Some(from) = entries.get(STRETCH - 1).map(|(last, _)| format!("{last}\0")).or_else(next_kind) {
                tx.put(id, &Job::Sweep { rule, before, from })?;
            }
        }
    }
    Ok(true)
}

impl Table {
    /// Several processes may do this at once, and then share the work.
    pub(super) async fn finish_jobs(&self, seat: &Seat) -> Result<()> {
        while self.act(seat, |tx| Box::pin(step(tx))).await? {
            tracing::debug!("did a stretch of an import or an erasure");
        }
        Ok(())
    }

    /// Finishes the imports and erasures that were interrupted.
    pub async fn finish_all_jobs(&self) -> Result<()> {
        let mut shelves = Shelves::all();
        while let Some(shelf) = shelves.next(&*self.store).await? {
            let jobs = shelf.key(Job::KIND, "")..shelf.key(Job::KIND, LAST);
            if !self.store.scan(jobs, Direction::Ascending, 1).await?.is_empty()
                && let Some(seat) = Seat::keeping(&shelf)
            {
                tracing::info!("finishing an import or an erasure that was interrupted");
                self.finish_jobs(&seat).await?;
            }
        }
        Ok(())
    }
}
