//! White Box rolls that take their figures from the command, or else from a sheet.

use super::{ClassicRollOptions, roll_without_sheet};
use crate::{
    limits::CHARACTERS_PER_XP_AWARD,
    rules::{
        classic::ClassicOutcome,
        dice::Dice,
        game::Game,
        owb::{
            OwbSheet,
            play::{ExperienceAward, ExperienceSource},
        },
    },
    table::{
        Result, Tx,
        characters::{self, Character},
        rolls::plain_dice::NewPlainDice,
    },
};

/// One figure of a roll.
#[derive(Clone, Copy)]
pub struct OwbFigureSource {
    /// The option that gives it.
    pub option: &'static str,
    pub typed: Option<i32>,
    pub on_sheet: fn(&OwbSheet) -> Option<i32>,
}

impl OwbFigureSource {
    /// The figure's value if anything gives one, and the sheet that the roll is for.
    async fn read(
        self,
        tx: &Tx<'_>,
        asked: ClassicRollOptions<'_>,
    ) -> Result<(Option<i32>, Option<Character<OwbSheet>>)> {
        let character = asked.sheet::<OwbSheet>(tx, self.typed.is_some()).await?;
        Ok((self.typed.or_else(|| (self.on_sheet)(character.as_ref()?.sheet())), character))
    }
}

/// A roll that can do without its figure.
pub async fn roll_with_optional_figure(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    figure: OwbFigureSource,
    roll: impl FnOnce(Option<i32>, &mut dyn Dice) -> ClassicOutcome,
) -> Result<NewPlainDice> {
    let (value, character) = figure.read(tx, asked).await?;
    let who = asked.subject(tx, character.as_ref(), figure.typed.is_some()).await?;
    asked.roll(tx, who, |dice| roll(value, dice)).await
}

pub async fn roll(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    figure: OwbFigureSource,
    roll: impl FnOnce(i32, Option<&OwbSheet>, &mut dyn Dice) -> ClassicOutcome,
) -> Result<NewPlainDice> {
    let (value, character) = figure.read(tx, asked).await?;
    let Some(value) = value else { return Err(asked.missing_figure(tx, Game::Owb, figure.option).await) };
    let who = asked.subject(tx, character.as_ref(), figure.typed.is_some()).await?;
    asked.roll(tx, who, |dice| roll(value, character.as_ref().map(Character::sheet), dice)).await
}

/// What the group earned, for the one percentage that was typed, or else for each of the party's sheets.
pub async fn experience(
    tx: &mut Tx<'_>,
    asked: ClassicRollOptions<'_>,
    deeds: &[ExperienceSource],
    [opponents, vehicle]: [i32; 2],
    percent: Option<i32>,
) -> Result<NewPlainDice> {
    let party = characters::party_of::<OwbSheet>(tx).await?;
    let each = party
        .iter()
        .take(CHARACTERS_PER_XP_AWARD)
        .map(|character| (Some(character.name.clone()), character.sheet().xp_percent()));
    let bonuses = percent.map_or(Vec::from_iter(each), |percent| vec![(None, percent)]);
    roll_without_sheet(tx, asked, |dice| {
        ClassicOutcome::Experience(ExperienceAward {
            bonuses,
            ..ExperienceAward::roll(deeds, opponents, vehicle, dice)
        })
    })
    .await
}
