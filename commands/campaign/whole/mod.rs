//! `/campaign export`, `import` and `erase`.

pub mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::{
        base::{Call, Context, Done, Failure},
        history::access::Access,
    },
    files::campaign as file,
    table::transfer::{self, Home, WholeRefusal},
};

/// Download this channel's campaign as a file (takes Manage Server)
#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    #[description = "Past rolls go in too, unless you say False"] history: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let whole = call.deferring(transfer::find(&call.app.table, &call.seat)).await?;
    let with_rolls = history != Some(false);
    let reply = call.whole_campaign_job(async {
        let access = if with_rolls { Access::find(&call, &whole.seat).await? } else { Access::here(&call) };
        let export = transfer::export(&call.app.table, &whole, with_rolls, &access.open).await?;
        let file = tokio::task::spawn_blocking(move || file::write("campaign", &export)).await;
        let file = file.map_err(Failure::fault)?.ok_or(WholeRefusal::TooLarge)?;
        Ok(access.noted_on(view::exported(&whole.name, file)))
    });
    call.respond(reply.await?).await
}

/// Fill this channel's campaign from an exported one (takes Manage Server)
#[poise::command(slash_command)]
pub async fn import(
    ctx: Context<'_>,
    #[description = "A file from /campaign export"] file: serenity::Attachment,
    #[description = "This campaign's name, if what it holds is to be replaced"]
    #[max_length = 100]
    confirm: Option<String>,
    #[description = "The file's past rolls come too, unless you say False"] history: Option<bool>,
) -> Done {
    let (call, confirm) = (Call::of(ctx).await, confirm.as_deref());
    let (table, name) = (&call.app.table, file.filename.clone());
    let whole = call.deferring(transfer::find(table, &call.seat)).await?;
    call.deferring(transfer::may_import(table, &whole, confirm)).await?;
    let home = Home::of(table, &whole);
    let adopted = call.whole_campaign_job(async {
        let read = move |bytes: &[u8]| home.adopt(file::read(&name, bytes, home.room())?, history != Some(false));
        let adopted = call.read_file(&file, file::MAX_BYTES, read).await?;
        transfer::import(table, &whole, confirm, &adopted).await?;
        Ok(adopted)
    });
    call.respond(view::imported(&whole.name, &adopted.await?)).await
}

/// Erase this channel's campaign for good (takes Manage Server)
#[poise::command(slash_command)]
pub async fn erase(
    ctx: Context<'_>,
    #[description = "The campaign's name. Leave it out to read what would go"]
    #[max_length = 100]
    confirm: Option<String>,
) -> Done {
    let call = Call::of(ctx).await;
    let whole = call.deferring(transfer::find(&call.app.table, &call.seat)).await?;
    let confirmed = transfer::confirm_erasure(&whole, confirm.as_deref())?;
    let untied = call.heavy(async { Ok(transfer::erase(&call.app.table, confirmed).await?) }).await?;
    call.respond(view::erased(&whole.name, untied)).await
}
