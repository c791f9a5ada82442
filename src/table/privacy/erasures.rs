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
        Scope, directory,
        erasure::{ErasedUser, UserRelation},
        jobs,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    store::{CampaignPrefix, StoreError, disk},
    table::{Caller, CampaignId, Result, Table, Tx, UnixMicros, UserId},
};

const FILE_NAME: &str = "erasures.jsonl";
/// A campaign that was played this long after an erasure, and lacks its mark, comes from another host's data.
const UNRELATED_AFTER_MICROS: u64 = 60 * 60 * 1_000_000;

/// One line of the list: what went from one campaign.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Erasure {
    scope: String,
    campaign: CampaignId,
    /// Later than every id in the campaign.
    at: UnixMicros,
    erased: ErasureTarget,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::table) enum ErasureTarget {
    Campaign,
    /// Another campaign's place in the server's directory.
    Listing(CampaignId),
    User(UserId),
}

/// Marks that an erasure was applied to this campaign. Its id is the erasure's time.
#[derive(Serialize, Deserialize)]
struct AppliedErasure;

impl Record for AppliedErasure {
    const KIND: &'static str = "erasure";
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
register_record!(AppliedErasure);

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
    pub fn merge_from(&self, other: &Self) -> io::Result<()> {
        let own = self.read()?;
        self.add(&Vec::from_iter(other.read()?.into_iter().filter(|erasure| !own.contains(erasure))))
    }
}

impl Erasure {
    fn prefix(&self) -> CampaignPrefix {
        CampaignPrefix::new(&self.scope, self.campaign)
    }

    /// Returns true if it began to erase a campaign or a user.
    async fn begin(&self, tx: &mut Tx<'_>, user: Option<&ErasedUser>) -> Result<bool> {
        if tx.get::<AppliedErasure>(self.at).await?.is_some() {
            return Ok(false);
        }
        tx.put(self.at, &AppliedErasure)?;
        let last = tx.last_id().await?;
        if last.is_some_and(|last| last.0 > self.at.0.saturating_add(UNRELATED_AFTER_MICROS)) {
            return Ok(false);
        }
        match (self.erased, user) {
            (ErasureTarget::Campaign, _) => jobs::clear_campaign(tx, jobs::PreservedHistory::default()).await?,
            (ErasureTarget::Listing(campaign), _) => directory::remove_campaign(tx, campaign).await?,
            (ErasureTarget::User(_), Some(user)) => super::erase(tx, user).await?,
            (ErasureTarget::User(_), None) => {}
        }
        tx.new_id_at_least(self.at).await?;
        Ok(!matches!(self.erased, ErasureTarget::Listing(_)))
    }
}

/// `name` is one that an erased user is known to go by.
async fn apply(table: &Table, erasure: &Erasure, name: Option<&str>) -> Result<bool> {
    let prefix = erasure.prefix();
    let Some(caller) = &Caller::maintenance(&prefix) else { return Ok(false) };
    if table.store().get(&prefix.key(AppliedErasure::KIND, erasure.at)).await?.is_some() {
        return Ok(false);
    }
    let user = match erasure.erased {
        ErasureTarget::User(id) => Some(super::user_in(table, &prefix, id, name).await?),
        ErasureTarget::Campaign | ErasureTarget::Listing(_) => None,
    };
    let begun = table.act(caller, |tx| Box::pin(erasure.begin(tx, user.as_ref()))).await?;
    table.finish_jobs(caller).await?;
    Ok(begun)
}

/// What erases a campaign, and takes one that `is_listed` out of its server's directory.
pub(in crate::table) fn of_campaign(
    scope: Scope,
    id: CampaignId,
    is_listed: bool,
) -> Vec<(CampaignPrefix, ErasureTarget)> {
    let listing = is_listed.then(|| (CampaignPrefix::new(scope, CampaignId::MAIN), ErasureTarget::Listing(id)));
    [(CampaignPrefix::new(scope, id), ErasureTarget::Campaign)].into_iter().chain(listing).collect()
}

/// Lists the erasures and carries them out. The command has checked the user's rights.
pub(in crate::table) async fn erase_listed(
    table: &Table,
    caller: &Caller,
    wanted: Vec<(CampaignPrefix, ErasureTarget)>,
) -> Result<()> {
    // This leaves the event's receipt, so that a replay does not erase what was played since.
    let now =
        table.act(caller, |tx| Box::pin(async { Ok(tx.new_id::<UnixMicros>().await.map(|_| tx.now())?) })).await?;
    let mut erasures = Vec::new();
    for (prefix, erased) in wanted {
        let Some(there) = &Caller::maintenance(&prefix) else { continue };
        let (campaign, at) =
            table.act(there, |tx| Box::pin(async move { Ok((tx.campaign, tx.new_id_at_least(now).await?)) })).await?;
        erasures.push(Erasure { scope: there.scope.to_string(), campaign, at, erased });
    }
    if let Some(list) = list_of(table) {
        let erasures = erasures.clone();
        let added = tokio::task::spawn_blocking(move || list.add(&erasures)).await;
        added.map_err(io::Error::from).flatten().map_err(StoreError::from)?;
    }
    for erasure in &erasures {
        // In another server, someone else may go by this nickname.
        let name = (erasure.scope == caller.scope.to_string()).then_some(caller.person.name.as_str());
        apply(table, erasure, name).await?;
    }
    Ok(())
}

/// Applies the listed erasures that the store lacks. Returns their number.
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
