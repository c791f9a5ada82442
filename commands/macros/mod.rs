//! `/macro`.

mod help;
pub mod view;

use crate::{
    commands::base::{
        Call, Context, Done, Failure, Feature,
        names::{Suggestions, suggest},
    },
    table::macros,
};

const FEATURE: Feature = Feature { commands: &[macros], help: help::PAGES, ..Feature::NONE };
inventory::submit!(FEATURE);

#[poise::command(slash_command, rename = "macro", subcommands("save", "list", "delete"))]
pub async fn macros(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// Save a roll under a name, which /roll and /odds then take
#[poise::command(slash_command)]
async fn save(
    ctx: Context<'_>,
    #[description = "Its name, such as burst"]
    #[max_length = 100]
    name: String,
    #[description = "The roll, as for /roll: B C +1 ammo:3"]
    #[max_length = 300]
    dice: String,
) -> Done {
    let call = Call::of(ctx).await;
    let (saved, replaced) = call.act(|tx| Box::pin(macros::save(tx, &name, &dice))).await?;
    call.respond(view::saved(&saved, replaced.as_ref())).await
}

/// Your saved rolls in this campaign
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    let saved = call.act(|tx| Box::pin(macros::list(tx))).await?;
    call.respond(view::list(&saved)).await
}

async fn macro_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    suggest(ctx, typed, |tx| Box::pin(macros::names(tx))).await
}

/// Delete one of your saved rolls
#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[description = "The macro"]
    #[autocomplete = "macro_names"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    let deleted = call.act(|tx| Box::pin(macros::delete(tx, &name))).await?;
    call.respond(view::deleted(&deleted)).await
}
