//! `/v22`.

mod help;
mod refusals;

use self::refusals::WarOptionsRefusal;
use crate::{
    commands::{
        base::{
            Call, CommandError, CommandResult, Context, Feature,
            names::{self, Suggestions},
        },
        character::own_names,
        dice::{
            self,
            classic::{self, combatants_and_sheets, roll_options},
        },
        roll::VisibilityChoice,
        shared::{
            choices::{AttributeChoice, CategoryChoice, DifficultyChoice, StatusChoice, WarChoice},
            classic::{refusals::PanicOptionsRefusal, v22 as view},
        },
    },
    rules::{
        classic::ClassicOutcome,
        game::Game,
        v22::{
            equipment::EquipmentDice,
            initiative::{CareerInitiativeEffects, PanicStat},
            task::TaskCheck,
            war::{WarMethod, after_term as war_after},
        },
    },
    table::{
        characters,
        classic::{equipment as party, panic::PanicOptions, thresholds, v22 as tasks},
        creation::{CreationRequest, classic::ClassicCreationOptions},
    },
};

const FEATURE: Feature =
    Feature { commands: &[v22], with_prose: &["v22 check", "v22 panic"], help: help::PAGES, ..Feature::NONE };
inventory::submit!(FEATURE);

async fn assets(ctx: Context<'_>, typed: &str) -> Suggestions {
    let call = Call::of(ctx).await;
    let character = names::other_option(ctx, "as");
    names::offer(names::matching(typed, names::listed(&call, |tx| Box::pin(tasks::assets(tx, character))).await))
}

async fn payers(ctx: Context<'_>, typed: &str) -> Suggestions {
    let own = names::listed(&Call::of(ctx).await, |tx| Box::pin(characters::controlled_names(tx))).await;
    names::offer(names::matching(typed, [characters::PARTY.to_owned()].into_iter().chain(own)))
}

/// `terms` alone means the modern method.
fn war_method(choice: Option<WarChoice>, terms: Option<&str>) -> Result<WarMethod, CommandError> {
    match (choice.map(WarChoice::value), terms) {
        (None, None) => Ok(WarMethod::Classic),
        (Some(Some(method)), None) => Ok(method),
        (Some(Some(_)), Some(_)) => Err(WarOptionsRefusal::TermsNeedModern.into()),
        (_, terms) => terms.and_then(WarMethod::modern).ok_or_else(|| WarOptionsRefusal::BadTerms.into()),
    }
}

#[poise::command(
    slash_command,
    subcommands("check", "panic", "wounds", "initiative", "create", "random", "war", "pool", "equipment", "vehicles")
)]
pub async fn v22(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn check(
    ctx: Context<'_>,
    #[autocomplete = "assets"]
    #[max_length = 100]
    asset: String,
    difficulty: DifficultyChoice,
    attribute: Option<AttributeChoice>,
    #[min = -20]
    #[max = 20]
    modifier: Option<i32>,
    direct_fire: Option<bool>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let asked = roll_options(&character, &title, visibility);
    let task = TaskCheck {
        asset: 0,
        modifier: modifier.unwrap_or(0),
        difficulty: difficulty.value(),
        direct_fire: direct_fire == Some(true),
    };
    let attribute = attribute.map(AttributeChoice::value);
    call.respond(dice::show(&call, call.act(|tx| Box::pin(tasks::check(tx, asked, &asset, attribute, task))).await?))
        .await
}

#[poise::command(slash_command)]
async fn panic(
    ctx: Context<'_>,
    #[rename = "as"]
    #[autocomplete = "combatants_and_sheets"]
    #[max_length = 100]
    character: Option<String>,
    #[min = -5]
    #[max = 20]
    initiative: Option<i32>,
    #[min = -5]
    #[max = 20]
    coolness: Option<i32>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    if initiative.and(coolness).is_some() {
        return Err(PanicOptionsRefusal::CoolnessAndInitiative.into());
    }
    let stat = if coolness.is_some() { PanicStat::Coolness } else { PanicStat::Initiative };
    let fright = PanicOptions { game: Game::V22, stat, typed: coolness.or(initiative), save: None };
    classic::panic(ctx, roll_options(&character, &title, visibility), fright).await
}

#[poise::command(slash_command)]
async fn wounds(
    ctx: Context<'_>,
    #[min = 0]
    #[max = 1000]
    slight: u32,
    #[min = 0]
    #[max = 1000]
    serious: u32,
    #[min = 0]
    #[max = 1000]
    critical: u32,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let set = call.act(|tx| Box::pin(thresholds::set(tx, [slight, serious, critical]))).await?;
    call.respond(crate::commands::classic::health::thresholds_set(set)).await
}

#[poise::command(slash_command)]
async fn initiative(
    ctx: Context<'_>,
    status: StatusChoice,
    bonus: Option<bool>,
    support: Option<bool>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let background = CareerInitiativeEffects { bonus: bonus == Some(true), penalty: support == Some(true) };
    classic::roll_without_sheet(ctx, roll_options(&None, &title, visibility), |dice| {
        ClassicOutcome::Rating(status.value().roll(background, 0, dice))
    })
    .await
}

#[poise::command(slash_command)]
async fn create(
    ctx: Context<'_>,
    #[max_length = 100] name: Option<String>,
    npc: Option<bool>,
    outbreak: Option<WarChoice>,
    #[max_length = 20] terms: Option<String>,
) -> CommandResult {
    let plan = ClassicCreationOptions::V22(war_method(outbreak, terms.as_deref())?);
    super::create::classic::begin(ctx, &plan, CreationRequest { name: name.as_deref(), npc: npc == Some(true) }).await
}

#[poise::command(slash_command)]
async fn random(
    ctx: Context<'_>,
    #[max_length = 100] name: Option<String>,
    npc: Option<bool>,
    outbreak: Option<WarChoice>,
    #[max_length = 20] terms: Option<String>,
) -> CommandResult {
    let plan = ClassicCreationOptions::V22(war_method(outbreak, terms.as_deref())?);
    super::create::classic::random(ctx, &plan, CreationRequest { name: name.as_deref(), npc: npc == Some(true) }).await
}

#[poise::command(slash_command)]
async fn war(
    ctx: Context<'_>,
    outbreak: Option<WarChoice>,
    #[max_length = 20] terms: Option<String>,
    #[min = 1]
    #[max = 10]
    after_term: Option<i32>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let method = war_method(outbreak, terms.as_deref())?;
    if after_term.is_some() && method != WarMethod::Classic {
        return Err(WarOptionsRefusal::AfterTermNeedsClassic.into());
    }
    classic::roll_without_sheet(ctx, roll_options(&None, &title, visibility), |dice| {
        ClassicOutcome::War(match after_term {
            Some(term) => war_after(term, dice),
            None => method.roll(dice),
        })
    })
    .await
}

#[poise::command(slash_command)]
async fn pool(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 20]
    give_military: Option<i32>,
    #[min = 1]
    #[max = 20]
    give_other: Option<i32>,
    #[rename = "as"]
    #[autocomplete = "own_names"]
    #[max_length = 100]
    character: Option<String>,
    #[min = 0]
    #[max = 11]
    military_terms: Option<i32>,
    #[min = 0]
    #[max = 11]
    agent_terms: Option<i32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let gift = EquipmentDice { military: give_military.unwrap_or(0), other: give_other.unwrap_or(0) };
    if gift == EquipmentDice::default() && military_terms.or(agent_terms).is_some() {
        return call
            .respond(view::earned(EquipmentDice::earned(military_terms.unwrap_or(0), agent_terms.unwrap_or(0))))
            .await;
    }
    call.respond(view::pools(&call.act(|tx| Box::pin(party::pools(tx, character.as_deref(), gift))).await?)).await
}

#[poise::command(slash_command)]
async fn equipment(
    ctx: Context<'_>,
    category: CategoryChoice,
    #[min = 1]
    #[max = 3]
    dice: Option<i32>,
    #[rename = "as"]
    #[autocomplete = "payers"]
    #[max_length = 100]
    character: Option<String>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let asked = roll_options(&character, &title, visibility);
    call.respond(dice::show(
        &call,
        call.act(|tx| Box::pin(party::roll(tx, asked, category.value(), dice.unwrap_or(1)))).await?,
    ))
    .await
}

#[poise::command(slash_command)]
async fn vehicles(
    ctx: Context<'_>,
    #[min = 1]
    #[max = 30]
    characters: Option<u32>,
    #[max_length = 300] title: Option<String>,
    visibility: Option<VisibilityChoice>,
) -> CommandResult {
    classic::vehicles(ctx, roll_options(&None, &title, visibility), Game::V22, characters).await
}
