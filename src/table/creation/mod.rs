//! Characters in the making. A player has one at a time in each campaign, and nobody else sees it.

pub mod details;
pub mod finish;
pub mod older;

use serde::{Deserialize, Serialize};

use self::details::{Detail, Details};
use crate::{
    engine::{
        erasure::{Disclosure, ErasedUser, Tie},
        import::{Bounds, Flaw, Import},
        quota::MEGABYTE,
        record::{Export, Key, Migration, Record, Retention, register_record},
    },
    rules::{
        creation::{Draft, Method, Pick, Recipe, tables::Tables},
        older::making,
        owb,
        steps::{Illegal, Input, Log, Position},
        v22,
    },
    table::{CampaignId, Id, Result, Tx, characters, packs},
};

/// Stored under its player's id, until their next one.
#[derive(Serialize, Deserialize)]
pub(super) struct Creation {
    pub id: Id,
    /// Counts the inputs taken, so that an outdated button does nothing.
    step: u64,
    npc: bool,
    game: Game,
    details: Details,
}

impl Record for Creation {
    const KIND: &'static str = "creation";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds { bytes: 2 * MEGABYTE, items: 5000, number: 10_000 });
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        // A log needs no check, since only what fits is replayed.
        let has_sound_recipe = match &self.game {
            Game::Fourth { .. } => true,
            Game::V22 { recipe, .. } => recipe.tables.are_sound_when_merged() && recipe.war.is_sound(),
            Game::Owb { recipe, .. } => (1..=owb::MAX_LEVEL).contains(&recipe.level),
        };
        has_sound_recipe && self.details.is_sound()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }

    fn import(self, id: &str, import: &mut Import) -> Result<(), Flaw> {
        import.id(self.id)?;
        import.put(id, &self)
    }
}
register_record!(Creation);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Game {
    Fourth { method: Method, log: Log<Pick> },
    V22 { recipe: Box<v22::creation::Recipe>, log: Log<making::Pick> },
    Owb { recipe: owb::creation::Recipe, log: Log<making::Pick> },
}

impl From<Method> for Game {
    fn from(method: Method) -> Self {
        Self::Fourth { method, log: Log::default() }
    }
}

/// The campaign's tables as they were when the creation began. Apart from it, so that they are written once.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct KeptTables(Tables);

impl Record for KeptTables {
    const KIND: &'static str = "creation-tables";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = false;
    const EXPORT: Export = Export::Within(Bounds::megabytes(12));
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        self.0.check_all_but_ranks_used().is_ok()
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }

    /// They are the referee's.
    fn disclosure(&self) -> Disclosure {
        Disclosure::Nothing
    }
}
register_record!(KeptTables);

/// Under a player's id. Undoing a Finish takes it away, which opens the creation again at its last step.
#[derive(Serialize, Deserialize)]
pub(super) struct Finished {
    creation: Id,
    character: Id,
}

impl Record for Finished {
    const KIND: &'static str = "creation-finished";
    const KEY: Key = Key::User;
    const RETENTION: Retention = Retention::Kept;
    const UNDOABLE: bool = true;
    const EXPORT: Export = Export::Within(Bounds::USUAL);
    const MIGRATIONS: &'static [Migration] = &[];

    fn is_sound(&self) -> bool {
        true
    }

    fn erase_user(&mut self, _: &str, _: &ErasedUser) -> Tie {
        Tie::Unrelated
    }
}
register_record!(Finished);

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
    Begin,
}

#[derive(Debug)]
pub enum CreationRefusal {
    NoneBegun,
    /// It was finished or discarded.
    Over,
    Illegal(Illegal),
    Detail(Detail),
    Unnamed,
}

/// A creation in any game, for its player.
pub enum Underway {
    Fourth(Box<Progress>),
    Older(Box<older::Progress>),
}

/// A fourth edition creation, for its player.
pub struct Progress {
    pub campaign: CampaignId,
    pub id: Id,
    pub step: u64,
    pub npc: bool,
    pub recipe: Recipe,
    pub position: Position<Recipe>,
    pub details: Details,
}

/// What the command that begins a creation says of the character.
#[derive(Clone, Copy)]
pub struct Wish<'a> {
    pub name: Option<&'a str>,
    pub npc: bool,
}

impl Progress {
    /// The character so far, with the player's details.
    pub fn draft(&self) -> Draft {
        self.details.applied_to(&self.position.draft)
    }
}

impl Creation {
    async fn new(tx: &mut Tx<'_>, game: Game, wish: Wish<'_>) -> Result<Self> {
        characters::may_create(tx, wish.name, wish.npc).await?;
        let mut details = Details::default();
        details.set(Detail::Name, wish.name.unwrap_or_default())?;
        Ok(Self { id: tx.new_id().await?, step: 0, npc: wish.npc, game, details })
    }

    async fn underway(tx: &Tx<'_>) -> Result<Option<Self>> {
        let finished = tx.get::<Finished>(tx.seat.who.id).await?.map(|it| it.creation);
        Ok(tx.get::<Self>(tx.seat.who.id).await?.filter(|it| Some(it.id) != finished))
    }

    /// The one that a control names.
    async fn load(tx: &Tx<'_>, id: Id) -> Result<Self> {
        Ok(Self::underway(tx).await?.filter(|it| it.id == id).ok_or(CreationRefusal::Over)?)
    }

    async fn underway_as(&self, tx: &Tx<'_>) -> Result<Underway> {
        Ok(match &self.game {
            Game::Fourth { .. } => Underway::Fourth(Box::new(self.progress(tx).await?)),
            Game::V22 { recipe, log } => self.older(tx, older::Stage::V22(log.position(&**recipe))),
            Game::Owb { recipe, log } => self.older(tx, older::Stage::Owb(log.position(recipe))),
        })
    }

    async fn progress(&self, tx: &Tx<'_>) -> Result<Progress> {
        let KeptTables(tables) = tx.get(tx.seat.who.id).await?.unwrap_or_default();
        self.progress_with(tx, tables)
    }

    fn progress_with(&self, tx: &Tx<'_>, tables: Tables) -> Result<Progress> {
        let Self { id, step, npc, game: Game::Fourth { method, ref log }, .. } = *self else {
            return Err(CreationRefusal::Illegal(Illegal::NotNow).into());
        };
        let recipe = Recipe { method, tables };
        let position = log.position(&recipe);
        Ok(Progress { campaign: tx.campaign, id, step, npc, recipe, position, details: self.details.clone() })
    }

    fn save(&self, tx: &mut Tx<'_>) -> Result<()> {
        Ok(tx.put(tx.seat.who.id, self)?)
    }
}

/// Begins a creation, unless one is underway. Says whether it did.
pub async fn begin(tx: &mut Tx<'_>, method: Method, wish: Wish<'_>) -> Result<(Underway, bool)> {
    begin_with(tx, method.into(), wish).await
}

async fn begin_with(tx: &mut Tx<'_>, game: Game, wish: Wish<'_>) -> Result<(Underway, bool)> {
    if let Some(creation) = Creation::underway(tx).await? {
        return Ok((creation.underway_as(tx).await?, false));
    }
    let tables = if let Game::Fourth { .. } = game { packs::creation_tables(tx).await? } else { Tables::default() };
    let (creation, tables) = (Creation::new(tx, game, wish).await?, KeptTables(tables));
    let user = tx.seat.who.id;
    if tx.get::<Finished>(user).await?.is_some() {
        // This overwrites the creation that undoing the last Finish would reopen, so it must be undone first.
        tx.call_it(ChangeKind::Begin, None);
        tx.journal
            .paths
            .extend([Creation::KIND, KeptTables::KIND, Finished::KIND].map(|kind| format!("{kind}/{user}")));
    }
    creation.save(tx)?;
    tx.put(user, &tables)?;
    Ok((creation.underway_as(tx).await?, true))
}

pub async fn resume(tx: &Tx<'_>) -> Result<Underway> {
    Creation::underway(tx).await?.ok_or(CreationRefusal::NoneBegun)?.underway_as(tx).await
}

pub async fn read(tx: &Tx<'_>, id: Id) -> Result<Underway> {
    Creation::load(tx, id).await?.underway_as(tx).await
}

/// Takes an input, unless it was meant for another step. Says whether it did.
pub async fn advance(tx: &mut Tx<'_>, id: Id, step: u64, input: &Input) -> Result<(Underway, bool)> {
    let mut creation = Creation::load(tx, id).await?;
    if step != creation.step {
        return Ok((creation.underway_as(tx).await?, false));
    }
    let taken = match &mut creation.game {
        Game::Fourth { method, log } => {
            let KeptTables(tables) = tx.get(tx.seat.who.id).await?.unwrap_or_default();
            log.advance(&Recipe { method: *method, tables }, input, &mut *tx.dice).map(drop)
        }
        Game::V22 { recipe, log } => log.advance(&**recipe, input, &mut *tx.dice).map(drop),
        Game::Owb { recipe, log } => log.advance(recipe, input, &mut *tx.dice).map(drop),
    };
    taken.map_err(CreationRefusal::Illegal)?;
    creation.step += 1;
    creation.save(tx)?;
    Ok((creation.underway_as(tx).await?, true))
}

/// Writes details, and names the open specialties at those places.
pub async fn describe(
    tx: &mut Tx<'_>,
    id: Id,
    details: &[(Detail, &str)],
    specialties: &[(usize, &str)],
) -> Result<Underway> {
    let mut creation = Creation::load(tx, id).await?;
    let before = creation.progress(tx).await?;
    if before.position.ask.is_some() {
        return Err(CreationRefusal::Illegal(Illegal::NotNow).into());
    }
    for &(detail, text) in details {
        creation.details.set(detail, text)?;
        if detail == Detail::Name {
            characters::may_create(tx, Some(text), creation.npc).await?;
        }
    }
    creation.details.name_specialties(&before.position.draft, specialties)?;
    creation.save(tx)?;
    Ok(Underway::Fourth(Box::new(Progress { details: creation.details, ..before })))
}

pub async fn discard(tx: &mut Tx<'_>, id: Id) -> Result<()> {
    Creation::load(tx, id).await?;
    tx.delete::<Creation>(tx.seat.who.id);
    tx.delete::<KeptTables>(tx.seat.who.id);
    Ok(())
}

#[cfg(test)]
mod tests;
