//! From a creation to an ordinary character.

use serde::{Deserialize, Serialize};

use super::{Creation, CreationRefusal, Finished, Game, Progress, Wish, details::Detail};
use crate::{
    engine::{
        erasure::{ErasedUser, Tie},
        import::Bounds,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        creation::{Draft, Method, Recipe},
        game::AnySheet,
        names::{numbered, same, tidy},
        rating::Rating,
        sheet::{Sheet, gear::Item},
        skill::Skill,
        steps::Illegal,
    },
    table::{
        CampaignId, Id, Result, Settings, Tx,
        characters::{self, AnyCharacter, Character},
        packs,
        rolls::DOUBLE_CLICK_MICROS,
    },
};

/// For a random character who is given no name.
const SURNAMES: [&str; 24] = [
    "Alvarez", "Baker", "Berg", "Brandt", "Carter", "Dahl", "Dudek", "Foster", "Hayes", "Holm", "Ivanov", "Keller",
    "Kozlov", "Lind", "Mazur", "Moreau", "Nguyen", "Novak", "Okafor", "Orlov", "Reyes", "Sikora", "Walsh", "Wrona",
];

/// The unit morale that creations last set. Once the campaign's differs, it is the referees' to keep.
#[derive(Serialize, Deserialize)]
pub(in crate::table) struct StartingMorale(Rating);

impl Record for StartingMorale {
    const KIND: &'static str = "starting-morale";
    const KEY: Key = Key::Single;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(StartingMorale);

/// The parts of a sheet that are words, and so come from a view.
pub struct Prose {
    pub story: Vec<String>,
    pub notes: String,
    /// With counts.
    pub supplies: Vec<(&'static str, u32)>,
}

pub type Writer = fn(&Draft, &Progress) -> Prose;

pub struct Made {
    pub campaign: CampaignId,
    pub character: Character,
    pub draft: Draft,
    /// The unit morale, if this changed it.
    pub morale: Option<Rating>,
    /// A second Finish, so soon after the first that the table needs no second summary.
    pub double_click: bool,
}

/// The creation that a Finish names. If it is finished already: its character, and whether this is a double click.
pub(super) async fn to_finish(tx: &mut Tx<'_>, id: Id) -> Result<(Creation, Option<(AnyCharacter, bool)>)> {
    let creation = tx.get::<Creation>(tx.seat.who.id).await?.filter(|it| it.id == id).ok_or(CreationRefusal::Over)?;
    let Some(finished) = tx.get::<Finished>(tx.seat.who.id).await?.filter(|it| it.creation == id) else {
        return Ok((creation, None));
    };
    let character = AnyCharacter::read(tx, finished.character).await?.ok_or(CreationRefusal::Over)?;
    let double_click = tx.new_id().await?.0.saturating_sub(character.id.0) < DOUBLE_CLICK_MICROS;
    Ok((creation, Some((character.controlled_by(tx)?, double_click))))
}

/// A Finish that is pressed again gives the same character.
pub async fn finish(tx: &mut Tx<'_>, id: Id, write: Writer) -> Result<Made> {
    let (creation, earlier) = to_finish(tx, id).await?;
    let progress = creation.progress(tx).await?;
    if let Some((character, double_click)) = earlier {
        let (character, draft) = (character.of_game()?, progress.draft());
        return Ok(Made { campaign: tx.campaign, character, draft, morale: None, double_click });
    }
    let made = make(tx, &progress, write).await?;
    tx.put(tx.seat.who.id, &Finished { creation: id, character: made.character.id })?;
    Ok(made)
}

/// Leaves any creation that is underway alone.
pub async fn random(tx: &mut Tx<'_>, method: Option<Method>, wish: Wish<'_>, write: Writer) -> Result<Made> {
    let name = name_for(tx, wish).await?;
    let method = method.unwrap_or_else(|| if tx.dice.roll(2) == 1 { Method::Archetype } else { Method::Lifepath });
    let mut creation = Creation::new(tx, method.into(), Wish { name: Some(&name), ..wish }).await?;
    let recipe = Recipe { method, tables: packs::creation_tables(tx).await? };
    if let Game::Fourth { log, .. } = &mut creation.game {
        log.finish_at_random(&recipe, &mut *tx.dice);
    }
    make(tx, &creation.progress_with(tx, recipe.tables)?, write).await
}

pub(super) async fn name_for(tx: &mut Tx<'_>, wish: Wish<'_>) -> Result<String> {
    match wish.name {
        Some(name) => Ok(name.to_owned()),
        None => spare_name(tx, wish.npc).await,
    }
}

async fn spare_name(tx: &mut Tx<'_>, npc: bool) -> Result<String> {
    let mut others = characters::listed(tx, false).await?;
    if npc {
        others.extend(characters::listed(tx, true).await?);
    }
    let taken = |name: &str| others.iter().any(|it| same(&it.name, name));
    let first = tx.dice.number(SURNAMES.len() as u32) as usize % SURNAMES.len();
    let free = SURNAMES[first..].iter().chain(&SURNAMES).find(|name| !taken(name));
    Ok(numbered(free.unwrap_or(&SURNAMES[first]), taken))
}

async fn make(tx: &mut Tx<'_>, progress: &Progress, write: Writer) -> Result<Made> {
    if progress.position.ask.is_some() {
        return Err(CreationRefusal::Illegal(Illegal::NotNow).into());
    }
    let (name, draft) = (progress.details.get(Detail::Name).ok_or(CreationRefusal::Unnamed)?, progress.draft());
    let Prose { story, notes, supplies } = write(&draft, progress);
    let mut sheet = Sheet { story, notes, counts_ammo: !progress.npc, ..draft.sheet() };
    let gear = draft.gear.iter().map(|(name, count)| (name.as_str(), *count)).chain(supplies);
    let (names, counts): (Vec<&str>, Vec<u32>) = gear.filter(|&(_, count)| count > 0).unzip();
    let in_packs = packs::items(tx, &names).await?;
    for (name, count) in names.into_iter().zip(counts) {
        let known = in_packs.iter().find(|item| same(&item.name, name)).cloned();
        sheet.gear.add(Item { count, ..known.unwrap_or_else(|| Item::new(tidy(name))) });
    }
    let character = characters::create(tx, name, progress.npc, sheet).await?;
    let morale = if progress.npc { None } else { start_morale(tx, &character).await? };
    Ok(Made { campaign: tx.campaign, character, draft, morale, double_click: false })
}

fn command(character: &AnyCharacter) -> Option<Rating> {
    match character.sheet() {
        AnySheet::Fourth(sheet) if !character.is_npc() => sheet.skills.get(&Skill::Command).copied(),
        _ => None,
    }
}

/// Of the player characters that were there before this action, and still are.
async fn best_command(tx: &Tx<'_>) -> Result<Option<Rating>> {
    let mut best = None;
    for listed in characters::listed(tx, false).await? {
        best = best.max(AnyCharacter::read(tx, listed.id).await?.as_ref().and_then(command));
    }
    Ok(best)
}

async fn creations_set_morale(tx: &Tx<'_>) -> Result<bool> {
    Ok(tx.settings.morale == tx.get("").await?.map(|StartingMorale(rating)| rating))
}

fn set_morale(tx: &mut Tx<'_>, morale: Option<Rating>) -> Result<()> {
    tx.put("", &Settings { morale, ..tx.settings.clone() })?;
    tx.delete::<StartingMorale>("");
    Ok(morale.map_or(Ok(()), |rating| tx.put("", &StartingMorale(rating)))?)
}

/// A group's morale starts at its best Command. Returns it if that changes it.
async fn start_morale(tx: &mut Tx<'_>, newest: &Character) -> Result<Option<Rating>> {
    let best = best_command(tx).await?.max(command(&newest.clone().into_any()));
    if best <= tx.settings.morale || !creations_set_morale(tx).await? {
        return Ok(None);
    }
    set_morale(tx, best)?;
    Ok(best)
}

/// After an undo has deleted these new characters: if the morale came from one of them, it falls to the best of the rest.
pub(in crate::table) async fn take_back_morale(tx: &mut Tx<'_>, undone: &[AnyCharacter]) -> Result<()> {
    let morale = tx.settings.morale;
    if morale.is_some() && undone.iter().any(|gone| command(gone) == morale) && creations_set_morale(tx).await? {
        let best = best_command(tx).await?;
        set_morale(tx, best.min(morale))?;
    }
    Ok(())
}
