//! The options that name several people: a list, a group's name, or `party`.

use itertools::Itertools;

use super::{Fight, FightNews, FightUpdate, links};
use crate::{
    limits::PARTICIPANTS_PER_COMMAND,
    rules::names::{same, split_list},
    table::{
        ActionFuture, NameKind, Result, Tx,
        characters::{self, AnyCharacter, CharacterRefusal, PARTY, STASH, npcs},
    },
};

/// The option names more people than one command takes.
#[derive(Debug)]
pub struct TooManyPeople {
    pub limit: usize,
}

fn listed<'t>(typed: &'t str, known: &[String]) -> Result<Vec<&'t str>> {
    let names = Vec::from_iter(split_list(typed, known).into_iter().map(str::trim));
    within_limit(if names.is_empty() { vec![typed] } else { names })
}

fn within_limit<T>(people: Vec<T>) -> Result<Vec<T>> {
    if people.len() <= PARTICIPANTS_PER_COMMAND {
        Ok(people)
    } else {
        Err(TooManyPeople { limit: PARTICIPANTS_PER_COMMAND }.into())
    }
}

/// The names, as they are typed, of all who go by a group's name: its living members in this fight, or else the whole
/// batch. Empty if the name is a single character's.
async fn members(tx: &Tx<'_>, name: &str) -> Result<Vec<String>> {
    if !tx.is_referee() {
        return Ok(Vec::new());
    }
    let mut fighting = links::combatants(tx).await?;
    fighting.retain(|member| !member.dead && member.group.as_ref().is_some_and(|group| same(group, name)));
    let mut ids = Vec::from_iter(fighting.iter().filter_map(|member| member.sheet));
    let all = characters::visible(tx).await?;
    if ids.is_empty() && !all.iter().any(|listed| same(&listed.name, name)) {
        ids.extend(npcs::batch(&characters::listed(tx, true).await?, name).iter().map(|(_, npc)| npc.id));
    }
    Ok(ids.iter().filter_map(|&id| Some(all.iter().find(|listed| listed.id == id)?.name.clone())).collect())
}

/// The living player characters. Never empty.
async fn party(tx: &Tx<'_>) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for listed in characters::listed(tx, false).await? {
        let is_living = |character: &AnyCharacter| !character.sheet().is_dead();
        names.extend(AnyCharacter::read(tx, listed.id).await?.filter(is_living).map(|character| character.name));
    }
    if names.is_empty() { Err(CharacterRefusal::NoParty.into()) } else { Ok(names) }
}

/// The full name of each sheet that an option names, and `stash` if it has that. With no option, it is one `None`.
pub async fn sheets(tx: &Tx<'_>, typed: Option<&str>) -> Result<Vec<Option<String>>> {
    let Some(typed) = typed else { return Ok(vec![None]) };
    named_holders(tx, typed, characters::names(tx).await?).await
}

/// As [`sheets`], and it takes vehicles too.
pub async fn gear_holders(tx: &Tx<'_>, typed: Option<&str>) -> Result<Vec<Option<String>>> {
    let Some(typed) = typed else { return Ok(vec![None]) };
    named_holders(tx, typed, [characters::names(tx).await?, crate::table::vehicles::names(tx).await?].concat()).await
}

async fn named_holders(tx: &Tx<'_>, typed: &str, known: Vec<String>) -> Result<Vec<Option<String>>> {
    let mut names = Vec::new();
    for name in listed(typed, &known)? {
        match members(tx, name).await? {
            _ if same(name, STASH) => names.push(STASH.to_owned()),
            _ if same(name, PARTY) => names.extend(party(tx).await?),
            group if !group.is_empty() => names.extend(group),
            _ => names.push(NameKind::Character.find(name, known.iter().map(|known| (known, known.clone())))?),
        }
    }
    within_limit(names.into_iter().unique().map(Some).collect())
}

/// The entries of this channel's fight that an option names. `party` is the players' entries.
pub async fn in_fight(tx: &Tx<'_>, typed: &str) -> Result<Vec<String>> {
    let Some(fight) = Fight::here(tx).await? else { return Ok(vec![typed.to_owned()]) };
    let players = Vec::from_iter(fight.entries.iter().filter(|entry| !entry.npc).map(|entry| entry.name.clone()));
    let known = super::names(tx).await?;
    let expand =
        |name: &str| if same(name, PARTY) && !players.is_empty() { players.clone() } else { vec![name.to_owned()] };
    within_limit(listed(typed, &known)?.into_iter().flat_map(expand).unique().collect())
}

/// Those who are to enter a fight. Any text is a new entry's name, so it is a list only if it is one of known names.
pub async fn entering(tx: &Tx<'_>, typed: &str) -> Result<Vec<String>> {
    if same(typed, PARTY) {
        return within_limit(party(tx).await?);
    }
    let mut known = characters::names(tx).await?;
    known.extend(npcs::names(tx).await?);
    known.extend(crate::table::packs::names(tx, |pack| &pack.npcs).await?);
    let names = Vec::from_iter(split_list(typed, &known).into_iter().map(|name| name.trim().to_owned()));
    let is_list = names.len() > 1 && names.iter().all(|name| known.iter().any(|known| same(known, name)));
    within_limit(if is_list { names } else { vec![typed.to_owned()] })
}

/// Makes a change to the fight for each of `names`, and tells of them all as one.
pub async fn change_each<'a>(
    tx: &mut Tx<'a>,
    names: Vec<String>,
    change: impl for<'t> Fn(&'t mut Tx<'a>, String) -> ActionFuture<'t, FightUpdate>,
) -> Result<FightUpdate> {
    let mut all: Option<FightUpdate> = None;
    for name in names {
        let latest = change(tx, name).await?;
        all = Some(match all {
            None => latest,
            Some(earlier) => FightUpdate {
                news: FightNews::Several(vec![earlier.news, latest.news]),
                secret: earlier.secret || latest.secret,
                turn_moved: earlier.turn_moved || latest.turn_moved,

                death_rolls: latest.death_rolls.or(earlier.death_rolls),
                new_choices: [earlier.new_choices, latest.new_choices].concat(),
                private: latest.private.or(earlier.private),
                board: latest.board,
            },
        });
    }
    Ok(all.ok_or(CharacterRefusal::NoParty)?)
}
