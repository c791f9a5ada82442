//! `/macro`.

mod help;
pub mod view;

use crate::{
    commands::base::{
        Call, CommandError, CommandResult, Context, Feature,
        names::{Suggestions, suggest},
    },
    table::macros,
};

const FEATURE: Feature = Feature { commands: &[macros], help: help::PAGES, ..Feature::NONE };
inventory::submit!(FEATURE);

#[poise::command(slash_command, rename = "macro", subcommands("save", "list", "delete"))]
pub async fn macros(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn save(ctx: Context<'_>, #[max_length = 100] name: String, #[max_length = 300] dice: String) -> CommandResult {
    let call = Call::of(ctx).await;
    let (saved, replaced) = call.act(|tx| Box::pin(macros::save(tx, &name, &dice))).await?;
    call.respond(view::saved(&saved, replaced.as_ref())).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    let saved = call.act(|tx| Box::pin(macros::list(tx))).await?;
    call.respond(view::list(&saved)).await
}

async fn macro_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(ctx, typed, |tx| Box::pin(macros::names(tx))).await
}

#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[autocomplete = "macro_names"]
    #[max_length = 100]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let deleted = call.act(|tx| Box::pin(macros::delete(tx, &name))).await?;
    call.respond(view::deleted(&deleted)).await
}
