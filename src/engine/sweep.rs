//! Visiting all of a campaign's records, a page at a time.

use crate::{
    engine::{
        Caller, Engine, Result,
        kinds::{self, RetentionClass},
    },
    store::{AFTER_ALL_KEYS, CampaignPrefix, ScanDirection},
};

/// How many records are read or written in one step. Other actions may run between the steps.
pub const PAGE_RECORDS: usize = 500;

/// What a sweep does with one record.
pub enum SweepVerdict {
    Keep,
    Delete,
    Replace(Vec<u8>),
}

impl SweepVerdict {
    pub const fn delete_if(condition: bool) -> Self {
        if condition { Self::Delete } else { Self::Keep }
    }
}

impl Engine {
    /// Calls `visit` with each record's `kind/id` and value. It takes no lock, so the campaign may change meanwhile.
    pub async fn visit_records(
        &self,
        prefix: &CampaignPrefix,
        with_history: bool,
        mut visit: impl FnMut(&str, &[u8]),
    ) -> Result<()> {
        let wanted = |key: &str| with_history || kinds::retention_class(prefix.path_of(key)) != RetentionClass::History;
        let mut keys = prefix.keys();
        loop {
            let entries = self.store.scan(keys.clone(), ScanDirection::Ascending, PAGE_RECORDS).await?;
            entries.iter().filter(|(key, _)| wanted(key)).for_each(|(key, value)| visit(prefix.path_of(key), value));
            keys.start = match entries.get(PAGE_RECORDS - 1) {
                Some((last, _)) if wanted(last) => format!("{last}\0"),
                Some((last, _)) => prefix.key(kinds::kind_name(prefix.path_of(last)), AFTER_ALL_KEYS),
                None => return Ok(()),
            };
        }
    }

    /// Keeps, deletes or replaces each record of a kind, as `decide` says.
    pub(super) async fn sweep(
        &self,
        caller: &Caller,
        kind: &str,
        decide: &(impl Fn(&str, &[u8]) -> SweepVerdict + Sync),
    ) -> Result<()> {
        let mut next = Some(format!("{kind}/"));
        let end = format!("{kind}/{AFTER_ALL_KEYS}");
        while let Some(from) = next {
            let from = from.as_str();
            let end = end.as_str();
            let page = self.run_maintenance(caller, |tx| {
                Box::pin(async move {
                    let entries = tx.entries(from..end, PAGE_RECORDS).await?;
                    entries.iter().for_each(|(path, value)| tx.apply_verdict(path, decide(path, value)));
                    Ok(entries.get(PAGE_RECORDS - 1).map(|(last, _)| format!("{last}\0")))
                })
            });
            next = page.await?;
        }
        Ok(())
    }
}
