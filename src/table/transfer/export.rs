//! Which of a campaign's records go into its file.

use std::collections::BTreeSet;

use super::{ManagedCampaign, TransferRefusal, import::ImportTarget};
use crate::{
    engine::{
        kinds::{self, RecordKind, RetentionClass},
        record::{self, Record},
        sweep::PAGE_RECORDS,
    },
    files::campaign::CampaignFile,
    limits::RECORDS_PER_CAMPAIGN_FILE,
    store::{AFTER_ALL_KEYS, StoreEntry},
    table::{
        Result, RollId, Table, Tx, UserId,
        characters::AnyCharacter,
        history::{self, ChannelSet},
        rolls::RollRecord,
    },
};

/// What indenting adds to a record in the file, at most.
const SPACING: usize = 12;
/// Room for all that the file has besides its records.
const HEADER_BYTES: usize = 100_000;

fn is_exported(path: &str) -> bool {
    RecordKind::of_path(path).is_none_or(|kind| matches!(kind.export, record::ExportRule::Within(_)))
}

struct ExportBuilder<'a> {
    export: CampaignFile,
    reader: UserId,
    open: &'a ChannelSet,
    /// The bytes left. A larger file could not be imported.
    room: usize,
}

impl ExportBuilder<'_> {
    /// A secret roll is exported only for its roller, even if the reader has Manage Server.
    fn may_have(&self, path: &str, value: &[u8]) -> Result<bool> {
        Ok(match kinds::origin(path, value)? {
            Some(origin) => {
                self.open.contains(&origin.channel) && origin.secret_of.is_none_or(|roller| roller == self.reader)
            }
            None if kinds::retention_class(path) == RetentionClass::History => {
                kinds::parent_path(path, value).is_some_and(|principal| self.export.records.contains_key(&principal))
            }
            None => is_exported(path),
        })
    }

    fn add(&mut self, (path, value): StoreEntry) -> Result<()> {
        if self.may_have(&path, &value)? {
            let left = self.room.checked_sub(path.len() + value.len() + SPACING);
            self.room = left
                .filter(|_| self.export.records.len() < RECORDS_PER_CAMPAIGN_FILE)
                .ok_or(TransferRefusal::TooLarge)?;
            self.export.records.insert(path, crate::store::raw_json(&value)?);
        }
        Ok(())
    }

    async fn add_kind(&mut self, tx: &Tx<'_>, kind: &str) -> Result<()> {
        let mut next = Some(format!("{kind}/"));
        while let Some(from) = next {
            let entries = tx.entries(&from..&format!("{kind}/{AFTER_ALL_KEYS}"), PAGE_RECORDS).await?;
            next = entries.get(PAGE_RECORDS - 1).map(|(last, _)| format!("{last}\0"));
            entries.into_iter().try_for_each(|entry| self.add(entry))?;
        }
        Ok(())
    }

    async fn add_all(&mut self, tx: &Tx<'_>) -> Result<()> {
        let mut unapplied = BTreeSet::<RollId>::new();
        for (path, value) in tx.all_in_class(RetentionClass::Lasting).await? {
            if kinds::kind_name(&path) == AnyCharacter::KIND {
                unapplied.extend(record::decode::<AnyCharacter>(&value)?.waiting.into_keys());
            }
            self.add((path, value))?;
        }
        if !self.export.without_rolls {
            for kind in kinds::history().iter().map(|kind| kind.name).filter(|kind| is_exported(kind)) {
                self.add_kind(tx, kind).await?;
            }
            return Ok(());
        }
        // Rolls whose costs are not yet applied to a sheet are exported even without history.
        for path in unapplied.into_iter().map(|roll| format!("{}/{roll}", RollRecord::KIND)) {
            tx.committed(&path).await?.map_or(Ok(()), |value| self.add((path, value)))?;
        }
        Ok(())
    }
}

/// The campaign as it stands at one moment, with history only from the `open` channels.
pub async fn export(
    table: &Table,
    whole: &ManagedCampaign,
    with_rolls: bool,
    open: &ChannelSet,
) -> Result<CampaignFile> {
    table.finish_jobs(&whole.afterwards()).await?;
    let room = ImportTarget::of(table, whole).max_file_bytes() - HEADER_BYTES;
    table
        .act(&whole.caller, |tx| {
            Box::pin(async move {
                let mut export = CampaignFile::new(whole.name.clone(), tx.prefix.key_of_path(""));
                export.without_rolls = !with_rolls;
                export.closed_channels =
                    history::channels(tx).await?.difference(open).map(|channel| channel.0).collect();
                let mut exporting = ExportBuilder { export, reader: tx.caller.person.id, open, room };
                exporting.add_all(tx).await?;
                Ok(exporting.export)
            })
        })
        .await
}
