//! `/npc`. All its answers are private.

mod view;

use crate::{
    commands::{
        base::{
            Call, Context, Done, Failure, Feature,
            names::{self, Suggestions},
        },
        character,
    },
    table::{characters::npcs, packs},
};

const FEATURE: Feature = Feature { commands: &[npc], ..Feature::NONE };
inventory::submit!(FEATURE);

/// NPCs that exist, and those that a pack can make.
pub async fn templates(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| {
        Box::pin(async {
            let all = npcs::names(tx).await?.into_iter().chain(packs::names(tx, |pack| &pack.npcs).await?);
            Ok(std::collections::BTreeSet::from_iter(all).into_iter().collect())
        })
    })
    .await
}

async fn npc_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(npcs::names(tx))).await
}

#[poise::command(slash_command, subcommands("add", "list", "remove"))]
pub async fn npc(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// As a referee, make NPCs from a line of ratings or from a pack
#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[description = "A new name, or a pack's NPC"]
    #[autocomplete = "templates"]
    #[max_length = 100]
    name: String,
    #[description = "STR B AGL C, ranged combat C, cuf C"]
    #[max_length = 2000]
    stats: Option<String>,
    #[description = "How many; they are numbered"]
    #[min = 1]
    #[max = 30]
    count: Option<u32>,
    #[description = "The NPC to copy, if not the one of that name"]
    #[autocomplete = "templates"]
    #[max_length = 100]
    from: Option<String>,
) -> Done {
    let (call, count) = (Call::of(ctx).await, count.unwrap_or(1).clamp(1, crate::table::fights::roster::MAX_GROUP));
    let made = call.act(|tx| Box::pin(npcs::add(tx, &name, from.as_deref(), stats.as_deref(), count))).await?;
    call.respond(view::added(&made)).await
}

/// As a referee, list the NPCs
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(view::list(&call.act(|tx| Box::pin(npcs::list(tx))).await?).pages()).await
}

/// As a referee, delete an NPC or a numbered batch
#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[description = "Soldier 2, or Soldier for them all"]
    #[autocomplete = "npc_names"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(character::view::deleted(&call.act(|tx| Box::pin(npcs::remove(tx, &name))).await?)).await
}
