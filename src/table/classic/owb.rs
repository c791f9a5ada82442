//! White Box rolls that take their figures from the command, or else from a sheet.

use super::{Asked, plain};
use crate::{
    rules::{
        dice::Dice,
        game::Game,
        older::Outcome,
        owb::{
            Sheet,
            play::{Deed, Experience},
        },
    },
    table::{
        Result, Tx,
        characters::{self, Character},
        rolls::plain_dice::Made,
    },
};

/// How many characters an award of experience lists.
const LISTED: usize = 20;

/// One figure of a roll.
#[derive(Clone, Copy)]
pub struct Figure {
    /// The option that gives it.
    pub option: &'static str,
    pub typed: Option<i32>,
    pub on_sheet: fn(&Sheet) -> Option<i32>,
}

impl Figure {
    /// Its value if anything gives one, and the sheet that the roll is for.
    async fn read(self, tx: &Tx<'_>, asked: Asked<'_>) -> Result<(Option<i32>, Option<Character<Sheet>>)> {
        let character = asked.sheet::<Sheet>(tx, self.typed.is_some()).await?;
        Ok((self.typed.or_else(|| (self.on_sheet)(character.as_ref()?.sheet())), character))
    }
}

/// A roll that can do without its figure.
pub async fn roll_with(
    tx: &mut Tx<'_>,
    asked: Asked<'_>,
    figure: Figure,
    roll: impl FnOnce(Option<i32>, &mut dyn Dice) -> Outcome,
) -> Result<Made> {
    let (value, character) = figure.read(tx, asked).await?;
    let who = asked.subject(tx, character.as_ref(), figure.typed.is_some()).await?;
    asked.roll(tx, who, |dice| roll(value, dice)).await
}

pub async fn roll(
    tx: &mut Tx<'_>,
    asked: Asked<'_>,
    figure: Figure,
    roll: impl FnOnce(i32, Option<&Sheet>, &mut dyn Dice) -> Outcome,
) -> Result<Made> {
    let (value, character) = figure.read(tx, asked).await?;
    let Some(value) = value else { return Err(asked.lacks(tx, Game::Owb, figure.option).await) };
    let who = asked.subject(tx, character.as_ref(), figure.typed.is_some()).await?;
    asked.roll(tx, who, |dice| roll(value, character.as_ref().map(Character::sheet), dice)).await
}

/// What the group earned, for the one percentage that was typed, or else for each of the party's sheets.
pub async fn experience(
    tx: &mut Tx<'_>,
    asked: Asked<'_>,
    deeds: &[Deed],
    [opponents, vehicle]: [i32; 2],
    percent: Option<i32>,
) -> Result<Made> {
    let party = characters::party_of::<Sheet>(tx).await?;
    let each = party.iter().take(LISTED).map(|it| (Some(it.name.clone()), it.sheet().xp_percent()));
    let bonuses = percent.map_or(Vec::from_iter(each), |percent| vec![(None, percent)]);
    plain(tx, asked, |dice| {
        Outcome::Experience(Experience { bonuses, ..Experience::roll(deeds, opponents, vehicle, dice) })
    })
    .await
}
