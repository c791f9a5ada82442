//! The list of erasures, which lies beside the backups. An erasure is listed before it is carried out, and the list is
//! applied at each start and after a restore. So neither a crash nor an older backup brings anything back.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        directory,
        erasure::{ErasedUser, Tie},
        jobs,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    store::{Shelf, StoreError, disk},
    table::{CampaignId, Id, Result, Seat, Table, Tx, UserId},
};

const FILE_NAME: &str = "erasures.jsonl";
/// A campaign that was played this long after an erasure, and lacks its mark, comes from another host's data.
const UNRELATED_AFTER_MICROS: u64 = 60 * 60 * 1_000_000;

/// One line of the list: what went from one campaign.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Erasure {
    scope: String,
    campaign: CampaignId,
    /// Later than all that the campaign held.
    at: Id,
    erased: Erased,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::table) enum Erased {
    Campaign,
    /// Another campaign's place in the server's directory.
    Listing(CampaignId),
    User(UserId),
}

/// Under an erasure's time: this campaign has had it.
#[derive(Serialize, Deserialize)]
struct Applied;

impl Record for Applied {
    const KIND: &'static str = "erasure";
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
register_record!(Applied);

#[derive(Clone)]
pub struct ErasureList(PathBuf);

impl ErasureList {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join(FILE_NAME))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// A line that can't be read was cut short by a crash, before its erasure began.
    fn read(&self) -> io::Result<Vec<Erasure>> {
        match fs::read(&self.0) {
            Ok(bytes) => Ok(bytes.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice).collect()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
            Err(error) => Err(error),
        }
    }

    fn add(&self, erasures: &[Erasure]) -> io::Result<()> {
        let mut lines = Vec::new();
        for erasure in erasures {
            // The break comes first, so that a line that was cut short spoils no other.
            lines.push(b'\n');
            serde_json::to_writer(&mut lines, erasure)?;
        }
        if lines.is_empty() { Ok(()) } else { disk::append(&self.0, &lines) }
    }

    /// Adds what only the other list has.
    pub fn take_in(&self, other: &Self) -> io::Result<()> {
        let own = self.read()?;
        self.add(&Vec::from_iter(other.read()?.into_iter().filter(|erasure| !own.contains(erasure))))
    }
}

impl Erasure {
    fn shelf(&self) -> Shelf {
        Shelf::new(&self.scope, self.campaign)
    }

    /// Says whether it had anything to do.
    async fn begin(&self, tx: &mut Tx<'_>, user: Option<&ErasedUser>) -> Result<bool> {
        if tx.get::<Applied>(self.at).await?.is_some() {
            return Ok(false);
        }
        tx.put(self.at, &Applied)?;
        let last = tx.last_id().await?;
        if last.is_some_and(|last| last.0 > self.at.0.saturating_add(UNRELATED_AFTER_MICROS)) {
            return Ok(false);
        }
        match (self.erased, user) {
            (Erased::Campaign, _) => jobs::clear(tx, jobs::Spared::default()).await?,
            (Erased::Listing(campaign), _) => directory::strike(tx, campaign).await?,
            (Erased::User(_), Some(user)) => super::erase(tx, user).await?,
            (Erased::User(_), None) => {}
        }
        tx.pass(self.at).await?;
        Ok(!matches!(self.erased, Erased::Listing(_)))
    }
}

/// `name` is one that an erased user is known to go by.
async fn apply(table: &Table, erasure: &Erasure, name: Option<&str>) -> Result<bool> {
    let shelf = erasure.shelf();
    let Some(seat) = &Seat::keeping(&shelf) else { return Ok(false) };
    if table.store().get(&shelf.key(Applied::KIND, erasure.at)).await?.is_some() {
        return Ok(false);
    }
    let user = match erasure.erased {
        Erased::User(id) => Some(super::user_in(table, &shelf, id, name).await?),
        Erased::Campaign | Erased::Listing(_) => None,
    };
    let begun = table.act(seat, |tx| Box::pin(erasure.begin(tx, user.as_ref()))).await?;
    table.finish_jobs(seat).await?;
    Ok(begun)
}

/// Lists the erasures and carries them out. The caller has checked that the seat may.
pub(in crate::table) async fn erase_listed(
    table: &Table,
    seat: &Seat,
    wanted: Vec<(CampaignId, Erased)>,
) -> Result<()> {
    // This leaves the event's receipt, so that a replay does not erase what was played since.
    let now = table.act(seat, |tx| Box::pin(async { Ok(tx.new_id().await.map(|_| tx.now())?) })).await?;
    let mut erasures = Vec::new();
    for (campaign, erased) in wanted {
        let seat = &seat.afterwards(campaign);
        let at = table.act(seat, |tx| Box::pin(async move { Ok(tx.pass(now).await?) })).await?;
        erasures.push(Erasure { scope: seat.scope.to_string(), campaign, at, erased });
    }
    if let Some(list) = list_of(table) {
        let erasures = erasures.clone();
        let added = tokio::task::spawn_blocking(move || list.add(&erasures)).await;
        added.map_err(io::Error::from).flatten().map_err(StoreError::from)?;
    }
    for erasure in &erasures {
        apply(table, erasure, Some(&seat.who.name)).await?;
    }
    Ok(())
}

/// Applies those that the store has not had. Returns how many those were.
pub async fn apply_all(table: &Table) -> Result<u32> {
    let listed = list_of(table).as_ref().map_or(Ok(Vec::new()), ErasureList::read).map_err(StoreError::from)?;
    let mut applied = 0;
    for erasure in &listed {
        applied += u32::from(apply(table, erasure, None).await?);
    }
    Ok(applied)
}

fn list_of(table: &Table) -> Option<ErasureList> {
    table.erasures_folder.as_deref().map(ErasureList::in_folder)
}
