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
        Person, Result, Tx,
        fights::{self, Board},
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
    /// Each with their sheet, and whether they are suppressed.
    pub party: Vec<(Who, Option<Sheet>, bool)>,
    pub board: Option<Board>,
    pub unfinished: Vec<Shown>,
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

pub async fn status(tx: &Tx<'_>) -> Result<Status> {
    let (field, mut party, mut unfinished) = (Field::read(tx).await?, Vec::new(), Vec::new());
    for who in field.party(tx).await? {
        let (sheet, suppressed) =
            (who.character(tx).await?.map(|it| it.sheet().clone()), field.get(&who).is_some_and(|it| it.suppressed));
        party.push((who, sheet, suppressed));
    }
    for scene in Scene::recent(tx).await? {
        unfinished.extend(Some(scene.shown(tx, false).await?).filter(|shown| !shown.waiting().is_empty()));
    }
    let board = if field.0.is_empty() { None } else { Some(fights::show(tx).await?.board) };
    Ok(Status { party, board, unfinished, time: tx.get("").await?.unwrap_or_default() })
}
