//! Panic checks in either game. In a fight, a panic freezes its combatant on the board.

use super::{ClassicRefusal, ClassicRollOptions, RollSubject, record_faces};
use crate::{
    rules::{
        classic::ClassicOutcome,
        game::{AnySheet, Game},
        notation::Visibility,
        owb,
        v22::{
            self,
            initiative::{PanicCheck, PanicStat},
        },
    },
    table::{
        Result, Tx,
        characters::AnyCharacter,
        fights::{FightUpdate, classic::PanicCheckSubject},
        rolls::plain_dice::NewPlainDice,
    },
};

#[derive(Clone, Copy)]
pub struct PanicOptions {
    pub game: Game,
    /// What to check against. In a fight whose system uses Coolness, Coolness replaces it unless a value was typed.
    pub stat: PanicStat,
    /// The value to check against, after wounds, if it was typed.
    pub typed: Option<i32>,
    /// `Some` if a save may cancel the panic. It holds the save's number, if that was typed.
    pub save: Option<Option<i32>>,
}

impl PanicOptions {
    /// With no optional rule.
    pub(super) fn usual(game: Game) -> Self {
        Self {
            game,
            stat: if game == Game::Owb { PanicStat::Level } else { PanicStat::Initiative },
            typed: None,
            save: None,
        }
    }
}

fn on_sheet(sheet: &AnySheet, stat: PanicStat) -> Option<i32> {
    match (sheet, stat) {
        (AnySheet::V22(sheet), PanicStat::Coolness) => Some(sheet.coolness() - sheet.wound.penalty()),
        (AnySheet::V22(sheet), _) => Some(sheet.initiative - sheet.wound.penalty()),
        (AnySheet::Owb(sheet), PanicStat::Level) => Some(sheet.level),
        (AnySheet::Owb(sheet), _) => Some(sheet.initiative()? - sheet.wound.penalty()),
        (AnySheet::Fourth(_), _) => None,
    }
}

pub async fn check(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    fright: PanicOptions,
) -> Result<(NewPlainDice, Option<FightUpdate>)> {
    let PanicOptions { game, typed, .. } = fright;
    let startled = PanicCheckSubject::find(tx, game, asked.character).await?;
    let character = match &startled {
        Some(PanicCheckSubject { sheet: Some(id), .. }) => AnyCharacter::read(tx, *id).await?,
        Some(_) => None,
        None if game == Game::V22 => {
            asked.sheet::<v22::V22Sheet>(tx, typed.is_some()).await?.map(|character| character.into_any())
        }
        None => asked.sheet::<owb::OwbSheet>(tx, typed.is_some()).await?.map(|character| character.into_any()),
    };
    let sheet = character.as_ref().map(AnyCharacter::sheet);
    let stat = if typed.is_none() && startled.as_ref().is_some_and(|combatant| combatant.system.uses_coolness()) {
        PanicStat::Coolness
    } else {
        fright.stat
    };
    let current = typed.or_else(|| startled.as_ref()?.panic_threshold(stat)).or_else(|| on_sheet(sheet?, stat));
    let current = current.ok_or(ClassicRefusal::NeedsFigure { game, option: stat.into() })?;
    let sheet_save = if let Some(AnySheet::Owb(sheet)) = sheet { sheet.save } else { None };
    let save = fright
        .save
        .map(|typed| typed.or(sheet_save).ok_or(ClassicRefusal::NeedsFigure { game, option: "save" }))
        .transpose()?;
    let mut who = match &startled {
        Some(combatant) => RollSubject {
            name: Some(combatant.name.clone()),
            npc: combatant.npc,
            hidden: combatant.hidden,
            ..RollSubject::default()
        },
        None => RollSubject::of(tx, character.as_ref()).await?,
    };

    let (mut panic, sums) = record_faces(tx, |dice| PanicCheck::roll(stat, current, save, dice));
    panic.in_rounds = game == Game::Owb;
    who.freeze = startled.and_then(|startled| startled.freeze(&mut panic));
    // The board shows the freeze of anyone in sight, which would give away a secret roll, so that freeze waits.
    let at_once = who.hidden || asked.visibility.unwrap_or_default() == Visibility::Public;
    let changed = match who.freeze.take_if(|_| at_once) {
        Some(freeze) => freeze.apply(tx).await?,
        None => None,
    };
    Ok((asked.store(tx, None, who, (ClassicOutcome::Panic(panic), sums)).await?, changed))
}
