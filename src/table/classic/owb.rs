//! White Box rolls that take their figures from the command, or else from a sheet.

use serde::{Deserialize, Serialize};

use super::{ClassicRollOptions, record_faces, roll_without_sheet};
use crate::{
    limits::CHARACTERS_PER_XP_AWARD,
    rules::{
        classic::{ClassicOutcome, line::EditLineParseError},
        dice::Dice,
        game::Game,
        owb::{
            OwbSheet,
            play::{self, ExperienceAward, ExperienceSource},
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
    /// For a roll that only names its character.
    pub const NONE: Self = Self { option: "", typed: None, on_sheet: |_| None };

    pub const fn level(typed: Option<i32>) -> Self {
        Self { option: "level", typed, on_sheet: |sheet| Some(sheet.level) }
    }

    pub const fn save(typed: Option<i32>) -> Self {
        Self { option: "save", typed, on_sheet: |sheet| sheet.save }
    }

    /// The figure's value if anything gives one, and the sheet that the roll is for.
    pub(super) async fn read(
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
    let mut who = asked.subject(tx, character.as_ref(), figure.typed.is_some()).await?;
    let rolled = record_faces(tx, |dice| roll(value, character.as_ref().map(Character::sheet), dice));
    // Failing to leave a wreck kills.
    if let (ClassicOutcome::Save(save, play::SaveThreat::Wreck), Some(character)) = (&rolled.0, &character)
        && !save.succeeds()
        && let Some(target) = asked.own_target(tx, Game::Owb, character).await?
    {
        who.hidden_names.extend(target.hidden.then(|| target.name.clone()));
        who.hits.extend(target.hit(character.sheet().max_hp.unwrap_or(0).into()));
    }
    asked.store(tx, None, who, rolled).await
}

/// The rolls that take nothing but a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum OwbSheetRoll {
    Save,
    Gut,
    Search,
    Ammo,
}

impl OwbSheetRoll {
    /// `modifier` is for a save.
    pub(super) async fn roll(
        self,
        tx: &mut Tx<'_>,
        asked: ClassicRollOptions<'_>,
        modifier: i32,
    ) -> Result<NewPlainDice> {
        let figure = if self == Self::Save { OwbFigureSource::save(None) } else { OwbFigureSource::level(None) };
        if figure.read(tx, asked).await?.0.is_none() {
            return Err(EditLineParseError::Unset { figure: figure.option, example: 14 }.into());
        }
        roll(tx, asked, figure, |number, _, dice| match self {
            Self::Save => {
                ClassicOutcome::Save(play::SavingThrow::roll(number, modifier, dice), play::SaveThreat::Other)
            }
            Self::Gut => ClassicOutcome::Gut(play::GutCheck::roll(number, dice)),
            Self::Search => ClassicOutcome::Search(play::SearchCheck::roll(1, dice)),
            Self::Ammo => ClassicOutcome::Ammunition(play::AmmunitionCheck::roll(dice)),
        })
        .await
    }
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
