//! The party at a glance, and who is being waited for.

use super::{
    Scene, ShownScene,
    participants::Combatants,
    shown::{AwaitedAction, ParticipantName},
};
use crate::{
    rules::sheet::FourthEditionSheet,
    table::{
        CampaignId, ChannelId, Result, SceneId, Tx,
        characters::{self, AnyCharacter},
        fights::{self, FightBoard},
        rolls::{
            VisibleRoll,
            costs::{self, WaitingCosts},
        },
        time::{self, CampaignTime},
    },
};

pub struct PartyStatus {
    pub campaign: CampaignId,
    pub channel: ChannelId,
    /// Each with their sheet, and whether they are suppressed.
    pub party: Vec<(ParticipantName, Option<FourthEditionSheet>, bool)>,
    pub board: Option<FightBoard>,
    pub unfinished: Vec<ShownScene>,
    /// The secret and blind rolls whose costs wait, as far as the caller may see them, each with its character's name.
    pub waiting: Vec<(String, WaitingCosts)>,
    pub time: CampaignTime,
}

/// Those of the scenes that may still hurt or suppress someone. A miss that could be pushed does not count.
pub(in crate::table) async fn open_hits(tx: &Tx<'_>, scenes: &[SceneId]) -> Result<Vec<ShownScene>> {
    let mut open = Vec::new();
    for &id in scenes {
        let Some(scene) = tx.get::<Scene>(id).await? else { continue };
        let shown = ShownScene::of(tx, scene).await?;
        let is_miss = |rolled: &VisibleRoll| rolled.result.successes + rolled.result.ammo_sixes == 0;
        let has_missed = !shown.rolls.is_empty() && shown.rolls.values().all(is_miss);
        let counts = shown.waiting.iter().any(|(_, task)| *task != AwaitedAction::Decide || !has_missed);
        open.extend(counts.then_some(shown));
    }
    Ok(open)
}

/// The costs not yet charged to the sheets of all player characters, and the NPCs in this channel's fight.
async fn waiting_costs(tx: &Tx<'_>, combatants: &Combatants) -> Result<Vec<(String, WaitingCosts)>> {
    let players = characters::listed(tx, false).await?.into_iter().map(|listed| listed.id);
    let npcs = combatants.in_fight.iter().filter(|combatant| combatant.npc).filter_map(|combatant| combatant.sheet);
    let mut found = Vec::new();
    for id in std::collections::BTreeSet::from_iter(players.chain(npcs)) {
        let Some(Ok(character)) = AnyCharacter::read(tx, id).await?.map(AnyCharacter::of_game) else { continue };
        found.extend(costs::waiting(tx, &character).await?.into_iter().map(|roll| (character.name.clone(), roll)));
    }
    Ok(found)
}

pub async fn status(tx: &Tx<'_>) -> Result<PartyStatus> {
    let combatants = Combatants::read(tx).await?;
    let mut party = Vec::new();
    for who in combatants.party(tx).await? {
        let sheet = match who.character(tx).await? {
            Some(character) => {
                Some(costs::with_waiting_costs(character.sheet(), &costs::waiting(tx, &character).await?))
            }
            None => None,
        };
        let suppressed = combatants.get(&who).is_some_and(|combatant| combatant.suppressed);
        party.push((who.shown_name(), sheet, suppressed));
    }
    let mut unfinished = Vec::new();
    for scene in Scene::recent(tx).await? {
        unfinished.extend(Some(ShownScene::of(tx, scene).await?).filter(|shown| !shown.waiting.is_empty()));
    }
    Ok(PartyStatus {
        campaign: tx.campaign,
        channel: tx.caller.channel,
        party,
        board: if combatants.in_fight.is_empty() { None } else { fights::public_board(tx).await? },
        unfinished,
        waiting: waiting_costs(tx, &combatants).await?,
        time: time::now(tx).await?,
    })
}
