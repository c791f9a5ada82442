//! `/pack` and `/table`.

mod help;
pub mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::base::{
        Call, Context, Done, Failure, Feature,
        names::{self, Suggestions},
    },
    files,
    table::packs::{self, ChangeKind, LoadOptions},
};

const FEATURE: Feature = Feature {
    commands: &[pack, table],
    help: help::PAGES,
    change_name: |kind| {
        Some(match kind.parse().ok()? {
            ChangeKind::LoadPack => "loading of a pack",
            ChangeKind::RemovePack => "removal of a pack",
            ChangeKind::HideTable => "change of who may roll a table",
        })
    },
    ..Feature::NONE
};
inventory::submit!(FEATURE);

async fn pack_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| {
        Box::pin(async { Ok(packs::list(tx).await?.into_iter().map(|it| it.name).collect()) })
    })
    .await
}

async fn table_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| Box::pin(packs::table_names(tx))).await
}

#[poise::command(slash_command, subcommands("load", "list", "remove", "hide", "reveal", "template"))]
pub async fn pack(_: Context<'_>) -> Done {
    Err(Failure::outdated())
}

/// As a referee, load your own weapons, armor, NPCs and tables
#[poise::command(slash_command)]
async fn load(
    ctx: Context<'_>,
    #[description = "A TOML, CSV or Markdown file of up to 2 MB"] file: serenity::Attachment,
    #[description = "Whether it replaces the pack of its name. If you leave it out, only a later version does"] replace: Option<bool>,
    #[description = "Keep its tables to the referees"] hidden: Option<bool>,
) -> Done {
    let (call, name) = (Call::of(ctx).await, file.filename.clone());
    call.act(|tx| Box::pin(packs::may_load(tx))).await?;
    let reply = call.heavy(async {
        let read = call.read_file(&file, files::MAX_BYTES, move |bytes| files::pack::read(&name, bytes)).await?;
        let options = LoadOptions { replace, hidden: hidden == Some(true) };
        let loaded = call.act(|tx| Box::pin(packs::load(tx, &read.pack, options))).await?;
        Ok(view::loaded(&read, &loaded))
    });
    call.respond(reply.await?).await
}

/// List this campaign's packs
#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> Done {
    let call = Call::of(ctx).await;
    call.respond(view::list(&call.act(|tx| Box::pin(packs::list(tx))).await?).pages()).await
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
    call.respond(view::removed(&call.act(|tx| Box::pin(packs::remove(tx, &name))).await?)).await
}

/// As a referee, keep a table to the referees
#[poise::command(slash_command)]
async fn hide(
    ctx: Context<'_>,
    #[description = "The table"]
    #[autocomplete = "table_names"]
    #[max_length = 100]
    table: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(view::hidden(&call.act(|tx| Box::pin(packs::hide_table(tx, &table, true))).await?)).await
}

/// As a referee, let players roll a hidden table again
#[poise::command(slash_command)]
async fn reveal(
    ctx: Context<'_>,
    #[description = "The table"]
    #[autocomplete = "table_names"]
    #[max_length = 100]
    table: String,
) -> Done {
    let call = Call::of(ctx).await;
    call.respond(view::revealed(&call.act(|tx| Box::pin(packs::hide_table(tx, &table, false))).await?)).await
}

/// Get example packs to fill in
#[poise::command(slash_command)]
async fn template(ctx: Context<'_>) -> Done {
    Call::of(ctx).await.respond(view::templates()).await
}

/// Roll on a table from one of this campaign's packs
#[poise::command(slash_command)]
pub async fn table(
    ctx: Context<'_>,
    #[description = "The table"]
    #[autocomplete = "table_names"]
    #[max_length = 100]
    name: String,
    #[description = "For a referee: only you see the result"] secret: Option<bool>,
    #[description = "Added to the dice"]
    #[min = -100]
    #[max = 100]
    modifier: Option<i32>,
) -> Done {
    let call = Call::of(ctx).await;
    let roll = call.act(|tx| Box::pin(packs::roll(tx, &name, modifier.unwrap_or(0), secret == Some(true)))).await?;
    let roll = roll.ok_or_else(|| Failure::refused(view::SECRET_FOR_REFEREES))?;
    call.respond(view::rolled(&roll).privately(secret.unwrap_or(roll.hidden))).await
}
