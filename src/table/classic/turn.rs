//! What the board's buttons roll for whoever is up in a classic game.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    ClassicRollOptions,
    owb::OwbSheetRoll,
    owb_hits::{self, OwbAttackOptions},
    panic::{self, PanicOptions},
    v22,
};
use crate::{
    rules::{
        game::Game,
        plain_dice::{DiceGroup, DiceSum, DiceTerm},
        v22::task::{TaskCheck, TaskDifficulty},
    },
    table::{
        Result, Tx,
        characters::{self, AnyCharacter},
        fights::{
            FightRefusal, FightUpdate, TurnRef,
            classic_members::{self, ClassicCombatant},
            panels::MemberRef,
        },
        rolls::plain_dice::NewPlainDice,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ClassicTurnChoice {
    Attack(MemberRef),
    Panic,
    Owb(OwbSheetRoll),
    /// An asset by its place in the menu. Its difficulty is asked for next.
    Asset(usize),
    Task(usize, TaskDifficulty),
}

/// Whom it is for, and each choice with the name of its target or asset.
pub type ClassicTurnMenu = (String, Vec<(ClassicTurnChoice, String)>);

pub enum ClassicTurnOutcome {
    Menu(ClassicTurnMenu),
    Rolled(Box<NewPlainDice>, Option<Box<FightUpdate>>),
}

/// The name by which a roll finds a player's sheet. The NPC who is up needs none.
async fn sheet_name(tx: &Tx<'_>, own: &ClassicCombatant) -> Result<Option<String>> {
    let Some(id) = own.sheet.filter(|_| !own.npc) else { return Ok(None) };
    let character = AnyCharacter::read(tx, id).await?.ok_or(FightRefusal::PanelOutdated)?;
    characters::typed_name(tx, &character).await.map(Some)
}

/// The living in sight, enemies first.
pub async fn attack_menu(tx: &Tx<'_>, pressed: TurnRef) -> Result<ClassicTurnMenu> {
    let (_, own) = classic_members::acting(tx, pressed).await?;
    let others = classic_members::combatants(tx).await?.into_iter();
    let others = others.filter(|other| other.seen && !other.is_dead && other.combatant_ref != own.combatant_ref);
    let choices = others.sorted_by_key(|other| other.npc == own.npc);
    let choices = choices.map(|other| (ClassicTurnChoice::Attack(other.combatant_ref.into()), other.name)).collect();
    Ok((own.group.unwrap_or(own.name), choices))
}

pub async fn roll_menu(tx: &Tx<'_>, pressed: TurnRef) -> Result<ClassicTurnMenu> {
    let (game, own) = classic_members::acting(tx, pressed).await?;
    let mut choices: Vec<(ClassicTurnChoice, String)> = if game == Game::Owb {
        OwbSheetRoll::VARIANTS.iter().map(|&roll| (ClassicTurnChoice::Owb(roll), String::new())).collect()
    } else {
        (0..)
            .map(ClassicTurnChoice::Asset)
            .zip(v22::assets(tx, sheet_name(tx, &own).await?.as_deref()).await?)
            .collect()
    };
    choices.push((ClassicTurnChoice::Panic, String::new()));
    Ok((own.group.unwrap_or(own.name), choices))
}

pub async fn perform(tx: &mut Tx<'_>, pressed: TurnRef, choice: ClassicTurnChoice) -> Result<ClassicTurnOutcome> {
    let (game, own) = classic_members::acting(tx, pressed).await?;
    let name = sheet_name(tx, &own).await?;
    let asked = ClassicRollOptions { character: name.as_deref(), ..ClassicRollOptions::default() };
    let assets = if game == Game::V22 { v22::assets(tx, asked.character).await? } else { Vec::new() };
    let asset = |at: usize| assets.get(at).ok_or(FightRefusal::PanelOutdated);
    let made = match choice {
        ClassicTurnChoice::Asset(at) => {
            let name = asset(at)?;
            let choices = TaskDifficulty::VARIANTS
                .iter()
                .map(|&difficulty| (ClassicTurnChoice::Task(at, difficulty), name.clone()));
            return Ok(ClassicTurnOutcome::Menu((own.group.unwrap_or(own.name), choices.collect())));
        }
        ClassicTurnChoice::Panic => {
            let asked = ClassicRollOptions { character: Some(&own.name), ..asked };
            let (made, changed) = panic::check(tx, asked, PanicOptions::usual(game)).await?;
            return Ok(ClassicTurnOutcome::Rolled(Box::new(made), changed.map(Box::new)));
        }
        ClassicTurnChoice::Task(at, difficulty) => {
            v22::check(tx, asked, asset(at)?, None, TaskCheck { asset: 0, modifier: 0, difficulty, direct_fire: false })
                .await?
        }
        ClassicTurnChoice::Owb(roll) => roll.roll(tx, asked, 0).await?,
        ClassicTurnChoice::Attack(member) => {
            let all = classic_members::combatants(tx).await?;
            let target = all.iter().find(|other| other.seen && MemberRef::from(other.combatant_ref) == member);
            let d6 = DiceGroup { count: 1, sides: 6, ..DiceGroup::default() };
            let options = OwbAttackOptions {
                target: Some(&target.ok_or(FightRefusal::PanelOutdated)?.name),
                armor_class: None,
                bonus: None,
                modifier: 0,
                damage: &DiceSum(vec![DiceTerm { dice: Some(d6), ..DiceTerm::ONE }]),
                naturals: false,
                melee: &[],
            };
            owb_hits::attack(tx, asked, &options).await?
        }
    };
    Ok(ClassicTurnOutcome::Rolled(Box::new(made), None))
}
