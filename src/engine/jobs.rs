//! Work on a campaign's history that is too long for one commit. It is stored with the action that calls for it, and
//! done in stretches while play goes on. What a crash leaves of it is done at the next start.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    engine::{
        ChannelId, Engine, Id, Result, Seat, Tx,
        erasure::{ErasedUser, Tie},
        kinds::{self, Class, Kind},
        record::{Export, Key, Migration, Record, Retention, register_record},
        sweep::{Fate, STRETCH},
    },
    store::{Direction, LAST, Shelves},
};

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
    const KEY: Key = Key::Id;
    const RETENTION: Retention = Retention::Permanent;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Never;
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Job);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SweepRule {
    DeleteAllBut(Spared),
    Erase(ErasedUser),
}

impl SweepRule {
    async fn fate(&self, tx: &Tx<'_>, path: &str, value: &[u8]) -> Result<Fate> {
        Ok(match self {
            Self::DeleteAllBut(spared) => Fate::go_if(!spared.holds(tx, path, value).await?),
            Self::Erase(user) => user.fate(path, value),
        })
    }
}

/// The history that an import leaves in place, because its file could not have it.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spared {
    pub secret_rolls: bool,
    pub channels: BTreeSet<ChannelId>,
    pub everything: bool,
}

impl Spared {
    /// What goes with another record stays if that did.
    async fn holds(&self, tx: &Tx<'_>, path: &str, value: &[u8]) -> Result<bool> {
        if self.everything || *self == Self::default() {
            return Ok(self.everything);
        }
        Ok(match (kinds::origin(path, value)?, kinds::principal(path, value)) {
            (Some(origin), _) => {
                self.channels.contains(&origin.channel) || self.secret_rolls && origin.secret_of.is_some()
            }
            (None, Some(principal)) => tx.committed(&principal).await?.is_some(),
            (None, None) => false,
        })
    }
}

/// Takes away all that the campaign holds. History follows as a job.
pub async fn clear(tx: &mut Tx<'_>, spared: Spared) -> Result<()> {
    for class in [Class::Kept, Class::Journal] {
        tx.all_in(class).await?.iter().for_each(|(path, _)| tx.restore(path, None));
    }
    queue_sweep(tx, SweepRule::DeleteAllBut(spared)).await
}

fn first_path(kinds: &[&Kind]) -> Option<String> {
    Some(format!("{}/", kinds.first()?.name))
}

/// Has the rule applied to all history so far.
pub async fn queue_sweep(tx: &mut Tx<'_>, rule: SweepRule) -> Result<()> {
    let before = tx.new_id().await?;
    Ok(tx.put(before, &Job::Sweep { rule, before, from: first_path(kinds::history()).unwrap_or_default() })?)
}

pub async fn queue_records(tx: &mut Tx<'_>, records: &BTreeMap<String, Vec<u8>>) -> Result<()> {
    for stretch in Vec::from_iter(records).chunks(STRETCH) {
        let raw = stretch.iter().map(|&(path, value)| Ok((path.clone(), crate::store::raw(value)?)));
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
                // An index of what is latest may name something later than the file knows.
                let held = if Kind::at(&path).is_some_and(|kind| kind.key == Key::User) {
                    tx.committed(&path).await?
                } else {
                    None
                };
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
            let next_kind = || first_path(kinds::history().split(|other| other.name == kind).nth(1)?);
            if let Some(from) = entries.get(STRETCH - 1).map(|(last, _)| format!("{last}\0")).or_else(next_kind) {
                tx.put(id, &Job::Sweep { rule, before, from })?;
            }
        }
    }
    Ok(true)
}

impl Engine {
    /// Several processes may do this at once, and then share the work.
    pub async fn finish_jobs(&self, seat: &Seat) -> Result<()> {
        while self.keep_books(seat, |tx| Box::pin(step(tx))).await? {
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
