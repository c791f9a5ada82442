//! The referees' characters, made singly or in numbered batches.

use itertools::Itertools;

use super::{AnyCharacter, Character, CharacterListing, CharacterRefusal, listed, need_room};
use crate::{
    rules::{
        game::{AnySheet, Game},
        names::{same, split_list},
        owb::OwbSheet,
        sheet::FourthEditionSheet,
        v22::V22Sheet,
    },
    table::{CharacterId, NameKind, Result, Tx, packs},
};

/// How many of a batch are looked at, to see what gear they came with.
const MAX_COMPARED: usize = 30;

/// The NPCs called `name 1`, `name 2` and so on, in order.
pub(in crate::table) fn batch<'a>(npcs: &'a [CharacterListing], name: &str) -> Vec<(u32, &'a CharacterListing)> {
    let number =
        |npc: &CharacterListing| npc.name.rsplit_once(' ').filter(|(stem, _)| same(stem, name))?.1.parse().ok();
    let mut batch: Vec<(u32, &CharacterListing)> = npcs.iter().filter_map(|npc| Some((number(npc)?, npc))).collect();
    batch.sort_by_key(|(number, _)| *number);
    batch
}

async fn load_all<'a>(tx: &Tx<'_>, npcs: impl IntoIterator<Item = &'a CharacterListing>) -> Result<Vec<AnyCharacter>> {
    let mut loaded = Vec::new();
    for id in Vec::from_iter(npcs.into_iter().map(|npc| npc.id)) {
        loaded.extend(AnyCharacter::read(tx, id).await?);
    }
    Ok(loaded)
}

/// Leaves out the NPCs of classic games.
fn fourth_edition_only(npcs: Vec<AnyCharacter>) -> Vec<Character> {
    npcs.into_iter().filter_map(|npc| npc.of_game().ok()).collect()
}

/// Whether the name is looked for among other spellings and in the starter pack too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum TemplateSearch {
    Exact,
    Wide,
}

/// A fresh copy of an NPC of that name, or of a pack's, with the name as it is written there.
async fn template(
    tx: &Tx<'_>,
    npcs: &[CharacterListing],
    name: &str,
    search: TemplateSearch,
) -> Result<Option<(String, FourthEditionSheet)>> {
    if let Some(npc) = packs::own_npc(tx, name).await? {
        return Ok(Some((npc.name, npc.sheet)));
    }
    let is_wide = search == TemplateSearch::Wide;
    let singular = || npcs.iter().find(|npc| is_wide && same(&format!("{}s", npc.name), name));
    let model =
        npcs.iter().find(|npc| same(&npc.name, name)).or_else(|| Some(batch(npcs, name).first()?.1)).or_else(singular);
    if model.is_none() && is_wide {
        let npc = packs::any_npc(tx, name).await?;
        return Ok(npc.map(|npc| (if same(&npc.name, name) { npc.name } else { name.to_owned() }, npc.sheet)));
    }
    let Some(model) = fourth_edition_only(load_all(tx, model).await?).pop() else { return Ok(None) };
    let others =
        fourth_edition_only(load_all(tx, batch(npcs, name).into_iter().take(MAX_COMPARED).map(|(_, npc)| npc)).await?);
    Ok(Some((name.to_owned(), model.sheet().fresh_copy(others.iter().map(Character::sheet)))))
}

/// Makes `count` NPCs, numbered if there are several, or the name is in use. The numbers start above `taken`.
pub(super) async fn make<S: Clone + Into<AnySheet>>(
    tx: &mut Tx<'_>,
    npcs: &[CharacterListing],
    name: &str,
    sheet: &S,
    count: u32,
    taken: u32,
) -> Result<Vec<Character<S>>> {
    need_room(tx, true, count as usize).await?;
    let last = batch(npcs, name).last().map_or(0, |(number, _)| *number).max(taken);
    let plain = count == 1 && last == 0 && !npcs.iter().any(|npc| same(&npc.name, name));
    let mut made = Vec::new();
    for n in 1..=count {
        let name = if plain { name.to_owned() } else { format!("{name} {}", last.saturating_add(n)) };
        made.push(Character::insert(tx, &name, None, sheet.clone()).await?);
    }
    Ok(made)
}

/// `stats` change the template that `from` or `name` names, if there is one.
pub async fn add(
    tx: &mut Tx<'_>,
    name: &str,
    from: Option<&str>,
    stats: Option<&str>,
    count: u32,
    game: Option<Game>,
) -> Result<Vec<AnyCharacter>> {
    tx.require_referee()?;
    let npcs = listed(tx, true).await?;
    let name = NameKind::Npc.name(name)?;
    let game = super::game::of_new_sheet(tx, game, stats.unwrap_or_default()).await?;
    if game != Game::Fourth {
        let mut sheet = match (classic_model(tx, from.unwrap_or(&name), game).await?, from) {
            (Some(model), _) => model.unhurt().sheet().clone(),
            (None, Some(from)) => return Err(CharacterRefusal::NoSuchTemplate { name: from.to_owned() }.into()),
            (None, None) => AnySheet::blank(game),
        };
        super::apply(tx, &mut sheet, stats.unwrap_or_default()).await?;
        return make(tx, &npcs, &name, &sheet, count, 0).await;
    }
    // Typed stats are not mixed with the starter pack's, unless `from` asks for that.
    let search = if stats.is_some() && from.is_none() { TemplateSearch::Exact } else { TemplateSearch::Wide };
    let (name, mut sheet) = match (template(tx, &npcs, from.unwrap_or(&name), search).await?, from) {
        (Some((_, sheet)), Some(_)) => (name, sheet),
        (Some(template), None) => template,
        (None, Some(from)) => return Err(CharacterRefusal::NoSuchTemplate { name: from.to_owned() }.into()),
        (None, None) => (name, FourthEditionSheet::default()),
    };
    super::edit_fourth(tx, &mut sheet, stats.unwrap_or_default()).await?;
    make(tx, &npcs, &name, &sheet.into(), count, 0).await
}

impl AnyCharacter {
    /// A classic game's character as a model for others, without its damage.
    pub(in crate::table) fn unhurt(self) -> Self {
        let sheet = match self.sheet().clone() {
            AnySheet::V22(sheet) => V22Sheet { damage: Default::default(), wound: Default::default(), ..sheet }.into(),
            AnySheet::Owb(sheet) => OwbSheet { damage: 0, wound: Default::default(), ..sheet }.into(),
            fourth => fourth,
        };
        self.with_sheet(sheet)
    }
}

/// The NPC of a classic game that has this name, or is the first of its batch, or has its singular.
pub(in crate::table) async fn classic_model(tx: &Tx<'_>, name: &str, game: Game) -> Result<Option<AnyCharacter>> {
    let npcs = listed(tx, true).await?;
    let exact = npcs.iter().find(|npc| same(&npc.name, name));
    let singular = npcs.iter().find(|npc| same(&format!("{}s", npc.name), name));
    let candidates = exact.into_iter().chain(batch(&npcs, name).first().map(|(_, npc)| *npc)).chain(singular);
    Ok(load_all(tx, Vec::from_iter(candidates)).await?.into_iter().find(|npc| npc.sheet().game() == game))
}

/// The sheets for an entry in a fight: living NPCs of that name who are not in it yet, and copies for the rest of
/// `count`. Empty if nothing has that name. `taken` is the highest number that the fight has for that name.
/// `fighting` is the sheets in any fight.
pub(in crate::table) async fn find_or_copy_for_fight(
    tx: &mut Tx<'_>,
    name: &str,
    count: Option<u32>,
    busy: &[CharacterId],
    fighting: &[(CharacterId, bool)],
    taken: u32,
) -> Result<Vec<Character>> {
    let npcs = listed(tx, true).await?;
    let template = template(tx, &npcs, name, TemplateSearch::Wide).await?;
    let lone =
        npcs.iter().find(|npc| same(&npc.name, name)).filter(|_| taken == 0 && count.is_none_or(|count| count == 1));
    let named: Vec<&CharacterListing> =
        lone.map_or_else(|| batch(&npcs, name).into_iter().map(|(_, npc)| npc).collect(), |lone| vec![lone]);
    let mut found = fourth_edition_only(load_all(tx, named).await?);
    // A copy from an earlier fight comes back by its own name, or if it is as good as new.
    let is_named_itself = lone.is_some() && count.is_none();
    let is_as_new = |npc: &Character| {
        template.as_ref().is_some_and(|(_, sheet)| sheet == npc.sheet()) && fighting.iter().all(|(id, _)| *id != npc.id)
    };
    found.retain(|npc| {
        !npc.sheet().dead && !busy.contains(&npc.id) && (!npc.is_copy || is_named_itself || is_as_new(npc))
    });
    let only_copies = found.iter().all(|npc| npc.is_copy);
    let count = count.unwrap_or(if only_copies { 1 } else { found.iter().filter(|npc| !npc.is_copy).count() as u32 });
    found.sort_by_key(|npc| npc.is_copy);
    found.truncate(count as usize);
    if let (missing @ 1.., Some((name, sheet))) = (count - found.len() as u32, &template) {
        for made in make(tx, &npcs, name, sheet, missing, taken).await? {
            found.push_mut(Character { is_copy: true, ..made }).save(tx)?;
        }
    }
    Ok(found)
}

/// Whether a referee has made any NPC, other than by adding one to a fight.
pub(in crate::table) async fn has_own(tx: &Tx<'_>) -> Result<bool> {
    Ok(load_all(tx, listed(tx, true).await?.iter().take(MAX_COMPARED)).await?.iter().any(|npc| !npc.is_copy))
}

pub async fn list(tx: &Tx<'_>) -> Result<Vec<AnyCharacter>> {
    tx.require_referee()?;
    load_all(tx, &listed(tx, true).await?).await
}

/// The names of NPCs and of their batches, for a referee.
pub async fn names(tx: &Tx<'_>) -> Result<Vec<String>> {
    let npcs = if tx.is_referee() { listed(tx, true).await? } else { Vec::new() };
    let stems =
        npcs.iter().filter_map(|npc| npc.name.rsplit_once(' ').filter(|(_, number)| number.parse::<u32>().is_ok()));
    let names =
        std::collections::BTreeSet::from_iter(stems.map(|(stem, _)| stem).chain(npcs.iter().map(|npc| &*npc.name)));
    Ok(names.into_iter().map(str::to_owned).collect())
}

/// A list of NPCs, in which the common name of a batch stands for all of it.
pub async fn remove(tx: &mut Tx<'_>, typed: &str) -> Result<Vec<AnyCharacter>> {
    tx.require_referee()?;
    let npcs = listed(tx, true).await?;
    let mut removed = Vec::<&CharacterListing>::new();
    let mut names = split_list(typed, &Vec::from_iter(npcs.iter().map(|npc| &npc.name)));
    names.extend(names.is_empty().then_some(typed));
    for name in names.into_iter().map(str::trim) {
        match &batch(&npcs, name)[..] {
            batch @ [_, ..] if !npcs.iter().any(|npc| same(&npc.name, name)) => {
                removed.extend(batch.iter().map(|(_, npc)| npc))
            }
            _ => removed.push(NameKind::Npc.find(name, npcs.iter().map(|npc| (&npc.name, npc)))?),
        }
    }
    let removed = load_all(tx, Vec::from_iter(removed.into_iter().unique_by(|npc| npc.id))).await?;
    removed.iter().for_each(|npc| npc.erase(tx));
    Ok(removed)
}
