//! `/npc`. Its answers are private.

mod view;

use crate::{
    commands::{
        base::{
            Call, CommandError, CommandResult, Context, Feature,
            names::{self, Suggestions},
        },
        character,
        shared::choices::GameChoice,
    },
    limits::MEMBERS_PER_GROUP,
    table::{
        characters::{npcs, strangers},
        packs,
    },
};

const FEATURE: Feature = Feature { commands: &[npc], ..Feature::NONE };
inventory::submit!(FEATURE);

/// NPCs that exist, and those that a pack can make.
pub async fn templates(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| {
        Box::pin(async {
            let all = npcs::names(tx)
                .await?
                .into_iter()
                .chain(packs::names(tx, |pack| &pack.npcs).await?.into_iter().map(|name| names::for_reader(&name)));
            Ok(std::collections::BTreeSet::from_iter(all).into_iter().collect())
        })
    })
    .await
}

async fn npc_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::offer_last(typed, names::listed(&Call::of(ctx).await, |tx| Box::pin(npcs::names(tx))).await)
}

#[poise::command(slash_command, subcommands("add", "random", "list", "remove"))]
pub async fn npc(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "templates"]
    #[max_length = 100]
    name: String,
    #[max_length = 2000] stats: Option<String>,
    #[min = 1]
    #[max = 30]
    count: Option<u32>,
    #[autocomplete = "templates"]
    #[max_length = 100]
    from: Option<String>,
    game: Option<GameChoice>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let count = count.unwrap_or(1).clamp(1, MEMBERS_PER_GROUP);
    let game = game.map(GameChoice::value);
    let made = call.act(|tx| Box::pin(npcs::add(tx, &name, from.as_deref(), stats.as_deref(), count, game))).await?;
    call.respond(view::added(&made)).await
}

async fn pack_npcs(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest_entries(ctx, typed, |tx| Box::pin(packs::names(tx, |pack| &pack.npcs))).await
}

#[poise::command(slash_command)]
async fn random(
    ctx: Context<'_>,
    #[autocomplete = "pack_npcs"]
    #[max_length = 100]
    from: Option<String>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::stranger(&call.act(|tx| Box::pin(strangers::add(tx, from.as_deref()))).await?)).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::list(&call.act(|tx| Box::pin(npcs::list(tx))).await?).pages()).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "npc_names"]
    #[max_length = 500]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(character::view::deleted(&call.act(|tx| Box::pin(npcs::remove(tx, &name))).await?)).await
}
