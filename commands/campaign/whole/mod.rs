//! `/campaign export`, `import` and `erase`.

pub mod view;

use poise::serenity_prelude as discord;

use crate::{
    commands::{Call, Context, Done, Failure, access::Access},
    files::campaign as file,
    table::whole::WholeRefusal,
};

/// Download this channel's campaign as a file (takes Manage Server)
#[poise::command(slash_command)]
pub async fn export(
    ctx: Context<'_>,
    #[description = "Past rolls go in too, unless you say False"] history: Option<bool>,
) -> Done {
    let call = Call::of(ctx).await;
    let whole = call.patiently(call.app.table.whole(&call.seat)).await?;
    let with_rolls = history != Some(false);
    let reply = call.heavy(async {
        let access = if with_rolls { Access::find(&call, &whole.seat).await? } else { Access::here(&call) };
        let export = call.app.table.export(&whole, with_rolls, &access.open).await?;
        let file = tokio::task::spawn_blocking(move || file::write("campaign", &export)).await;
        let file = file.map_err(Failure::fault)?.ok_or(WholeRefusal::TooLarge)?;
        Ok(access.noted_on(view::exported(&whole.name, file)))
    });
    call.answer(&reply.await?).await
}

/// Fill this channel's campaign from an exported one (takes Manage Server)
#[poise::command(slash_command)]
pub async fn import(
    ctx: Context<'_>,
    #[description = "A file from /campaign export"] file: discord::Attachment,
    #[description = "This campaign's name, if what it holds is to be replaced"]
    #[max_length = 100]
    confirm: Option<String>,
    #[description = "The file's past rolls come too, unless you say False"] history: Option<bool>,
) -> Done {
    let (call, confirm) = (Call::of(ctx).await, confirm.as_deref());
    let (table, name) = (&call.app.table, file.filename.clone());
    let whole = call.patiently(table.whole(&call.seat)).await?;
    call.patiently(table.may_import(&whole, confirm)).await?;
    let home = table.home(&whole);
    let adopted = call.heavy(async {
        let read = move |bytes: &[u8]| home.adopt(file::read(&name, bytes, home.room())?, history != Some(false));
        let adopted = call.read_file_within(file::MAX_BYTES, &file, read).await?;
        table.import(&whole, confirm, &adopted).await?;
        Ok(adopted)
    });
    call.answer(&view::imported(&whole.name, &adopted.await?)).await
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
    let whole = call.patiently(call.app.table.whole(&call.seat)).await?;
    let untied = call.patiently(call.app.table.erase(&whole, confirm.as_deref())).await?;
    call.answer(&view::erased(&whole.name, untied)).await
}
