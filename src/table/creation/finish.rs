//! From a creation to an ordinary character.

use serde::{Deserialize, Serialize};

use super::{
    Creation, CreationLog, CreationRefusal, CreationRequest, FinishedCreation, FourthCreationProgress,
    details::CreationDetail, starting_gear,
};
use crate::{
    engine::{
        erasure::{ErasedUser, UserRelation},
        import::ImportBounds,
        record::{ExportRule, Migration, Record, RecordKey, Retention, register_record},
    },
    rules::{
        creation::{FourthCharacterDraft, FourthCreationMethod, FourthProcedure},
        game::AnySheet,
        names::{numbered, same},
        rating::Rating,
        sheet::FourthEditionSheet,
        skill::Skill,
        steps::StepInputError,
    },
    table::{
        CampaignId, CampaignSettings, CharacterId, CreationId, Result, Tx,
        characters::{self, AnyCharacter, Character},
        packs,
        rolls::DOUBLE_CLICK_MICROS,
    },
};

/// For a random character who is given no name, where no pack has any.
const SURNAMES: [&str; 24] = [
    "Alvarez", "Baker", "Berg", "Brandt", "Carter", "Dahl", "Dudek", "Foster", "Hayes", "Holm", "Ivanov", "Keller",
    "Kozlov", "Lind", "Mazur", "Moreau", "Nguyen", "Novak", "Okafor", "Orlov", "Reyes", "Sikora", "Walsh", "Wrona",
];

/// The unit morale that creations last set. Once a referee sets another value, creations stop changing it.
#[derive(Serialize, Deserialize)]
pub(in crate::table) struct StartingMorale(Rating);

impl Record for StartingMorale {
    const KIND: &'static str = "starting-morale";
    const KEY: RecordKey = RecordKey::Single;
    const RETENTION: Retention = Retention::Lasting;
    const UNDOABLE: bool = false;
    const EXPORT: ExportRule = ExportRule::Within(ImportBounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_valid(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> UserRelation {
        UserRelation::Unrelated
    }
}
register_record!(StartingMorale);

/// The parts of a sheet that are words, and so come from a view.
pub struct SheetText {
    pub story: Vec<String>,
    pub notes: String,
    /// Item names and counts.
    pub supplies: Vec<(String, u32)>,
}

pub type FourthSheetWriter = fn(&FourthCharacterDraft, &FourthCreationProgress) -> SheetText;

pub struct CreatedFourthCharacter {
    pub campaign: CampaignId,
    pub character: Character,
    pub draft: FourthCharacterDraft,
    /// The unit morale, if this changed it.
    pub morale: Option<Rating>,
    /// The stash got the group's gear.
    pub brought_group_gear: bool,
    /// Some of the tables were the starter pack's.
    pub used_starter: bool,
    /// A second Finish, so soon after the first that the table needs no second summary.
    pub double_click: bool,
}

/// The creation that a Finish names. If it is finished already: its character, and whether this is a double click.
pub(super) async fn load_to_finish(
    tx: &mut Tx<'_>,
    id: CreationId,
) -> Result<(Creation, Option<(AnyCharacter, bool)>)> {
    let creation = tx
        .get::<Creation>(tx.caller.person.id)
        .await?
        .filter(|creation| creation.id == id)
        .ok_or(CreationRefusal::Over)?;
    let Some(finished) =
        tx.get::<FinishedCreation>(tx.caller.person.id).await?.filter(|finished| finished.creation == id)
    else {
        return Ok((creation, None));
    };
    let character = AnyCharacter::read(tx, finished.character).await?.ok_or(CreationRefusal::Over)?;
    let double_click = tx.new_id::<CharacterId>().await?.0.saturating_sub(character.id.0) < DOUBLE_CLICK_MICROS;
    Ok((creation, Some((character.controlled_by(tx)?, double_click))))
}

/// A Finish that is pressed again gives the same character.
pub async fn finish(tx: &mut Tx<'_>, id: CreationId, write: FourthSheetWriter) -> Result<CreatedFourthCharacter> {
    let (creation, earlier) = load_to_finish(tx, id).await?;
    let progress = creation.progress(tx).await?;
    if let Some((character, double_click)) = earlier {
        let character = character.of_game()?;
        let draft = progress.draft();
        return Ok(CreatedFourthCharacter {
            campaign: tx.campaign,
            character,
            draft,
            morale: None,
            double_click,
            brought_group_gear: false,
            used_starter: progress.procedure.tables.starter,
        });
    }
    let made = create_character(tx, &progress, write).await?;
    tx.put(tx.caller.person.id, &FinishedCreation { creation: id, character: made.character.id })?;
    Ok(made)
}

/// Leaves any creation that is underway alone.
pub async fn random(
    tx: &mut Tx<'_>,
    method: Option<FourthCreationMethod>,
    request: CreationRequest<'_>,
    write: FourthSheetWriter,
) -> Result<CreatedFourthCharacter> {
    let tables = packs::creation_tables(tx).await?;
    let has_surnames = !tables.surnames(None).is_empty();
    let name = if has_surnames { request.name.map(str::to_owned) } else { Some(name_for(tx, request).await?) };
    let method = method.unwrap_or_else(|| {
        if tx.dice.roll(2) == 1 { FourthCreationMethod::Archetype } else { FourthCreationMethod::Lifepath }
    });
    let mut creation =
        Creation::new(tx, CreationLog::fourth(tx, method), CreationRequest { name: name.as_deref(), ..request })
            .await?;
    let procedure = FourthProcedure { method, edition: tx.settings.rules.creation, tables };
    if let CreationLog::Fourth { log, .. } = &mut creation.game {
        let nationality = log.finish_at_random(&procedure, &mut *tx.dice).draft.nationality;
        if name.is_none() {
            let surname = unused_surname(tx, request.npc, &procedure.tables.surnames(nationality.as_deref())).await?;
            creation.details.set(CreationDetail::Name, &surname)?;
        }
    }
    create_character(tx, &creation.progress_with(tx, procedure.tables)?, write).await
}

/// For a player who has no character, so that a second press makes no second one.
pub async fn first_at_random(tx: &mut Tx<'_>, write: FourthSheetWriter) -> Result<CreatedFourthCharacter> {
    if characters::active_any(tx).await?.is_some() {
        return Err(CreationRefusal::HasCharacter.into());
    }
    random(tx, None, CreationRequest { name: None, npc: false }, write).await
}

pub(super) async fn name_for(tx: &mut Tx<'_>, request: CreationRequest<'_>) -> Result<String> {
    match request.name {
        Some(name) => Ok(name.to_owned()),
        None => unused_surname(tx, request.npc, &SURNAMES).await,
    }
}

/// `surnames` must not be empty.
async fn unused_surname(tx: &mut Tx<'_>, npc: bool, surnames: &[&str]) -> Result<String> {
    let mut others = characters::listed(tx, false).await?;
    if npc {
        others.extend(characters::listed(tx, true).await?);
    }
    let taken = |name: &str| others.iter().any(|other| same(&other.name, name));
    let first = tx.dice.number(surnames.len() as u32) as usize % surnames.len();
    let free = surnames[first..].iter().chain(surnames).find(|name| !taken(name));
    Ok(numbered(free.unwrap_or(&surnames[first]), taken))
}

async fn create_character(
    tx: &mut Tx<'_>,
    progress: &FourthCreationProgress,
    write: FourthSheetWriter,
) -> Result<CreatedFourthCharacter> {
    if progress.position.ask.is_some() {
        return Err(CreationRefusal::Illegal(StepInputError::WrongStep).into());
    }
    let name = progress.details.get(CreationDetail::Name).ok_or(CreationRefusal::Unnamed)?;
    let draft = progress.draft();
    let SheetText { story, notes, supplies } = write(&draft, progress);
    let mut sheet = FourthEditionSheet { story, notes, counts_ammo: !progress.npc, ..draft.sheet() };
    starting_gear::add(tx, &mut sheet.gear, &[draft.gear.clone(), supplies].concat(), progress.npc).await?;
    sheet.pack_overload();
    let tables = &progress.procedure.tables;
    packs::specialty_tables(tx).await?.add_bonuses(&mut sheet.specialties);
    let character = characters::create(tx, name, progress.npc, sheet).await?;
    let brought_group_gear = !progress.npc && starting_gear::give_to_group(tx, &tables.group_gear).await?;
    let morale = if progress.npc { None } else { start_morale(tx, &character).await? };
    Ok(CreatedFourthCharacter {
        campaign: tx.campaign,
        character,
        draft,
        morale,
        double_click: false,
        brought_group_gear,
        used_starter: tables.starter,
    })
}

fn command_rating(character: &AnyCharacter) -> Option<Rating> {
    match character.sheet() {
        AnySheet::Fourth(sheet) if !character.is_npc() => sheet.skills.get(&Skill::Command).copied(),
        _ => None,
    }
}

/// The best Command among the player characters that existed before this action and still do.
async fn best_command(tx: &Tx<'_>) -> Result<Option<Rating>> {
    let mut best = None;
    for listed in characters::listed(tx, false).await? {
        best = best.max(AnyCharacter::read(tx, listed.id).await?.as_ref().and_then(command_rating));
    }
    Ok(best)
}

async fn creations_set_morale(tx: &Tx<'_>) -> Result<bool> {
    Ok(tx.settings.morale == tx.get("").await?.map(|StartingMorale(rating)| rating))
}

fn set_morale(tx: &mut Tx<'_>, morale: Option<Rating>) -> Result<()> {
    tx.put("", &CampaignSettings { morale, ..tx.settings.clone() })?;
    tx.delete::<StartingMorale>("");
    Ok(morale.map_or(Ok(()), |rating| tx.put("", &StartingMorale(rating)))?)
}

/// A group's morale starts at its best Command. Returns the new morale if it changed.
async fn start_morale(tx: &mut Tx<'_>, newest: &Character) -> Result<Option<Rating>> {
    let best = best_command(tx).await?.max(command_rating(&newest.clone().into_any()));
    if best <= tx.settings.morale || !creations_set_morale(tx).await? {
        return Ok(None);
    }
    set_morale(tx, best)?;
    Ok(best)
}

/// After an undo has deleted these new characters: if the morale came from one of them, it falls to the best of the rest.
pub(in crate::table) async fn take_back_morale(tx: &mut Tx<'_>, undone: &[AnyCharacter]) -> Result<()> {
    let morale = tx.settings.morale;
    if morale.is_some() && undone.iter().any(|gone| command_rating(gone) == morale) && creations_set_morale(tx).await? {
        let best = best_command(tx).await?;
        set_morale(tx, best.min(morale))?;
    }
    Ok(())
}
