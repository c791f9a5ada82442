//! `/campaign export`, `import` and `erase`.

pub mod view;

use poise::serenity_prelude as serenity;

use crate::{
    commands::{
        base::{Call, CommandError, CommandResult, Context},
        history::access::HistoryAccess,
    },
    files::campaign as file,
    limits::CAMPAIGN_FILE_BYTES,
    table::transfer::{self, ImportTarget, TransferRefusal},
};

#[poise::command(slash_command)]
pub async fn export(ctx: Context<'_>, history: Option<bool>) -> CommandResult {
    let call = Call::of(ctx).await;
    let whole = call.deferring(transfer::find(&call.app.table, &call.caller)).await?;
    let with_rolls = history != Some(false);
    let reply = call.whole_campaign_job(async {
        let access =
            if with_rolls { HistoryAccess::find(&call, &whole.caller).await? } else { HistoryAccess::here(&call) };
        let export = transfer::export(&call.app.table, &whole, with_rolls, &access.open).await?;
        let file = tokio::task::spawn_blocking(move || file::write("campaign", &export)).await;
        let file = file.map_err(CommandError::fault)?.ok_or(TransferRefusal::TooLarge)?;
        Ok(access.add_left_out_note(view::exported(&whole.name, file)))
    });
    call.respond(reply.await?).await
}

#[poise::command(slash_command)]
pub async fn import(
    ctx: Context<'_>,
    file: serenity::Attachment,
    #[max_length = 100] confirm: Option<String>,
    history: Option<bool>,
) -> CommandResult {
    let call = Call::of(ctx).await;
    let confirm = confirm.as_deref();
    let table = &call.app.table;
    let name = file.filename.clone();
    let whole = call.deferring(transfer::find(table, &call.caller)).await?;
    call.deferring(transfer::may_import(table, &whole, confirm)).await?;
    let home = ImportTarget::of(table, &whole);
    let adopted = call.whole_campaign_job(async {
        let read = move |bytes: &[u8]| {
            home.check_import(file::read(&name, bytes, home.max_file_bytes())?, history != Some(false))
        };
        let adopted = call.read_file(&file, CAMPAIGN_FILE_BYTES, read).await?;
        transfer::import(table, &whole, confirm, &adopted).await?;
        Ok(adopted)
    });
    call.respond(view::imported(&whole.name, &adopted.await?)).await
}

#[poise::command(slash_command)]
pub async fn erase(ctx: Context<'_>, #[max_length = 100] confirm: Option<String>) -> CommandResult {
    let call = Call::of(ctx).await;
    let whole = call.deferring(transfer::find(&call.app.table, &call.caller)).await?;
    let confirmed = transfer::confirm_erasure(&whole, confirm.as_deref())?;
    let untied = call.heavy(async { Ok(transfer::erase(&call.app.table, confirmed).await?) }).await?;
    call.respond(view::erased(&whole.name, untied)).await
}
