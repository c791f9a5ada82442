//! Panic checks in either game. In a fight, a panic freezes its combatant on the board.

use super::{Asked, OlderRefusal, Subject, noting};
use crate::{
    rules::{
        game::{AnySheet, Game},
        notation::Visibility,
        older::Outcome,
        owb,
        v22::{
            self,
            initiative::{Nerve, Panic},
        },
    },
    table::{
        Result, Tx,
        characters::AnyCharacter,
        fights::{Changed, older::Startled},
        rolls::plain_dice::Made,
    },
};

#[derive(Clone, Copy)]
pub struct Fright {
    pub game: Game,
    /// What to check against. Unless it was typed, a variant with Coolness has that take the place of initiative.
    pub nerve: Nerve,
    /// Its value after wounds, if it was typed.
    pub typed: Option<i32>,
    /// A save may cancel it; with its number, if that was typed.
    pub save: Option<Option<i32>>,
}

fn on_sheet(sheet: &AnySheet, nerve: Nerve) -> Option<i32> {
    match (sheet, nerve) {
        (AnySheet::V22(sheet), Nerve::Coolness) => Some(sheet.coolness() - sheet.wound.penalty()),
        (AnySheet::V22(sheet), _) => Some(sheet.initiative - sheet.wound.penalty()),
        (AnySheet::Owb(sheet), Nerve::Level) => Some(sheet.level),
        (AnySheet::Owb(sheet), _) => Some(sheet.initiative()? - sheet.wound.penalty()),
        (AnySheet::Fourth(_), _) => None,
    }
}

pub async fn check(tx: &mut Tx<'_>, asked: Asked<'_>, fright: Fright) -> Result<(Made, Option<Changed>)> {
    let Fright { game, typed, .. } = fright;
    let startled = Startled::find(tx, game, asked.character).await?;
    let character = match &startled {
        Some(Startled { sheet: Some(id), .. }) => AnyCharacter::read(tx, *id).await?,
        Some(_) => None,
        None if game == Game::V22 => asked.sheet::<v22::Sheet>(tx, typed.is_some()).await?.map(|it| it.into_any()),
        None => asked.sheet::<owb::Sheet>(tx, typed.is_some()).await?.map(|it| it.into_any()),
    };
    let sheet = character.as_ref().map(AnyCharacter::sheet);
    let nerve = if typed.is_none() && startled.as_ref().is_some_and(|it| it.system.uses_coolness()) {
        Nerve::Coolness
    } else {
        fright.nerve
    };
    let current = typed.or_else(|| startled.as_ref()?.nerve(nerve)).or_else(|| on_sheet(sheet?, nerve));
    let current = current.ok_or(OlderRefusal::NeedsFigure(game, nerve.into()))?;
    let usual = if let Some(AnySheet::Owb(sheet)) = sheet { sheet.save } else { None };
    let save = fright.save.map(|typed| typed.or(usual).ok_or(OlderRefusal::NeedsFigure(game, "save"))).transpose()?;
    let mut who = match &startled {
        Some(it) => Subject { name: Some(it.name.clone()), npc: it.npc, hidden: it.hidden, freeze: None },
        None => Subject::of(tx, character.as_ref()).await?,
    };

    let (mut panic, sums) = noting(tx, |dice| Panic::roll(nerve, current, save, dice));
    panic.in_rounds = game == Game::Owb;
    who.freeze = startled.and_then(|startled| startled.freeze(&mut panic));
    // The board would show the freeze of anyone in sight, and so tell of the dice.
    let at_once = who.hidden || asked.visibility.unwrap_or_default() == Visibility::Public;
    let changed = match who.freeze.take_if(|_| at_once) {
        Some(freeze) => freeze.apply(tx).await?,
        None => None,
    };
    Ok((asked.keep(tx, None, who, (Outcome::Panic(panic), sums)).await?, changed))
}
