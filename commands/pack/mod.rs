//! `/pack` and `/table`.

mod entries;
mod entry_view;
mod help;
pub mod view;

pub use entries::injury_button;

use poise::serenity_prelude as serenity;

use crate::{
    commands::base::{
        ButtonHandlers, Call, CommandError, CommandResult, Context, Feature,
        names::{self, Suggestions},
    },
    files,
    i18n::t,
    limits::UPLOAD_FILE_BYTES,
    table::packs::{self, PackChangeKind, PackLoadOptions},
};

const FEATURE: Feature = Feature {
    commands: &[pack, table],
    actions: ButtonHandlers::of::<entries::EntryAction>(),
    help: help::PAGES,
    change_name: |kind, who| {
        Some(match kind.parse().ok()? {
            PackChangeKind::LoadPack => t!(pack_change_load, who),
            PackChangeKind::RemovePack => t!(pack_change_remove, who),
            PackChangeKind::EditEntry | PackChangeKind::RemoveEntry => t!(pack_change_house, who),
            PackChangeKind::CorrectSheets => t!(pack_change_sheets, who),
            PackChangeKind::HideTable => t!(pack_change_hide_table, who),
        })
    },
    ..Feature::NONE
};
inventory::submit!(FEATURE);

async fn pack_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest(ctx, typed, |tx| {
        Box::pin(async { Ok(packs::list(tx).await?.into_iter().map(|pack| pack.name).collect()) })
    })
    .await
}

async fn table_names(ctx: Context<'_>, typed: &str) -> Suggestions {
    names::suggest_entries(ctx, typed, |tx| Box::pin(packs::names(tx, |pack| &pack.tables))).await
}

#[poise::command(
    slash_command,
    subcommands(
        "entries::show",
        "entries::edit",
        "entries::export",
        "load",
        "list",
        "remove",
        "hide",
        "reveal",
        "template"
    )
)]
pub async fn pack(_: Context<'_>) -> CommandResult {
    Err(CommandError::outdated())
}

#[poise::command(slash_command)]
async fn load(
    ctx: Context<'_>,
    file: serenity::Attachment,
    replace: Option<bool>,
    hidden: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let name = file.filename.clone();
    call.act(|tx| Box::pin(packs::may_load(tx))).await?;
    let reply = call.heavy(async {
        let read = call.read_file(&file, UPLOAD_FILE_BYTES, move |bytes| files::pack::read(&name, bytes)).await?;
        let options = PackLoadOptions { replace, is_addition: read.is_addition, hidden: hidden == Some(true) };
        let loaded = call.act(|tx| Box::pin(packs::load(tx, &read.pack, options))).await?;
        Ok(view::loaded(&read, &loaded))
    });
    call.respond(reply.await?).await
}

#[poise::command(slash_command)]
async fn list(ctx: Context<'_>) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::list(&call.act(|tx| Box::pin(packs::overview(tx))).await?).pages()).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "pack_names"]
    #[max_length = 100]
    name: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::removed(&call.act(|tx| Box::pin(packs::remove(tx, &name))).await?)).await
}

#[poise::command(slash_command)]
async fn hide(
    ctx: Context<'_>,
    #[autocomplete = "table_names"]
    #[max_length = 100]
    table: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::hidden(&call.act(|tx| Box::pin(packs::hide_table(tx, &table, true))).await?)).await
}

#[poise::command(slash_command)]
async fn reveal(
    ctx: Context<'_>,
    #[autocomplete = "table_names"]
    #[max_length = 100]
    table: String,
) -> CommandResult {
    let call = Call::of(ctx).await;
    call.respond(view::revealed(&call.act(|tx| Box::pin(packs::hide_table(tx, &table, false))).await?)).await
}

#[poise::command(slash_command)]
async fn template(ctx: Context<'_>) -> CommandResult {
    Call::of(ctx).await.respond(view::templates()).await
}

#[poise::command(slash_command)]
pub async fn table(
    ctx: Context<'_>,
    #[autocomplete = "table_names"]
    #[max_length = 100]
    name: String,
    secret: Option<bool>,
    #[min = -100]
    #[max = 100]
    modifier: Option<i32>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let roll = call.act(|tx| Box::pin(packs::rolling::roll(tx, &name, modifier.unwrap_or(0), secret))).await?;
    call.respond(view::rolled(&roll).privately(secret.unwrap_or(roll.hidden))).await
}
