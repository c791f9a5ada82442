//! `/pack` and `/table`.

pub mod view;

use poise::serenity_prelude as discord;

use super::{
    Call, Context, Done, Failure,
    names::{self, Suggestions},
};
use crate::{files, table::packs};

async fn pack_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| {
        Box::pin(async { Ok(packs::list(tx).await?.into_iter().map(|it| it.name).collect()) })
    })
    .await
}

async fn table_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(packs::names(tx, |pack| &pack.tables))).await
}

#[poise::command(slash_command, subcommands("load", "list", "remove", "template"))]
pub async fn pack(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// As a referee, load your own weapons, armor, NPCs and tables
#[poise::command(slash_command)]
async fn load(ctx: Context<'_>, #[description = "A TOML or CSV file of up to 2 MB"] file: discord::Attachment) -> Done {
    let (call, name) = (Call::of(ctx).await, file.filename.clone());
    call.act(|tx| Box::pin(packs::may_load(tx))).await?;
    let read = call.read_file(&file, move |bytes| files::pack::read(&name, bytes)).await?;
    let replaced = call.act(|tx| Box::pin(packs::load(tx, &read.pack))).await?;
    call.answer(&view::loaded(&read, replaced)).await
}

/// List this campaign's packs
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.answer_all(view::list(&call.act(|tx| Box::pin(packs::list(tx))).await?).pages()).await
}

/// As a referee, remove a pack. Sheets keep what they took from it
#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[description = "The pack"]
    #[autocomplete = "pack_names"]
    #[max_length = 100]
    name: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.answer(&view::removed(&call.act(|tx| Box::pin(packs::remove(tx, &name))).await?)).await
}

/// Get example packs to fill in
#[poise::command(slash_command)]
async fn template(ctx: Context<'_>) -> Done {
    Call::of(ctx).await.answer_all(view::templates()).await
}

/// Roll on a table from one of this campaign's packs
#[poise::command(slash_command)]
pub async fn table(
    ctx: Context<'_>,
    #[description = "The table"]
    #[autocomplete = "table_names"]
    #[max_length = 100]
    name: String,
    #[description = "Only you see the result"] secret: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let (table, result, row) = call.act(|tx| Box::pin(packs::roll(tx, &name))).await?;
    call.answer(&view::rolled(&table, result, row.as_ref()).privately(secret == Some(true))).await
}
