//! Rolls in the older games: whose sheet they read, and who sees them. They are stored as ordinary dice are.

pub mod equipment;
pub mod owb;
pub mod panic;
pub mod v22;

use crate::{
    rules::{
        dice::Dice,
        game::{Game, GameSheet},
        names::{Unmatched, tidy},
        notation::Visibility,
        older::{Noted, Outcome},
        ordinary::Sum,
        v22::equipment::{Category, Pool},
    },
    table::{
        Error, Result, Tx,
        characters::{self, Character},
        fights::{self, FightRefusal, acting::ActingNpc, older::PendingFreeze},
        rolls::plain_dice::{self, Made, Reading},
    },
};

/// What an undo calls a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum ChangeKind {
    /// Version 2.2's equipment dice were spent or given.
    Dice,
}

#[derive(Debug)]
pub enum OlderRefusal {
    /// Nothing gives this figure, which the option of that name would.
    NeedsFigure(Game, &'static str),
    NoSuchSkill(Unmatched),
    /// The skill, and whose it is.
    NeedsAttribute(String, String),
    BadAsset,
    TooManyDice(Category),
    /// With what the pool has, and what it was to buy.
    PoolTooSmall(Pool, Option<Category>),
}

/// What every roll's command may say.
#[derive(Clone, Copy, Default)]
pub struct Asked<'a> {
    pub character: Option<&'a str>,
    pub title: Option<&'a str>,
    pub visibility: Option<Visibility>,
    /// The roll is for someone's victim, so not for an NPC just because it is their turn.
    pub victim: bool,
}

/// Who a roll is for.
#[derive(Default)]
struct Subject {
    name: Option<String>,
    npc: bool,
    hidden: bool,
    /// Set if the roll freezes them once it is revealed.
    freeze: Option<PendingFreeze>,
}

impl Subject {
    async fn of<S>(tx: &Tx<'_>, character: Option<&Character<S>>) -> Result<Self> {
        let Some(character) = character else { return Ok(Self::default()) };
        let npc = character.is_npc();
        let hidden = npc && fights::links::sheets_in_play(tx).await?.contains(&(character.id, true));
        Ok(Self { name: Some(character.name.clone()), npc, hidden, freeze: None })
    }
}

fn noting<T>(tx: &mut Tx<'_>, roll: impl FnOnce(&mut dyn Dice) -> T) -> (T, Vec<Sum>) {
    let mut dice = Noted::new(&mut *tx.dice);
    (roll(&mut dice), dice.sums())
}

impl Asked<'_> {
    /// The named character, who must be of this game. With no name, the one that the seat acts as if they are,
    /// and none if the figures were `typed`.
    async fn sheet<S: GameSheet>(self, tx: &Tx<'_>, typed: bool) -> Result<Option<Character<S>>> {
        if self.character.is_some() {
            return Ok(Some(characters::own_any(tx, self.character).await?.of_game()?));
        } else if typed {
            return Ok(None);
        }
        if !self.victim
            && let Some(npc) = ActingNpc::find(tx).await?
        {
            return Ok(npc.sheet.and_then(|sheet| sheet.of_game().ok()));
        }
        Ok(characters::active_any(tx).await?.and_then(|it| it.of_game().ok()))
    }

    /// Whom a roll from [`Self::sheet`] is for. With no sheet, that may still be the NPC whose turn it is.
    async fn subject<S>(self, tx: &Tx<'_>, character: Option<&Character<S>>, typed: bool) -> Result<Subject> {
        if character.is_none()
            && !typed
            && !self.victim
            && let Some(npc) = ActingNpc::find(tx).await?
        {
            return Ok(Subject { name: Some(npc.name), npc: true, hidden: npc.hidden, freeze: None });
        }
        Subject::of(tx, character).await
    }

    /// The refusal for a figure that nothing gives. On the turn of an NPC with no sheet, it says so.
    async fn lacks(self, tx: &Tx<'_>, game: Game, option: &'static str) -> Error {
        match ActingNpc::find(tx).await {
            Ok(Some(npc)) if self.character.is_none() && npc.sheet.is_none() => {
                FightRefusal::NoSheet(npc.name, Some(option)).into()
            }
            Ok(_) => OlderRefusal::NeedsFigure(game, option).into(),
            Err(error) => error,
        }
    }

    /// `usual` is the title, unless one was typed. A hidden NPC's roll is secret, unless the command says.
    async fn keep(
        self,
        tx: &mut Tx<'_>,
        usual: Option<String>,
        who: Subject,
        rolled: (Outcome, Vec<Sum>),
    ) -> Result<Made> {
        let title = self.title.map(tidy).filter(|title| !title.is_empty()).or(usual);
        let visibility = self.visibility.unwrap_or(if who.hidden { Visibility::Secret } else { Visibility::Public });
        let reading = Reading {
            outcome: rolled.0,
            character: who.name.filter(|_| !who.hidden),
            npc: who.npc || who.hidden,
            freeze: who.freeze,
        };
        plain_dice::keep(tx, title, visibility, rolled.1, Some(reading)).await
    }

    async fn roll(self, tx: &mut Tx<'_>, who: Subject, roll: impl FnOnce(&mut dyn Dice) -> Outcome) -> Result<Made> {
        let rolled = noting(tx, roll);
        self.keep(tx, None, who, rolled).await
    }
}

/// A roll that reads no sheet.
pub async fn plain(tx: &mut Tx<'_>, asked: Asked<'_>, roll: impl FnOnce(&mut dyn Dice) -> Outcome) -> Result<Made> {
    asked.roll(tx, Subject::default(), roll).await
}
