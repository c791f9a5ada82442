//! Awarding and spending experience in the classic games.

use itertools::Itertools;

use super::{
    ClassicChangeKind, ClassicRefusal,
    targets::{self, Targets},
};
use crate::{
    limits::CHARACTERS_PER_XP_AWARD,
    rules::{
        classic::line::EditLineParseError,
        game::{AnySheet, Game},
        names::{normalize, same},
        owb::{MAX_LEVEL, OwbSheet},
        v22::V22Sheet,
    },
    table::{
        Result, Tx,
        characters::{self, AnyCharacter},
        fights::people::TooManyPeople,
        packs,
    },
};

/// What one character got.
pub struct ClassicGain {
    pub name: String,
    pub xp: i32,
    pub total: i32,
    pub level: Option<LevelProgress>,
}

pub enum LevelProgress {
    Gained(NewLevel),
    /// The sheet does not say what the next level takes.
    Unknown,
    /// The level is due, but its hit die can't be rolled.
    Held(EditLineParseError),
}

pub struct NewLevel {
    pub level: i32,
    pub sides: i32,
    pub face: i32,
}

pub enum ClassicAdvance {
    Level(NewLevel),
    Raised { name: String, to: i32, cost: u32, left: i32 },
}

fn new_level(tx: &mut Tx<'_>, sheet: &mut OwbSheet) -> Result<NewLevel, EditLineParseError> {
    let (sides, face) = sheet.gain_level(&mut *tx.dice)?;
    Ok(NewLevel { level: sheet.level, sides, face })
}

fn level_progress(tx: &mut Tx<'_>, sheet: &mut OwbSheet) -> Option<LevelProgress> {
    match sheet.next_level {
        _ if sheet.level == MAX_LEVEL => None,
        None => Some(LevelProgress::Unknown),
        Some(needed) if sheet.xp < needed => None,
        Some(_) => Some(new_level(tx, sheet).map_or_else(LevelProgress::Held, LevelProgress::Gained)),
    }
}

/// The player characters that are named, or else the one that each player plays.
async fn awarded(tx: &Tx<'_>, game: Game, who: Option<&str>) -> Result<Vec<AnyCharacter>> {
    let all: Vec<AnyCharacter> = if who.is_some() {
        let named = Targets::read(tx, game).await?.list(tx, who).await?;
        let sheets = named.into_iter().map(|target| target.character.filter(|_| !target.npc));
        sheets.collect::<Option<_>>().ok_or(ClassicRefusal::AwardNeedsPlayers)?
    } else {
        targets::party(tx, game).await?.into_iter().unique_by(|own| own.owner.as_ref().map(|owner| owner.id)).collect()
    };
    match all.len() {
        0 => Err(ClassicRefusal::NoParty(game).into()),
        1..=CHARACTERS_PER_XP_AWARD => Ok(all),
        _ => Err(TooManyPeople { limit: CHARACTERS_PER_XP_AWARD }.into()),
    }
}

/// In White Box each gets their own percentage too, and a level that this reaches.
pub async fn award(
    tx: &mut Tx<'_>,
    game: Game,
    who: Option<&str>,
    amount: Option<u32>,
    is_initiative: bool,
) -> Result<Vec<ClassicGain>> {
    tx.require_referee()?;
    let amount = amount.ok_or(ClassicRefusal::NeedsXpAmount(game))?.cast_signed();
    if is_initiative && game != Game::V22 {
        return Err(ClassicRefusal::UnusedOption { option: "initiative", game }.into());
    }
    tx.label_change(ClassicChangeKind::ClassicAward, None);
    let mut gains = Vec::new();
    for mut character in awarded(tx, game, who).await? {
        let name = character.name.clone();
        gains.push(match character.sheet_mut() {
            AnySheet::Owb(sheet) => {
                let xp = amount.saturating_mul(100 + sheet.xp_percent()) / 100;
                sheet.xp += xp;
                ClassicGain { name, xp, total: sheet.xp, level: level_progress(tx, sheet) }
            }
            AnySheet::V22(sheet) => {
                let pool = if is_initiative { &mut sheet.initiative_xp } else { &mut sheet.xp };
                *pool += amount;
                ClassicGain { name, xp: amount, total: *pool, level: None }
            }
            AnySheet::Fourth(_) => continue,
        });
        character.save(tx)?;
    }
    Ok(gains)
}

/// Raises a skill, or one of the initiative figures, by one. The articles give no costs, so the cost is typed.
fn raise(sheet: &mut V22Sheet, typed: &str, cost: Option<u32>, listed: &[String]) -> Result<ClassicAdvance> {
    if typed.contains(|c: char| c.is_ascii_digit() || ",;".contains(c)) {
        return Err(ClassicRefusal::NotForSale(Game::V22).into());
    }
    let before = sheet.clone();
    sheet.edit_with(&format!("{typed} +1"), listed)?;
    let skill = sheet.skills.iter().find(|skill| skill.level != before.level(&skill.name));
    let figures = |sheet: &V22Sheet| [sheet.initiative, sheet.modifier, sheet.coolness(), sheet.initiative_by_terms()];
    let figure = figures(sheet).into_iter().zip(figures(&before)).find(|(now, earlier)| now != earlier);
    let (name, to) = match (skill, figure.filter(|_| sheet.military_terms == before.military_terms)) {
        (Some(skill), _) => (skill.name.clone(), skill.level),
        (None, Some((now, _))) => (typed.to_owned(), now),
        (None, None) => return Err(ClassicRefusal::NotForSale(Game::V22).into()),
    };
    let is_initiative = skill.is_none();
    let cost = cost.ok_or(ClassicRefusal::NeedsCost)?;
    let pool = if is_initiative { &mut sheet.initiative_xp } else { &mut sheet.xp };
    if *pool < cost.cast_signed() {
        return Err(ClassicRefusal::CannotAfford { cost, has: *pool, is_initiative }.into());
    }
    *pool -= cost.cast_signed();
    Ok(ClassicAdvance::Raised { name, to, cost, left: *pool })
}

/// White Box spends nothing: its one advance is a level.
pub async fn spend(
    tx: &mut Tx<'_>,
    name: Option<&str>,
    typed: &str,
    cost: Option<u32>,
) -> Result<(AnyCharacter, ClassicAdvance)> {
    let mut character = characters::own_any(tx, name).await?;
    let typed = normalize(typed);
    let advance = match character.sheet_mut() {
        AnySheet::V22(sheet) => raise(sheet, &typed, cost, &packs::v22_tables(tx).await?.skill_names())?,
        AnySheet::Owb(_) if cost.is_some() => {
            return Err(ClassicRefusal::UnusedOption { option: "cost", game: Game::Owb }.into());
        }
        AnySheet::Owb(sheet) if sheet.level == MAX_LEVEL => return Err(ClassicRefusal::HighestLevel.into()),
        AnySheet::Owb(sheet) if same(&typed, "level") => ClassicAdvance::Level(new_level(tx, sheet)?),
        other => return Err(ClassicRefusal::NotForSale(other.game()).into()),
    };
    tx.label_change(ClassicChangeKind::ClassicAdvance, character.public_name());
    character.save(tx)?;
    Ok((character, advance))
}

/// What to suggest for [`spend`].
pub async fn advances(tx: &Tx<'_>, game: Game, name: Option<&str>) -> Result<Vec<String>> {
    if game == Game::Owb {
        return Ok(vec!["level".to_owned()]);
    }
    let skills = super::v22::assets(tx, name)
        .await?
        .into_iter()
        .filter(|asset| crate::rules::v22::V22Attribute::named(asset).is_none());
    Ok(skills.chain(["Initiative", "Initiative modifier", "Coolness"].map(str::to_owned)).collect())
}
