//! Creations in the classic games, which share the fourth edition's record and its steps.

use super::{
    AnyCreationProgress, Creation, CreationLog, CreationRefusal, CreationRequest, FinishedCreation,
    details::CreationDetail, finish,
};
use crate::{
    rules::{
        game::AnySheet,
        owb,
        steps::{ProcedureState, StepInputError, StepLog},
        v22::{self, war},
    },
    table::{
        CampaignId, CreationId, Result, Tx,
        characters::{self, AnyCharacter},
        packs,
    },
};

/// A party's levels should lie within this many of each other.
const LEVEL_SPREAD: i32 = 2;

/// The settings given to the command that begins a creation.
#[derive(Clone)]
pub enum ClassicCreationOptions {
    V22(war::WarMethod),
    Owb(owb::creation::OwbProcedure),
}

pub enum ClassicCreationState {
    V22(ProcedureState<v22::creation::V22Procedure>),
    Owb(ProcedureState<owb::creation::OwbProcedure>),
}

/// A creation, for its player.
pub struct ClassicCreationProgress {
    pub campaign: CampaignId,
    pub id: CreationId,
    pub step: u64,
    pub npc: bool,
    pub name: Option<String>,
    pub stage: ClassicCreationState,
}

/// Makes the finished sheet, with the parts that are words and so come from a view.
pub type ClassicSheetWriter = fn(&ClassicCreationState) -> AnySheet;

pub struct CreatedClassicCharacter {
    pub character: AnyCharacter,
    /// The text that selects this character in a command.
    pub typed_name: String,
    /// A level in the party that is too far from theirs.
    pub far_level: Option<i32>,
    pub double_click: bool,
}

impl ClassicCreationState {
    pub const fn is_at_end(&self) -> bool {
        match self {
            Self::V22(position) => position.ask.is_none(),
            Self::Owb(position) => position.ask.is_none(),
        }
    }
}

impl ClassicCreationOptions {
    async fn game(&self, tx: &Tx<'_>, by_chance: bool) -> Result<CreationLog> {
        Ok(match self.clone() {
            Self::V22(war) => {
                let procedure = v22::creation::V22Procedure { war, tables: packs::v22_tables(tx).await?, by_chance };
                CreationLog::V22 { procedure: Box::new(procedure), log: StepLog::default() }
            }
            Self::Owb(procedure) => CreationLog::Owb {
                procedure: owb::creation::OwbProcedure { by_chance, ..procedure },
                log: StepLog::default(),
            },
        })
    }
}

impl Creation {
    pub(super) fn classic_progress(&self, tx: &Tx<'_>, stage: ClassicCreationState) -> AnyCreationProgress {
        let Self { id, step, npc, .. } = self;
        let name = self.details.get(CreationDetail::Name).map(str::to_owned);
        AnyCreationProgress::Classic(Box::new(ClassicCreationProgress {
            campaign: tx.campaign,
            id: *id,
            step: *step,
            npc: *npc,
            name,
            stage,
        }))
    }

    async fn at_last_step(&self, tx: &Tx<'_>) -> Result<Box<ClassicCreationProgress>> {
        match self.any_progress(tx).await? {
            AnyCreationProgress::Classic(progress) if progress.stage.is_at_end() => Ok(progress),
            _ => Err(CreationRefusal::Illegal(StepInputError::WrongStep).into()),
        }
    }
}

/// Begins a creation, unless one is underway. Says whether it did.
pub async fn begin(
    tx: &mut Tx<'_>,
    plan: &ClassicCreationOptions,
    request: CreationRequest<'_>,
) -> Result<(AnyCreationProgress, bool)> {
    let game = plan.game(tx, false).await?;
    super::begin_with(tx, game, request).await
}

pub async fn name(tx: &mut Tx<'_>, id: CreationId, name: &str) -> Result<AnyCreationProgress> {
    let mut creation = Creation::load(tx, id).await?;
    creation.at_last_step(tx).await?;
    characters::may_create(tx, Some(name), creation.npc).await?;
    creation.details.set(CreationDetail::Name, name)?;
    creation.save(tx)?;
    creation.any_progress(tx).await
}

/// A Finish that is pressed again gives the same character.
pub async fn finish(tx: &mut Tx<'_>, id: CreationId, write: ClassicSheetWriter) -> Result<CreatedClassicCharacter> {
    let (creation, earlier) = finish::load_to_finish(tx, id).await?;
    if let Some((character, double_click)) = earlier {
        let typed_name = characters::typed_name(tx, &character).await?;
        return Ok(CreatedClassicCharacter { character, typed_name, far_level: None, double_click });
    }
    let made = create_character(tx, &creation, write).await?;
    tx.put(tx.caller.person.id, &FinishedCreation { creation: id, character: made.character.id })?;
    Ok(made)
}

/// Leaves any creation that is underway alone.
pub async fn random(
    tx: &mut Tx<'_>,
    plan: &ClassicCreationOptions,
    request: CreationRequest<'_>,
    write: ClassicSheetWriter,
) -> Result<CreatedClassicCharacter> {
    let name = finish::name_for(tx, request).await?;
    let game = plan.game(tx, true).await?;
    let mut creation = Creation::new(tx, game, CreationRequest { name: Some(&name), ..request }).await?;
    match &mut creation.game {
        CreationLog::V22 { procedure, log } => drop(log.finish_at_random(&**procedure, &mut *tx.dice)),
        CreationLog::Owb { procedure, log } => drop(log.finish_at_random(procedure, &mut *tx.dice)),
        CreationLog::Fourth { .. } => {}
    }
    create_character(tx, &creation, write).await
}

async fn create_character(
    tx: &mut Tx<'_>,
    creation: &Creation,
    write: ClassicSheetWriter,
) -> Result<CreatedClassicCharacter> {
    let progress = creation.at_last_step(tx).await?;
    let name = progress.name.as_ref().ok_or(CreationRefusal::Unnamed)?;
    let sheet = write(&progress.stage);
    let far_level = match &sheet {
        AnySheet::Owb(sheet) if !progress.npc => {
            let party = characters::party_of::<owb::OwbSheet>(tx).await?;
            let others = party
                .iter()
                .filter(|member| member.owner.as_ref().is_some_and(|owner| owner.id != tx.caller.person.id));
            others.map(|member| member.sheet().level).find(|level| (level - sheet.level).abs() > LEVEL_SPREAD)
        }
        _ => None,
    };
    let character = characters::create(tx, name, progress.npc, sheet).await?;
    let typed_name = characters::typed_name(tx, &character).await?;
    Ok(CreatedClassicCharacter { character, typed_name, far_level, double_click: false })
}
