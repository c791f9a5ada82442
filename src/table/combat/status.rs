//! The party at a glance, and who is being waited for.

use super::{
    Scene, SceneKind, ShownScene,
    participants::Combatants,
    shown::{self, AwaitedAction, ParticipantName},
};
use crate::{
    rules::{game::Game, sheet::FourthEditionSheet},
    table::{
        CampaignId, CampaignSettings, ChannelId, Person, Result, SceneId, Tx, UserId,
        characters::{self, AnyCharacter},
        fights::{self, FightBoard},
        rolls::costs::{self, WaitingCosts},
        time::{self, ShownTime},
    },
};

pub struct PartyStatus {
    pub campaign: CampaignId,
    pub channel: ChannelId,
    /// Each with their sheet, and whether they are suppressed.
    pub party: Vec<(ParticipantName, Option<FourthEditionSheet>, bool)>,
    /// The player characters of the classic games.
    pub classic: Vec<AnyCharacter>,
    pub board: Option<FightBoard>,
    pub unfinished: Vec<ShownScene>,
    /// The secret and blind rolls whose costs wait, as far as the caller may see them, each with its character's name.
    pub waiting: Vec<(String, WaitingCosts)>,
    pub away: Vec<UserId>,
    pub time: ShownTime,
}

/// Whom the scene waits for. A miss that could still be pushed holds nobody up, unless it lands somewhere or passes a friend.
async fn holding_up(tx: &Tx<'_>, scene: &Scene) -> Result<Vec<(Option<Person>, AwaitedAction)>> {
    let rolls = shown::load_rolls(tx, scene.roll_ids()).await?;
    let has_missed = matches!(&scene.kind, SceneKind::Attack(attack) if !attack.awaits_blast && !attack.shot.as_ref().is_some_and(|shot| shot.leaves_smoke))
        && !scene.targets.iter().any(|outcome| outcome.is_in_line)
        && rolls.iter().all(|roll| roll.record.roll.successes() + roll.record.roll.ammo_sixes() == 0);
    let mut waiting = shown::waiting(tx, scene, &rolls);
    waiting.retain(|(_, task)| *task != AwaitedAction::Decide || !has_missed);
    Ok(waiting)
}

/// Those of the scenes that may still hurt or suppress someone. One that is wholly hidden counts only `with_hidden`.
pub(in crate::table) async fn open_hits(tx: &Tx<'_>, scenes: &[SceneId], with_hidden: bool) -> Result<Vec<ShownScene>> {
    let mut open = Vec::new();
    for &id in scenes {
        if let Some(scene) = tx.get::<Scene>(id).await?
            && !holding_up(tx, &scene).await?.is_empty()
        {
            open.extend(
                Some(ShownScene::of(tx, scene).await?).filter(|shown| with_hidden || !shown.is_wholly_hidden()),
            );
        }
    }
    Ok(open)
}

/// This channel's recent scenes that wait for someone, as far as everyone can see them.
pub(in crate::table) async fn open_here(tx: &Tx<'_>) -> Result<Vec<ShownScene>> {
    open_hits(tx, &Vec::from_iter(Scene::recent(tx).await?.iter().map(|scene| scene.id)), false).await
}

/// A fight as its one public message shows it.
pub struct LiveBoard {
    pub board: FightBoard,
    /// Oldest first.
    pub open: Vec<ShownScene>,
}

/// It lists the open scenes that everyone can see, in the fight's channel, the board's, and those that keep their
/// board there.
pub async fn live_board(tx: &Tx<'_>) -> Result<Option<LiveBoard>> {
    let Some(board) = fights::public_board(tx).await? else { return Ok(None) };
    let mut open = open_hits(tx, &board.scenes, false).await?;
    let posted_in = board.posted().map(|(channel, _)| channel);
    open.retain(|scene| {
        let kept_in = tx.settings.board_channels.get(&scene.channel).copied().unwrap_or(scene.channel);
        kept_in == board.channel || Some(scene.channel) == posted_in
    });
    Ok(Some(LiveBoard { board, open }))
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

/// One that `is_public` leaves out what only the caller may see.
pub async fn status(tx: &Tx<'_>, is_public: bool) -> Result<PartyStatus> {
    let combatants = Combatants::read(tx).await?;
    let mut party = Vec::new();
    for who in combatants.party(tx).await? {
        let sheet = match who.character(tx).await? {
            Some(character) if is_public => Some(character.sheet().clone()),
            Some(character) => {
                Some(costs::with_waiting_costs(character.sheet(), &costs::waiting(tx, &character).await?))
            }
            None => None,
        };
        let suppressed = combatants.get(&who).is_some_and(|combatant| combatant.suppressed);
        party.push((who.shown_name(), sheet, suppressed));
    }
    let mut classic = Vec::new();
    for listed in characters::listed(tx, false).await? {
        classic.extend(
            AnyCharacter::read(tx, listed.id).await?.filter(|character| character.sheet().game() != Game::Fourth),
        );
    }
    let mut unfinished = Vec::new();
    for scene in Scene::recent(tx).await? {
        unfinished.extend(
            Some(ShownScene::of(tx, scene).await?)
                .filter(|shown| !shown.waiting.is_empty() && !shown.is_wholly_hidden()),
        );
    }
    Ok(PartyStatus {
        campaign: tx.campaign,
        channel: tx.caller.channel,
        party,
        classic,
        board: fights::public_board(tx).await?,
        unfinished,
        waiting: if is_public { Vec::new() } else { waiting_costs(tx, &combatants).await? },
        away: tx.get::<CampaignSettings>("").await?.unwrap_or_default().away.into_keys().collect(),
        time: time::now(tx).await?,
    })
}
