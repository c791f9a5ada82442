//! Characters in the making. A player has one at a time in each campaign, and nobody else sees it.

pub mod classic;
pub mod details;
pub mod finish;
mod starting_gear;

use serde::{Deserialize, Serialize};

use crate::{
    engine::{
        erasure::{ErasedUser, OwnerDisclosure, UserRelation},
        import::{CampaignImport, ImportBounds, ImportError},
        quota::MEGABYTE,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        classic::making,
        creation::{FourthCharacterDraft, FourthChoice, FourthCreationMethod, FourthProcedure, tables::CreationTables},
        options, owb,
        steps::{ProcedureState, StepInput, StepInputError, StepLog},
        v22,
    },
    table::{
        CampaignId, CharacterId, CreationId, Result, Tx, characters,
        creation::details::{CreationDetail, CreationDetails},
        packs,
    },
};

/// Stored under its player's id, until they begin another creation.
#[derive(Serialize, Deserialize)]
pub(super) struct Creation {
    pub id: CreationId,
    /// Counts the inputs taken, so that an outdated button does nothing.
    step: u64,
    npc: bool,
    game: CreationLog,
    details: CreationDetails,
}

impl Record for Creation {
    const KIND: &'static str = "creation";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds { bytes: 2 * MEGABYTE, items: 5000, number: 10_000 });
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        // A log needs no check, since only what fits is replayed.
        let has_valid_procedure = match &self.game {
            CreationLog::Fourth { .. } => true,
            CreationLog::V22 { procedure, .. } => procedure.tables.are_valid_when_merged() && procedure.war.is_valid(),
            CreationLog::Owb { procedure, .. } => (1..=owb::MAX_LEVEL).contains(&procedure.level),
        };
        has_valid_procedure && self.details.is_valid()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    fn import(self, id: &str, import: &mut CampaignImport) -> Result<(), ImportError> {
        import.id(self.id)?;
        import.put(id, &self)
    }
}
register_record!(Creation);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum CreationLog {
    Fourth {
        method: FourthCreationMethod,
        /// The campaign's when it began.
        #[serde(default, skip_serializing_if = "crate::rules::options::is_default")]
        edition: options::Creation,
        log: StepLog<FourthChoice>,
    },
    V22 {
        #[serde(rename = "recipe")]
        procedure: Box<v22::creation::V22Procedure>,
        log: StepLog<making::ClassicChoice>,
    },
    Owb {
        #[serde(rename = "recipe")]
        procedure: owb::creation::OwbProcedure,
        log: StepLog<making::ClassicChoice>,
    },
}

impl CreationLog {
    fn fourth(tx: &Tx<'_>, method: FourthCreationMethod) -> Self {
        Self::Fourth { method, edition: tx.settings.rules.creation, log: StepLog::default() }
    }
}

/// The campaign's tables as they were when the creation began. A separate record, so that each step
/// need not write them again.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct CreationTablesSnapshot(CreationTables);

impl Record for CreationTablesSnapshot {
    const KIND: &'static str = "creation-tables";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::megabytes(12));
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        self.0.check_all_but_ranks_used().is_ok()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }

    /// The tables belong to the referee, not to the player.
    fn disclosure(&self) -> OwnerDisclosure {
        OwnerDisclosure::Nothing
    }
}
register_record!(CreationTablesSnapshot);

/// Marks a creation as finished, under its player's id. Undoing a Finish deletes this, which reopens the last step.
#[derive(Serialize, Deserialize)]
pub(super) struct FinishedCreation {
    creation: CreationId,
    character: CharacterId,
}

impl Record for FinishedCreation {
    const KIND: &'static str = "creation-finished";
    const KEY: RecordKey = RecordKey::User;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = true;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(FinishedCreation);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum CreationChangeKind {
    Begin,
}

#[derive(Debug)]
pub enum CreationRefusal {
    NoneBegun,
    /// It was finished or discarded.
    Over,
    Illegal(StepInputError),
    Detail(CreationDetail),
    Unnamed,
    HasCharacter,
}

/// A creation in any game, for its player.
pub enum AnyCreationProgress {
    Fourth(Box<FourthCreationProgress>),
    Classic(Box<classic::ClassicCreationProgress>),
}

/// A fourth edition creation, for its player.
pub struct FourthCreationProgress {
    pub campaign: CampaignId,
    pub id: CreationId,
    pub step: u64,
    pub npc: bool,
    pub procedure: FourthProcedure,
    pub position: ProcedureState<FourthProcedure>,
    pub details: CreationDetails,
}

/// What the command that begins a creation says of the character.
#[derive(Clone, Copy)]
pub struct CreationRequest<'a> {
    pub name: Option<&'a str>,
    pub npc: bool,
}

impl FourthCreationProgress {
    /// The character so far, with the player's details.
    pub fn draft(&self) -> FourthCharacterDraft {
        self.details.applied_to(&self.position.draft)
    }
}

impl Creation {
    async fn new(tx: &mut Tx<'_>, game: CreationLog, request: CreationRequest<'_>) -> Result<Self> {
        characters::may_create(tx, request.name, request.npc).await?;
        let mut details = CreationDetails::default();
        details.set(CreationDetail::Name, request.name.unwrap_or_default())?;
        Ok(Self { id: tx.new_id().await?, step: 0, npc: request.npc, game, details })
    }

    async fn underway(tx: &Tx<'_>) -> Result<Option<Self>> {
        let finished = tx.get::<FinishedCreation>(tx.caller.person.id).await?.map(|finished| finished.creation);
        Ok(tx.get::<Self>(tx.caller.person.id).await?.filter(|creation| Some(creation.id) != finished))
    }

    /// The caller's unfinished creation, if it has this id.
    async fn load(tx: &Tx<'_>, id: CreationId) -> Result<Self> {
        Ok(Self::underway(tx).await?.filter(|creation| creation.id == id).ok_or(CreationRefusal::Over)?)
    }

    async fn any_progress(&self, tx: &Tx<'_>) -> Result<AnyCreationProgress> {
        Ok(match &self.game {
            CreationLog::Fourth { .. } => AnyCreationProgress::Fourth(Box::new(self.progress(tx).await?)),
            CreationLog::V22 { procedure, log } => {
                self.classic_progress(tx, classic::ClassicCreationState::V22(log.replay(&**procedure)))
            }
            CreationLog::Owb { procedure, log } => {
                self.classic_progress(tx, classic::ClassicCreationState::Owb(log.replay(procedure)))
            }
        })
    }

    async fn progress(&self, tx: &Tx<'_>) -> Result<FourthCreationProgress> {
        let CreationTablesSnapshot(tables) = tx.get(tx.caller.person.id).await?.unwrap_or_default();
        self.progress_with(tx, tables)
    }

    fn progress_with(&self, tx: &Tx<'_>, tables: CreationTables) -> Result<FourthCreationProgress> {
        let Self { id, step, npc, game: CreationLog::Fourth { method, edition, ref log }, .. } = *self else {
            return Err(CreationRefusal::Illegal(StepInputError::WrongStep).into());
        };
        let procedure = FourthProcedure { method, edition, tables };
        let position = log.replay(&procedure);
        Ok(FourthCreationProgress {
            campaign: tx.campaign,
            id,
            step,
            npc,
            procedure,
            position,
            details: self.details.clone(),
        })
    }

    fn save(&self, tx: &mut Tx<'_>) -> Result<()> {
        Ok(tx.put(tx.caller.person.id, self)?)
    }
}

/// Begins a creation, unless one is underway. Says whether it did.
pub async fn begin(
    tx: &mut Tx<'_>,
    method: FourthCreationMethod,
    request: CreationRequest<'_>,
) -> Result<(AnyCreationProgress, bool)> {
    begin_with(tx, CreationLog::fourth(tx, method), request).await
}

async fn begin_with(
    tx: &mut Tx<'_>,
    game: CreationLog,
    request: CreationRequest<'_>,
) -> Result<(AnyCreationProgress, bool)> {
    if let Some(creation) = Creation::underway(tx).await? {
        return Ok((creation.any_progress(tx).await?, false));
    }
    let tables = if let CreationLog::Fourth { .. } = game {
        packs::creation_tables(tx).await?
    } else {
        CreationTables::default()
    };
    let creation = Creation::new(tx, game, request).await?;
    let tables = CreationTablesSnapshot(tables);
    let user = tx.caller.person.id;
    if tx.get::<FinishedCreation>(user).await?.is_some() {
        // This overwrites the creation that undoing the last Finish would reopen, so it must be undone first.
        tx.label_change(CreationChangeKind::Begin, None);
        tx.journal.paths.extend(
            [Creation::KIND, CreationTablesSnapshot::KIND, FinishedCreation::KIND].map(|kind| format!("{kind}/{user}")),
        );
    }
    creation.save(tx)?;
    tx.put(user, &tables)?;
    Ok((creation.any_progress(tx).await?, true))
}

pub async fn resume(tx: &Tx<'_>) -> Result<AnyCreationProgress> {
    Creation::underway(tx).await?.ok_or(CreationRefusal::NoneBegun)?.any_progress(tx).await
}

pub async fn read(tx: &Tx<'_>, id: CreationId) -> Result<AnyCreationProgress> {
    Creation::load(tx, id).await?.any_progress(tx).await
}

/// Takes an input, unless it was meant for another step. Says whether it did.
pub async fn advance(
    tx: &mut Tx<'_>,
    id: CreationId,
    step: u64,
    input: &StepInput,
) -> Result<(AnyCreationProgress, bool)> {
    let mut creation = Creation::load(tx, id).await?;
    if step != creation.step {
        return Ok((creation.any_progress(tx).await?, false));
    }
    let taken = match &mut creation.game {
        CreationLog::Fourth { method, edition, log } => {
            let CreationTablesSnapshot(tables) = tx.get(tx.caller.person.id).await?.unwrap_or_default();
            log.advance(&FourthProcedure { method: *method, edition: *edition, tables }, input, &mut *tx.dice).map(drop)
        }
        CreationLog::V22 { procedure, log } => log.advance(&**procedure, input, &mut *tx.dice).map(drop),
        CreationLog::Owb { procedure, log } => log.advance(procedure, input, &mut *tx.dice).map(drop),
    };
    taken.map_err(CreationRefusal::Illegal)?;
    creation.step += 1;
    creation.save(tx)?;
    Ok((creation.any_progress(tx).await?, true))
}

/// Writes details, and names the open specialties at the given indexes.
pub async fn describe(
    tx: &mut Tx<'_>,
    id: CreationId,
    details: &[(CreationDetail, &str)],
    specialties: &[(usize, &str)],
) -> Result<AnyCreationProgress> {
    let mut creation = Creation::load(tx, id).await?;
    let before = creation.progress(tx).await?;
    if before.position.ask.is_some() {
        return Err(CreationRefusal::Illegal(StepInputError::WrongStep).into());
    }
    for &(detail, text) in details {
        creation.details.set(detail, text)?;
        if detail == CreationDetail::Name {
            characters::may_create(tx, Some(text), creation.npc).await?;
        }
    }
    creation.details.name_specialties(&before.position.draft, specialties)?;
    creation.save(tx)?;
    Ok(AnyCreationProgress::Fourth(Box::new(FourthCreationProgress { details: creation.details, ..before })))
}

pub async fn discard(tx: &mut Tx<'_>, id: CreationId) -> Result<()> {
    Creation::load(tx, id).await?;
    tx.delete::<Creation>(tx.caller.person.id);
    tx.delete::<CreationTablesSnapshot>(tx.caller.person.id);
    Ok(())
}

#[cfg(test)]
mod tests;
