//! Which of a campaign's records go into its file.

use std::collections::BTreeSet;

use super::{Whole, WholeRefusal, import::Home};
use crate::{
    engine::{
        kinds::{self, Class, Kind},
        record::{self, Record},
        sweep::STRETCH,
    },
    files::campaign::{Export, MAX_RECORDS},
    store::{Entry, LAST},
    table::{
        Id, Result, Table, Tx, UserId,
        characters::AnyCharacter,
        history::{self, Channels},
        rolls::RollRecord,
    },
};

/// What indenting adds to a record in the file, at most.
const SPACING: usize = 12;
/// Room for all that the file has besides its records.
const HEADER_BYTES: usize = 100_000;

fn is_exported(path: &str) -> bool {
    Kind::at(path).is_none_or(|kind| matches!(kind.export, record::Export::Within(_)))
}

struct Exporting<'a> {
    export: Export,
    reader: UserId,
    open: &'a Channels,
    /// In bytes. A larger file could not be imported.
    room: usize,
}

impl Exporting<'_> {
    /// A secret roll is its roller's alone, even against Manage Server.
    fn may_have(&self, path: &str, value: &[u8]) -> Result<bool> {
        Ok(match kinds::origin(path, value)? {
            Some(origin) => {
                self.open.contains(&origin.channel) && origin.secret_of.is_none_or(|roller| roller == self.reader)
            }
            None if kinds::class(path) == Class::History => {
                kinds::principal(path, value).is_some_and(|principal| self.export.records.contains_key(&principal))
            }
            None => is_exported(path),
        })
    }

    fn add(&mut self, (path, value): Entry) -> Result<()> {
        if self.may_have(&path, &value)? {
            let left = self.room.checked_sub(path.len() + value.len() + SPACING);
            self.room = left.filter(|_| self.export.records.len() < MAX_RECORDS).ok_or(WholeRefusal::TooLarge)?;
            self.export.records.insert(path, crate::store::raw(&value)?);
        }
        Ok(())
    }

    async fn add_kind(&mut self, tx: &Tx<'_>, kind: &str) -> Result<()> {
        let mut next = Some(format!("{kind}/"));
        while let Some(from) = next {
            let entries = tx.entries(&from..&format!("{kind}/{LAST}"), STRETCH).await?;
            next = entries.get(STRETCH - 1).map(|(last, _)| format!("{last}\0"));
            entries.into_iter().try_for_each(|entry| self.add(entry))?;
        }
        Ok(())
    }

    async fn add_all(&mut self, tx: &Tx<'_>) -> Result<()> {
        let mut unapplied = BTreeSet::<Id>::new();
        for (path, value) in tx.all_in(Class::Kept).await? {
            if kinds::kind(&path) == AnyCharacter::KIND {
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
        // A sheet is not whole without the rolls whose costs it still owes.
        for path in unapplied.into_iter().map(|roll| format!("{}/{roll}", RollRecord::KIND)) {
            tx.committed(&path).await?.map_or(Ok(()), |value| self.add((path, value)))?;
        }
        Ok(())
    }
}

/// The campaign as it stands at one moment, with history only from the `open` channels.
pub async fn export(table: &Table, whole: &Whole, with_rolls: bool, open: &Channels) -> Result<Export> {
    table.finish_jobs(&whole.afterwards()).await?;
    let room = Home::of(table, whole).room() - HEADER_BYTES;
    table
        .act(&whole.seat, |tx| {
            Box::pin(async move {
                let mut export = Export::new(whole.name.clone(), tx.shelf.path(""));
                export.without_rolls = !with_rolls;
                export.closed_channels =
                    history::channels(tx).await?.difference(open).map(|channel| channel.0).collect();
                let mut exporting = Exporting { export, reader: tx.seat.who.id, open, room };
                exporting.add_all(tx).await?;
                Ok(exporting.export)
            })
        })
        .await
}
