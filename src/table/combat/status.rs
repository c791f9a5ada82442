//! The party at a glance, and who is being waited for.

use super::{
    Kind, Scene, Shown,
    attack::Stage,
    care::Time,
    who::{Field, Who},
};
use crate::{
    rules::sheet::Sheet,
    table::{
        CampaignId, ChannelId, Id, Person, Result, Tx,
        characters::{self, AnyCharacter},
        fights::{self, Board},
        rolls::{
            Rolled,
            costs::{self, Waiting},
        },
    },
};

/// What is asked of someone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Block,
    Decide,
    Roll,
    Apply,
    Check,
}

pub struct Status {
    pub campaign: CampaignId,
    pub channel: ChannelId,
    /// Each with their sheet, and whether they are suppressed.
    pub party: Vec<(Who, Option<Sheet>, bool)>,
    pub board: Option<Board>,
    pub unfinished: Vec<Shown>,
    /// The secret and blind rolls whose costs wait, as far as the seat may see them, each with its character's name.
    pub waiting: Vec<(String, Waiting)>,
    pub time: Time,
}

impl Shown {
    /// `None` stands for any referee.
    pub fn waiting(&self) -> Vec<(Option<Person>, Task)> {
        let scene = &self.scene;
        let target = scene.blows.first().and_then(|blow| blow.target.owner.clone());
        let roller = |id| Some(self.rolls.get(&id)?.record.roller.clone());
        let mut waiting: Vec<(Option<Person>, Task)> = match &scene.kind {
            _ if scene.skipped_by.is_some() => return Vec::new(),
            Kind::Attack(attack) => match self.stage(attack) {
                Stage::Declaring | Stage::BlockDice => vec![(target, Task::Block)],
                Stage::Deciding(id) => vec![(roller(id), Task::Decide)],
                Stage::Spending(_) => vec![(Some(scene.by.clone()), Task::Decide)],
                Stage::Resolved => Vec::new(),
            },
            Kind::Request(request) => {
                let dying = self
                    .rolls
                    .values()
                    .filter(|it| request.death_rolls && it.record.open().is_ok() && it.record.roll.successes() == 0);
                request
                    .waiting()
                    .map(|it| (it.who.owner.clone(), Task::Roll))
                    .chain(dying.map(|it| (roller(it.id), Task::Decide)))
                    .collect()
            }
            Kind::Blast(_) | Kind::Suppression => Vec::new(),
        };
        for blow in &scene.blows {
            let task =
                if blow.awaits_applying() { Some(Task::Apply) } else { blow.awaits_check().then_some(Task::Check) };
            waiting.extend(task.map(|task| (blow.target.owner.clone(), task)));
        }
        waiting.dedup();
        waiting
    }
}

/// Those of the scenes that may still hurt or suppress someone. A miss that could be pushed does not count.
pub(in crate::table) async fn open_hits(tx: &Tx<'_>, scenes: &[Id]) -> Result<Vec<Shown>> {
    let mut open = Vec::new();
    for &id in scenes {
        let Some(scene) = tx.get::<Scene>(id).await? else { continue };
        let shown = scene.shown(tx, false).await?;
        let is_miss = |rolled: &Rolled| rolled.record.roll.successes() + rolled.record.roll.ammo_sixes() == 0;
        let has_missed = !shown.rolls.is_empty() && shown.rolls.values().all(is_miss);
        let counts = shown.waiting().iter().any(|(_, task)| *task != Task::Decide || !has_missed);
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
        party.push((who, sheet, suppressed));
    }
    let mut unfinished = Vec::new();
    for scene in Scene::recent(tx).await? {
        unfinished.extend(Some(scene.shown(tx, false).await?).filter(|shown| !shown.waiting().is_empty()));
    }
    Ok(Status {
        campaign: tx.campaign,
        channel: tx.seat.channel,
        party,
        board: if field.0.is_empty() { None } else { fights::public_board(tx).await? },
        unfinished,
        waiting: waiting_costs(tx, &field).await?,
        time: tx.get("").await?.unwrap_or_default(),
    })
}
