//! Creations in the older games, which share the fourth edition's record and its steps.

use super::{Creation, CreationRefusal, Finished, Game, Underway, Wish, details::Detail, finish};
use crate::{
    rules::{
        game::AnySheet,
        owb,
        steps::{Illegal, Log, Position},
        v22::{self, war},
    },
    table::{
        CampaignId, Id, Result, Tx,
        characters::{self, AnyCharacter},
        packs,
    },
};

/// A party's levels should lie within so many of each other.
const LEVEL_SPREAD: i32 = 2;

/// What the command that begins a creation settles.
#[derive(Clone)]
pub enum Plan {
    V22(war::Method),
    Owb(owb::creation::Recipe),
}

pub enum Stage {
    V22(Position<v22::creation::Recipe>),
    Owb(Position<owb::creation::Recipe>),
}

/// A creation, for its player.
pub struct Progress {
    pub campaign: CampaignId,
    pub id: Id,
    pub step: u64,
    pub npc: bool,
    pub name: Option<String>,
    pub stage: Stage,
}

/// Makes the finished sheet, with the parts that are words and so come from a view.
pub type Writer = fn(&Stage) -> AnySheet;

pub struct Made {
    pub character: AnyCharacter,
    /// What picks it out in a command.
    pub typed_name: String,
    /// A level in the party that is too far from theirs.
    pub far_level: Option<i32>,
    pub double_click: bool,
}

impl Stage {
    pub const fn is_at_end(&self) -> bool {
        match self {
            Self::V22(position) => position.ask.is_none(),
            Self::Owb(position) => position.ask.is_none(),
        }
    }
}

impl Plan {
    async fn game(&self, tx: &Tx<'_>, by_chance: bool) -> Result<Game> {
        Ok(match self.clone() {
            Self::V22(war) => {
                let recipe = v22::creation::Recipe { war, tables: packs::v22_tables(tx).await?, by_chance };
                Game::V22 { recipe: Box::new(recipe), log: Log::default() }
            }
            Self::Owb(recipe) => {
                Game::Owb { recipe: owb::creation::Recipe { by_chance, ..recipe }, log: Log::default() }
            }
        })
    }
}

impl Creation {
    pub(super) fn older(&self, tx: &Tx<'_>, stage: Stage) -> Underway {
        let (Self { id, step, npc, .. }, name) = (self, self.details.get(Detail::Name).map(str::to_owned));
        Underway::Older(Box::new(Progress { campaign: tx.campaign, id: *id, step: *step, npc: *npc, name, stage }))
    }

    async fn ended(&self, tx: &Tx<'_>) -> Result<Box<Progress>> {
        match self.underway_as(tx).await? {
            Underway::Older(progress) if progress.stage.is_at_end() => Ok(progress),
            _ => Err(CreationRefusal::Illegal(Illegal::NotNow).into()),
        }
    }
}

/// Begins a creation, unless one is underway. Says whether it did.
pub async fn begin(tx: &mut Tx<'_>, plan: &Plan, wish: Wish<'_>) -> Result<(Underway, bool)> {
    let game = plan.game(tx, false).await?;
    super::begin_with(tx, game, wish).await
}

pub async fn name(tx: &mut Tx<'_>, id: Id, name: &str) -> Result<Underway> {
    let mut creation = Creation::load(tx, id).await?;
    creation.ended(tx).await?;
    characters::may_create(tx, Some(name), creation.npc).await?;
    creation.details.set(Detail::Name, name)?;
    creation.save(tx)?;
    creation.underway_as(tx).await
}

/// A Finish that is pressed again gives the same character.
pub async fn finish(tx: &mut Tx<'_>, id: Id, write: Writer) -> Result<Made> {
    let (creation, earlier) = finish::to_finish(tx, id).await?;
    if let Some((character, double_click)) = earlier {
        let typed_name = characters::typed_name(tx, &character).await?;
        return Ok(Made { character, typed_name, far_level: None, double_click });
    }
    let made = make(tx, &creation, write).await?;
    tx.put(tx.seat.who.id, &Finished { creation: id, character: made.character.id })?;
    Ok(made)
}

/// Leaves any creation that is underway alone.
pub async fn random(tx: &mut Tx<'_>, plan: &Plan, wish: Wish<'_>, write: Writer) -> Result<Made> {
    let (name, game) = (finish::name_for(tx, wish).await?, plan.game(tx, true).await?);
    let mut creation = Creation::new(tx, game, Wish { name: Some(&name), ..wish }).await?;
    match &mut creation.game {
        Game::V22 { recipe, log } => drop(log.finish_at_random(&**recipe, &mut *tx.dice)),
        Game::Owb { recipe, log } => drop(log.finish_at_random(recipe, &mut *tx.dice)),
        Game::Fourth { .. } => {}
    }
    make(tx, &creation, write).await
}

async fn make(tx: &mut Tx<'_>, creation: &Creation, write: Writer) -> Result<Made> {
    let progress = creation.ended(tx).await?;
    let (name, sheet) = (progress.name.as_ref().ok_or(CreationRefusal::Unnamed)?, write(&progress.stage));
    let far_level = match &sheet {
        AnySheet::Owb(sheet) if !progress.npc => {
            let party = characters::party_of::<owb::Sheet>(tx).await?;
            let others = party.iter().filter(|it| it.owner.as_ref().is_some_and(|owner| owner.id != tx.seat.who.id));
            others.map(|it| it.sheet().level).find(|level| (level - sheet.level).abs() > LEVEL_SPREAD)
        }
        _ => None,
    };
    let character = characters::create(tx, name, progress.npc, sheet).await?;
    let typed_name = characters::typed_name(tx, &character).await?;
    Ok(Made { character, typed_name, far_level, double_click: false })
}
