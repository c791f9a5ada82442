//! The party at a glance, and who is being waited for.

use super::{
    Scene, Shown,
    shown::{Name, Task},
    who::Field,
};
use crate::{
    rules::sheet::Sheet,
    table::{
        CampaignId, ChannelId, Id, Result, Tx,
        characters::{self, AnyCharacter},
        fights::{self, Board},
        rolls::{
            Rolled,
            costs::{self, Waiting},
        },
        time::{self, Time},
    },
};

pub struct Status {
    pub campaign: CampaignId,
    pub channel: ChannelId,
    /// Each with their sheet, and whether they are suppressed.
    pub party: Vec<(Name, Option<Sheet>, bool)>,
    pub board: Option<Board>,
    pub unfinished: Vec<Shown>,
    /// The secret and blind rolls whose costs wait, as far as the seat may see them, each with its character's name.
    pub waiting: Vec<(String, Waiting)>,
    pub time: Time,
}

/// Those of the scenes that may still hurt or suppress someone. A miss that could be pushed does not count.
pub(in crate::table) async fn open_hits(tx: &Tx<'_>, scenes: &[Id]) -> Result<Vec<Shown>> {
    let mut open = Vec::new();
    for &id in scenes {
        let Some(scene) = tx.get::<Scene>(id).await? else { continue };
        let shown = Shown::of(tx, scene).await?;
        let is_miss = |rolled: &Rolled| rolled.result.successes + rolled.result.ammo_sixes == 0;
        let has_missed = !shown.rolls.is_empty() && shown.rolls.values().all(is_miss);
        let counts = shown.waiting.iter().any(|(_, task)| *task != Task::Decide || !has_missed);
        open.extend(counts.then_some(shown));
    }
    Ok(open)
}

/// Of all player characters, and the NPCs in this channel's fight.
async fn waiting_costs(tx: &Tx<'_>, field: &Field) -> Result<Vec<(String, Waiting)>> {
    let players = characters::listed(tx, false).await?.into_iter().map(|listed| listed.id);
    let npcs = field.0.iter().filter(|combatant| combatant.npc).filter_map(|combatant| combatant.sheet);
    let mut found = Vec::new();
    for id in std::collections::BTreeSet::from_iter(players.chain(npcs)) {
        let Some(Ok(character)) = AnyCharacter::read(tx, id).await?.map(AnyCharacter::of_game) else { continue };
        found.extend(costs::waiting(tx, &character).await?.into_iter().map(|roll| (character.name.clone(), roll)));
    }
    Ok(found)
}

pub async fn status(tx: &Tx<'_>) -> Result<Status> {
    let field = Field::read(tx).await?;
    let mut party = Vec::new();
    for who in field.party(tx).await? {
        let sheet = match who.character(tx).await? {
            Some(character) => Some(costs::counted(character.sheet(), &costs::waiting(tx, &character).await?)),
            None => None,
        };
        let suppressed = field.get(&who).is_some_and(|combatant| combatant.suppressed);
        party.push((who.shown_name(), sheet, suppressed));
    }
    let mut unfinished = Vec::new();
    for scene in Scene::recent(tx).await? {
        unfinished.extend(Some(Shown::of(tx, scene).await?).filter(|shown| !shown.waiting.is_empty()));
    }
    Ok(Status {
        campaign: tx.campaign,
        channel: tx.seat.channel,
        party,
        board: if field.0.is_empty() { None } else { fights::public_board(tx).await? },
        unfinished,
        waiting: waiting_costs(tx, &field).await?,
        time: time::now(tx).await?,
    })
}
