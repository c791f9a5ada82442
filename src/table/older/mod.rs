//! Rolls in the older games: whose sheet they read, and who sees them. They are stored as ordinary dice are.

pub mod equipment;
pub mod owb;
pub mod panic;
pub mod v22;

use serde::{Deserialize, Serialize};

use super::{
    Result, Tx,
    characters::{self, Character},
    fights,
    ordinary::{self, Made},
};
use crate::rules::{
    dice::Dice,
    game::{Game, GameSheet},
    names::{Unmatched, tidy},
    notation::Visibility,
    older::{Noted, Outcome},
    ordinary::Sum,
    v22::equipment::{Category, Pool},
};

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

/// What makes a throw of dice a roll in an older game.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub outcome: Outcome,
    /// Who it was for, unless they are hidden.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// An NPC's figures are not shown.
    pub npc: bool,
}

/// Who a roll is for.
#[derive(Default)]
struct Subject {
    name: Option<String>,
    npc: bool,
    hidden: bool,
}

impl Subject {
    async fn of<S>(tx: &Tx<'_>, character: Option<&Character<S>>) -> Result<Self> {
        let Some(character) = character else { return Ok(Self::default()) };
        let npc = character.is_npc();
        let hidden = npc && fights::links::sheets_in_play(tx).await?.contains(&(character.id, true));
        Ok(Self { name: Some(character.name.clone()), npc, hidden })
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
            && let Some(npc) = fights::links::acting_npc(tx).await?
        {
            return Ok(Some(npc));
        }
        Ok(characters::active_any(tx).await?.and_then(|it| it.of_game().ok()))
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
        let reading = Reading { outcome: rolled.0, character: who.name.filter(|_| !who.hidden), npc: who.npc };
        ordinary::keep(tx, title, visibility, rolled.1, Some(reading)).await
    }

    async fn roll<S>(
        self,
        tx: &mut Tx<'_>,
        character: Option<&Character<S>>,
        roll: impl FnOnce(&mut dyn Dice) -> Outcome,
    ) -> Result<Made> {
        let (who, rolled) = (Subject::of(tx, character).await?, noting(tx, roll));
        self.keep(tx, None, who, rolled).await
    }
}

/// A roll that reads no sheet.
pub async fn plain(tx: &mut Tx<'_>, asked: Asked<'_>, roll: impl FnOnce(&mut dyn Dice) -> Outcome) -> Result<Made> {
    asked.roll::<()>(tx, None, roll).await
}
